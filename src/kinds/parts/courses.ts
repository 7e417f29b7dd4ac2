// The lessons and drills of the puzzles that have them.
import { message } from "../../messages/message.ts";
import { excerpt } from "../../puzzles/input/excerpt.ts";
import type { Course, Lesson } from "../../puzzles/learning/course.ts";
import { type Drill, exampleOf, makeDrill } from "../../puzzles/learning/drills.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";
import { kindNamed } from "./engines.ts";
import { courses } from "./generated/courses.ts";

const byName = new Map<string, Course>(Object.entries(courses));

export const courseOf = (kind: string): Course => byName.get(kind) ?? { lessons: [] };

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}]/gu, "");

/** By its technique's name as `--json` prints it, or as `nameOf` gives it, however that is spaced or hyphenated. */
export function findLesson(
  kind: string,
  typed: string,
  nameOf = ({ technique }: Lesson): string => technique,
): Result<Lesson> {
  const { lessons } = courseOf(kind);
  const lesson = lessons.find((each) =>
    [each.technique, nameOf(each)].map(lettersOf).includes(lettersOf(typed)),
  );
  if (lesson) return ok(lesson);
  const techniques = lessons.map(({ technique }) => technique);
  return fail(message("learn.noSuchTechnique", { kind, text: excerpt(typed), techniques }));
}

/** Without a seed, it is the lesson's own example. */
export function drillOf(asked: {
  kind: string;
  technique: string;
  seed?: string | undefined;
}): Result<Drill> {
  const [kind, course] = [kindNamed(asked.kind), courseOf(asked.kind)];
  const lesson = findLesson(asked.kind, asked.technique);
  if (!lesson.ok) return lesson;
  if (asked.seed === undefined) return ok(exampleOf(kind, course, lesson.value));
  return makeDrill(kind, course, lesson.value, asked.seed);
}
