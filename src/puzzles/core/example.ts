import { orThrow } from "../../shared/errors.ts";
import type { Kind } from "./kind.ts";

export function solvedExample<Scene>({ decode, examples }: Kind<Scene>, code = examples.code): Scene {
  const puzzle = orThrow(decode(code));
  const verdict = puzzle.solve();
  return puzzle.board("solution" in verdict ? [verdict.solution.move] : []).scene();
}
