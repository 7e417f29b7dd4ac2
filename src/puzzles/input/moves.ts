// Reads moves such as `a1 S, b3=M`, as people type them.
import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";
import { type Cell, isInside, parseCell, type Size } from "../../shared/grid.ts";
import { excerpt } from "./excerpt.ts";
import type { Alphabet } from "./rows.ts";
import { tooLong, unwrap } from "./text.ts";

interface CellMove<Value> {
  readonly cell: Cell;
  readonly value: Value;
}

/** Whether text opens with a cell's name rather than a grid, in which `x10` could be three cells. */
export function looksLikeMoves(text: string): boolean {
  return /^\s*(?:a[a-d]\d|[a-lp-r]\d|[a-z]\d\d?(?: *[=:]| +[^\s\d]| +\d(?!\S)))/i.test(unwrap(text));
}

/** In the order typed. Here the alphabet's symbols may also be whole words, and its example shows moves. */
export function parseCellMoves<Value>(
  text: string,
  size: Size,
  values: Alphabet<Value>,
): Result<CellMove<Value>[]> {
  const refusal = tooLong(text);
  if (refusal) return refusal;
  const { expected, example } = values;
  const meanings = new Map(Object.entries(values.symbols));
  const pieces = piecesOf(unwrap(text));
  if (pieces.length === 0) return fail(message("moves.none", { example }));

  const moves: CellMove<Value>[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const [name = "", symbol] = pieces.slice(at, at + 2);
    const cell = parseCell(name);
    if (!cell) return fail(message("moves.notACell", { text: excerpt(name), example }));
    if (symbol === undefined || parseCell(symbol)) {
      return fail(message("moves.noValue", { cell, expected, example }));
    }
    if (!isInside(size, cell)) return fail(message("moves.offTheBoard", { cell, size, example }));
    // A full stop after a value ends the sentence.
    const key = [symbol, symbol.replace(/\.$/, "")]
      .map((each) => each.toLowerCase())
      .find((each) => meanings.has(each));
    if (key === undefined)
      return fail(message("moves.badValue", { cell, text: excerpt(symbol), expected, example }));
    moves.push({ cell, value: meanings.get(key) as Value });
  }
  return ok(moves);
}

/** Cells and values by turns. `a1S` can only be a cell and a value, so it is let through. */
function piecesOf(text: string): string[] {
  return text
    .replace(/\p{Pd}/gu, "-")
    .replace(/\ba?[a-z]\d+(?=\D)/gi, "$& ")
    .split(/[\s,;/|=:]+/)
    .filter((piece) => piece !== "" && piece.toLowerCase() !== "and");
}
