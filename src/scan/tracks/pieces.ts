// Reads what is drawn in each cell of a Train Tracks grid.
import { flawsAmong } from "../grid/flaws.ts";
import type { Grid } from "../grid/grid.ts";
import { type Look, looksOf } from "../grid/looks.ts";
import { type Guesses, readPiece } from "../learned/classify.ts";

export interface Seen {
  readonly look: Look;
  readonly guesses: Guesses<string>;
  /** The likeliest of them. */
  readonly name: string;
}

const NOTHING: Omit<Seen, "look"> = { guesses: [{ value: "none", chance: 1 }], name: "none" };

export function piecesIn(grid: Grid): Seen[] {
  const looks = looksOf(grid);
  const all = looks.map((look): Seen => {
    const guesses = readPiece(grid, look.cell);
    return { look, guesses, name: guesses[0]?.value ?? "none" };
  });
  const sightings = all.map(({ look, guesses, name }) => ({
    look,
    chance: name === "none" ? 0 : (guesses[0]?.chance ?? 0),
    straight: name === "NS" || name === "EW",
  }));
  const flaws = flawsAmong(grid, looks, sightings);
  return all.map((seen) => (flaws.has(seen.look) ? { ...seen, ...NOTHING } : seen));
}
