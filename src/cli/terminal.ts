import type { Readable, Writable } from "node:stream";
import picocolors from "picocolors";
import type { Cell } from "../puzzles/core/grid.ts";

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

/** Waits until the text has gone, so that a slow reader holds the work back and a closed one stops it. */
export function print({ stdout }: Terminal, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stdout.write(`${text}\n`, (error) => (error ? reject(error) : resolve()));
  });
}

export const printJson = (terminal: Terminal, value: object): Promise<void> =>
  print(terminal, JSON.stringify(value));

/** Cells as JSON gives them. */
export const pairsOf = (cells: readonly Cell[]): number[][] => cells.map(({ x, y }) => [x, y]);
