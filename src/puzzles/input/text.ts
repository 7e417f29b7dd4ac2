// Gets from what a person typed or pasted to what they meant.
import { message } from "../../messages/message.ts";
import { type Failure, fail } from "../../shared/errors.ts";
import { withoutTitle } from "./title.ts";

export const MAX_TEXT_LENGTH = 20_000;

const MAX_WRAPPERS = 12;
/** Markdown's, or a program's long string. */
const FENCE = /```|(?<![^\s=])"""(?=\\?$)/m;
/** A list whose items are rows. A dash before spaced cells is a blank instead. */
const BULLETED = /^ *[-*•] \S{4,}$/;
const WRAPPERS = ["||", "**", "`", '"', "'"];
/** A wall of stars, which is not bold text. */
const STARRED_WALLS = /^[* SE]{5,}\n[* .SE]{5,}\n/;

export function tooLong(text: string, max = MAX_TEXT_LENGTH): Failure | undefined {
  if (text.length <= max) return undefined;
  return fail(message("input.tooLong", { length: text.length, max }));
}

/**
 * Takes off titles, labels, quotes, fences and spoiler bars, nested in any order, and undoes a phone's
 * punctuation. Dashes and letter case are left alone, and so is the spacing within several lines.
 * Blank lines go, unless they are to be kept as part of a drawing. Titles are kept where a row could pass for one.
 */
export function unwrap(text: string, { keepsBlankLines = false, keepsTitles = false } = {}): string {
  let inner = trimmed(plainCharacters(text), keepsBlankLines);
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const peeled =
      withoutFence(inner) ??
      withoutPair(inner) ??
      withoutQuoteMarks(inner) ??
      (keepsTitles ? undefined : withoutTitle(inner));
    if (peeled === undefined) break;
    inner = trimmed(peeled, keepsBlankLines);
  }
  return inner;
}

function plainCharacters(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|\u20e3/gu, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]|(?:\\r)?\\n/g, "\n")
    .replace(/[^\S\n\t ]/g, " ")
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’‚]/g, "'")
    .replaceAll("…", "...");
}

/** A line of tabs is kept, since it may be a spreadsheet's empty row. */
function trimmed(text: string, keepsBlankLines: boolean): string {
  const all = text.split("\n");
  const isUsed = (line: string) => /[^ ]/.test(line);
  const lines = keepsBlankLines
    ? all.slice(all.findIndex(isUsed), all.findLastIndex(isUsed) + 1)
    : all.filter(isUsed);
  const filled = lines.filter((line) => line.trim() !== "");
  return filled.length > 1 ? lines.join("\n") : (filled[0]?.trim() ?? "");
}

function withoutFence(text: string): string | undefined {
  const [before, inside, after] = text.split(FENCE, 3);
  if (inside === undefined) return undefined;
  return after === undefined ? before + inside : inside.replace(/^(?:js|ts|md|sh|py|\\)\n/, "");
}

function withoutPair(text: string): string | undefined {
  const bare = text.trim();
  const mark = WRAPPERS.find(
    (each) => bare.length >= 2 * each.length && bare.startsWith(each) && bare.endsWith(each),
  );
  if (!mark || STARRED_WALLS.test(bare)) return undefined;
  const isWrapped = (line: string) =>
    line.length > 2 * mark.length && line.startsWith(mark) && line.endsWith(mark);
  const lines = bare.split("\n").map((line) => line.trim());
  return (lines.every(isWrapped) ? lines : [bare])
    .map((each) => each.slice(mark.length, -mark.length))
    .join("\n");
}

/** A list, or a chat's quotation, which `> > v` is not: those are arrows. */
function withoutQuoteMarks(text: string): string | undefined {
  const lines = text.split("\n");
  if (lines.length > 3 && lines.every((line) => BULLETED.test(line))) return text.replace(/^ *. /gm, "");
  const isRoute = /^[<>^v\d\s,]*$/i.test(text) && /[<^v]|> +>|^[>\s]*$/i.test(text);
  if (isRoute || !lines.every((line) => line.startsWith("> "))) return undefined;
  return lines.map((line) => line.slice("> ".length)).join("\n");
}
