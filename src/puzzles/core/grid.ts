export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Counted from 0 at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Cell, Size {}

export const SIDES = ["N", "E", "S", "W"] as const;
export type Side = (typeof SIDES)[number];

export const OPPOSITE: Readonly<Record<Side, Side>> = { N: "S", E: "W", S: "N", W: "E" };

export const OFFSET: Readonly<Record<Side, Cell>> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

export const square = (side: number): Size => ({ width: side, height: side });

export const sizeName = ({ width, height }: Size): string => `${width}x${height}`;

export const neighbour = ({ x, y }: Cell, side: Side): Cell => ({
  x: x + OFFSET[side].x,
  y: y + OFFSET[side].y,
});

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

export const isInside = ({ width, height }: Size, { x, y }: Cell): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** A cell's place in reading order. */
export const indexOf = ({ width }: Size, { x, y }: Cell): number => y * width + x;

export const cellAt = ({ width }: Size, index: number): Cell => ({
  x: index % width,
  y: Math.floor(index / width),
});

/** As in a spreadsheet: a to z, then aa. */
export function columnName(x: number): string {
  const letter = String.fromCharCode(97 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

export const cellName = ({ x, y }: Cell): string => `${columnName(x)}${y + 1}`;

/** Completes "k4 is …". */
export const offTheBoard = ({ width, height }: Size): string =>
  `off the board, which runs from a1 to ${cellName({ x: width - 1, y: height - 1 })}`;

export function parseCell(name: string): Cell | undefined {
  const [, letters, digits] = /^([a-z]{1,3})([1-9]\d{0,3})$/.exec(name.toLowerCase()) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return { x: column - 1, y: Number(digits) - 1 };
}
