// A Train Tracks drawn as a grid, with its counts above or below and to one side.
import { type Message, message } from "../../../messages/message.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { fail, type Result } from "../../../shared/errors.ts";
import type { Cell, Side } from "../../../shared/grid.ts";
import { type Clues, fromPlain } from "./clues.ts";
import { parsePiece, writtenSides } from "./sides.ts";

const SHAPES = { EW: "━═─=-", NS: "┃║│|", NE: "┗╚└╰", SE: "┏╔┌╭", SW: "┓╗┐╮", NW: "┛╝┘╯" };
const BLANKS = "._·?□⬜";
const COUNTS = /^[\s,;]*(?:\d\d?[\s,;]+){2,}\d\d?[\s,;]*$|^\s*\d{3,}\s*$/;
/** Column letters, a size, or a rule. */
const NO_CLUES = /^\s*(?:a +b +c\b[a-z ]*|\d\d? ?[x× ] ?\d\d?|[-=─+ ]+)\s*$/;
const END = /^[AB]$/;
/** Any count or row number, then the cells, then any count. */
const ROW = /^( *\d\d?(?!\d))?(.*?)(\d\d?)?[\s,;]*$/;

interface Token {
  readonly text: string;
  /** Its place along the line. */
  readonly at: number;
}

/** A spreadsheet as plain lines, in which each field is three characters wide and an empty one is a dot. */
function drawnOut(lines: readonly string[]): readonly string[] {
  if (!lines.every((line) => /[\t,;]/.test(line))) return lines;
  return lines.map((quoted) => {
    const line = quoted.replaceAll('"', "").replace(/(?<=[,;\t]\d\d?)[,;\t]+$/, "");
    const fields = line.split(/[\t,;]/).map((field) => field.trim());
    const blank = COUNTS.test(line) || !/\d/.test(line) ? "" : ".";
    return fields.map((field) => (field || blank).padEnd(3)).join("");
  });
}

function tokensOf(cells: string, offset: number, width: number): Token[] {
  const matching = (pattern: RegExp) =>
    [...cells.matchAll(pattern)].map(({ 0: text, index }) => ({ text, at: offset + index }));
  const all = matching(/[nsew]{2}|[^\s,;]/giu);
  if (all.filter(({ text }) => !END.test(text)).length <= width) return all;
  // A bar may rule the counts off.
  const unruled = all.filter(({ text }, at) => text !== "|" || (at > 0 && at < all.length - 1));
  if (unruled.length === width) return unruled;
  // dailygrid draws a rail on through the spaces between cells.
  const first = all.find(({ text }) => BLANKS.includes(text))?.at ?? 0;
  return all.filter(({ text, at }) => END.test(text) || (at - first) % 2 === 0);
}

const pieceOf = (text: string) =>
  parsePiece(Object.entries(SHAPES).find(([, glyphs]) => glyphs.includes(text))?.[0] ?? text);

/** Nothing, unless the text has a line of counts beside rows that have one each. */
export function parseDrawing(text: string, example: Message): Result<Clues> | undefined {
  const lines = drawnOut(text.split("\n").filter((line) => !NO_CLUES.test(line)));
  const [counts, ...more] = lines.filter((line) => COUNTS.test(line));
  const drawn = lines.filter((line) => line !== counts && /\d/.test(line));
  if (!counts || more.length > 0 || drawn.length < 2) return undefined;
  const columns = (counts.match(/^\s*\d+\s*$/.test(counts) ? /\d/g : /\d+/g) ?? []).map(Number);
  const rows = drawn.map((line) => {
    const [, before = "", cells = "", after] = ROW.exec(line) ?? [];
    return { count: Number(after ?? before), tokens: tokensOf(cells, before.length, columns.length) };
  });
  if (rows.some(({ tokens }) => tokens.length < 2 || tokens.some(({ text }) => /\d/.test(text))))
    return undefined;

  const size = { width: columns.length, height: rows.length };
  const isBlank = (symbol: string) =>
    BLANKS.includes(symbol) || (symbol === "-" && !/[._·]/.test(drawn.join("")));
  const sidesOff = ({ x, y }: Cell): Side[] =>
    (["W", "S", "E", "N"] as const).filter(
      (_, at) => [x === 0, y === size.height - 1, x === size.width - 1, y === 0][at],
    );
  const pieces: { cell: Cell; sides: Side[] }[] = [];
  const ends = new Map<string, { cell: Cell; side: Side }>();
  const addEnd = (cell: Cell, side: Side) => ends.set(`${cell.x} ${cell.y} ${side}`, { cell, side });

  for (const [y, { tokens }] of rows.entries()) {
    if (tokens.length > size.width && END.test(tokens[0]?.text ?? "") && tokens.shift())
      addEnd({ x: 0, y }, "W");
    if (tokens.length > size.width && END.test(tokens.at(-1)?.text ?? "") && tokens.pop())
      addEnd({ x: size.width - 1, y }, "E");
    if (tokens.length !== size.width)
      return fail(message("rows.wrongWidth", { y, length: tokens.length, width: size.width, example }));
    for (const [x, { text }] of tokens.entries()) {
      if (isBlank(text)) continue;
      const [cell, piece] = [{ x, y }, pieceOf(text)];
      const off = sidesOff(cell);
      // In a corner, A is on the left and B at the bottom.
      const lettered = END.test(text) ? (text === "B" && off.includes("S") ? "S" : off[0]) : undefined;
      const sides = piece ? writtenSides(piece) : lettered ? [lettered] : undefined;
      if (!sides)
        return fail(
          message("rows.badSymbol", {
            cell,
            text: excerpt(text),
            expected: message("tracks.drawnSymbols"),
            example,
          }),
        );
      if (piece) pieces.push({ cell, sides });
      for (const side of sides.filter((each) => off.includes(each))) addEnd(cell, side);
    }
  }
  for (const [at, line] of lines.entries()) {
    if (/\d/.test(line)) continue;
    if (!/^[\sAB]*$/.test(line)) return undefined;
    const [y, side] =
      at < lines.indexOf(drawn[0] ?? "") ? [0, "N" as const] : [size.height - 1, "S" as const];
    for (const { index } of line.matchAll(/[AB]/g)) {
      const x = rows[y]?.tokens.findIndex((token) => token.at === index) ?? -1;
      if (x >= 0) addEnd({ x, y }, side);
    }
  }
  if (ends.size !== 2) return fail(message("tracks.drawnEnds", { example }));
  return fromPlain({ columns, rows: rows.map(({ count }) => count), ends: [...ends.values()], pieces });
}
