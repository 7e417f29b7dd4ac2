// Finds the puzzles that some typed text names. A puzzle's title need not be like its name.
import { KIND_NAMES, type KindName } from "../index.ts";
import { labels } from "./generated/english.ts";

const lettersOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [];

/** Each puzzle's name, by the letters of that name and of its English title. */
const NAMES = new Map(
  Object.entries(labels).flatMap(([name, { about }]) =>
    [name, about.title].map((called) => [lettersOf(called).join(""), name] as const),
  ),
);

/** The longest first, as one may begin with another. */
const SPELLINGS = [...NAMES.keys()]
  .sort((a, b) => b.length - a.length)
  .map((letters) => [...letters].join("[\\s_'’-]*"));
const ANY_PUZZLE = new RegExp(`\\b(?:${SPELLINGS.join("|")})(?=s?\\b)`, "gi");

/** Puts each puzzle's name in place of its name or English title, in whatever case and however spaced. */
export const withKindNames = (text: string): string =>
  text.replace(ANY_PUZZLE, (called) => NAMES.get(lettersOf(called).join("")) ?? called);

/** By its name or its title. */
export const findKindName = (text: string): KindName | undefined =>
  KIND_NAMES.find((name) => name === withKindNames(text.trim()));
