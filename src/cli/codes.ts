// Reads a list of puzzles, one to a line, whose kinds may be mixed.

import { KIND_NAMES } from "../kinds/index.ts";
import { type Message, message, type Translate } from "../messages/message.ts";
import type { Kind, Puzzle } from "../puzzles/core/kind.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";
import { unlink } from "../puzzles/input/link.ts";
import { Refusal } from "../shared/errors.ts";
import { type CodeLine, printedCodes } from "./input.ts";

/** What `new` printed can be piped in whole. */
export function codeLines(t: Translate, input: string): CodeLine[] {
  const printed = printedCodes(t, input);
  if (printed.length > 0) return printed;
  return input
    .split(/\r\n?|\n/)
    .flatMap((text, at) => (text.trim() ? { line: at + 1, text: text.trim() } : []));
}

/** A code as the product writes it is of one kind. Looser text is taken only if just one of the kinds can read it. */
export function readCode({ line, text }: CodeLine, kinds: readonly Kind[]): { kind: Kind; puzzle: Puzzle } {
  let reason: Message = message("cli.whichKind", { text: excerpt(text), kind: KIND_NAMES[1] });
  for (const read of ["decode", "parse"] as const) {
    const [found, another] = kinds.flatMap((kind) => {
      const { code, options } = unlink(kind, text);
      const result = kind[read](code, options);
      if (!result.ok && kinds.length === 1) reason = result.message;
      return result.ok ? { kind, puzzle: result.value } : [];
    });
    if (found && !another) return found;
  }
  throw new Refusal(message("cli.cannotPrintLine", { line, reason }));
}
