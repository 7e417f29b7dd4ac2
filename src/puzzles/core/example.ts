import { orThrow } from "../../shared/errors.ts";
import type { Kind } from "./kind.ts";

export function solvedExample<Scene>({ decode, examples }: Kind<Scene>): Scene {
  const puzzle = orThrow(decode(examples.code));
  return puzzle.board([orThrow(puzzle.board().read(examples.answer)) ?? ""]).scene();
}
