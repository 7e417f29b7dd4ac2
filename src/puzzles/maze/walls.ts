import { type Cell, OFFSET, OPPOSITE, SIDES, type Side, type Size } from "../core/grid.ts";

/** A cell's place in reading order. A million of these are cheaper than a million `Cell`s. */
export type Place = number;

export interface Maze {
  readonly walls: Walls;
  readonly start: Place;
  readonly goal: Place;
}

const BIT: Readonly<Record<Side, number>> = { N: 1, E: 2, S: 4, W: 8 };
const SIDE_SETS: readonly (readonly Side[])[] = Array.from({ length: 16 }, (_, bits) =>
  SIDES.filter((side) => bits & BIT[side]),
);

/** The walls of a maze, which all stand until they are opened. */
export class Walls {
  readonly size: Size;
  readonly cellCount: number;
  readonly #openings: Uint8Array;

  constructor(size: Size) {
    this.size = size;
    this.cellCount = size.width * size.height;
    this.#openings = new Uint8Array(this.cellCount);
  }

  beyond(place: Place, side: Side): Place {
    const { x, y } = OFFSET[side];
    return place + x + y * this.size.width;
  }

  /** The sides with no wall. */
  exits(place: Place): readonly Side[] {
    return SIDE_SETS[this.#openings[place] ?? 0] ?? [];
  }

  /** The sides with another cell behind them, walled off or not. */
  innerSides(place: Place): readonly Side[] {
    const { width } = this.size;
    const x = place % width;
    const vertical = (place >= width ? BIT.N : 0) | (place + width < this.cellCount ? BIT.S : 0);
    return SIDE_SETS[vertical | (x > 0 ? BIT.W : 0) | (x < width - 1 ? BIT.E : 0)] ?? [];
  }

  isOpen(place: Place, side: Side): boolean {
    return ((this.#openings[place] ?? 0) & BIT[side]) !== 0;
  }

  open(place: Place, side: Side): void {
    const other = this.beyond(place, side);
    this.#openings[place] = (this.#openings[place] ?? 0) | BIT[side];
    this.#openings[other] = (this.#openings[other] ?? 0) | BIT[OPPOSITE[side]];
  }
}

export const cornerToCorner = (walls: Walls): Maze => ({ walls, start: 0, goal: walls.cellCount - 1 });

export const positionName = ({ x, y }: Cell): string => `(${x},${y})`;
