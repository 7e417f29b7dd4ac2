// Moves as a page sends them, and how they join a history: once each, and at the time that they were made.

import { ok, type Result } from "../shared/errors.ts";
import type { Puzzle } from "./core/kind.ts";
import type { Move } from "./core/moves.ts";
import { type History, OWNER, playedMove, type Stroke, withStrokes } from "./history.ts";
import { type Intent, workOut } from "./intents.ts";

/** Each page numbers its own from 1, so that one sent twice counts once, however long after and by whom. */
export interface NumberedMove {
  readonly page: string;
  readonly number: number;
  /** It means the same on any board. */
  readonly move: Move;
  /** In seconds from first opening, by the page's reckoning of the server's clock. Without one, it is made as it arrives. */
  readonly time?: number | undefined;
  /** As `StoredHistory` has them. Without one, it is a step by itself. */
  readonly step?: number | undefined;
  readonly intent?: Intent | undefined;
  /** The moves that followed it in one drag, each with its time. */
  readonly rest?: readonly (readonly [Move, number])[] | undefined;
}

/** The last that has come from a page. */
export type Receipt = [page: string, number: number, time?: number | undefined];

const MAX_PAGES_REMEMBERED = 32;

export const isReceived = (receipts: readonly Receipt[], { page, number }: NumberedMove): boolean =>
  receipts.some((receipt) => receipt[0] === page && number <= receipt[1]);

export const toTenth = (seconds: number): number => Math.round(seconds * 10) / 10;

/** A page's clock is believed only between its own last move and `now`. */
export function receiveMoves(
  puzzle: Puzzle,
  game: { readonly history: History; readonly receipts: readonly Receipt[]; readonly author?: number },
  batch: readonly NumberedMove[],
  now: number,
): Result<{ history: History; receipts: Receipt[] }> {
  let receipts = [...game.receipts];
  const strokes: Stroke[] = [];
  for (const numbered of batch) {
    if (isReceived(receipts, numbered)) continue;
    const { page, number, move, time = now, step = game.history.length + strokes.length + 1 } = numbered;
    let latest = receipts.find((receipt) => receipt[0] === page)?.[2] ?? 0;
    strokes.push(
      [[move, time] as const, ...(numbered.rest ?? [])].map(([each, claimed]) => {
        latest = Math.max(latest, toTenth(Math.min(claimed, now)));
        const played = playedMove(each, latest, step, game.author ?? OWNER);
        const { intent } = numbered;
        return intent
          ? { ...played, workOut: (earlier) => workOut(puzzle, earlier, played, intent) }
          : played;
      }),
    );
    receipts = [...receipts.filter((receipt) => receipt[0] !== page), [page, number, latest]];
  }
  const history = withStrokes(puzzle, game.history, strokes);
  return history.ok
    ? ok({ history: history.value, receipts: receipts.slice(-MAX_PAGES_REMEMBERED) })
    : history;
}
