// Mazes drawn a tile to a character: in #, blocks, coloured squares, or bits with marked ends.
import { message } from "../../../../messages/message.ts";
import { excerpt } from "../../../../puzzles/input/excerpt.ts";
import { hasWord } from "../../../../puzzles/input/title.ts";
import { fail, ok, type Result } from "../../../../shared/errors.ts";
import { MAX_SIDE } from "../clues.ts";
import { isLattice, MARK, type MazeMap, withMarksInBorder } from "./map.ts";
import { hasWallsOfZero } from "./zeros.ts";

const WALLS = /[#█▓▒■🧱]/u;
/** Any other symbol is the wall if the top and bottom are mostly made of it, but for these. */
const NEVER_WALLS = /[02-9.·_\-░□"'[\]{}]/u;
/** Floors, and trails over them. */
const SPACES = /[ 0.·_\-*•+o<>^v░□⬜◻⬛]/u;
const OTHER_MARKS: Readonly<Record<string, string>> = {
  "🟩": "S",
  "🟢": "S",
  "🟥": "G",
  "🔴": "G",
  "🏁": "G",
  F: "G",
  T: "G",
  X: "G",
};
const MAX_TILES = 2 * MAX_SIDE + 1;
/** With more, the text is no map with a slip in it. */
const MAX_STRAY_SYMBOLS = 2;
const MIN_FLATTENED_WIDTH = 4;

function commonest(symbols: Iterable<string>): string | undefined {
  const tally = new Map<string, number>();
  for (const symbol of symbols) tally.set(symbol, (tally.get(symbol) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Rows whose line ends have become spaces can be told apart by the width that puts a space after each. */
function unflattened(text: string): string[] {
  if (text.includes("/")) return text.split("/", MAX_TILES + 1);
  const symbols = [...text.slice(0, MAX_TILES * 50)];
  for (let stride = MIN_FLATTENED_WIDTH + 1; 3 * stride <= symbols.length + 1; stride++) {
    const length = (symbols.length + 1) / stride;
    if (!Number.isInteger(length)) continue;
    const rows = Array.from({ length }, (_, y) => symbols.slice(y * stride, (y + 1) * stride).join(""));
    if (rows.slice(0, -1).every((row) => row.endsWith(" "))) return rows;
  }
  return [text];
}

/** The map's own lines, without a size above, a note below, or an indent. */
function linesOf(text: string): string[] {
  const all = text.includes("\n") ? text.split("\n", 2 * MAX_TILES + 2) : unflattened(text);
  const first = all.findIndex(
    (line) => line.trim() !== "" && !/^\s*(?=.*[2-9])\d+(?:[ ,x×]+\d+)?\s*$/.test(line.slice(0, 30)),
  );
  const last = all.findLastIndex(
    (line) => line.trim() !== "" && (/^\s*[#█▓▒■🧱]\S/u.test(line) || !hasWord(line)),
  );
  const [top = "", ...rest] = all.slice(first, last + 1).map((line) => line.trimEnd());
  const indent = Math.min(...rest.filter(Boolean).map((line) => line.search(/\S/)));
  // The first line may have lost its indent.
  return [top.slice(Math.min(indent, top.search(/\S/))), ...rest.map((line) => line.slice(indent))];
}

/** Each tile once, where they are drawn with a space or a comma between them. */
function withoutSpacing(rows: string[][]): string[][] {
  const isSpaced = rows.every((row) => row.every((symbol, x) => x % 2 === 0 || /[ ,;\t]/.test(symbol)));
  return isSpaced ? rows.map((row) => row.filter((_, x) => x % 2 === 0)) : rows;
}

/** Each tile once, if they are drawn several times over to look square. */
function narrowed(map: MazeMap, times: number): MazeMap {
  const isRepeated = map.every((row) => new RegExp(`^(?:1{${times}}|[^1]{${times}})*$`).test(row));
  const tile = new RegExp(`.{${times}}`, "g");
  return isRepeated
    ? map.map((row) => row.replace(tile, (run) => MARK.exec(run)?.[0] ?? run.charAt(0)))
    : map;
}

/** Whether zeros are the walls: round a floor of spaces or dots, or round corridors of ones between marked ends. */
function isWalledInZeros(lines: readonly string[]): boolean {
  const others = withoutSpacing(lines.map((line) => [...line]))
    .flat()
    .filter((symbol) => symbol !== "0" && !MARK.test(symbol));
  if (others.every((symbol) => SPACES.test(symbol))) return /[ ._-]/.test(others.join(""));
  const map = lines.map((line) => line.replace(/[ ,;\t]/g, ""));
  return (
    map.every((row) => /^[01SAGEB]+$/i.test(row) && row.length === map[0]?.length) && hasWallsOfZero(map)
  );
}

/** Nothing, unless the text has walls of some kind. A blank line is a row with no wall. */
export function tilesIn(text: string, zeroIsWall: boolean): Result<MazeMap> | undefined {
  const lines = linesOf(withMarksInBorder(text));
  const [top = "", bottom = ""] = [lines[0], lines.at(-1)];
  const edge = commonest((top.slice(0, MAX_TILES) + bottom.slice(0, MAX_TILES)).replace(/[ ,;\t]/g, ""));
  const isBorder = edge && !NEVER_WALLS.test(edge) && !MARK.test(edge) && !hasWord(top);
  const isZero = zeroIsWall || (edge === "0" && isWalledInZeros(lines));
  const wall = WALLS.exec(lines.join(""))?.[0] ?? (isZero ? "0" : isBorder ? edge : undefined);
  if (!wall || (lines.length < 2 && !WALLS.test(wall))) return undefined;
  if (lines.length < 2) return /^\d/.test(text) ? undefined : fail(message("maze.noRows"));
  const longest = Math.max(...lines.map((line) => line.length));
  if (longest > 2 * MAX_TILES) {
    return fail(
      message("maze.cannotLoadSize", { size: { width: longest, height: lines.length }, max: MAX_SIDE }),
    );
  }

  const rows = withoutSpacing(lines.map((line) => [...line]));
  const floor = commonest(rows.flat().filter((symbol) => symbol !== wall));
  const tiles = new Map([[wall, "1"]]);
  const isTile = (symbol: string) => MARK.test(symbol) || SPACES.test(symbol) || symbol in OTHER_MARKS;
  const strays = [...new Set(rows.flat())].filter(
    (symbol) => ![wall, floor].includes(symbol) && !isTile(symbol),
  );
  if (strays.length > MAX_STRAY_SYMBOLS) return undefined;
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of row.entries()) {
      if (tiles.has(symbol)) continue;
      if (MARK.test(symbol)) tiles.set(symbol, symbol.toUpperCase());
      else if (SPACES.test(symbol) || symbol === floor) tiles.set(symbol, "0");
      else if (OTHER_MARKS[symbol]) tiles.set(symbol, OTHER_MARKS[symbol]);
      else return fail(message("maze.notATile", { x, y, text: excerpt(symbol), wall: excerpt(wall) }));
    }
  }
  const width = Math.max(...rows.map((row) => row.length));
  const map = rows.map((row) =>
    row
      .map((symbol) => tiles.get(symbol))
      .join("")
      .padEnd(width, "0"),
  );
  const filled = map.filter((_, y) => lines[y] !== "");
  const isDoubleSpaced = filled.length > 2 && lines.every((line, y) => (line === "") === (y % 2 === 1));
  return ok(
    [filled, narrowed(filled, 2), narrowed(filled, 3)].find(isLattice) ?? (isDoubleSpaced ? filled : map),
  );
}
