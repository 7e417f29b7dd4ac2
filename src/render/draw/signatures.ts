// Whose mark is in which cell of a shared board: a colour, and an initial for those who cannot tell colours apart.
import type { Cell } from "../../shared/grid.ts";
import type { Layout } from "./layout.ts";
import { block, icon, type Stamp } from "./stamps.ts";
import { type Colour, tint } from "./theme.ts";

export interface Signature {
  readonly cell: Cell;
  readonly seat: number;
  readonly initial: string;
}

/** Each with the emoji that is most like it, for a key in a chat. Yellow comes late, as a hint is yellow too. */
const SEATS = [
  [2, "🔵"],
  [1, "🟠"],
  [3, "🟢"],
  [0, "🟣"],
  [4, "🔴"],
  [8, "🩵"],
  [7, "🩷"],
  [9, "🟤"],
  [5, "🟡"],
  [11, "🍏"],
  [10, "🫐"],
  [6, "⚪"],
] as const;

const lookOf = (seat: number) => SEATS[seat % SEATS.length] ?? SEATS[0];

export const seatColour = (seat: number): Colour => tint(lookOf(seat)[0]);
export const seatEmoji = (seat: number): string => lookOf(seat)[1];

/** NFKC turns decorative alphabets into ordinary letters. A name with no letter has none. */
export const initialOf = (name: string | null | undefined): string =>
  [...(/\p{L}/u.exec(name?.normalize("NFKC") ?? "")?.[0].toUpperCase() ?? "")][0] ?? "";

/** An initial takes this share of its cell's side, or more where it would be too small to read on a phone. */
const SHARE = 0.32;
const MIN_SPAN = 20;
const MAX_SHARE = 0.4;

/** A tab in a corner. On a cell that has a colour of its own, it needs an edge. */
const tab = icon((pen, initial: string, colour: Colour, hasEdge: boolean) => {
  pen.rounded({ x: -46, y: -46, width: 200, height: 200 }, 40).fill(colour);
  if (hasEdge) pen.stroke("ink", 5);
  pen.write(initial, [4, 3], { size: 72, colour: "ink" });
});

export const washes = ({ box }: Layout, signatures: readonly Signature[]): Stamp[] =>
  signatures.map(({ cell, seat }) => block(box(cell), seatColour(seat)));

/** In the corner that a trial's numbers reach last. */
export function initials(
  { box, unit, zoom }: Layout,
  signatures: readonly Signature[],
  isOnGround: boolean,
): Stamp[] {
  const span = Math.round(Math.max(SHARE * unit, Math.min(MIN_SPAN * zoom, MAX_SHARE * unit)));
  return signatures.map(({ cell, seat, initial }) => {
    const { x, y } = box(cell);
    const corner = { x: x + unit - span - 2, y: y + unit - span - 2, width: span, height: span };
    return tab(corner, initial, seatColour(seat), isOnGround);
  });
}
