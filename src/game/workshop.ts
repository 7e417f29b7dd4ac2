import { extname } from "node:path";
import { Piscina } from "piscina";
import { SECOND } from "./clock.ts";
import { Refusal } from "./refusal.ts";
import type * as jobs from "./worker.ts";

type Jobs = typeof jobs;

export interface Bench {
  run<Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]): Promise<ReturnType<Jobs[Name]>>;
}

/** Two pools of threads, so that a hard code from one player never delays another's hint. */
export interface Workshop {
  /** For the bot's own puzzles, which deduction finishes quickly. */
  readonly own: Bench;
  /** For codes that players bring. */
  readonly outside: Bench;
  close(): Promise<void>;
}

const MOST_WAITING = 200;
const BUSY = "I'm working on a lot of puzzles just now. Please try again in a moment.";

/** For running from source. On Node 20, `--import tsx` leaves worker threads alone. */
const typeScriptLoader = () =>
  `data:text/javascript,import { register } from ${JSON.stringify(import.meta.resolve("tsx/esm/api"))}; register();`;

function openBench(
  threads: { minThreads: number; maxThreads: number; niceIncrement?: number },
  limit: number,
  tooLong: string,
) {
  const extension = extname(import.meta.url);
  const pool = new Piscina({
    ...threads,
    filename: new URL(`worker${extension}`, import.meta.url).href,
    execArgv: extension === ".ts" ? ["--import", typeScriptLoader()] : [],
    idleTimeout: 60 * SECOND,
    resourceLimits: { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 8 },
  });
  const run: Bench["run"] = async (name, input) => {
    if (pool.queueSize >= MOST_WAITING) throw new Refusal(BUSY);
    const whenLate = pool.queueSize > 0 ? BUSY : tooLong;
    const signal = AbortSignal.timeout(limit);
    try {
      return await pool.run(input, { name, signal });
    } catch (error) {
      throw signal.aborted ? new Refusal(whenLate) : error;
    }
  };
  return { run, close: () => pool.destroy() };
}

export function openWorkshop(): Workshop {
  const own = openBench({ minThreads: 1, maxThreads: 1 }, 30 * SECOND, BUSY);
  const outside = openBench(
    // At a lower priority, so that on a small machine a long search takes little from taps.
    { minThreads: 0, maxThreads: 2, niceIncrement: 5 },
    4.5 * SECOND,
    "That puzzle is too open to settle in the time I have. Add a few more clues and try again.",
  );
  return {
    own,
    outside,
    async close() {
      await Promise.all([own.close(), outside.close()]);
    },
  };
}
