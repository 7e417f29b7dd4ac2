// The page's worker threads, so that no solve or scan holds up a touch.
import { type Remote, wrap } from "comlink";
import { message } from "../../../messages/message.ts";
import { Refusal } from "../../../shared/errors.ts";
import { trustedScript } from "../trusted-scripts.ts";
import type { PictureJobs } from "./workers/pictures.ts";
import picturesAddress from "./workers/pictures.ts?worker&url";
import type { PuzzleJobs } from "./workers/puzzles.ts";
import puzzlesAddress from "./workers/puzzles.ts?worker&url";

function start<Jobs>(address: string) {
  const worker = new Worker(trustedScript(address));
  const stopped = new AbortController();
  const ended = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => stopped.abort(new Refusal(message("tools.notLoaded"))));
    stopped.signal.addEventListener("abort", () => {
      worker.terminate();
      reject(stopped.signal.reason);
    });
  });
  return { jobs: wrap<Jobs>(worker), stopped, ended };
}

/** It starts at its first job, and again after it has been stopped. */
export class Thread<Jobs> {
  readonly #address: string;
  #running: ReturnType<typeof start<Jobs>> | undefined;

  constructor(address: string) {
    this.#address = address;
  }

  /** A search cannot be interrupted, so a job that is no longer wanted takes its thread with it. */
  async run<Answer>(job: (jobs: Remote<Jobs>) => Answer, unwanted?: AbortSignal): Promise<Awaited<Answer>> {
    unwanted?.throwIfAborted();
    if (!this.#running || this.#running.stopped.signal.aborted) this.#running = start<Jobs>(this.#address);
    const { jobs, stopped, ended } = this.#running;
    const stop = () => stopped.abort();
    unwanted?.addEventListener("abort", stop);
    try {
      return await Promise.race([job(jobs), ended]);
    } finally {
      unwanted?.removeEventListener("abort", stop);
    }
  }
}

export const puzzleThread = () => new Thread<PuzzleJobs>(puzzlesAddress);

export const pictureThread = () => new Thread<PictureJobs>(picturesAddress);
