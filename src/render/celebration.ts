import { seededRandom } from "../puzzles/core/random.ts";
import { sprite } from "./picture.ts";
import { at, circle, fill, rounded, star, stroke, TURN, tick } from "./shapes.ts";
import { theme } from "./theme.ts";

export const CELEBRATION_HEIGHT = 84;

const MEDAL = 31;
const STARS = [
  { distance: 62, radius: 17 },
  { distance: 102, radius: 12 },
];
const CONFETTI_FROM = 134;
const CONFETTI_SPACING = 15;

/** A medal among stars and confetti, to go under a solved board. */
export const celebration = sprite((pen, { width, height }) => {
  const zoom = height / CELEBRATION_HEIGHT;
  const random = seededRandom("confetti");
  pen.scale(zoom, zoom);
  pen.translate(0, -6);

  circle(pen, MEDAL);
  fill(pen, theme.gold);
  circle(pen, MEDAL - 5);
  stroke(pen, theme.deepAmber, 1.5);
  tick(pen, 13);
  stroke(pen, theme.solvedPaper, 7);

  const edge = width / zoom / 2 - 14;
  for (const way of [-1, 1]) {
    for (const { distance, radius } of STARS.filter((each) => each.distance < edge)) {
      at(pen, [way * distance, 0], () => {
        star(pen, radius);
        fill(pen, theme.gold);
        stroke(pen, theme.gold, 3);
      });
    }
    for (let x = CONFETTI_FROM, above = way; x < edge; x += CONFETTI_SPACING, above = -above) {
      const scrap = () => {
        if (random.chance(0.3)) circle(pen, 4);
        else rounded(pen, { x: -7, y: -3, width: 14, height: 6 }, 2);
        fill(pen, random.pick(theme.confetti));
      };
      at(pen, [way * x, above * (3 + random.below(22))], scrap, (random.below(24) / 24) * TURN);
    }
  }
});
