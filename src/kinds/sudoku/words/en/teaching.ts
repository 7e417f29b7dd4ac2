// Sudoku: the sentence of each lesson, and of each link of an argument, for someone who sees the board.
import { list } from "../../../../messages/en/grammar.ts";
import type { HouseName } from "../../solver/shape.ts";

const LESSONS = {
  "last blank":
    "A row, column or box holds each digit once. With one blank left, it takes the digit that is missing.",
  "hidden single":
    "Pick a digit that a box or line still needs. If the same digit nearby rules out all its blanks but one, it goes there.",
  "naked single":
    "Pick a cell, and rule out every digit in its row, column and box. If only one is left, it goes there.",
  pointing:
    "If a digit's places in a box all lie in one line, it goes nowhere else in that line. Then place the digit that this frees.",
  claiming:
    "If a digit's places in a line all lie in one box, it goes nowhere else in that box. Then place the digit that this frees.",
  "naked pair":
    "Two cells that can hold only the same two digits use them up, so their line or box has them nowhere else. Then place a digit.",
  "x-wing":
    "If a digit fits only in the same two columns of two rows, those columns have it nowhere else. Rows and columns can swap. Then place a digit.",
  "hidden pair":
    "If two digits fit only in the same two cells of a line or box, those cells hold nothing else. Then place a digit.",
  "naked triple":
    "Three cells with only three digits between them use them up, so their line or box has them nowhere else. Then place a digit.",
  swordfish:
    "If a digit fits only in the same three columns of three rows, those columns have it nowhere else. Rows and columns can swap. Then place a digit.",
  "hidden triple":
    "If three digits fit only in the same three cells of a line or box, those cells hold nothing else. Then place a digit.",
  "xy-wing":
    "A cell has two choices, and each forces the same digit into a different cell. A cell that sees both of those cannot hold it. Then place a digit.",
  "what if":
    "Picture a digit in a cell, and follow what it forces. If that leads nowhere, rule it out. Then place a digit.",
};

export type Taught = keyof typeof LESSONS;

type Facts = { digits: readonly number[]; house: HouseName["type"] };

function frames({ digits, house }: Facts) {
  const [all, any] = [list(digits.map(String)), list(digits.map(String), "or")];
  return {
    "only place": `Now this is the only place for ${all} in this ${house}.`,
    "only digit": `Now only ${all} is left for this cell.`,
    "fits only": `In this ${house}, ${all} can go only in these cells.`,
    "holds only": `These cells can hold only ${all}.`,
    fish: `In these ${house}s, ${all} can go only in these cells.`,
    "nowhere else": `So no other cell of this ${house} can be ${any}.`,
    "nothing else": "So those cells hold no other digit.",
    "not in those": `That gives each of these ${house}s its ${all}, so it goes nowhere else in them.`,
    pivot: `This cell is ${any}.`,
    wing: `If it is ${digits[0]}, this one is ${digits[1]}.`,
    "sees both": `Either way, a cell that sees both of them cannot be ${all}.`,
    suppose: `Suppose that this is ${all}.`,
    "no digit": "But now this cell has no digit left.",
    "no place": `But now this ${house} has no place for ${all}.`,
    conclude: `So this is not ${all}.`,
  };
}

export const teaching = {
  "sudoku.lesson": ({ technique }: { technique: Taught }) => LESSONS[technique],
  "sudoku.frame": (frame: Facts & { says: keyof ReturnType<typeof frames> }) => frames(frame)[frame.says],
};
