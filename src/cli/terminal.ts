// Where a command prints, and how it ends.
import type { Readable, Writable } from "node:stream";
import picocolors from "picocolors";
import type { Translate } from "../messages/message.ts";
import { withVisibleControls } from "../puzzles/input/excerpt.ts";
import { Refusal } from "../shared/errors.ts";
import type { Cell } from "../shared/grid.ts";

export interface Screen extends Writable {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
}

/** The parts of `process` that the commands use. */
export interface Terminal {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Screen;
  readonly stderr: Screen;
  readonly env: Readonly<Record<string, string | undefined>>;
  exitCode?: number | string | null;
}

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Whether the cursor can be moved about on it. */
export const isInteractive = ({ env }: Terminal, screen: Screen): boolean =>
  screen.isTTY === true && env.TERM !== "dumb";

/** Decided here because picocolors would colour a pipe on Windows and in CI. */
export function coloursOf(terminal: Terminal): Colours {
  const { NO_COLOR, FORCE_COLOR } = terminal.env;
  const wanted = FORCE_COLOR
    ? !["0", "false"].includes(FORCE_COLOR)
    : isInteractive(terminal, terminal.stdout);
  return picocolors.createColors(wanted && !NO_COLOR);
}

/** A sentence may quote what was typed, and a terminal obeys the control characters in it. */
export const forTerminal = (t: Translate): Translate =>
  new Proxy(t, {
    apply: (target, _this, args) => withVisibleControls(Reflect.apply(target, undefined, args)),
  });

/** Waits until the text has gone, so that a slow reader holds the work back and a closed one stops it. */
export function print({ stdout }: Terminal, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stdout.write(`${text}\n`, (error) => (error ? reject(error) : resolve()));
  });
}

/** What is ready within this time is printed together, since a write costs as much as a small puzzle. */
export const PRINT_EVERY_MS = 50;

export const printJson = (terminal: Terminal, value: object): Promise<void> =>
  print(terminal, JSON.stringify(value));

/** Cells as JSON gives them. */
export const pairsOf = (cells: readonly Cell[]): number[][] => cells.map(({ x, y }) => [x, y]);

export const EXIT = { done: 0, unsolved: 1, badInput: 2 } as const;
export type Exit = (typeof EXIT)[keyof typeof EXIT];

export const systemCode = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;

/** A `Refusal` is something that the user can put right, so its reason is shown, and no stack trace. */
export async function runCommand(
  terminal: Terminal,
  t: Translate,
  json: boolean | undefined,
  work: () => Promise<Exit>,
): Promise<void> {
  try {
    terminal.exitCode = await work().catch((error: unknown) => refuse(terminal, t, json, error));
  } catch (error) {
    const readerHasLeft = systemCode(error) === "EPIPE";
    if (!readerHasLeft) throw error;
  }
}

async function refuse(
  terminal: Terminal,
  t: Translate,
  json: boolean | undefined,
  error: unknown,
): Promise<Exit> {
  if (!(error instanceof Refusal)) throw error;
  if (json) await printJson(terminal, { error: t(error.reason) });
  else terminal.stderr.write(`${t(error.reason)}\n`);
  return EXIT.badInput;
}
