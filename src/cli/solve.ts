// The `solve` command.

import type { Panel } from "../kinds/parts/pictures.ts";
import { message, type Translate } from "../messages/message.ts";
import type { Kind, Options, Puzzle } from "../puzzles/core/kind.ts";
import { type Step, type Verdict, verdictMessage, whyNone } from "../puzzles/core/verdict.ts";
import { orRefuse, Refusal } from "../shared/errors.ts";
import { animate, drawPanels } from "./boards.ts";
import { readLines } from "./input.ts";
import { coloursOf, EXIT, type Exit, PRINT_EVERY_MS, pairsOf, print, type Terminal } from "./terminal.ts";

export interface SolveFlags {
  readonly explain?: boolean;
  readonly animate?: boolean;
  readonly png?: string;
  readonly scale?: string;
  readonly batch?: boolean;
  readonly json?: boolean;
}

export async function solve(
  terminal: Terminal,
  t: Translate,
  kind: Kind,
  code: string,
  options: Options,
  flags: SolveFlags,
): Promise<Exit> {
  const puzzle = orRefuse(kind.parse(code, options));
  const { longestInChat } = kind.sizes;
  const isLarge = Math.max(puzzle.size.width, puzzle.size.height) > longestInChat;
  if (flags.animate && isLarge) {
    throw new Refusal(message("cli.tooLargeToAnimate", { max: longestInChat }));
  }
  const verdict = puzzle.solve();
  if (flags.png !== undefined) {
    const { savePanels } = await import("./pictures.ts");
    await savePanels(flags.png, panelsOf(t, puzzle, verdict).slice(isLarge ? -1 : 0), flags.scale);
  }
  if (flags.animate) await animate(terminal, t, puzzle, verdict.steps);
  await print(terminal, answerTo(terminal, t, puzzle, verdict, flags));
  return "solution" in verdict ? EXIT.done : EXIT.unsolved;
}

/** Every line gets an answer, even a bad one, so that answers pair up with lines. */
export async function solveBatch(
  terminal: Terminal,
  t: Translate,
  kind: Kind,
  options: Options,
  flags: SolveFlags,
): Promise<Exit> {
  let number = 0;
  function answerLine(line: string): string {
    const puzzle = kind.parse(line, options);
    if (puzzle.ok) return answerTo(terminal, t, puzzle.value, puzzle.value.solve(), flags);
    return flags.json ? JSON.stringify({ error: t(puzzle.message) }) : t(puzzle.message);
  }
  for await (const lines of readLines(terminal)) {
    const texts: string[] = [];
    let due = performance.now() + PRINT_EVERY_MS;
    for (const [at, line] of lines.entries()) {
      number++;
      if (!flags.json) texts.push(`${number > 1 ? "\n" : ""}${t("cli.line", { number })}`);
      texts.push(answerLine(line));
      if (at < lines.length - 1 && performance.now() < due) continue;
      await print(terminal, texts.splice(0).join("\n"));
      due = performance.now() + PRINT_EVERY_MS;
    }
  }
  return EXIT.done;
}

function answerTo(
  terminal: Terminal,
  t: Translate,
  puzzle: Puzzle,
  verdict: Verdict,
  { json, explain }: SolveFlags,
): string {
  if (json) {
    const steps = explain
      ? verdict.steps.map((step) => ({ technique: step.technique, text: t(step.message) }))
      : undefined;
    return JSON.stringify({ code: puzzle.code, status: verdict.status, ...findings(t, verdict), steps });
  }
  const answer = "solution" in verdict ? `\n${t("cli.answer", { answer: verdict.solution.answer })}` : "";
  const parts = [
    drawPanels(terminal, panelsOf(t, puzzle, verdict)),
    explain ? listSteps(terminal, t, verdict.steps) : "",
    t(verdictMessage(verdict)) + answer,
    verdict.status === "none" && verdict.alternative
      ? t("verdict.alternativeCode", { code: verdict.alternative.code })
      : "",
  ];
  return parts.filter((part) => part !== "").join("\n\n");
}

function findings(t: Translate, verdict: Verdict): object {
  switch (verdict.status) {
    case "unique":
    case "solved":
      return { ...verdict.solution.written, level: verdict.level };
    case "multiple":
      return { ...verdict.solution.written, differences: pairsOf(verdict.differences) };
    case "none":
      return {
        message: t(whyNone(verdict)),
        cells: pairsOf(verdict.contradiction.cells),
        alternative: verdict.alternative?.code,
      };
    case "unsettled":
      return { message: t(verdictMessage(verdict)) };
  }
}

function panelsOf(t: Translate, puzzle: Puzzle, verdict: Verdict): Panel[] {
  const start = { caption: t("cli.puzzleCaption"), board: puzzle.board() };
  switch (verdict.status) {
    case "unique":
    case "solved":
      return [start, { caption: t("cli.solutionCaption"), board: puzzle.board([verdict.solution.move]) }];
    case "multiple": {
      const overlay = { lit: verdict.differences };
      return [
        start,
        { caption: t("cli.oneSolutionCaption"), board: puzzle.board([verdict.solution.move]), overlay },
        { caption: t("cli.otherSolutionCaption"), board: puzzle.board([verdict.other.move]), overlay },
      ];
    }
    case "none":
    case "unsettled": {
      const overlay = { lit: verdict.status === "none" ? verdict.contradiction.cells : [] };
      if (verdict.steps.length === 0) return [{ ...start, overlay }];
      return [
        start,
        {
          caption: t("cli.stuckCaption"),
          board: puzzle.board(verdict.steps.map(({ move }) => move)),
          overlay,
        },
      ];
    }
  }
}

function listSteps(terminal: Terminal, t: Translate, steps: readonly Step[]): string {
  const { dim } = coloursOf(terminal);
  const digits = String(steps.length).length;
  return steps
    .map((step, index) => {
      const tag = dim(t("cli.techniqueTag", { technique: step.technique }));
      return `${String(index + 1).padStart(digits)}. ${t(step.message)} ${tag}`;
    })
    .join("\n");
}
