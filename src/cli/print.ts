// The `print` command.

import { randomUUID } from "node:crypto";
import { KIND_NAMES } from "../kinds/index.ts";
import { kinds as allKinds, kindNamed } from "../kinds/parts/engines.ts";
import { findKindName, withKindNames } from "../kinds/parts/names.ts";
import { painterOf } from "../kinds/parts/painters.ts";
import { message, type Translate } from "../messages/message.ts";
import type { Kind } from "../puzzles/core/kind.ts";
import { seededRandom } from "../puzzles/core/random.ts";
import { verdictMessage } from "../puzzles/core/verdict.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";
import { graded, type PuzzleRequest, parseRequest } from "../puzzles/input/request.ts";
import {
  type BookletOptions,
  type BookletPuzzle,
  checkBooklet,
  checkFit,
  MAX_BOOKLET_PUZZLES,
  PAPER_NAMES,
} from "../render/draw/booklet/layout.ts";
import { printableTitle, renderBooklet } from "../render/node/pdf.ts";
import { orRefuse, Refusal } from "../shared/errors.ts";
import { codeLines, readCode } from "./codes.ts";
import { saveKeepingOld } from "./files.ts";
import { parseCount, readAll } from "./input.ts";
import { Progress, parseLevel, withoutRepeats } from "./new.ts";
import { EXIT, type Exit, print, printJson, type Terminal } from "./terminal.ts";

export interface PrintFlags {
  readonly out: string;
  readonly count?: string;
  readonly level?: string;
  readonly size?: string;
  readonly seed?: string;
  readonly paper: string;
  readonly perPage?: string;
  readonly title?: string;
  readonly json?: boolean;
}

type Entry = BookletPuzzle & { readonly kind: Kind; readonly code: string };

const USUAL_COUNT = 4;

export async function printBooklet(
  terminal: Terminal,
  t: Translate,
  words: readonly string[],
  flags: PrintFlags,
): Promise<Exit> {
  const { out: file, count, level, size, seed } = flags;
  if (!/\.pdf$/i.test(file)) throw new Refusal(message("cli.notAPdfName", { file }));
  const kinds = parseKinds(words);
  const options = parseOptions(flags);
  const wantsFresh = [count, level, size, seed].some((flag) => flag !== undefined) || terminal.stdin.isTTY;
  const input = wantsFresh ? "" : await readAll(terminal);

  const codes = codeLines(t, input);
  if (codes.length > MAX_BOOKLET_PUZZLES)
    throw new Refusal(message("booklet.tooMany", { max: MAX_BOOKLET_PUZZLES }));
  const entries = codes.length === 0 ? generate(terminal, t, kinds, flags, options) : [];
  for (const code of codes) {
    const { kind, puzzle } = readCode(code, kinds.length > 0 ? kinds : allKinds);
    const verdict = puzzle.solve();
    if (verdict.status !== "unique" && verdict.status !== "solved") {
      const error = t("cli.cannotPrintLine", { line: code.line, reason: verdictMessage(verdict) });
      if (flags.json) await printJson(terminal, { error });
      else terminal.stderr.write(`${error}\n`);
      return verdict.status === "multiple" ? EXIT.badInput : EXIT.unsolved;
    }
    entries.push({ ...puzzle, kind, level: verdict.level, solution: verdict.solution });
  }

  const kept = await saveKeepingOld(file, orRefuse(renderBooklet(painterOf, t, entries, options)));
  const puzzles = entries.map(({ kind, code, level }) => ({ kind: kind.name, code, level }));
  if (flags.json) await printJson(terminal, { file, kept, puzzles });
  else await print(terminal, t("cli.printed", { file, count: entries.length, kept }));
  return EXIT.done;
}

function parseKinds(words: readonly string[]): Kind[] {
  const names = withKindNames(words.join(" ")).split(/[\s,]+/);
  const named = names.filter(Boolean).map((name) => {
    const kind = findKindName(name);
    if (!kind) throw new Refusal(message("cli.notAKind", { text: excerpt(name), kinds: KIND_NAMES }));
    return kindNamed(kind);
  });
  return [...new Set(named)];
}

const levelsIn = ({ level }: PrintFlags) => (level?.match(/[^\s,;+/]+/g) ?? [level]).map(parseLevel);

/** Everything is checked before any puzzle is made, since that can take a while. */
function parseOptions(flags: PrintFlags): BookletOptions {
  const paper = PAPER_NAMES.find((name) => name === flags.paper.trim().toLowerCase());
  if (!paper) throw new Refusal(message("booklet.badPaper", { papers: PAPER_NAMES }));
  const options = {
    paper,
    title: flags.title,
    isGraded: levelsIn(flags).length > 1,
    perPage: flags.perPage === undefined ? undefined : Number(flags.perPage),
  };
  const problem = checkBooklet(1, options);
  if (problem) throw new Refusal(problem);
  orRefuse(printableTitle(options.title ?? ""));
  return options;
}

function generate(
  terminal: Terminal,
  t: Translate,
  kinds: readonly Kind[],
  flags: PrintFlags,
  options: BookletOptions,
): Entry[] {
  if (kinds.length === 0) throw new Refusal(message("cli.nothingToPrint", { kinds: KIND_NAMES }));
  const levels = levelsIn(flags);
  const usual = levels.length > 1 ? levels.length : USUAL_COUNT;
  const count = flags.count === undefined ? usual : parseCount(flags.count, MAX_BOOKLET_PUZZLES);
  if (count < levels.length) throw new Refusal(message("cli.fewerThanLevels", { count: levels.length }));
  const problem = checkBooklet(count * kinds.length, options);
  if (problem) throw new Refusal(problem);
  const orders = kinds.map((kind) => ({
    kind,
    requests: graded(levels, count).map((level) => orRefuse(parseRequest(kind, flags.size, level))),
  }));

  const entries: Entry[] = [];
  const progress = new Progress(terminal, t, count * kinds.length);
  for (const { kind, requests } of orders) {
    // One source for each kind, so that a seed gives the puzzles that it gives to `new`.
    const random = seededRandom(flags.seed ?? randomUUID());
    const next = withoutRepeats(({ size, level }: PuzzleRequest) =>
      orRefuse(kind.generate(size, level, random)),
    );
    for (const request of requests) {
      try {
        progress.show(entries.length);
        const puzzle = next(request);
        const misfit = checkFit(painterOf, puzzle.board().scene(), options);
        if (misfit) throw new Refusal(misfit);
        entries.push({ ...puzzle, kind });
      } finally {
        progress.hide();
      }
    }
  }
  return entries;
}
