// Shows the solver at work, one step to a frame.
import { clearScreenDown, moveCursor } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Step } from "../puzzles/core/verdict.ts";
import type { AnyPuzzle } from "../puzzles/kinds.ts";
import { drawPanels, widthOf } from "./boards.ts";
import { isInteractive, print, type Terminal } from "./terminal.ts";

const SLOWEST_FRAME_MS = 700;
const LONGEST_SHOW_MS = 20_000;

/** A terminal gets each frame in place of the last. A pipe gets them one after another, with no pauses. */
export async function animate(terminal: Terminal, puzzle: AnyPuzzle, steps: readonly Step[]): Promise<void> {
  const { stdout } = terminal;
  const moves = steps.map(({ move }) => move);
  for (const [index, step] of steps.entries()) {
    const board = puzzle.board(moves.slice(0, index + 1));
    const caption = `Step ${index + 1} of ${steps.length}: ${step.technique}`;
    const picture = drawPanels(terminal, [{ board, caption, overlay: { lit: step.cells } }]);
    if (!isInteractive(terminal, stdout)) {
      await print(terminal, `${picture}\n${step.text}\n`);
      continue;
    }
    const focus = (step.cells.at(-1)?.y ?? 0) / puzzle.size.height;
    const frame = fitted(terminal, picture, step.text, focus);
    await print(terminal, frame.join("\n"));
    await sleep(Math.min(SLOWEST_FRAME_MS, LONGEST_SHOW_MS / steps.length));
    moveCursor(stdout, 0, -rowsTaken(terminal, frame));
    clearScreenDown(stdout);
  }
}

const rowsTaken = ({ stdout }: Terminal, lines: readonly string[]): number =>
  lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(widthOf(line) / (stdout.columns || Infinity))), 0);

/** What scrolls off the top cannot be rubbed out, so a tall board is cropped to the part in focus (0 to 1). */
function fitted(terminal: Terminal, picture: string, text: string, focus: number): string[] {
  const [caption = "", ...board] = picture.split("\n");
  const spare = (terminal.stdout.rows || Infinity) - rowsTaken(terminal, [caption, text]) - 1;
  const shown = Math.min(
    board.length,
    Math.max(1, Math.floor(spare / rowsTaken(terminal, board.slice(0, 1)))),
  );
  const top = Math.min(board.length - shown, Math.max(0, Math.round(focus * board.length - shown / 2)));
  return [caption, ...board.slice(top, top + shown), text];
}
