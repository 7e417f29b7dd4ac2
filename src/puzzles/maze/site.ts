import type { Side, Size } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import { type Place, Walls } from "./walls.ts";

const MOST_EXITS = 3;

/** A maze under construction. It refuses any opening that would make a loop or leave a cell with no wall. */
export class Site {
  readonly walls: Walls;
  /** A disjoint-set forest of the parts joined so far. A root holds minus the size of its part. */
  readonly #parents: Int32Array;
  readonly #reserved: Uint8Array;

  constructor(size: Size) {
    this.walls = new Walls(size);
    this.#parents = new Int32Array(this.walls.cellCount).fill(-1);
    this.#reserved = new Uint8Array(this.walls.cellCount);
  }

  get isConnected(): boolean {
    return this.#parents[this.#rootOf(0)] === -this.walls.cellCount;
  }

  isUntouched(place: Place): boolean {
    return this.walls.exits(place).length === 0;
  }

  /** Keeps carvers out of a cell, so that it gains no fork by chance. */
  reserve(place: Place): void {
    this.#reserved[place] = 1;
  }

  isReserved(place: Place): boolean {
    return this.#reserved[place] === 1;
  }

  /** Opens a wall if it may, and says whether it did. */
  join(place: Place, side: Side): boolean {
    const other = this.walls.beyond(place, side);
    if (Math.max(this.walls.exits(place).length, this.walls.exits(other).length) >= MOST_EXITS) return false;
    const here = this.#rootOf(place);
    const there = this.#rootOf(other);
    if (here === there) return false;
    if (this.#sizeOf(here) < this.#sizeOf(there)) this.#merge(here, there);
    else this.#merge(there, here);
    this.walls.open(place, side);
    return true;
  }

  /** The sides with an untouched cell behind them. */
  freshSides(place: Place): Side[] {
    return this.walls.innerSides(place).filter((side) => this.isUntouched(this.walls.beyond(place, side)));
  }

  /** Opens one of these sides at random, if it may, and gives the cell behind it. */
  extend(place: Place, random: Random, sides = this.freshSides(place)): Place | undefined {
    if (sides.length === 0) return undefined;
    const side = random.pick(sides);
    return this.join(place, side) ? this.walls.beyond(place, side) : undefined;
  }

  #rootOf(place: Place): Place {
    const parent = this.#parents[place] ?? -1;
    return parent < 0 ? place : this.#rootOf(parent);
  }

  #sizeOf(root: Place): number {
    return -(this.#parents[root] ?? -1);
  }

  #merge(smaller: Place, larger: Place): void {
    this.#parents[larger] = -(this.#sizeOf(smaller) + this.#sizeOf(larger));
    this.#parents[smaller] = larger;
  }
}
