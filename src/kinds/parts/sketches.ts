// Every readable puzzle's sketch. It loads no engine, so a page can come here with the one that it has.
import { answerOn } from "../../puzzles/core/board.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import { distinct } from "../../render/draw/highlights.ts";
import { correction, laidOn } from "../../scan/overlay.ts";
import type { Reading } from "../../scan/reading.ts";
import type { Sketch, Stroke } from "../../scan/sketch.ts";
import { orThrow } from "../../shared/errors.ts";
import type { Cell } from "../../shared/grid.ts";
import { sketches } from "./generated/sketches.ts";
import type { ReadableName } from "./readable.ts";

/** A puzzle with a reader and no sketch does not compile. */
const byName = new Map<string, Sketch>(Object.entries(sketches satisfies Record<ReadableName, Sketch>));

const liesIn = ({ points }: Stroke, cell: Cell): boolean =>
  points.every(({ x, y }) => x > cell.x && x < cell.x + 1 && y > cell.y && y < cell.y + 1);

/**
 * The lines of a reading's solution, if it has one, in the picture's pixels and the order to draw them. They leave the
 * player's right marks alone, and frame the wrong ones.
 */
export function sketchedSolution(kind: Kind, reading: Reading): Stroke[] {
  const { code, options, solution, marks } = reading;
  const sketch = byName.get(kind.name);
  if (!sketch || solution === undefined) return [];
  const puzzle = orThrow(kind.decode(code, options));
  const solved = puzzle.board([solution]);
  const answer = answerOn(solved);
  const made = puzzle.board(marks ? [marks] : []).marks();
  const trueNotes = new Set(solved.trueNotes?.());
  const wrong = made.filter(({ name, isNote }) => !(isNote ? trueNotes : answer).has(name));
  const right = made.filter(({ name }) => answer.has(name));
  const missing = sketch
    .strokes(solved.scene())
    .filter((stroke) => !right.some(({ cell }) => liesIn(stroke, cell)));
  return laidOn(reading, [...distinct(wrong.map(({ cell }) => cell)).map(correction), ...missing]);
}
