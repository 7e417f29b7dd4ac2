import { isBroken } from "./breaches.ts";
import type { Line } from "./line.ts";
import type { Position } from "./position.ts";
import type { Toolkit } from "./toolkits.ts";

function advance(position: Position, line: Line, toolkit: Toolkit): void {
  if (line.blanks) {
    position.fill(line, toolkit.bars(line, 0), 1);
    position.fill(line, toolkit.bars(line, 1), 0);
  } else {
    position.markRivalsChanged(line);
  }
}

/**
 * Fills in all that a toolkit can deduce, without asking for reasons and looking only at lines that have
 * changed. For positions that are known to have a solution.
 */
export function propagate(position: Position, toolkit: Toolkit): void {
  for (let line = position.takeChanged(); line; line = position.takeChanged())
    advance(position, line, toolkit);
}

/** The same for any position: it stops at a line that breaks a rule, and gives that line. */
export function propagateUntilBroken(position: Position, toolkit: Toolkit): Line | undefined {
  for (let line = position.takeChanged(); line; line = position.takeChanged()) {
    if (isBroken(line)) return line;
    advance(position, line, toolkit);
  }
  return undefined;
}
