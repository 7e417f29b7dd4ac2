import { isBroken } from "./breaches.ts";
import type { Line } from "./line.ts";
import type { Position } from "./position.ts";
import type { Technique } from "./reasons.ts";

/**
 * Applies techniques until nothing more follows, without asking for reasons, and looking only at lines that
 * have changed. Gives the line that broke, if one did. It stops early once `done` says so.
 */
export function propagate(
  position: Position,
  techniques: readonly Technique[],
  done?: () => boolean,
): Line | undefined {
  for (let line = position.takeChanged(); line && !done?.(); line = position.takeChanged()) {
    if (isBroken(line)) return line;
    if (!line.blanks) {
      for (const rival of line.rivals) if (rival.blanks) position.markChanged(rival);
      continue;
    }
    const { blanks } = line;
    for (const technique of techniques) {
      position.fill(line, technique.bars(line, 0) & line.blanks, 1);
      position.fill(line, technique.bars(line, 1) & line.blanks, 0);
      if (line.blanks !== blanks) break;
    }
  }
  return undefined;
}
