// A board for a fixed-width font, and for a screen reader.
import type { Ink } from "../core/board.ts";
import { type Cell, cellAt, cellName, columnName, indexOf, sizeName } from "../core/grid.ts";
import { capitalised, counted, LONGEST_DESCRIPTION } from "../core/words.ts";
import { type Clues, rowsOf, type Values } from "./clues.ts";
import { symbolOf } from "./notation.ts";
import { signName } from "./phrases.ts";
import type { Variant } from "./variant.ts";

export function boardText(variant: Variant, clues: Clues, values: Values, ink: Ink = (text) => text): string {
  const { size, givens, signs } = clues;
  // Signs stand between the cells, so a board that has some is spread out.
  const gap = signs.length > 0 ? "   " : " ";
  const margin = " ".repeat(String(size.height).length);
  const xs = Array.from({ length: size.width }, (_, x) => x);
  const rule = "─".repeat(size.width + (size.width - 1) * gap.length + 2);

  const valueAt = (cell: Cell) => {
    const index = indexOf(size, cell);
    const role = values[index] === undefined ? "frame" : givens[index] === undefined ? "mark" : "clue";
    return ink(symbolOf(variant, values[index]), role, cell);
  };
  const signAfter = (cell: Cell, stride: number) => {
    const index = indexOf(size, cell);
    const sign = signs.find(({ first, second }) => first === index && second === index + stride);
    return sign ? ink(signName(sign.same), "clue") : " ";
  };
  const gapAfter = (cell: Cell) =>
    cell.x === size.width - 1 ? "" : signs.length > 0 ? ` ${signAfter(cell, 1)} ` : gap;
  const framed = (label: string, inside: string) =>
    `${ink(`${label.padStart(margin.length)} │`, "frame")} ${inside} ${ink("│", "frame")}`;

  const rows = Array.from({ length: size.height }, (_, y) => {
    const cells = framed(String(y + 1), xs.map((x) => valueAt({ x, y }) + gapAfter({ x, y })).join(""));
    if (signs.length === 0 || y === size.height - 1) return [cells];
    return [cells, framed("", xs.map((x) => signAfter({ x, y }, size.width)).join(gap))];
  });
  return [
    ink(`${margin}   ${xs.map(columnName).join(gap)}  `, "frame"),
    ink(`${margin} ┌${rule}┐`, "frame"),
    ...rows.flat(),
    ink(`${margin} └${rule}┘`, "frame"),
  ].join("\n");
}

/** In whole words where they fit, else in symbols; failing that, the signs are only counted. */
export function describeBoard(variant: Variant, { size, signs }: Clues, values: Values): string {
  const blanks = values.filter((value) => value === undefined).length;
  const heading = `${capitalised(variant.name)}, ${sizeName(size)}, with ${counted(blanks, "blank cell")}.`;
  const rowsAs = (word: (value: Values[number]) => string) =>
    rowsOf(size, values).map((row, y) => `Row ${y + 1}: ${row.map(word).join(" ")}.`);
  const inWords = rowsAs((value) => (value === undefined ? "blank" : variant.nouns[value]));
  const inSymbols = rowsAs((value) => (value === undefined ? "_" : variant.symbols[value]));
  const signList = [true, false].flatMap((same) => {
    const pairs = signs
      .filter((sign) => sign.same === same)
      .map(({ first, second }) => `${cellName(cellAt(size, first))} and ${cellName(cellAt(size, second))}`);
    return pairs.length > 0 ? [`${same ? "Same" : "Opposite"}: ${pairs.join(", ")}.`] : [];
  });
  const fitting = [inWords, inSymbols]
    .map((rows) => [heading, ...rows, ...signList].join(" "))
    .find((text) => text.length <= LONGEST_DESCRIPTION);
  return fitting ?? [heading, ...inSymbols, `There are ${signs.length} signs.`].join(" ");
}
