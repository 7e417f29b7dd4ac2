// The course that Tango and Takuzu share. Each brings its own examples.

import { message } from "../../messages/message.ts";
import type { Course, Lesson } from "../../puzzles/learning/course.ts";
import { orThrow, type Result } from "../../shared/errors.ts";
import { square } from "../../shared/grid.ts";
import { type Clues, opposite, VALUES } from "./format/clues.ts";
import { applyMoves, encodeMove } from "./play/moves.ts";
import { nextDeduction } from "./solver/deduce.ts";
import { levelOfTechnique } from "./solver/levels.ts";
import { Position } from "./solver/position.ts";
import { TECHNIQUE_SETS } from "./solver/propagate.ts";
import { failuresIn } from "./solver/what-if.ts";
import type { Variant } from "./variant.ts";
import type { Taught } from "./words/en/teaching.ts";

export const binaryCourse = (
  variant: Variant,
  decode: (code: string) => Result<Clues>,
  sideFor: (technique: Taught) => number,
  examples: readonly (readonly [Taught, ...Lesson["example"]])[],
): Course => ({
  lessons: examples.map(([technique, ...example]) => ({
    technique,
    level: levelOfTechnique(technique),
    message: message("binary.lesson", { technique }),
    example,
    size: square(sideFor(technique)),
  })),

  easiest(code, moves) {
    const clues = orThrow(decode(code));
    const position = new Position(clues, orThrow(applyMoves(variant, clues, clues.givens, moves)));
    const technique = nextDeduction(position)?.technique;
    const inALine = TECHNIQUE_SETS.hard.techniques.find(({ name }) => name === technique);
    const ruledOut = inALine
      ? position.lines.flatMap((line) =>
          VALUES.map((value) => ({ line, value, cells: inALine.rulesOut(line, value) & line.blanks })),
        )
      : failuresIn(position);
    const made = ruledOut
      .filter(({ cells }) => cells)
      .map(({ line, cells, value }) => encodeMove(variant, line.cells(cells), opposite(value)));
    return technique && { technique, moves: made };
  },
});
