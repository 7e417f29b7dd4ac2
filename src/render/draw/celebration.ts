// What the puzzles' celebrations are made of. Each runs as `progress` goes from 0 to 1, and shows nothing at either end.
import type { Area } from "../../shared/grid.ts";
import { grown } from "./layout.ts";
import { icon, type Stamp } from "./stamps.ts";

/** The share of a celebration that each symbol's own part takes. */
const PART = 0.4;
/** Each step is a sprite of its own. */
const STEPS = 24;

/** How far through its own part a symbol is, whose place in the queue is from 0 to 1. It is 0 before and after. */
export function phaseAt(place: number, progress: number): number {
  const phase = Math.round(((progress - place * (1 - PART)) / PART) * STEPS) / STEPS;
  return phase > 0 && phase < 1 ? phase : 0;
}

/** A symbol's box, swollen and lifted. */
export function hopping(box: Area, phase: number): Area {
  const swell = Math.round(Math.sin(phase * Math.PI) ** 2 * box.width * 0.16);
  return grown({ ...box, y: box.y - swell / 2 }, swell);
}

const SPARKLES = 8;

const sparkles = icon((pen, phase: number) => {
  for (let count = 0; count < SPARKLES; count++) {
    const [angle, reach] = [(2 * Math.PI * count) / SPARKLES, 16 + 26 * Math.sqrt(phase)];
    pen.at(
      [reach * Math.cos(angle), reach * Math.sin(angle)],
      () => pen.star(8 * Math.sin(phase * Math.PI)),
      phase * 2,
    );
    pen.fill("gold").stroke("deepAmber", 0.8);
  }
});

/** A ring of stars that flies out of a box. */
export const burst = (box: Area, phase: number): Stamp[] =>
  phase > 0 ? [sparkles(grown(box, Math.round(box.width * 0.7)), phase)] : [];
