// Where the page gets its lessons and drills: from a worker, as making one takes every engine's generator.

import type { KindName } from "../../../puzzles/core/kind.ts";
import type { Lesson } from "../../../puzzles/learning/course.ts";
import type { Drill } from "../../../puzzles/learning/drills.ts";
import { orRefuse } from "../../../shared/errors.ts";
import { puzzleThread } from "../tools/threads.ts";

const thread = puzzleThread();

export const lessonsOf = (kind: KindName): Promise<readonly Lesson[]> =>
  thread.run((jobs) => jobs.lessons(kind));

export const exampleOf = async (kind: KindName, { technique }: Lesson): Promise<Drill> =>
  orRefuse(await thread.run((jobs) => jobs.drill({ kind, technique })));

export async function freshDrill(kind: KindName, { technique }: Lesson): Promise<Drill> {
  const seed = crypto.getRandomValues(new Uint32Array(4)).join();
  return orRefuse(await thread.run((jobs) => jobs.drill({ kind, technique, seed })));
}
