// Turns a step of reasoning into something to draw, so that every front end shows it alike.
import type { Board } from "../../puzzles/core/board.ts";
import type { Frame, Markup, Step, Trial } from "../../puzzles/core/verdict.ts";
import type { Overlay } from "./picture.ts";

export interface Illustration<Scene> {
  readonly board: Board<Scene>;
  readonly overlay: Overlay;
}

const overlayOf = ({ cells, evidence, outlined, gap, numbered }: Omit<Frame, "message">): Overlay => ({
  lit: cells,
  // An area's outline says enough.
  evidence: gap ? [] : evidence,
  outlined,
  gap,
  numbered: numbered?.map((cell, index) => ({ cell, number: index + 1 })),
  solved: false,
});

/** `board` is the position before the step. A trial that can no longer be played there is left out. */
export function illustrate<Scene>(
  before: Board<Scene>,
  step: Pick<Step, "cells" | "evidence" | "notes" | "trial" | keyof Markup>,
): Illustration<Scene> {
  const { notes, trial } = step;
  const board = notes ? before.after([notes]) : before;
  const overlay = overlayOf(step);
  const tried = trial && afterTrial(board, trial);
  if (!tried) return { board, overlay };
  const numbered = trial.links.flatMap((link, index) =>
    link.cells.map((cell) => ({ cell, number: index + 1 })),
  );
  const pencilled = numbered.map(({ cell }) => cell);
  return {
    board: tried,
    overlay: { ...overlay, numbered, pencilled, faulty: trial.broken, hideSceneFaults: true },
  };
}

/** One link of an argument, over what the links before it have found. */
export function illustrateFrame<Scene>(
  before: Board<Scene>,
  frames: readonly Frame[],
  at: number,
): Illustration<Scene> {
  const frame = frames[at];
  if (!frame) return { board: before, overlay: {} };
  const told = frame.isReal ? [] : frames.slice(0, at + 1);
  const supposition = told.slice(told.findLastIndex(({ isTried }) => !isTried) + 1);
  const drawn = [...told.filter(({ isTried }) => !isTried), ...supposition];
  return {
    board: before.after(drawn.flatMap(({ move }) => move || [])),
    overlay: {
      ...overlayOf(frame),
      pencilled: supposition.flatMap(({ move, cells }) => (move ? cells : [])),
      faulty: frame.broken ?? [],
      hideSceneFaults: true,
    },
  };
}

function afterTrial<Scene>(board: Board<Scene>, { links }: Trial): Board<Scene> | undefined {
  let tried = board;
  for (const { move } of links) {
    const next = tried.play(move);
    if (!next.ok) return undefined;
    tried = next.value;
  }
  return tried;
}
