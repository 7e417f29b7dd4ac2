// How long a player waits for a drill, an expert puzzle or the first asking for a hard daily. None has a peer.
import { courseOf } from "../src/kinds/parts/courses.ts";
import { kinds } from "../src/kinds/parts/engines.ts";
import { seededRandom } from "../src/puzzles/core/random.ts";
import { generateDaily } from "../src/puzzles/daily.ts";
import { levelsOf } from "../src/puzzles/input/request.ts";
import { makeDrill } from "../src/puzzles/learning/drills.ts";
import { addDays } from "../src/shared/dates.ts";
import { orThrow } from "../src/shared/errors.ts";
import { sizeName } from "../src/shared/grid.ts";
import { type Measurement, mean, milliseconds, percentile, timed } from "./measurement.ts";

const FRIDAY = "2027-01-01";

const SAMPLE = 10;
/** In milliseconds: about as long as a wait can be and not break a player's train of thought. */
const TARGET = 1000;

const meanOf = (work: (count: number) => unknown): number =>
  mean(Array.from({ length: SAMPLE }, (_, count) => timed(() => work(count))));

const row = (work: string, time: number, detail = ""): Measurement => ({
  work,
  ours: milliseconds(time) + detail,
  target: "1 s",
  met: time <= TARGET,
});

export default async function measure(): Promise<Measurement[]> {
  return kinds.flatMap((kind) => {
    const [random, course, { usual }] = [seededRandom("learning"), courseOf(kind.name), kind.sizes];
    const times = course.lessons.map((lesson) =>
      meanOf((count) => orThrow(makeDrill(kind, course, lesson, `drill ${count}`))),
    );
    const slowest = Math.max(...times);
    const detail = `, for ${course.lessons[times.indexOf(slowest)]?.technique}; the median is ${milliseconds(percentile(times, 0.5))}`;
    const expert = () => orThrow(kind.generate(usual, "expert", random));
    const hardDaily = (week: number) => orThrow(generateDaily(kind, addDays(FRIDAY, 7 * week), random));
    return [
      row(`${kind.name}: the slowest technique's drill`, slowest, detail),
      ...(levelsOf(kind).includes("expert")
        ? [row(`${kind.name}: an expert ${sizeName(usual)}`, meanOf(expert))]
        : []),
      row(`${kind.name}: a hard daily`, meanOf(hardDaily)),
    ];
  });
}
