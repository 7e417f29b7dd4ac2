import { message } from "../../messages/message.ts";
import type { Course, Lesson } from "../../puzzles/learning/course.ts";
import { square } from "../../shared/grid.ts";
import { TECHNIQUES } from "./solver/logic.ts";
import type { Taught } from "./words/en/teaching.ts";

const EXAMPLES: readonly (readonly [Taught, ...Lesson["example"]])[] = [
  ["two exits", "5x5:b4,b5,d1,b3,d3,d2:b1-b2,c1-c2,d1-d2,b4-b5,c4-c5,d4-d5", "=LDRRRRUUUULLLLDDRURDDRU"],
  ["no loop", "5x5:e3,c1,b4,d2,c5,a3:c1-c2,d1-d2,d2-e2,a3-b3,d3-e3,a4-b4,b4-b5,c4-c5", "=UULLLLDRDDR"],
  ["number order", "5x5:e1,d3,c3,b3,a5:b1-c1,b3-c3,c3-d3,c5-d5", ""],
  ["no early finish", "5x5:d4,d2,c2,b4,b2:b1-b2,d1-d2,a2-b2,d2-e2,a3-b3,d3-e3,a4-b4,d4-e4", "=UULDD"],
  ["dead end", "5x5:a5,b4,b2,c3,e5,d4,d2:b2-c2,c2-d2,b3-c3,c3-d3,b4-c4,c4-d4", ""],
  ["cut off", "5x5:c5,b3,c4,c3,c2,d3,c1", ""],
  ["bottleneck", "5x5:b2,e2,a1,a4,d4,e5,c3", "=RR"],
  ["crossing", "5x5:b4,a5,d4,e5,d2,a1,b2,e1", ""],
  ["what if", "5x5:e1,b2,a5,d4,c3:b2-b3,b3-c3,c3-d3,d3-d4", ""],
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
