// What people type: the grid of a puzzle, and grids, parts of grids or moves to lay over one.

import { type Message, message, sentences } from "../../../messages/message.ts";
import { withoutArrays } from "../../../puzzles/input/arrays.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { exampleGrid, parseCells } from "../../../puzzles/input/form.ts";
import { looksLikeMoves, parseCellMoves } from "../../../puzzles/input/moves.ts";
import { type Reader, readOne } from "../../../puzzles/input/passages.ts";
import { cut, isGridLike, symbolRows, valuesOf } from "../../../puzzles/input/rows.ts";
import { withoutFrame } from "../../../puzzles/input/table.ts";
import { tooLong, unwrap } from "../../../puzzles/input/text.ts";
import { type Failure, fail, ok, type Result } from "../../../shared/errors.ts";
import { indexOf, type Size, sizeName } from "../../../shared/grid.ts";
import { sizeProblem, type Value, type Variant } from "../variant.ts";
import type { CellSymbol } from "../words/symbols.ts";
import { type Clues, opposite, type Values } from "./clues.ts";

/** The symbols in the order that taps give them, which is also how sentences list them. */
export const symbolsInTapOrder = ({ symbols, firstTap }: Variant): [CellSymbol, CellSymbol] => [
  symbols[firstTap],
  symbols[opposite(firstTap)],
];

const symbolsOrBlank = (variant: Variant): Message =>
  message("binary.useSymbolsOrBlank", { symbols: symbolsInTapOrder(variant) });

const codeExample = ({ examples }: Variant): Message => message("input.example", { example: examples.code });

const unknownForm = (variant: Variant): Message =>
  message("input.unknownForm", { example: codeExample(variant) });

export function refuseSize(variant: Variant, size: Size): Failure | undefined {
  const problem = sizeProblem(variant, size);
  return problem && fail(sentences(problem, codeExample(variant)));
}

/** What the symbols of some rows mean. */
type Reading = (rows: readonly (readonly string[])[]) => Variant["typed"];

const LONGEST_ROW = 30;

/** One number or two in front of a grid, with any separators that a spreadsheet adds. */
const SIZE_LINE =
  /^ *(?:n *= *)?([4-9]|[1-3]\d)(?:(?:[ \t,;]+|\n| by )([4-9]|[1-3]\d))?(?:[ \t,;:]*(\n)|[ :;])/i;

const isAnswerTo = (full: Values, givens: Values): boolean =>
  full.length === givens.length &&
  full.every((value, at) => value !== undefined && (givens[at] ?? value) === value);

/** A square with its own answer below or beside it is that square, and not a grid of twice the size. */
function withoutAnswer(rows: readonly Values[]): readonly Values[] {
  const side = Math.sqrt(rows.flat().length / 2);
  const isBeside = rows.length === side;
  const cells = isBeside
    ? [0, side].flatMap((x) => rows.flatMap((row) => row.slice(x, x + side)))
    : rows.flat();
  const [givens, rest] = [cells.slice(0, side ** 2), cells.slice(side ** 2)];
  const isPuzzle = givens.includes(undefined) && givens.some((value) => value !== undefined);
  return Number.isInteger(side) && isPuzzle && isAnswerTo(rest, givens) ? cut(givens, side) : rows;
}

const isSquare = ({ size }: Clues): boolean => size.width === size.height;

/** The one puzzle in a text, which may also hold notes or the answer. */
export function parseOne(variant: Variant, text: string, read: Reader<Clues>["read"]): Result<Clues> {
  return (
    tooLong(text) ??
    readOne(text, {
      read,
      unknown: unknownForm(variant),
      standsAlone(part, clues, isHeaded, whole) {
        const mayBeRow = clues.givens.length <= LONGEST_ROW && !/[\n/:]/.test(part);
        const isPart = whole !== undefined && isSquare(whole) && whole.givens.length > clues.givens.length;
        return !mayBeRow && !isPart && (isSquare(clues) || isHeaded);
      },
      repeats: (one, other) => isAnswerTo(one.givens, other.givens),
    })
  );
}

function readGrid(variant: Variant, text: string, symbolsFor: Reading): Result<Clues> {
  const example = codeExample(variant);
  const typed = symbolRows(text, example);
  if (!typed.ok) return typed;
  const symbols = symbolsFor(typed.value);
  const read = valuesOf(typed.value, { symbols, expected: symbolsOrBlank(variant), example });
  if (!read.ok) return isGridLike(typed.value, symbols) ? read : fail(unknownForm(variant));
  // A code says just what it means.
  const rows = /^[^\s/]+(?:\/[^\s/]+)+$/.test(text) ? read.value : withoutAnswer(read.value);
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  return (
    refuseSize(variant, size) ?? ok({ size, givens: rows.flat(), signs: [], distinct: variant.distinct })
  );
}

/** The clues of a grid with no signs. Numbers in front are its size, in either order, only if they match it. */
export function parseGrid(
  variant: Variant,
  text: string,
  symbolsFor: Reading = () => variant.typed,
): Result<Clues> {
  const plain = withoutFrame(withoutArrays(text));
  const whole = readGrid(variant, plain, symbolsFor);
  const inner = unwrap(plain);
  const [heading, first, second = first, ownsLine] = SIZE_LINE.exec(inner) ?? [];
  const below = heading && readGrid(variant, inner.slice(heading.length), symbolsFor);
  if (!below) return whole;
  if (!below.ok) return ownsLine && !whole.ok ? below : whole;
  const { size } = below.value;
  if ([`${first}x${second}`, `${second}x${first}`].includes(sizeName(size))) return below;
  return whole.ok || !ownsLine
    ? whole
    : fail(message("binary.notAsHeaded", { text: excerpt(heading), size }));
}

function gridOver(
  variant: Variant,
  { size, givens }: Clues,
  before: Values,
  text: string,
  expected: Message,
): Result<Values> {
  const { 0: zero, 1: one } = variant.characters;
  const example = exampleGrid(size, [zero + one, one + zero]);
  const cells = parseCells(withoutFrame(text), { symbols: variant.typed, expected, example }, size);
  if (!cells.ok) return cells;
  // A given left blank is only a given not typed out again.
  return ok(
    before.map((value, index) =>
      cells.value.has(index) ? (cells.value.get(index) ?? givens[index]) : value,
    ),
  );
}

function movesOver(variant: Variant, { size }: Clues, before: Values, text: string): Result<Values> {
  const moves = parseCellMoves<Value | undefined>(text, size, {
    symbols: { ...variant.typed, ...variant.words, blank: undefined, clear: undefined },
    expected: symbolsOrBlank(variant),
    example: message("input.example", { example: variant.examples.moves }),
  });
  if (!moves.ok) return moves;
  const after = [...before];
  for (const { cell, value } of moves.value) after[indexOf(size, cell)] = value;
  return ok(after);
}

/** The marks with the typed text laid over them. `expected` says which symbols a grid should have. */
export function parseMarks(
  variant: Variant,
  clues: Clues,
  before: Values,
  text: string,
  expected = symbolsOrBlank(variant),
): Result<Values> {
  const refusal = tooLong(text);
  if (refusal) return refusal;
  return looksLikeMoves(text)
    ? movesOver(variant, clues, before, text)
    : gridOver(variant, clues, before, text, expected);
}
