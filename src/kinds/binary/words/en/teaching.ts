// Tango and Takuzu: the sentence of each lesson, and of each link of an argument, for someone who sees the board.
import { plural } from "../../../../messages/en/grammar.ts";
import type { Line } from "../../../../shared/grid.ts";
import { type CellSymbol, OTHER } from "../symbols.ts";

const LESSONS = {
  sign: "Cells joined by = are alike, and cells joined by × differ. Once one side is filled, the other follows.",
  pair: "Three alike may not stand together, so two alike side by side have the other symbol at each end.",
  gap: "Three alike may not stand together, so a blank between two alike takes the other symbol.",
  count:
    "Each line is half one symbol and half the other. Once it has its half of one, every blank is the other.",
  "distinct lines":
    "No two rows or columns may be the same. If a symbol would turn a line into a copy of a finished one, it takes the other.",
  "equal pair":
    "Two blanks joined by = take two of one symbol. If two would make three together, or one too many, they take the other.",
  "opposite pair":
    "Two blanks joined by × hold one of each symbol, whichever way round. Count them in, and the line may have its half of one.",
  "impossible combination":
    "When a line has just one of a symbol left, it must go where it stops three of the other. So it goes nowhere else.",
  "framed pair":
    "An = pair has the other symbol on both sides, so those four cells hold two of each. Count them in, and fill the rest of the line.",
  "last two":
    "If an = pair took a line's last two of a symbol, the rest would all be the other. Where that makes three together, the pair is the other.",
  "no double":
    "Two alike side by side can force the other symbol on both the next cell and the = pair beyond it. That is three, so they must differ.",
  elimination:
    "Picture a symbol in a blank, and finish its line in your head. If that cannot be done, the blank takes the other.",
  "what if":
    "Picture a symbol in a blank, and follow what it forces in other lines. If a rule breaks, the blank takes the other.",
};

export type Taught = keyof typeof LESSONS;

type Facts = { direction: Line["direction"]; count: number; symbol: CellSymbol };

function frames({ direction, count, symbol }: Facts) {
  const other = OTHER[symbol];
  const others = `${other}s`;
  const theseAre = plural(count, `this is a ${symbol}`, `these are ${symbol}s`);
  return {
    suppose: `Suppose that ${theseAre}.`,
    sign: `By the sign, ${theseAre}.`,
    "three alike": `To stop three ${others} together, ${theseAre}.`,
    count: `This ${direction} has all its ${others}, so ${theseAre}.`,
    "distinct lines": `To keep these two ${direction}s different, ${theseAre}.`,
    "equal pair": `Two ${others} would not fit on this = pair, so ${theseAre}.`,
    "impossible combination": `This ${direction} needs its last ${other} elsewhere, so ${theseAre}.`,
    "breaks three alike": `But that puts three ${symbol}s together.`,
    "breaks count": `But now this ${direction} has too many ${symbol}s.`,
    "breaks sign": "But that breaks this sign.",
    "breaks distinct lines": `But now these two ${direction}s are the same.`,
    "breaks copies": `But now this ${direction} can only end as a copy of another.`,
    "breaks shortage": `But now this ${direction} has too few ${symbol}s left for the striped cells.`,
    "breaks totals": `But now no way of filling this ${direction} gives it half of each.`,
    conclude: `So ${theseAre}.`,
  };
}

export const teaching = {
  "binary.lesson": ({ technique }: { technique: Taught }) => LESSONS[technique],
  "binary.frame": (frame: Facts & { says: keyof ReturnType<typeof frames> }) => frames(frame)[frame.says],
};
