// The players of a shared board, as the page names and colours them.
import { authorsOf } from "../../puzzles/authors.ts";
import type { Board } from "../../puzzles/core/board.ts";
import type { History } from "../../puzzles/history.ts";
import { initialOf, type Signature, seatColour } from "../../render/draw/signatures.ts";
import type { Together } from "../protocol.ts";
import { theme } from "./preferences.ts";
import type { SyncedGame } from "./sync.ts";
import { t } from "./words.ts";

const storedName = ({ players }: Together, seat: number) => players.find((each) => each.seat === seat)?.name;

/** Whoever has deleted their data has none. */
export const nameAt = (together: Together, seat: number): string =>
  seat === together.seat ? t("page.you") : (storedName(together, seat) ?? t("together.someone"));

export const initialAt = (together: Together, seat: number): string => initialOf(storedName(together, seat));

export const seatStyle = (seat: number) => ({ "--seat": theme.value[seatColour(seat)] });

export function signaturesOn(
  { puzzle, state }: SyncedGame,
  history: History,
  board: Board,
): Signature[] | undefined {
  const { together } = state.value;
  if (!together) return undefined;
  const initials = new Map(together.players.map(({ seat, name }) => [seat, initialOf(name)]));
  return authorsOf(puzzle, history, board).map(({ cell, author }) => ({
    cell,
    seat: author,
    initial: initials.get(author) ?? "",
  }));
}
