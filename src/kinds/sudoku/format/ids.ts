// Other programs' names for a puzzle: an ID from Simon Tatham's Solo, and a puzz.link address.

import { message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { gameIdIn } from "../../../puzzles/input/tatham.ts";
import { unwrap } from "../../../puzzles/input/text.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import { boxOf, type Grid, refuseSize } from "./clues.ts";

/** A box's height and width, any variant, the settings that only steer its generator, and then the cells or a seed. */
const SOLO = /^([2-5]|\d\d?(?=j))(?:x([2-5]))?([xjk]*)(?:[rm]d?\d|a|d[a-z])* *([:#])\s*([\w,\s]*)$/;
const PUZZ_LINK = /\?sudoku(?:_edit)?\/(\d\d?)\/(\d\d?)\/([^\s/>]*)/;

/** Both write a given as its digit, and a run of blanks as a letter. They differ in the letter for one blank. */
function unpack(packed: string, size: Size, oneBlank: string): Result<Grid> {
  const refusal = refuseSize(size);
  if (refusal) return refusal;
  const [stray] = new RegExp(`[^1-${size.width}${oneBlank}-z]`, "u").exec(packed) ?? [];
  if (stray) return fail(message("sudoku.strayInId", { text: excerpt(stray), size }));
  const blanksFor = (letter: string) => letter.charCodeAt(0) - oneBlank.charCodeAt(0) + 1;
  const grid = [...packed].flatMap(
    (symbol) => Number(symbol) || new Array<number>(blanksFor(symbol)).fill(0),
  );
  return grid.length === size.width * size.height
    ? ok(grid)
    : fail(message("sudoku.wrongIdLength", { count: grid.length, size }));
}

function parseSolo(text: string): Result<Grid> | undefined {
  const [, high, wide = high, variant, mark, cells = ""] = SOLO.exec(gameIdIn(text) ?? unwrap(text)) ?? [];
  if (!high) return undefined;
  if (mark === "#") return fail(message("sudoku.soloSeed"));
  const side = Number(high) * Number(wide);
  if (variant || (side === 6 && Number(wide) !== boxOf(side).width))
    return fail(message("sudoku.soloVariant"));
  return unpack(cells.replace(/[\s_]/g, ""), { width: side, height: side }, "a");
}

/** Nothing, if the text is neither. */
export function parseId(text: string): Result<Grid> | undefined {
  const [, width, height, cells] = PUZZ_LINK.exec(text) ?? [];
  if (cells === undefined) return parseSolo(text);
  return unpack(cells, { width: Number(width), height: Number(height) }, "g");
}
