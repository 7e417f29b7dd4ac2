// On a shared board, no acknowledged move is gone or out of its time, and every screen says what the database does.
import assert from "node:assert/strict";
import { SECOND } from "../../../src/shared/clock.ts";
import { movesOn } from "../actions/pages.ts";
import { mark } from "../actions/together.ts";
import { SLOWEST_ANSWER } from "../network.ts";
import { type Records, readRecords } from "../records.ts";
import { sleep } from "../sandbox/time.ts";
import type { World } from "../world.ts";
import { assertSays, isInReach, sentWith } from "./messages.ts";

/** Times are kept in tenths. */
const ROUNDING = 200;

export function sharedMovesStand({ ledger }: World, { sharedBoards }: Records): void {
  for (const { id, marks } of ledger.sharedGames) {
    const { moves, moveSteps, moveAuthors, moveTimes, startedAt } = sharedBoards.find(
      (each) => each.id === id,
    );
    assert.deepEqual(
      moveTimes,
      moveTimes.toSorted((a, b) => a - b),
    );
    for (const { move, step, author, at, isAcknowledged } of marks) {
      const place = moveSteps.indexOf(step);
      const story = `In ${id}, seat ${author} played "${move}" at ${at - startedAt} ms, and the database has ${JSON.stringify([moves, moveTimes])}.`;
      if (place < 0) {
        assert.ok(!isAcknowledged, story);
        continue;
      }
      const copies = moves.filter((each, index) => each === move && moveSteps[index] === step);
      assert.deepEqual([moves[place], moveAuthors[place], copies.length], [move, author, 1], story);
      const lateness = +startedAt + moveTimes[place] * 100 - at;
      assert.ok(lateness < ROUNDING + SLOWEST_ANSWER && lateness > -ROUNDING - SLOWEST_ANSWER, story);
    }
  }
}

export function invitationsAreTrue(world: World, { sharedBoards, seats }: Records): void {
  for (const {
    message,
    args: [id],
  } of sentWith(world, "together")) {
    if (!isInReach(world, message)) continue;
    const { outcome, moves } = sharedBoards.find((each) => each.id === id);
    const { text, files } = message.latest;
    const seated = seats.filter(({ boardId, hasLeft }) => boardId === id && !hasLeft).map(({ name }) => name);
    const named = world.players.map(({ name }) => name).filter((name) => text.includes(name));
    const known = seats.filter(({ boardId }) => boardId === id).map(({ name }) => name);
    assertSays(
      message,
      {
        outcome: text.includes("🎉") ? "solved" : text.includes("🏳") ? "gave up" : null,
        pictures: files.length,
        hasBar: /[▰▱]/.test(text),
        // At the end, someone who has left is named if a mark of theirs stands.
        named: named.filter((name) => !outcome || seated.includes(name) || !known.includes(name)),
      },
      { outcome, pictures: outcome ? 1 : 0, hasBar: !outcome && moves.length > 0, named: seated.sort() },
    );
  }
}

/** Each page asks once, as it does now and then. One then moves, and the others must have that without asking. */
export async function screensAgree(world: World): Promise<void> {
  for (const game of world.ledger.sharedGames) {
    const pages = game.pages.splice(0);
    for (const { browser } of pages) browser.isOnline = true;
    const isCut = pages.some(({ session }) => !session.game.isLive.value);
    for (const { live } of isCut ? pages : []) live.open();
    for (const { session } of pages) await session.game.sync();
    const allowed = pages.map(({ session }) => session).filter(({ game }) => !game.problem.value);
    const [mover] = allowed;
    if (mover) {
      await sleep(SECOND);
      for (const { game } of allowed) await game.sync();
      if (!mover.isOver.value)
        mark(world, game, mover, movesOn(mover.board.value, mover.game.puzzle.size)[0]);
      await mover.game.sync();
      await sleep(SECOND);
    }
    const { moves, moveAuthors, outcome } = mover
      ? (await readRecords()).sharedBoards.find(({ id }) => id === game.id)
      : {};
    for (const { game: page } of allowed)
      assert.deepEqual(
        [
          page.moves.value,
          page.history.value.map(({ author }) => author),
          page.state.value.result !== undefined,
        ],
        [moves, moveAuthors, outcome !== null],
        `Seat ${page.author}'s page of ${game.id} is not the database's.`,
      );
    for (const { live } of pages) live.close();
    if (mover) await sleep(5 * SECOND);
  }
}
