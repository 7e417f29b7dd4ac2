// Shares work among visitors, who cannot be told apart: they have no token, and may all come from one proxy.
// So requests are sorted by what they will cost, and each lane runs one at a time, the newest first. Whatever one
// visitor has piled up, the next waits only for what is running.
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";

/** The costlier the work, the less of it may wait, so that even the oldest is answered within a second or two. */
const LANES = [
  { maxCells: 100, maxWaiting: 50 },
  { maxCells: 400, maxWaiting: 20 },
  { maxCells: 2500, maxWaiting: 8 },
] as const;
const WIDEST_LANE = { maxWaiting: 2 };

class Lane {
  readonly #waiting: { start(): void; refuse(refusal: Refusal): void }[] = [];
  readonly #maxWaiting: number;
  #isRunning = false;

  constructor({ maxWaiting }: { maxWaiting: number }) {
    this.#maxWaiting = maxWaiting;
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.#isRunning) await this.#turn();
    this.#isRunning = true;
    try {
      return await work();
    } finally {
      const next = this.#waiting.pop();
      this.#isRunning = next !== undefined;
      next?.start();
    }
  }

  #turn(): Promise<void> {
    if (this.#waiting.length >= this.#maxWaiting)
      this.#waiting.shift()?.refuse(new Refusal(message("pool.busy")));
    return new Promise((start, refuse) => this.#waiting.push({ start, refuse }));
  }
}

/** Gives a function that runs work on a puzzle of so many cells, or refuses it if newer work has crowded it out. */
export function visitorLanes(): <T>(cells: number, work: () => Promise<T>) => Promise<T> {
  const lanes = LANES.map((limits) => ({ ...limits, lane: new Lane(limits) }));
  const widest = new Lane(WIDEST_LANE);
  return (cells, work) => (lanes.find(({ maxCells }) => cells <= maxCells)?.lane ?? widest).run(work);
}
