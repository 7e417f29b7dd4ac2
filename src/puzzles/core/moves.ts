// Moves as they are stored. They are the product's own writing, so they are read strictly.
import { message } from "../../messages/message.ts";
import { type Failure, fail, ok, type Result } from "../../shared/errors.ts";
import { type Cell, indexOf, isInside, parseCell, SIDES, type Side, type Size } from "../../shared/grid.ts";
import { excerpt } from "../input/excerpt.ts";

/**
 * One turn, which one Undo takes back, however many cells it changes. Moves are stored, so a kind reads
 * every move that it has ever written.
 */
export type Move = string;

export const illegalMove = (move: Move): Failure => fail(message("move.illegal", { move: excerpt(move) }));

export type CellChange<Value> = readonly [index: number, value: Value];

/** The parts of a move such as `a1 S, b3 M`. Each is a move too. */
export const changesIn = (move: Move): Move[] =>
  // The solution to a puzzle with nothing left to fill is a move that changes nothing.
  move === "" ? [] : move.split(",").map((change) => change.trim());

export const cellOfChange = (change: Move): Cell | undefined => parseCell(change.replace(/ .*/, ""));

/** The cells that a move such as `a1 S, b3 M` changes, in order. `meanings` is keyed in lower case. */
export function decodeCellChanges<Value>(
  move: Move,
  size: Size,
  meanings: ReadonlyMap<string, { readonly value: Value }>,
): Result<CellChange<Value>[]> {
  const changes: CellChange<Value>[] = [];
  for (const change of changesIn(move)) {
    const [name = "", symbol = "", extra] = change.toLowerCase().split(" ");
    const cell = parseCell(name);
    const meaning = meanings.get(symbol);
    if (!cell || !isInside(size, cell) || !meaning || extra !== undefined) return illegalMove(change);
    changes.push([indexOf(size, cell), meaning.value]);
  }
  return ok(changes);
}

const LETTERS: Readonly<Record<Side, string>> = { N: "U", E: "R", S: "D", W: "L" };
const SIDE_OF_LETTER = new Map(SIDES.map((side) => [LETTERS[side], side]));

/** One letter a step, as in `RRRDLL`. */
export const encodeRoute = (sides: readonly Side[]): string => sides.map((side) => LETTERS[side]).join("");

/** As in `R3 D L2`. */
export const encodeCountedRoute = (sides: readonly Side[]): string =>
  encodeRoute(sides)
    .replace(/(.)\1*/g, (run, letter) => `${letter}${run.length > 1 ? run.length : ""} `)
    .trimEnd();

/** Undoes `encodeRoute`. */
export function decodeRoute(letters: string): Result<Side[]> {
  const sides = [...letters].flatMap((letter) => SIDE_OF_LETTER.get(letter) ?? []);
  return sides.length === letters.length ? ok(sides) : illegalMove(letters);
}
