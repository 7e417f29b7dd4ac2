// All that is held about a player, as JSON. It is read and written a little at a time, so that nobody waits for it.
import { attemptPagesOf, pastedCodePagesOf, recordsAbout, seatPagesOf } from "../../db/queries/privacy.ts";
import { asStored } from "../../puzzles/history.ts";
import { historyIn } from "../attempts/history.ts";
import type { Game } from "../game.ts";
import { mayShowCode } from "../solve/spoilers.ts";

const json = (value: unknown): string => JSON.stringify(value, null, 1);

/** One more field of the document. */
async function* listField<Row>(
  name: string,
  pages: AsyncIterable<Row[]>,
  shown = (row: Row): unknown => row,
) {
  let separator = "";
  yield `,\n "${name}": [`;
  for await (const page of pages) {
    for (const row of page) {
      yield `${separator}\n${json(shown(row))}`.replaceAll("\n", "\n  ");
      separator = ",";
    }
  }
  yield "\n ]";
}

export async function* exportPlayer({ db, clock }: Game, playerId: string): AsyncGenerator<string, void> {
  const now = clock.now();
  const held = await recordsAbout(db, playerId);
  // The author of a generated puzzle has a time to set on it too.
  const challenges = held.challenges.map((each) => (each.isGenerated ? { ...each, code: null } : each));
  yield json({ playerId, exportedAt: now, ...held, challenges }).slice(0, -"\n}".length);
  yield* listField("attempts", attemptPagesOf(db, playerId), (attempt) =>
    mayShowCode(attempt, now) ? attempt : { ...attempt, code: null },
  );
  yield* listField("seats", seatPagesOf(db, playerId), ({ seat, board }) => ({
    ...seat,
    isHost: board.hostId === playerId,
    // Their own, and nobody else's.
    ...asStored(historyIn(board).filter(({ author }) => author === seat.number)),
  }));
  yield* listField("lookups", pastedCodePagesOf(db, playerId));
  yield "\n}";
}
