// What all the puzzles have in common: their names, and mistakes in what people type.

import { type Cell, cellName, type Size, sizeName } from "../../shared/grid.ts";
import type { Excerpt, Level, Lexicon, Sentence } from "../arguments.ts";
import { capitalised } from "../helpers.ts";
import { list, number } from "./grammar.ts";

export type OfKind = { kind: string };
export type OfKinds = { kinds: readonly string[] };

/** The sentence that shows the right form, which ends every message about bad input. */
export type Advised = { example: Sentence };

/** Completes "k4 is …". */
export const offTheBoard = ({ width, height }: Size): string =>
  `off the board, which runs from a1 to ${cellName({ x: width - 1, y: height - 1 })}`;

const ROUTE_EXAMPLE = "Write a route with R, D, L and U, such as RDDR or R3 D2.";

export const puzzles = {
  sentences: ({ parts }: { parts: readonly Sentence[] }) => parts.join(" "),

  "kind.title": ({ kind }: OfKind, { title }: Lexicon) => title(kind),
  "kind.noun": ({ kind }: OfKind, { noun }: Lexicon) => noun(kind),
  "kind.rules": ({ kind }: OfKind, { about }: Lexicon) => about(kind).rules,
  "kind.tagline": ({ kind }: OfKind, { about }: Lexicon) => about(kind).tagline,
  "kind.padHelp": ({ kind }: OfKind, { about }: Lexicon) => about(kind).padHelp,
  "level.name": ({ level }: { level: Level }): string => level,
  "technique.name": ({ technique }: { technique: string }, { techniqueName }: Lexicon) =>
    capitalised(techniqueName(technique)),

  "request.noSeed": "Give a seed, such as today's date or a random UUID.",
  "request.notASize": ({ text }: { text: Excerpt }) =>
    `"${text}" is not a size. Give columns by rows, such as 8x8.`,
  "request.notWhole": ({ size }: { size: Size }) =>
    `${sizeName(size)} is not a size. Give whole numbers, such as 8x8.`,
  "request.notALevel": ({ text, levels }: { text: Excerpt; levels: readonly Level[] }) =>
    `"${text}" is not a level. Choose ${list(levels, "or")}.`,
  "request.tooSmall": ({ size, level, levels }: { size: Size; level: Level; levels: readonly Level[] }) =>
    `${sizeName(size)} is too small for the ${level} level. Choose ${list(levels, "or")}, or a larger size.`,

  "code.notCanonical": ({ text }: { text: Excerpt }) => `"${text}" is not a code as dailygrid writes them.`,
  "clues.malformed": ({ field }: { field: string }) => `The clues' ${field} is missing or of the wrong form.`,
  "clues.offTheBoard": ({ cell, size }: { cell: Cell; size: Size }) =>
    `The clue at ${cell.x},${cell.y} is off the ${sizeName(size)} board.`,
  "move.illegal": ({ move }: { move: Excerpt }) => `"${move}" is not a move in this puzzle.`,

  "input.example": ({ example }: { example: string }) => `For example: ${example}`,
  "input.unknownForm": ({ example }: Advised) =>
    `That text is in no form that I know for this puzzle. Give its code, or its rows. ${example}`,
  "input.severalPuzzles": ({ count }: { count: number }) =>
    `That text holds ${number(count)} puzzles. Give one at a time.`,
  "input.tooLong": ({ length, max }: { length: number; max: number }) =>
    `That is ${number(length)} characters long, and the limit is ${number(max)}.`,

  "route.notADirection": ({ text, at }: { text: Excerpt; at: number }) =>
    `"${text}", at character ${number(at + 1)}, is not a direction. ${ROUTE_EXAMPLE}`,
  "route.looseCount": ({ text }: { text: Excerpt }) =>
    `The count "${text}" has no direction. ${ROUTE_EXAMPLE}`,
  "route.tooShort": `It is far too short to be a whole route. ${ROUTE_EXAMPLE}`,
  "route.zeroCount": `A count cannot be 0. ${ROUTE_EXAMPLE}`,
  "route.tooLong": ({ max }: { max: number }) =>
    `A route on this board can have at most ${number(max)} steps.`,
  "technique.what if": "what if",
  "technique.guess": "guess",
  "technique.mistake": "mistake",
};
