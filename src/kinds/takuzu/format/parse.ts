// A Takuzu as people type or paste it: a grid in anyone's symbols, or an Unruly ID in any of its forms.

import { message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { gameIdIn } from "../../../puzzles/input/tatham.ts";
import { unwrap } from "../../../puzzles/input/text.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import type { Clues } from "../../binary/format/clues.ts";
import { parseGrid, parseOne, refuseSize } from "../../binary/format/parse.ts";
import { decodeUnrulyLetters, variant } from "./code.ts";
import { symbolsFor } from "./symbols.ts";

const ID = /^(\d{1,4})(?:x(\d{1,4}))?(u)?(?:d[ten])? *([:#])\s*(.*)$/s;

interface UnrulyId {
  readonly size: Size;
  readonly distinct: boolean;
  readonly isSeed: boolean;
  readonly description: string;
}

/** Takes an ID apart. A size in front of an ordinary grid is not one. */
function splitUnrulyId(text: string): UnrulyId | undefined {
  const [, width, height = width, unique, mark, description = ""] = ID.exec(text) ?? [];
  const isSeed = mark === "#";
  if (!width || !(isSeed || /^x*[a-wyz]/i.test(description))) return undefined;
  const size = { width: Number(width), height: Number(height) };
  return { size, distinct: unique !== undefined, isSeed, description: description.replace(/\s/g, "") };
}

function parseUnrulyId({ size, distinct, isSeed, description }: UnrulyId): Result<Clues> {
  const example = message("input.example", { example: "6x6u:aGDdcaIec" });
  if (isSeed) return fail(message("takuzu.unrulySeed", { example }));
  const stray = /[^a-z]/iu.exec(description);
  if (stray) return fail(message("takuzu.unrulyNotALetter", { text: excerpt(stray[0]), example }));
  const givens = decodeUnrulyLetters(description);
  if (givens.length !== size.width * size.height) {
    return fail(message("takuzu.unrulyWrongLength", { count: givens.length, size, example }));
  }
  return ok({ size, givens, signs: [], distinct });
}

/** In a square of characters with no other blank, a space is one. An editor may have trimmed those that end a row. */
function withSpacesAsBlanks(text: string): string {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const side = lines.length;
  const mayBeTrimmed = text.includes(" ") && !/[._?-]/.test(text);
  const isSquare =
    Math.max(...lines.map((line) => line.length)) === side &&
    (mayBeTrimmed || lines.every((line) => line.length === side));
  return isSquare ? lines.map((line) => line.padEnd(side).replaceAll(" ", ".")).join("\n") : text;
}

/** Looser readings are tried only where the plain one fails, and never give their own errors. */
function parseAnyGrid(text: string): Result<Clues> {
  const grid = parseGrid(variant, text, symbolsFor);
  if (grid.ok) return grid;
  const other = parseGrid(variant, withSpacesAsBlanks(text), symbolsFor);
  return other.ok ? other : grid;
}

export const parse = (text: string): Result<Clues> => parseOne(variant, text, parseGridOrId);

function parseGridOrId(text: string): Result<Clues> {
  const id = splitUnrulyId(gameIdIn(text) ?? unwrap(text));
  const grid = parseAnyGrid(text);
  // A grid of letters behind its size, or one with `#` for a blank, looks like an ID but for its row breaks.
  const isGrid = !id || (grid.ok && /[^a-z]/i.test(id.description));
  return isGrid ? grid : (refuseSize(variant, id.size) ?? parseUnrulyId(id));
}
