// The words that are drawn into pictures. Room is tight, so they are short.

import { type Size, sizeName } from "../../shared/grid.ts";
import type { Level, Lexicon } from "../arguments.ts";
import { list, number } from "./grammar.ts";
import type { OfKind } from "./puzzles.ts";

type OfSize = OfKind & { size: Size };

const datePart = (date: string, part: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString("en-GB", { ...part, timeZone: "UTC" });

export const pictures = {
  "picture.number": ({ value }: { value: number }) => number(value),
  "picture.cover.brand": "dailygrid",

  /** For a player whose name cannot be drawn. */
  "picture.stats.heading": "Puzzle stats",
  "picture.stats.streak": "Streak",
  "picture.stats.longest": "Longest",
  "picture.stats.freezes": "Freezes",
  "picture.stats.points": "Points",
  "picture.stats.puzzle": "Puzzle",
  "picture.stats.solved": "Solved",
  "picture.stats.times": "Median time, then the best",
  "picture.stats.dailiesSolved": "Dailies solved",
  "picture.stats.freezeUsed": "Freeze used",
  "picture.stats.weekday": ({ date }: { date: string }) => datePart(date, { weekday: "short" }),
  "picture.stats.month": ({ date }: { date: string }) => datePart(date, { month: "short" }),
  "picture.noBoards": "A picture needs at least one board.",
  "picture.notPixels":
    "Give the picture as an ImageData holds it: a width, a height, and data with four bytes a pixel.",
  "picture.badFormat": ({ formats }: { formats: readonly string[] }) =>
    `The format must be ${list(formats, "or")}.`,
  "picture.badScale": ({ min, max }: { min: number; max: number }) =>
    `The scale must be a number from ${min} to ${max}, such as 2 or 0.5.`,
  "picture.tooManyPixels": ({ size, max }: { size: Size; max: number }) =>
    `At that scale the picture would be ${sizeName(size)}, and the limit is ${number(max)} pixels a side. Choose a smaller scale, or SVG.`,

  "booklet.title": "Logic puzzles",
  "booklet.answersTitle": ({ title }: { title: string }) => `Answers: ${title}`,
  "booklet.caption": (puzzle: OfSize & { number: number; level?: Level }, { title }: Lexicon) =>
    `${puzzle.number}. ${title(puzzle.kind)} ${puzzle.size.width}×${puzzle.size.height}${puzzle.level ? `, ${puzzle.level}` : ""}`,
  "booklet.answerCaption": (puzzle: OfKind & { number: number }, { title }: Lexicon) =>
    `${puzzle.number}. ${title(puzzle.kind)}`,
  "booklet.page": (page: { number: number; total: number }) => `Page ${page.number} of ${page.total}`,

  "booklet.empty": "There are no puzzles to print.",
  "booklet.tooMany": ({ max }: { max: number }) => `A booklet holds at most ${max} puzzles.`,
  "booklet.longTitle": ({ max }: { max: number }) => `A title can have at most ${max} characters.`,
  "booklet.cannotDraw": ({ character }: { character: string }) =>
    `The booklet's font has no "${character}". Leave it out of the title.`,
  "booklet.badPaper": ({ papers }: { papers: readonly string[] }) =>
    `The paper must be ${list(papers, "or")}.`,
  "booklet.badPerPage": ({ max }: { max: number }) => `A page holds from 1 to ${max} puzzles.`,
  "booklet.tooCrowded": ({ kind, size, max }: OfSize & { max: number }, { title }: Lexicon) =>
    `${title(kind)} at ${sizeName(size)} would have cells too small to write in. Print at most ${max} to a page.`,
  "booklet.tooLarge": ({ kind, size }: OfSize, { title }: Lexicon) =>
    `${title(kind)} at ${sizeName(size)} is too large for a page. Choose a smaller size, or save it as a picture.`,
};
