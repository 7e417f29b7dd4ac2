// How a Tango is written: its symbols, and its code of a grid and then signs, such as a3=b3,a4xa5.

import { message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { isInside, parseCell, type Size } from "../../../shared/grid.ts";
import { type Clues, type Sign, signBetween, signName, sortSigns } from "../../binary/format/clues.ts";
import { decodeGrid, encodeGrid, strictDecoder } from "../../binary/format/code.ts";
import type { Value, Variant } from "../../binary/variant.ts";

const meaning = (symbols: string, value: Value | undefined) =>
  Object.fromEntries([...symbols].map((symbol) => [symbol, value]));

export const variant: Variant<"tango"> = {
  name: "tango",
  // Signs name their cells with one letter.
  maxSide: 26,
  maxGeneratedSide: 10,
  allowsOddSides: false,
  hasSigns: true,
  distinct: false,
  characters: ["M", "S"],
  symbols: ["moon", "sun"],
  emoji: ["🌙", "🌞"],
  firstTap: 1,
  typed: {
    ...meaning("s1🌞☀☼🔆🟡", 1),
    ...meaning("m0🌙🌛🌜🌚🌑🌕🌝☾☽🔵", 0),
    ...meaning("._-?·⬜◻◽▫□⬛🔲", undefined),
  },
  words: { sun: 1, moon: 0 },
  examples: {
    code: "..MS/..../S.../S...:a2xb2,b1=b2,b3xc3,c2xc3",
    answer: "MSMS/MSMS/SMSM/SMSM",
    moves: "a1 M, b1 S",
  },
  encodeForm: (rows) => rows.map((row) => row.join(" ")).join("\n"),
};

const SIGN = /^([a-z]\d+)([=x])([a-z]\d+)$/i;

function decodeSign(text: string, size: Size): Result<Sign> {
  const [, from = "", relation, to = ""] = SIGN.exec(text) ?? [];
  const [a, b] = [parseCell(from), parseCell(to)];
  if (!a || !b) return fail(message("tango.notASign", { text: excerpt(text) }));
  const cell = [a, b].find((end) => !isInside(size, end));
  if (cell) return fail(message("tango.signOffTheBoard", { text: excerpt(text), cell, size }));
  return signBetween(size, a, b, relation === "=");
}

/** Adds the signs, each a piece of text, to the clues of a grid. */
export function withSigns(clues: Clues, pieces: readonly string[]): Result<Clues> {
  const signs: Sign[] = [];
  for (const piece of pieces) {
    const sign = decodeSign(piece, clues.size);
    if (!sign.ok) return sign;
    signs.push(sign.value);
  }
  return ok({ ...clues, signs: sortSigns(clues.size, signs) });
}

export function encode({ size, givens, signs }: Clues): string {
  const grid = encodeGrid(variant, size, givens);
  return signs.length > 0 ? `${grid}:${signs.map((sign) => signName(size, sign)).join(",")}` : grid;
}

function cluesIn(code: string): Clues | undefined {
  const [grid = "", signs] = code.split(":");
  const clues = withSigns(decodeGrid(variant, grid), signs?.split(",") ?? []);
  return clues.ok ? clues.value : undefined;
}

export const decode = strictDecoder(variant, cluesIn, encode);
