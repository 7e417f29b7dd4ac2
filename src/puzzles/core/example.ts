import { orThrow } from "../../shared/errors.ts";
import type { Kind } from "./kind.ts";

export function solvedExample<Scene>({ decode, examples }: Kind<Scene>): Scene {
  const puzzle = orThrow(decode(examples.code));
  const judgement = puzzle.check(examples.answer);
  return puzzle.board(judgement.status === "solved" ? [judgement.move] : []).scene();
}
