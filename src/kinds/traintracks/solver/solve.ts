// The verdict on a puzzle, with the steps that reach it.

import { message } from "../../../messages/message.ts";
import { oncePerPuzzle } from "../../../puzzles/core/engine.ts";
import { encodeRoute } from "../../../puzzles/core/moves.ts";
import { type Findings, soleAnswer, solvedVerdict, verdictOf } from "../../../puzzles/core/solve.ts";
import type { Solution, Verdict } from "../../../puzzles/core/verdict.ts";
import type { Clues } from "../format/clues.ts";
import { glyphOf, sideNames } from "../format/sides.ts";
import { differences, followTrack, type Track } from "../format/track.ts";
import { solutionMove } from "../play/moves.ts";
import { deduce } from "./deduce.ts";
import { explain } from "./explain.ts";
import { levelOf } from "./levels.ts";
import { Position } from "./position.ts";
import { propagate } from "./propagate.ts";
import { search } from "./search.ts";
import { brokenRuleFault, clueFault, faultAt } from "./violations.ts";

/** Together these come to a second or two. */
const SEARCH_BUDGET = 20_000_000;
const WHAT_IF_BUDGET = 6_000_000;

/** Up to two solutions. */
export const findSolutions = oncePerPuzzle(
  (clues: Clues): Findings<Track> =>
    clueFault(clues)
      ? { answers: [], settled: true }
      : search(Position.start(clues), 2, { left: SEARCH_BUDGET }),
);

export function solve(clues: Clues): Verdict {
  const evident = clueFault(clues);
  if (evident) return { status: "none", contradiction: evident, steps: [] };

  const start = Position.start(clues);
  const position = start.copy();
  // Guesses are made along the way, because how a step is told depends on the steps after it.
  const deduceFrom = (from: Position) => [
    ...deduce(from, { left: WHAT_IF_BUDGET }, () => soleAnswer(findSolutions(clues))),
  ];
  const insights = propagate(position, "hard");
  if (position.finished)
    return solvedVerdict("unique", solutionOf(clues, position.track()), levelOf(start, insights), () =>
      explain(start, deduceFrom(start.trial())),
    );

  const deductions = deduceFrom(position.become(start));
  const guessed = deductions.some(({ technique }) => technique.name === "guess");
  const level = guessed ? undefined : levelOf(start, deductions);
  return verdictOf({
    steps: () => explain(start, deductions),
    contradiction: brokenRuleFault(position),
    finished: position.finished ? { answer: position.track(), level } : undefined,
    search: () => findSolutions(clues),
    exhausted: () => faultAt(clues, "no track", message("tracks.noTrack"), []),
    solutionOf: (track) => solutionOf(clues, track),
    differences: (one, other) => differences(one, other).map(clues.layout.cellAt),
  });
}

function routeOf({ layout, ends }: Clues, track: Track): string {
  const { cells } = followTrack(layout, track, ends[0]);
  return encodeRoute(cells.slice(1).flatMap((cell, at) => sideNames(layout.facing(cells[at] ?? 0, cell))));
}

function glyphsOf(row: readonly number[], track: Track): string {
  let glyphs = "";
  for (const cell of row) glyphs += glyphOf(track[cell] ?? 0) ?? ".";
  return glyphs;
}

/** The move and the route take as long to write as an easy puzzle does to make, so they wait until asked for. */
export const solutionOf = (clues: Clues, track: Track): Solution => ({
  get move() {
    return solutionMove(clues, track);
  },
  get answer() {
    return routeOf(clues, track);
  },
  written: { solution: clues.layout.rowsOfCells().map((row) => glyphsOf(row, track)) },
});
