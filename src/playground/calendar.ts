import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DateTime } from "luxon";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import type { Clock } from "../game/clock.ts";

const saved = z.object({ daysAhead: z.int().min(0) });

/** The playground's clock: real time, plus the days that have been skipped, which it remembers. */
export class Calendar implements Clock {
  readonly #file: string;
  #daysAhead: number;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.#file = join(folder, "calendar.json");
    this.#daysAhead = readDaysAhead(this.#file);
  }

  now(): Date {
    return DateTime.now().plus({ days: this.#daysAhead }).toJSDate();
  }

  skipDay(): void {
    writeFileAtomic.sync(this.#file, JSON.stringify({ daysAhead: ++this.#daysAhead }));
  }
}

function readDaysAhead(file: string): number {
  try {
    return saved.parse(JSON.parse(readFileSync(file, "utf8"))).daysAhead;
  } catch {
    return 0;
  }
}
