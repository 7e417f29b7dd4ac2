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
const SHARE = 0.3;
const MIN_SPAN = 20;
const MAX_SHARE = 0.42;

const tag = icon((pen, initial: string, colour: Colour, isRinged: boolean) => {
  pen.circle(isRinged ? 46 : 50).fill(colour);
  if (isRinged) pen.stroke("ink", 7);
  pen.write(initial, [0, 0], { size: isRinged ? 66 : 84, colour: "ink" });
});

export const washes = ({ box }: Layout, signatures: readonly Signature[]): Stamp[] =>
  signatures.map(({ cell, seat }) => block(box(cell), seatColour(seat)));

/** In the corner that a trial's numbers reach last. Where cells have colours of their own, this alone shows the seat's. */
export function initials(
  { box, unit, zoom }: Layout,
  signatures: readonly Signature[],
  isOnGround: boolean,
): Stamp[] {
  const span = Math.round(
    isOnGround ? MAX_SHARE * unit : Math.max(SHARE * unit, Math.min(MIN_SPAN * zoom, MAX_SHARE * unit)),
  );
  return signatures.flatMap(({ cell, seat, initial }) => {
    const { x, y } = box(cell);
    const corner = { x: x + unit - span - 1, y: y + unit - span - 1, width: span, height: span };
    return initial || isOnGround ? tag(corner, initial, seatColour(seat), isOnGround) : [];
  });
}
