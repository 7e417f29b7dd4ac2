import { message } from "../../messages/message.ts";
import type { Course, Lesson } from "../../puzzles/learning/course.ts";
import { square } from "../../shared/grid.ts";
import { TECHNIQUES } from "./solver/logic.ts";
import type { Taught } from "./words/en/teaching.ts";

const EXAMPLES: readonly (readonly [Taught, ...Lesson["example"]])[] = [
  ["two exits", "5x5:e5,c5,e3,c1,d2,a1,a3,b4", "=LLUR"],
  ["no loop", "5x5:d4,d5,c2,d2,b5,b2,b4", "=DRUUUULL"],
  ["number order", "5x5:a3,e4,c4,a2,c2,e3,c3", "=DDRRRRUL"],
  ["no early finish", "5x5:a1,e1,e3,e5,a5,a3:a3-b3,d3-e3,a4-b4,b4-b5,c4-c5,d4-e4,d4-d5", "=DRURD"],
  ["dead end", "5x5:d4,b2,a1,d2,e1,c3,b4", "=RDLL"],
  ["cut off", "5x5:a1,a5,d4,b2,e1,c3,e5", "=DDDDR"],
  ["bottleneck", "5x5:c3,a1,b2,a5,e5,e1,d4", ""],
  ["crossing", "5x5:c3,d3,b3,c1,e2,a4,c5", ""],
  ["what if", "5x5:e5,d4,a1,b2,c3:c2-d2,b3-c3,c3-d3,b4-c4", ""],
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
