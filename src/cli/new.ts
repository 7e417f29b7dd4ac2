// The `new` command.
import { createHash, randomUUID } from "node:crypto";
import { extname } from "node:path";
import { Presets, SingleBar } from "cli-progress";
import { message, type Translate } from "../messages/message.ts";
import type { Kind } from "../puzzles/core/kind.ts";
import { type Generated, LEVELS, type Level } from "../puzzles/core/kind.ts";
import { seededRandom } from "../puzzles/core/random.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";
import { parseRequest } from "../puzzles/input/request.ts";
import { orRefuse, Refusal } from "../shared/errors.ts";
import { drawPanels } from "./boards.ts";
import { parseCount } from "./input.ts";
import { EXIT, type Exit, isInteractive, PRINT_EVERY_MS, print, type Terminal } from "./terminal.ts";

export interface NewFlags {
  readonly level?: string;
  readonly seed?: string;
  readonly count: string;
  readonly png?: string;
  readonly scale?: string;
  readonly json?: boolean;
}

const MAX_TRIES = 20;
/** A longer code is remembered by its hash. */
const MAX_KEPT_CODE = 250;
const PROGRESS_DELAY_MS = 500;

export async function makePuzzles(
  terminal: Terminal,
  t: Translate,
  kind: Kind,
  sizeText: string | undefined,
  flags: NewFlags,
): Promise<Exit> {
  const { size, level } = orRefuse(parseRequest(kind, sizeText, parseLevel(flags.level)));
  const count = parseCount(flags.count);
  const random = seededRandom(flags.seed ?? randomUUID());
  const next = withoutRepeats(() => orRefuse(kind.generate(size, level, random)));
  const progress = new Progress(terminal, t, count);

  const textOf = (puzzle: Generated, number: number): string => {
    const { code, solution } = puzzle;
    if (flags.json) return JSON.stringify({ code, level: puzzle.level, ...solution.written });
    const caption = t("cli.newCaption", { kind: kind.name, size, level });
    const picture = drawPanels(terminal, [{ caption, board: puzzle.board() }]);
    return `${number > 1 ? "\n" : ""}${picture}\n\n${t("cli.code", { code })}`;
  };

  for (let made = 0; made < count; ) {
    const texts: string[] = [];
    const due = performance.now() + PRINT_EVERY_MS;
    try {
      progress.show(made);
      do {
        const puzzle = next();
        made++;
        if (flags.png !== undefined)
          await (await import("./pictures.ts")).saveBoard(
            numbered(flags.png, made, count),
            puzzle.board(),
            flags.scale,
          );
        texts.push(textOf(puzzle, made));
      } while (made < count && performance.now() < due);
    } finally {
      progress.hide();
      if (texts.length > 0) await print(terminal, texts.join("\n"));
    }
  }
  return EXIT.done;
}

export function parseLevel(text: string | undefined): Level | undefined {
  const level = LEVELS.find((each) => each === text?.trim().toLowerCase());
  if (text === undefined || level) return level;
  throw new Refusal(message("cli.badLevel", { text: excerpt(text), levels: LEVELS }));
}

/** Repeats only at sizes so small that the puzzles run out. */
export function withoutRepeats<Made extends { code: string }, Asked extends unknown[]>(
  generate: (...asked: Asked) => Made,
): (...asked: Asked) => Made {
  const seen = new Set<string>();
  return (...asked) => {
    for (let tries = 1; ; tries++) {
      const puzzle = generate(...asked);
      const { code } = puzzle;
      const digest = code.length > MAX_KEPT_CODE ? createHash("sha256").update(code).digest("base64") : code;
      if (seen.has(digest) && tries < MAX_TRIES) continue;
      seen.add(digest);
      return puzzle;
    }
  };
}

/** `week.png` for a single puzzle, else `week-01.png` and so on. */
function numbered(file: string, number: number, count: number): string {
  if (count === 1) return file;
  const extension = extname(file);
  const stem = file.slice(0, file.length - extension.length);
  return `${stem}-${String(number).padStart(String(count).length, "0")}${extension}`;
}

/** A bar on standard error, for a run that turns out to be long. */
export class Progress {
  readonly #bar: SingleBar | undefined;
  readonly #t: Translate;
  readonly #total: number;
  readonly #started = performance.now();

  constructor(terminal: Terminal, t: Translate, total: number) {
    this.#t = t;
    this.#total = total;
    // `linewrap` leaves the terminal's modes alone, so Ctrl+C has nothing to put back.
    const options = {
      stream: terminal.stderr,
      format: "{bar} {label}",
      clearOnComplete: true,
      linewrap: true,
    };
    this.#bar = isInteractive(terminal, terminal.stderr)
      ? new SingleBar(options, Presets.shades_classic)
      : undefined;
  }

  show(done: number): void {
    if (performance.now() - this.#started < PROGRESS_DELAY_MS) return;
    this.#bar?.start(this.#total, done, { label: this.#t("cli.progress", { done, total: this.#total }) });
  }

  /** Makes way for other output. */
  hide(): void {
    this.#bar?.stop();
  }
}
