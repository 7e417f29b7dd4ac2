import { figure, plural } from "../puzzles/core/words.ts";

const ZERO_WIDTH_SPACE = "\u200b";

/** Makes text show exactly as written: no markdown, mention or link comes of it. */
export const plain = (text: string): string =>
  text
    .replace(/[\\*_~`|[<]|^[#>-]/gm, "\\$&")
    .replace(/@|:(?=\/\/)|discord(?=\.gg)/gi, `$&${ZERO_WIDTH_SPACE}`);

type Part = string | false | null | undefined;

export const lines = (...parts: Part[]): string =>
  parts.filter((part) => typeof part === "string").join("\n");

export const dotted = (...parts: Part[]): string => parts.filter(Boolean).join(" · ");

/** "1 hint", "1,200 points". */
export const amount = (count: number, one: string, many?: string): string =>
  `${figure(count)} ${plural(count, one, many)}`;

const MEDALS = ["🥇", "🥈", "🥉"];

/** Never "4.", which Discord would take for a list and number afresh. */
export const rankMark = (rank: number): string => MEDALS[rank - 1] ?? `\`#${rank}\``;

export const streakMark = (days: number): string => `🔥 ${figure(days)}-day streak`;
