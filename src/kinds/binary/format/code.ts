// Grids as the product writes them, in codes, answers and positions.

import { message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { MAX_TEXT_LENGTH } from "../../../puzzles/input/text.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import { sizeProblem, type Value, type Variant } from "../variant.ts";
import { type Clues, VALUES, type Values } from "./clues.ts";

export const characterOf = ({ characters }: Variant, value: Value | undefined): string =>
  value === undefined ? "." : characters[value];

export function encodeRows(variant: Variant, { width, height }: Size, values: Values): string[] {
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    let row = "";
    for (let x = 0; x < width; x++) row += characterOf(variant, values[y * width + x]);
    rows.push(row);
  }
  return rows;
}

export const encodeGrid = (variant: Variant, size: Size, values: Values): string =>
  encodeRows(variant, size, values).join("/");

/** The clues of a grid with no signs. Any stray character counts as a blank, which `strictDecoder` then catches. */
export function decodeGrid(variant: Variant, grid: string): Clues {
  const rows = grid.split("/");
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const givens = [...rows.join("")].map((character) =>
    VALUES.find((value) => variant.characters[value] === character),
  );
  return { size, givens, signs: [], distinct: variant.distinct };
}

/** Makes a reader strict: it takes a code only if writing what it read gives that very code back. */
export function strictDecoder(
  variant: Variant,
  read: (code: string) => Clues | undefined,
  encode: (clues: Clues) => string,
): (code: string) => Result<Clues> {
  const isWhole = ({ size, givens }: Clues) =>
    !sizeProblem(variant, size) && givens.length === size.width * size.height;
  return (code) => {
    const clues = code.length > MAX_TEXT_LENGTH ? undefined : read(code);
    if (clues && isWhole(clues) && encode(clues) === code) return ok(clues);
    return fail(message("code.notCanonical", { text: excerpt(code) }));
  };
}
