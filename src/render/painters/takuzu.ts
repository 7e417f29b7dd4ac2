import { icon } from "../picture.ts";
import { circle, fill, roundedSquare, stroke, write } from "../shapes.ts";
import { theme } from "../theme.ts";
import { binaryPainter } from "./binary.ts";

const COLOURS = [
  { strong: theme.rust, pale: theme.paleRust },
  { strong: theme.deepBlue, pale: theme.paleBlue },
] as const;

/** Noughts are round and ones are square, so runs stand out. Givens are solid, and the player's are pale. */
const digit = icon((pen, value: 0 | 1, given: boolean) => {
  const { strong, pale } = COLOURS[value];
  if (value === 0) circle(pen, 35);
  else roundedSquare(pen, 32, 13);
  fill(pen, given ? strong : pale);
  if (given) stroke(pen, strong, 1);
  write(pen, `${value}`, [0, 0], { size: 50, colour: given ? theme.white : strong });
});

export const takuzu = binaryPainter<"takuzu">(theme.rust, digit);
