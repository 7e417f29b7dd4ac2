// Three ways to fill a site with passages, each with a texture of its own.
import type { Random } from "../core/random.ts";
import type { Site } from "./site.ts";
import type { Place } from "./walls.ts";

/** Carves every cell that is not reserved. `mouths` are the first cells of the wrong turnings. */
export type Carver = (site: Site, mouths: readonly Place[], random: Random) => void;

/** Depth-first search: long, winding corridors. The mouths take turns, so that none starves the others. */
const backtracker: Carver = (site, mouths, random) => {
  for (const seeds of seedings(site, mouths)) {
    for (let stacks = seeds.map((seed) => [seed]); stacks.length > 0; ) {
      for (const stack of stacks) {
        const next = site.extend(stack.at(-1) ?? 0, random);
        if (next === undefined) stack.pop();
        else stack.push(next);
      }
      if (stacks.some((stack) => stack.length === 0)) stacks = stacks.filter((stack) => stack.length > 0);
    }
  }
};

/** Prim's algorithm: bushy, with many short dead ends. */
const prim: Carver = (site, mouths, random) => {
  for (const frontier of seedings(site, mouths)) {
    while (frontier.length > 0) {
      const chosen = random.below(frontier.length);
      const next = site.extend(frontier[chosen] ?? 0, random);
      if (next !== undefined) frontier.push(next);
      else {
        frontier[chosen] = frontier.at(-1) ?? 0;
        frontier.pop();
      }
    }
  }
};

/** Kruskal's algorithm: an even tangle, with no grain to follow. */
const kruskal: Carver = (site, _mouths, random) => {
  const { walls } = site;
  // Two to a cell: its east wall, then its south.
  const order = random.shuffle(new Int32Array(2 * walls.cellCount).map((_, wall) => wall));
  for (const wall of order) {
    const place = Math.floor(wall / 2);
    const side = wall % 2 === 0 ? "E" : "S";
    if (!walls.innerSides(place).includes(side)) continue;
    if (!site.isReserved(place) && !site.isReserved(walls.beyond(place, side))) site.join(place, side);
  }
};

export const CARVERS = { backtracker, prim, kruskal };

/** The mouths together, then one by one any cell that the growth so far has not reached. */
function* seedings(site: Site, mouths: readonly Place[]): Generator<Place[]> {
  yield [...mouths];
  for (let place = 0; place < site.walls.cellCount; place++) {
    if (site.isUntouched(place)) yield [place];
  }
}
