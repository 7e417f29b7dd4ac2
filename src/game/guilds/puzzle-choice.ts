// A choice of puzzles, as an admin types it.

import { KIND_NAMES } from "../../kinds/index.ts";
import { withKindNames } from "../../kinds/parts/names.ts";
import { message } from "../../messages/message.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import { excerpt } from "../../puzzles/input/excerpt.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";

function wordsOf(text: string): string[] {
  const joined = withKindNames(text.toLowerCase());
  return joined.split(/[^\p{L}\p{N}]+/u).filter((word) => word && word !== "and");
}

/** A name may be plural, or cut short at either end while it stays clear. */
function namesMeant(word: string): readonly string[] {
  if (word === "all") return KIND_NAMES;
  const exact = KIND_NAMES.filter((name) => word === name || word === `${name}s`);
  if (exact.length > 0) return exact;
  const matches = KIND_NAMES.filter((name) => name.startsWith(word) || name.endsWith(word));
  return word.length >= 3 && matches.length === 1 ? matches : [];
}

export function parseKinds(text: string): Result<KindName[]> {
  const words = wordsOf(text);
  const unknown = words.length === 0 ? text : words.find((word) => namesMeant(word).length === 0);
  if (unknown !== undefined)
    return fail(message("setup.unknownPuzzle", { text: excerpt(unknown), names: KIND_NAMES }));
  const meant = words.flatMap(namesMeant);
  return ok(KIND_NAMES.filter((name) => meant.includes(name)));
}

/** Every choice that has what was typed so far, by name or by its reader's title, the shortest first. */
export function suggestKinds(text: string, titleOf: (kind: KindName) => string): KindName[][] {
  const words = wordsOf(text);
  const lists: KindName[][] = [[]];
  for (const name of KIND_NAMES) lists.push(...lists.map((list) => [...list, name]));
  const has = (word: string) => (name: KindName) => `${name} ${titleOf(name)}`.toLowerCase().includes(word);
  return lists
    .filter((list) => list.length > 0 && words.every((word) => list.some(has(word))))
    .sort((a, b) => a.length - b.length);
}
