// Reads moves such as `a1 S, b3=M`, as people type them and as they are stored.
import type { Move } from "./board.ts";
import { type Cell, cellName, indexOf, isInside, offTheBoard, parseCell, type Size } from "./grid.ts";
import { fail, ok, type Result } from "./result.ts";
import type { Alphabet } from "./rows.ts";
import { quote, tooLong, unwrap } from "./typed.ts";

interface CellMove<Value> {
  readonly cell: Cell;
  readonly value: Value;
}

/** Whether text opens with a cell's name rather than a grid, in which `x10` could be three cells. */
export function looksLikeMoves(text: string): boolean {
  return /^\s*(?:[a-lp-r]\d|[a-z]\d\d?(?: *[=:]| +[^\s\d]| +\d(?!\S)))/i.test(unwrap(text));
}

/** In the order typed. Here the alphabet's symbols may also be whole words, and its example shows moves. */
export function readCellMoves<Value>(
  text: string,
  size: Size,
  values: Alphabet<Value>,
): Result<CellMove<Value>[]> {
  const refusal = tooLong(text);
  if (refusal) return refusal;
  const explain = (problem: string) => fail(`${problem} For example: ${values.example}`);
  const meanings = new Map(Object.entries(values.symbols));
  const pieces = piecesOf(unwrap(text));
  if (pieces.length === 0) return explain("There are no moves here.");

  const moves: CellMove<Value>[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const [name = "", symbol] = pieces.slice(at, at + 2);
    const cell = parseCell(name);
    if (!cell) return explain(`${quote(name)} is not a cell. Give its column letter, then its row number.`);
    if (symbol === undefined || parseCell(symbol)) {
      return explain(`${cellName(cell)} needs a value, after a space or =. Use ${values.expected}.`);
    }
    if (!isInside(size, cell)) return explain(`${cellName(cell)} is ${offTheBoard(size)}.`);
    // A full stop after a value ends the sentence.
    const key = [symbol, symbol.replace(/\.$/, "")]
      .map((each) => each.toLowerCase())
      .find((each) => meanings.has(each));
    if (key === undefined)
      return explain(`${cellName(cell)} cannot be ${quote(symbol)}. Use ${values.expected}.`);
    moves.push({ cell, value: meanings.get(key) as Value });
  }
  return ok(moves);
}

/** Cells and values by turns. `a1S` can only be a cell and a value, so it is let through. */
function piecesOf(text: string): string[] {
  return text
    .replace(/\p{Pd}/gu, "-")
    .replace(/\b[a-z]\d+(?=\D)/gi, "$& ")
    .split(/[\s,;/|=:]+/)
    .filter((piece) => piece !== "" && piece.toLowerCase() !== "and");
}

/** The cells that stored moves change, in order. They are the product's own, so one that cannot be read is a bug. */
export function* storedChanges<Value>(
  moves: readonly Move[],
  size: Size,
  meanings: ReadonlyMap<string, Value>,
): Generator<[index: number, value: Value]> {
  for (const change of moves.join(",").split(",")) {
    if (!change) continue;
    const [name = "", symbol = ""] = change.trim().toLowerCase().split(" ");
    const cell = parseCell(name);
    if (!cell || !isInside(size, cell) || !meanings.has(symbol))
      throw new RangeError(`${quote(change)} is not a move in this puzzle.`);
    yield [indexOf(size, cell), meanings.get(symbol) as Value];
  }
}
