import type { Size } from "../core/grid.ts";
import { noClues, rowsOf } from "./clues.ts";
import { Position } from "./position.ts";
import { search } from "./search.ts";

const UNLIMITED = Number.POSITIVE_INFINITY;

/** Every full grid of a small size, as rows of 0 and 1. */
export function allGrids(size: Size, distinct: boolean): string[][] {
  const { solutions } = search(new Position(noClues(size, distinct)), UNLIMITED, { work: UNLIMITED });
  return solutions.map((values) => rowsOf(size, values).map((row) => row.join("")));
}
