import { Presets, SingleBar } from "cli-progress";
import { isInteractive, type Terminal } from "./terminal.ts";

const QUIET_START_MS = 500;

/** A bar on standard error, for a run that turns out to be long. */
export class Progress {
  readonly #bar: SingleBar | undefined;
  readonly #total: number;
  readonly #started = performance.now();

  constructor(terminal: Terminal, total: number) {
    this.#total = total;
    // `linewrap` leaves the terminal's modes alone, so Ctrl+C has nothing to put back.
    const options = {
      stream: terminal.stderr,
      format: "{bar} {value} of {total}",
      clearOnComplete: true,
      linewrap: true,
    };
    this.#bar = isInteractive(terminal, terminal.stderr)
      ? new SingleBar(options, Presets.shades_classic)
      : undefined;
  }

  show(done: number): void {
    if (performance.now() - this.#started >= QUIET_START_MS) this.#bar?.start(this.#total, done);
  }

  /** Makes way for other output. */
  hide(): void {
    this.#bar?.stop();
  }
}
