// Train Tracks: what a hint says beside its reasoning, which is where to look, what to mark first and what is wrong.

import type { Sentence } from "../../../../messages/arguments.ts";
import { counted, lineName, plural } from "../../../../messages/en/grammar.ts";
import { capitalised } from "../../../../messages/helpers.ts";
import { type Cell, cellName, type Line } from "../../../../shared/grid.ts";
import { type AtCell, type AtCells, type Contradiction, clauseOf, named, type Piece } from "./reasoning.ts";

export interface WrongMarks extends AtCells {
  /** `marks` is for a mixture. */
  readonly kind: "track" | "empty" | "rails" | "marks";
}

const MAX_NAMED_FIRST = 3;

function areWrong({ kind, cells }: WrongMarks): string {
  const isOne = kind === "track" || (kind === "empty" && cells.length === 1);
  const noun = kind === "empty" ? plural(cells.length, "cross", "crosses") : kind;
  return `Your ${noun} at ${named(cells)} ${isOne ? "is" : "are"} wrong`;
}

const SOUGHT_IN_A_LINE = {
  "full line": "Compare its count with the pieces that it has.",
  "fill line": "Compare its count with the cells that could still hold track.",
  "straight on": "Where could its last piece go, if track cannot cross straight over?",
  "last piece": "Where would its last piece need a second one beside it?",
  "last gap": "Count the cells that it can spare. Which one, left empty, would make a dead end of the next?",
};

const SOUGHT_IN_A_BLOCK = {
  "follow rails": "a rail that points into an unmarked cell",
  "only way": "a loose end that has just one way to go",
  "two sides": "a piece of track that has just two neighbours it could join",
  "dead end": "a cell that track could enter but not leave",
  "no loop": "two loose ends that would close a loop if they joined",
  "no early finish": "a join that would link A to B too soon",
  "cut off": "cells that no loose end can reach",
  parity: "the only gap out of a closed area, then count the loose ends inside",
  "what if": "a cell with few choices. Try one, and see whether it soon breaks a rule",
  guess: "a cell with few choices. No short argument settles it, so try one",
  junction: "track that can be joined in more than one way",
  mistake: "a mark of yours that cannot be right",
};

export const hints = {
  "tracks.nudgeLine": ({ line, sought }: { line: Line; sought: keyof typeof SOUGHT_IN_A_LINE }) =>
    `Look at ${lineName(line)}. ${SOUGHT_IN_A_LINE[sought]}`,
  /** `from` and `to` are opposite corners. */
  "tracks.nudgeBlock": (args: { from: Cell; to: Cell; sought: keyof typeof SOUGHT_IN_A_BLOCK }) =>
    `In the block from ${cellName(args.from)} to ${cellName(args.to)}, look for ${SOUGHT_IN_A_BLOCK[args.sought]}.`,

  "tracks.markFirst": ({ cells }: AtCells) =>
    cells.length > MAX_NAMED_FIRST
      ? "Mark each cell that a rail leads into."
      : `Mark ${named(cells)}, where ${plural(cells.length, "a rail leads", "rails lead")}.`,
  "tracks.mark": ({ cells, isTrack }: AtCells & { isTrack: boolean }) =>
    `Mark ${named(cells)} as ${isTrack ? "track" : "empty"}.`,
  "tracks.junction": ({ piece }: { piece: Piece }) =>
    `Your track can be joined in more than one way. In one that works, ${cellName(piece.cell)} is ${piece.glyph}. Drag through it, or tap it round to track and press Join.`,

  "tracks.wrongMarks": (wrong: WrongMarks & { others: number }) =>
    `${areWrong(wrong)}${wrong.others > 0 ? ` (as ${plural(wrong.others, "is", "are")} ${counted(wrong.others, "other mark")})` : ""}.`,
  "tracks.fatalMark": ({ cell }: AtCell) =>
    `With your other marks, the one at ${cellName(cell)} leaves no way to finish the track.`,
  "tracks.leadsTo": ({
    steps,
    contradiction,
  }: {
    steps: readonly Sentence[];
    contradiction: Contradiction;
  }) =>
    steps.length > 0
      ? `Here is why. ${steps.join(" ")} But then ${clauseOf(contradiction)}.`
      : `${capitalised(clauseOf(contradiction))}.`,
  "tracks.notForced": (wrong: WrongMarks) =>
    `${areWrong(wrong)}: nothing forced that. Go back to your last correct position.`,
  "tracks.backThere": ({ step }: { step: Sentence }) => `There you can work this out. ${step}`,
};
