// Lays the way from the start to the goal.

import type { Random } from "../../../../puzzles/core/random.ts";
import { cellAt, SIDES, type Size } from "../../../../shared/grid.ts";
import type { Trail } from "../../../walking/trail.ts";
import type { Place } from "../../../walking/walls.ts";
import type { Grain, MazeBuilder } from "./carvers.ts";

const MAX_WAYS_TRIED = 32;
const LENGTH_TOLERANCE = 0.1;
const MAX_WAYPOINTS = 8;
/** How often the way steps towards its next waypoint rather than at random. */
const WAYPOINT_BIAS = 0.45;
/** A long straight would draw the eye to the way. */
const MAX_STRAIGHT = 3;
/** Where there is a grain, the way keeps to it somewhat, or it would show as a crooked band. */
const GRAIN_BIAS = 0.4;
const MAX_STRAIGHT_WITH_GRAIN = 6;
/** In a small maze, a beeline counts as this share of the cells, which leaves room for wrong turnings. */
const MAX_BEELINE_SHARE = 0.2;

/** Of several random ways from corner to corner, the one nearest `steps` times a beeline. */
export function chooseWay(builder: MazeBuilder, steps: number, random: Random): Trail {
  const { width, height } = builder.walls.size;
  const length = steps * Math.min(width + height, MAX_BEELINE_SHARE * width * height);
  const wanderer = new Wanderer(builder.walls.size, builder.grain);
  // A narrow maze leaves the way little choice.
  const tries = Math.min(MAX_WAYS_TRIED, 2 * Math.min(width, height) - 3);
  const tryOne = () => Math.abs(wanderer.wander(random) - length);
  let best = { error: tryOne(), way: wanderer.trail() };
  for (let tried = 1; tried < tries && best.error > LENGTH_TOLERANCE * length; tried++) {
    const error = tryOne();
    if (error < best.error) best = { error, way: wanderer.trail() };
  }
  return best.way;
}

/** A set of sides, with a bit for each in the order of `SIDES`. */
type Sides = number;

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const PLACES_IN: readonly (readonly number[])[] = Array.from({ length: 16 }, (_, sides) =>
  [0, 1, 2, 3].filter((side) => sides & (1 << side)),
);

/** Takes loop-erased random walks. A small maze needs a hundred, so a step allocates nothing. */
class Wanderer {
  readonly #size: Size;
  /** For each cell, the sides that follow the grain. */
  readonly #grain: Uint8Array;
  readonly #places: Int32Array;
  /** The side by which each place was left. */
  readonly #sides: Uint8Array;
  /** Where each cell last came in a walk, which may since have been erased. */
  readonly #order: Int32Array;
  #last = 0;

  constructor(size: Size, grain: Grain | undefined) {
    const count = size.width * size.height;
    this.#size = size;
    this.#grain = new Uint8Array(count);
    for (let place = 0; grain && place < count; place++)
      this.#grain[place] = grain(cellAt(size, place), size) ? EAST | WEST : NORTH | SOUTH;
    this.#places = new Int32Array(count);
    this.#sides = new Uint8Array(count);
    this.#order = new Int32Array(count);
  }

  /** From the first cell, drawn to some random waypoints and then to the last. It gives the number of places. */
  wander(random: Random): number {
    const goal = this.#places.length - 1;
    const waypoints = Array.from({ length: 1 + random.below(MAX_WAYPOINTS) }, () => random.below(goal));
    let here = 0;
    this.#last = 0;
    for (const target of [...waypoints, goal])
      while (here !== target && here !== goal)
        here = this.#step(here, this.#chooseSide(here, target, random));
    return this.#last + 1;
  }

  /** The latest walk. */
  trail(): Trail {
    return {
      places: [...this.#places.subarray(0, this.#last + 1)],
      sides: Array.from(this.#sides.subarray(0, this.#last), (side) => SIDES[side] ?? "N"),
      end: this.#places.length - 1,
    };
  }

  #chooseSide(here: Place, target: Place, random: Random): number {
    const { width, height } = this.#size;
    const x = here % width;
    const y = Math.floor(here / width);
    const open = towards(x, y, 0, 0) | towards(x, y, width - 1, height - 1);
    const sides = open & ~this.#straightRun(here);
    let preferred = 0;
    if (random.chance(WAYPOINT_BIAS))
      preferred = sides & towards(x, y, target % width, Math.floor(target / width));
    else
      for (let rest = sides & (this.#grain[here] ?? 0); rest; rest &= rest - 1)
        if (random.chance(GRAIN_BIAS)) preferred |= rest & -rest;
    return random.pick(PLACES_IN[preferred || sides] ?? []);
  }

  /** The direction in which the way has just gone as straight as it may, if it has. */
  #straightRun(here: Place): Sides {
    const last = this.#sides[this.#last - 1];
    if (last === undefined) return 0;
    const max = (this.#grain[here] ?? 0) & (1 << last) ? MAX_STRAIGHT_WITH_GRAIN : MAX_STRAIGHT;
    if (this.#last < max) return 0;
    for (let back = 2; back <= max; back++) if (this.#sides[this.#last - back] !== last) return 0;
    return 1 << last;
  }

  #step(from: Place, side: number): Place {
    const next = from + (side % 2 === 1 ? 2 - side : (side - 1) * this.#size.width);
    const earlier = this.#order[next] ?? 0;
    if (earlier <= this.#last && this.#places[earlier] === next) this.#last = earlier;
    else {
      this.#sides[this.#last++] = side;
      this.#places[this.#last] = next;
      this.#order[next] = this.#last;
    }
    return next;
  }
}

const towards = (x: number, y: number, toX: number, toY: number): Sides =>
  (toY < y ? NORTH : 0) | (toX > x ? EAST : 0) | (toY > y ? SOUTH : 0) | (toX < x ? WEST : 0);

export function layWay(builder: MazeBuilder, way: Trail): void {
  for (const [index, place] of way.places.entries()) {
    const side = way.sides[index];
    if (side) builder.join(place, side);
    builder.reserve(place);
  }
}
