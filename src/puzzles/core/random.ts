import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  chance(probability: number): boolean;
  pick<T>(items: ArrayLike<T>): T;
  /** Shuffles in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List;
}

const LANE_MULTIPLIERS = [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f];
const CHANCE_STEPS = 2 ** 24;

/** Fills all 128 bits of state: a 32-bit seed could be found by trying every one. */
function stateFrom(seed: string): number[] {
  return LANE_MULTIPLIERS.map((multiplier) => {
    let hash = multiplier;
    for (const character of `${seed}\0\0`) {
      hash = Math.imul(hash ^ character.charCodeAt(0), multiplier);
      hash ^= hash >>> 15;
    }
    return hash;
  });
}

export function seededRandom(seed: string): Random {
  const source = xoroshiro128plusFromState(stateFrom(seed));
  // The library's `uniformInt` takes a quarter of a generator's time, to mend a bias of one in millions.
  const below = (bound: number) => {
    const drawn = source.next() + 2 ** 31;
    return drawn - Math.floor(drawn / bound) * bound;
  };
  return {
    below,
    chance: (probability) => below(CHANCE_STEPS) < probability * CHANCE_STEPS,
    pick(items) {
      const item = items.length > 0 ? items[below(items.length)] : undefined;
      if (item === undefined) throw new RangeError("There is nothing to pick from.");
      return item;
    },
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const held = items[last];
        items[last] = items[other];
        items[other] = held;
      }
      return items;
    },
  };
}

/** A new stream, drawn from this one. Different labels give unrelated streams from the same draws. */
export const forkRandom = (random: Random, label: string): Random =>
  seededRandom(`${label} ${LANE_MULTIPLIERS.map(() => random.below(2 ** 32))}`);
