// A puzzle's reasoning, a step to a page: the few key steps first, and all of them for whoever asks.
import { ButtonStyle } from "discord.js";
import { renderBoard } from "../../kinds/parts/pictures.ts";
import type { Translate } from "../../messages/message.ts";
import type { Puzzle } from "../../puzzles/core/kind.ts";
import { keySteps, type Step } from "../../puzzles/core/verdict.ts";
import { illustrate } from "../../render/draw/index.ts";
import type { StepSet } from "../custom-ids.ts";
import { type Button, button, joinWithDots, type View, withBlock, withWords } from "../view.ts";
import { stepText, trialNote } from "./names.ts";

const LEAP = 10;

export interface Reasoning {
  readonly puzzle: Puzzle;
  readonly steps: readonly Step[];
  readonly textBoards: boolean;
  /** The id of a button that leads to a page, counted from 1. */
  pageId(set: StepSet, page: number, slot: string): string;
  readonly back: Button;
}

function openButton(t: Translate, { steps, pageId }: Reasoning, set: StepSet, style?: ButtonStyle.Primary) {
  const count = set === "key" ? keySteps(steps).length : steps.length;
  const label = t(set === "key" ? "solve.showKeySteps" : "solve.showSteps", { count });
  return count > 0 ? [button(pageId(set, 1, "open"), { label, style })] : [];
}

export function reasoningButtons(t: Translate, reasoning: Reasoning): Button[] {
  const key = openButton(t, reasoning, "key", ButtonStyle.Primary);
  return [...key, ...openButton(t, reasoning, "all", key.length > 0 ? undefined : ButtonStyle.Primary)];
}

/** Names the techniques only, as a step's sentence is true of no board but its own. */
export function keyStepsSummary(t: Translate, steps: readonly Step[]): string | undefined {
  const techniques = [...new Set(keySteps(steps).flatMap((place) => steps[place]?.technique ?? []))];
  return techniques.length > 0 ? t("solve.keySteps", { techniques }) : undefined;
}

/** A trial is drawn on the board before its step. Any other step is shown done. */
function pictureOf({ puzzle, steps }: Reasoning, index: number, step: Step) {
  const played = steps.slice(0, step.trial ? index : index + 1);
  const board = puzzle.board(played.map(({ move }) => move));
  return { board, drawn: illustrate(board, step) };
}

/** None if there is no such page. Without key steps, their pages are those of all the steps. */
export async function stepView(
  t: Translate,
  reasoning: Reasoning,
  asked: StepSet,
  page: number,
): Promise<View | undefined> {
  const { steps, pageId, textBoards, back } = reasoning;
  const key = keySteps(steps);
  const set = key.length > 0 ? asked : "all";
  const pages = set === "key" ? key : [...steps.keys()];
  const index = pages[page - 1] ?? -1;
  const step = steps[index];
  if (!step) return undefined;

  const skip = (by: number, emoji: string) => {
    const to = Math.max(1, Math.min(pages.length, page + by));
    return button(pageId(set, to, String(by)), { emoji, disabled: to === page });
  };
  const turns = [skip(-1, "◀️"), skip(1, "▶️")];
  const { board, drawn } = pictureOf(reasoning, index, step);
  const data = await renderBoard(drawn.board, drawn.overlay);
  const view = {
    content: joinWithDots(
      set === "key" && `**${t("solve.keyStep", { step: page, steps: key.length })}**`,
      t("solve.step", { step: index + 1, steps: steps.length }),
    ),
    files: [{ name: "step.png", data, description: t(board.describe()) }],
    rows: [
      set === "key" ? turns : [skip(-LEAP, "⏪"), ...turns, skip(LEAP, "⏩")],
      [back, ...openButton(t, reasoning, set === "key" ? "all" : "key")],
    ],
  };
  const shown = textBoards ? withBlock(view, board.text(), "step.txt") : view;
  return withWords(shown, [stepText(t, step), ...trialNote(t, step)]);
}
