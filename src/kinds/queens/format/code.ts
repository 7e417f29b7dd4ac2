// The code: rows of region letters, such as `AABB/AABC/DBBC/DDDC`.
import { message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { cut } from "../../../puzzles/input/rows.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { square } from "../../../shared/grid.ts";
import { type Clues, cluesOf, letterOf, sizeProblem } from "./clues.ts";

export const EXAMPLES = { code: "AABB/AABC/DBBC/DDDC", answer: "c1 a2 d3 b4", moves: "c1 Q, a1 x" };

export const rowsOf = (symbols: readonly string[]): string[] =>
  cut(symbols, Math.sqrt(symbols.length)).map((row) => row.join(""));

export const encode = ({ regions }: Clues): string => rowsOf(regions.map(letterOf)).join("/");

/** It takes any number of regions, as the editor writes a code for a board that is half drawn. */
export function decode(code: string): Result<Clues> {
  const letters = /^[A-Z/]+$/.test(code) ? [...code.replaceAll("/", "")] : [];
  const side = Math.sqrt(letters.length);
  const clues = Number.isInteger(side) && !sizeProblem(square(side)) && cluesOf(letters);
  return clues && encode(clues) === code
    ? ok(clues)
    : fail(message("code.notCanonical", { text: excerpt(code) }));
}
