// `dailygrid/scan`: the picture reader, with English beside each message. It runs anywhere.

import { KIND_NAMES, type KindName } from "../kinds/index.ts";
import { inEnglish as t } from "../kinds/parts/english.ts";
import { entries } from "../kinds/parts/generated/entries.ts";
import { isReadable } from "../kinds/parts/readable.ts";
import { scan as read } from "../kinds/parts/readers.ts";
import { message } from "../messages/message.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";
import { type Puzzle, type Result, wordedResult } from "../puzzles/library.ts";
import type * as reader from "../scan/index.ts";
import { fail, orThrow } from "../shared/errors.ts";
import type { AnyScene } from "./kinds.ts";

export { drawSolution } from "../kinds/parts/readings.ts";
export {
  type Corners,
  type Pixels,
  type Point,
  placeOfCell,
} from "../scan/index.ts";

export interface ScanOptions {
  /** The puzzle to expect. Without it, the picture decides. */
  readonly kind?: KindName | undefined;
}

export type Doubt = reader.Doubt & { readonly text: string };

export interface Reading extends reader.Reading {
  readonly kind: KindName;
  /** To pass to `decode` with the code: the ends of a walk, as `x,y`. */
  readonly options: { readonly from?: string; readonly to?: string };
  readonly doubts: readonly Doubt[];
}

const isRgba = ({ width = 0, height = 0, data }: Partial<reader.Pixels>): boolean =>
  [width, height].every((side) => Number.isInteger(side) && side > 0) && data?.length === 4 * width * height;

/** Reads the puzzle in a screenshot or a photo. It can take a second or two, so give it a thread of its own. */
export function scan(pixels: reader.Pixels, options?: ScanOptions): Result<Reading> {
  if (!isRgba(pixels ?? {})) return wordedResult(t, fail(message("picture.notPixels")));
  if (options?.kind !== undefined && !KIND_NAMES.includes(options.kind))
    return wordedResult(
      t,
      fail(message("cli.notAKind", { text: excerpt(String(options.kind)), kinds: KIND_NAMES })),
    );

  const found = wordedResult(t, read(pixels, { ...options }));
  if (!found.ok) return found;
  const { kind } = found.value;
  if (!isReadable(kind)) throw new RangeError(`"${kind}" was read, but has no reader.`);
  const doubts = found.value.doubts.map((doubt) => ({ ...doubt, text: t(doubt.message) }));
  return { ok: true, value: { ...found.value, kind, doubts } };
}

/** The puzzle that was read, with the options that its code cannot hold. */
export const puzzleOf = ({ kind, code, options }: Reading): Puzzle<AnyScene> =>
  orThrow<Puzzle<AnyScene>>(entries[kind].decode(code, options));
