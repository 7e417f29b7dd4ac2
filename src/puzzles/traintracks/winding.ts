import type { Random } from "../core/random.ts";
import type { Layout } from "./layout.ts";
import {
  ALL_SIDES,
  countSides,
  EAST,
  eachOf,
  firstSide,
  has,
  NORTH,
  type Sides,
  SOUTH,
  without,
  withoutFirst,
} from "./sides.ts";

/** How often the track keeps straight on without a thought of turning. */
const MOMENTUM = 0.3;
const LENGTH_SPREAD = 0.2;

/**
 * One try at a walk from the left edge to the bottom that touches the top and the right, and so crosses
 * every line. It wanders at random, backs out of dead ends, and stops near the `usual` length.
 */
export function windingWalk(layout: Layout, usual: number, random: Random): number[] | undefined {
  const shortest = Math.floor(usual * (1 - LENGTH_SPREAD));
  const longest = Math.ceil(usual * (1 + LENGTH_SPREAD));
  let head = random.below(layout.size.height) * layout.width;
  let heading = EAST;
  const walk: number[] = [];
  const visited = layout.cells.map(() => false);
  /** For each length of the walk, the edges of the board that it has touched. */
  const touched: Sides[] = [0];

  while (walk.length < longest) {
    const edges = (touched[walk.length] ?? 0) | layout.border(head);
    // From the right edge there is no way to the top and then back to the bottom.
    if (has(edges, EAST) && !has(edges, NORTH)) return undefined;
    visited[head] = true;
    touched[walk.push(head)] = edges;
    if (edges === ALL_SIDES && has(layout.border(head), SOUTH) && walk.length >= shortest) {
      if (random.chance(0.5)) return walk;
    }

    let ways = freeSides(layout, head, visited);
    while (!ways) {
      walk.pop();
      if (walk.length === 0) return undefined;
      head = walk.at(-1) ?? 0;
      ways = freeSides(layout, head, visited);
    }
    if (countSides(ways) === 1) heading = ways;
    else if (!has(ways, heading) || !random.chance(MOMENTUM)) heading = random.pick(eachOf(ways));
    head = layout.next(head, heading);
  }
  return undefined;
}

function freeSides(layout: Layout, cell: number, visited: readonly boolean[]): Sides {
  let sides = 0;
  for (let rest = without(ALL_SIDES, layout.border(cell)); rest; rest = withoutFirst(rest)) {
    if (!visited[layout.next(cell, firstSide(rest))]) sides |= firstSide(rest);
  }
  return sides;
}
