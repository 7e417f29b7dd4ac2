import { message } from "../../messages/message.ts";
import type { Course, Lesson } from "../../puzzles/learning/course.ts";
import { square } from "../../shared/grid.ts";
import { TECHNIQUES } from "./solver/logic.ts";
import type { Taught } from "./words/en/teaching.ts";

const EXAMPLES: readonly (readonly [Taught, ...Lesson["example"]])[] = [
  ["two exits", "5x5:b4,b5,d1,b3,d3,d2:b1-b2,c1-c2,d1-d2,b4-b5,c4-c5,d4-d5", "=LDRRRRUUUULLLLDDRURDDRU"],
  ["no loop", "5x5:d4,d5,c2,d2,b5,b2,b4", "=DRUUUULL"],
  ["number order", "5x5:a3,e4,c4,a2,c2,e3,c3", "=DDRRRRUL"],
  ["no early finish", "5x5:a1,e1,e3,e5,a5,a3:a3-b3,d3-e3,a4-b4,b4-b5,c4-c5,d4-e4,d4-d5", "=DRURD"],
  ["dead end", "5x5:d2,b2,b3,c3,b4,d3,d4", "=RULL"],
  ["cut off", "5x5:a5,e5,d2,e1,a1,b2:b2-b3,d2-d3,c3-c4,b4-b5,c4-c5,d4-d5", "=RRRRU"],
  ["bottleneck", "5x5:d2,b2,d4,b4,e3,a3:b1-b2,c1-c2,d1-d2,b4-b5,c4-c5,d4-d5", ""],
  ["crossing", "5x5:a5,b2,d4,e3,e1,a3", ""],
  ["what if", "5x5:a5,b4,b2,d2,d4,e5,c3", ""],
];

export const course: Course = {
  lessons: EXAMPLES.map(([technique, ...example]) => ({
    technique,
    level: TECHNIQUES[technique],
    message: message("zip.lesson", { technique }),
    example,
    size: square(6),
  })),
};
