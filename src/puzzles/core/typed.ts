// Gets from what a person typed or pasted to what they meant.
import type { Size } from "./grid.ts";
import { type Failure, fail, ok, type Result } from "./result.ts";
import { withoutTitle } from "./title.ts";
import { figure } from "./words.ts";

export const MAX_TEXT_LENGTH = 20_000;

const MAX_WRAPPERS = 12;
const MAX_EXCERPT = 24;
const FENCE = "```";
const WRAPPERS = ["||", "**", "`", '"', "'"];

export function tooLong(text: string, limit = MAX_TEXT_LENGTH): Failure | undefined {
  if (text.length <= limit) return undefined;
  return fail(`That is ${figure(text.length)} characters long, and the limit is ${figure(limit)}.`);
}

/**
 * Takes off titles, labels, quotes, fences and spoiler bars, nested in any order, and undoes a phone's
 * punctuation. Dashes and letter case are left alone, and so is the spacing within several lines.
 */
export function unwrap(text: string): string {
  let inner = trimmed(plainCharacters(text));
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const peeled =
      withoutFence(inner) ?? withoutPair(inner) ?? withoutQuoteMarks(inner) ?? withoutTitle(inner);
    if (peeled === undefined) break;
    inner = trimmed(peeled);
  }
  return inner;
}

function plainCharacters(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|\u20e3/gu, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\S\n\t ]/g, " ")
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’‚]/g, "'")
    .replaceAll("…", "...");
}

/** A line of tabs is kept, since it may be a spreadsheet's empty row. */
function trimmed(text: string): string {
  const lines = text.split("\n").filter((line) => /[^ ]/.test(line));
  const filled = lines.filter((line) => line.trim() !== "");
  return filled.length > 1 ? lines.join("\n") : (filled[0]?.trim() ?? "");
}

function withoutFence(text: string): string | undefined {
  const opening = text.indexOf(FENCE);
  if (opening < 0) return undefined;
  const closing = text.indexOf(FENCE, opening + FENCE.length);
  if (closing < 0) return text.replace(FENCE, "");
  return text.slice(opening + FENCE.length, closing).replace(/^(?:js|ts|md|sh|py)\n/, "");
}

function withoutPair(text: string): string | undefined {
  const bare = text.trim();
  const mark = WRAPPERS.find(
    (each) => bare.length >= 2 * each.length && bare.startsWith(each) && bare.endsWith(each),
  );
  if (!mark) return undefined;
  const isWrapped = (line: string) =>
    line.length > 2 * mark.length && line.startsWith(mark) && line.endsWith(mark);
  const lines = bare.split("\n").map((line) => line.trim());
  return (lines.every(isWrapped) ? lines : [bare])
    .map((each) => each.slice(mark.length, -mark.length))
    .join("\n");
}

/** A chat's quotation, which `> > v` is not: those are arrows. */
function withoutQuoteMarks(text: string): string | undefined {
  const lines = text.split("\n");
  const isRoute = /^[<>^v\d\s,]*$/i.test(text) && /[<^v]|> +>|^[>\s]*$/i.test(text);
  if (isRoute || !lines.every((line) => line.startsWith("> "))) return undefined;
  return lines.map((line) => line.slice("> ".length)).join("\n");
}

/** A short excerpt of someone's text, in quotation marks, that cannot format a message or mention anyone. */
export function quote(text: string): string {
  const characters = [
    ...text
      .slice(0, 4 * MAX_EXCERPT)
      .trim()
      .replace(/\s+/g, " "),
  ];
  const excerpt = characters.slice(0, MAX_EXCERPT).join("");
  const safe = excerpt.replace(
    /[\p{C}`@\\]|(?<=[*_~|])[*_~|]|(?<=<)[#:/ta]|(?<=:\/)\/|(?<=\])\(/gu,
    "\ufffd",
  );
  return `"${safe}${characters.length > MAX_EXCERPT ? "…" : ""}"`;
}

/** Columns by rows, or one number for a square. Whether a kind can use that size is the kind's to say. */
export function parseSize(text: string): Result<Size> {
  const typed = text.length > MAX_TEXT_LENGTH ? "" : unwrap(text);
  const [, width, height = width] = /^(\d{1,6})(?: *(?:[x×✕✖*]|by) *(\d{1,6}))?$/i.exec(typed) ?? [];
  if (!width) return fail(`${quote(text)} is not a size. Give columns by rows, such as 8x8.`);
  return ok({ width: Number(width), height: Number(height) });
}
