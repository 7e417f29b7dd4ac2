import { listOf } from "../../core/words.ts";
import { isPiece, PIECES, type Sides, sidesSpelt, spell } from "../sides.ts";

export const PIECE_NAMES = listOf(PIECES.map(spell), "or");

/** Two different sides, in either order or case. */
export function readPiece(letters: string): Sides | undefined {
  const piece = sidesSpelt(letters);
  return letters.length === 2 && isPiece(piece) ? piece : undefined;
}
