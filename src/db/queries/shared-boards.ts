// Boards that several players share, and their seats. Whatever locks more than one row locks the board first.
import { and, desc, eq, exists, gt, inArray, isNull, not, sql } from "drizzle-orm";
import { z } from "zod";
import { after, type Clock } from "../../shared/clock.ts";
import { type Attempt, type Db, only, type SharedBoard } from "../db.ts";
import { unpacked } from "../packed-moves.ts";
import { asColumns, type Placeholders, prepared } from "../prepared.ts";
import { attempts, liveMessages, players, seats, sharedBoards } from "../schema.ts";
import { statementDeadline, statementTime } from "../time.ts";
import { MAX_WRITE_DELAY, progressOf } from "./attempts.ts";
import { liveMessageId, PROGRESS_DELAY } from "./live-messages.ts";
import { storable } from "./typed-text.ts";

const cell = z.object({ x: z.number(), y: z.number() });

const seatList = z.array(
  z.object({
    number: z.number(),
    attemptId: z.string(),
    playerId: z.string(),
    name: z.string().nullable(),
    hasLeft: z.boolean(),
    touchedAt: z.coerce.date(),
    lastMoveIds: z.array(z.string()),
    call: z.object({ cell, time: z.number() }).nullable(),
  }),
);

/** With what the others need of its player's attempt. */
export type Seat = z.infer<typeof seatList>[number];

export interface Table {
  readonly board: SharedBoard;
  /** In the order of joining. */
  readonly seats: readonly Seat[];
}

/** In the statement that reads the board, so that a page's receipts are of the same instant as the moves. */
const seatsOfBoard = sql`(select coalesce(json_agg(json_build_object(
    'number', s.number, 'attemptId', a.id, 'playerId', a.player_id, 'name', coalesce(m.name, s.name), 'hasLeft', s.has_left,
    'touchedAt', a.touched_at, 'lastMoveIds', a.last_move_ids, 'call', a.screen -> 'call') order by s.number), '[]')::text
  from seats s join attempts a on a.id = s.attempt_id
  left join members m on m.guild_id = shared_boards.guild_id and m.player_id = a.player_id
  where s.board_id = shared_boards.id)`.mapWith((json: string): Seat[] => seatList.parse(JSON.parse(json)));

const table = { board: sharedBoards, seats: seatsOfBoard };

const selectTable = prepared((db, { id }: Placeholders<{ id: string }>) =>
  db.select(table).from(sharedBoards).where(eq(sharedBoards.id, id)),
);

export const findTable = async (db: Db, id: string): Promise<Table | undefined> =>
  (await selectTable(db, { id }))[0];

const selectSeated = prepared((db, { attemptId }: Placeholders<{ attemptId: string }>) =>
  db
    .select({ ...table, attempt: attempts, textBoards: players.textBoards })
    .from(seats)
    .innerJoin(sharedBoards, eq(sharedBoards.id, seats.boardId))
    .innerJoin(attempts, eq(attempts.id, seats.attemptId))
    .innerJoin(players, eq(players.id, attempts.playerId))
    .where(eq(seats.attemptId, attemptId)),
);

/** A seat's own attempt, and the table at which it is. */
export async function findSeated(db: Db, attemptId: string) {
  const [row] = await selectSeated(db, { attemptId });
  return row && { ...row, attempt: unpacked(row.attempt) };
}

export async function insertSharedBoard(
  db: Db,
  board: typeof sharedBoards.$inferInsert,
): Promise<SharedBoard> {
  return only(await db.insert(sharedBoards).values(board).returning());
}

const attemptsAt = (db: Db, boardId: string) =>
  db.select({ id: seats.attemptId }).from(seats).where(eq(seats.boardId, boardId));

const nextVersion = sql`${sharedBoards.version} + 1`;

/** It also locks the board until the transaction ends, and fails any write that was decided before. */
export async function updateSharedBoard(
  db: Db,
  id: string,
  changes: Partial<SharedBoard> = {},
): Promise<void> {
  await db
    .update(sharedBoards)
    .set({ ...changes, version: nextVersion })
    .where(eq(sharedBoards.id, id));
}

/** As `updateSharedBoard`, for all that a player has a seat at. Gives their ids. */
export async function lockBoardsOf(db: Db, playerId: string): Promise<string[]> {
  const theirs = sql`select ${sharedBoards.id} from ${sharedBoards}
    where id in (select board_id from ${seats} join ${attempts} on attempts.id = attempt_id where player_id = ${playerId})
    order by id for no key update`;
  const locked = await db
    .update(sharedBoards)
    .set({ version: nextVersion })
    .where(sql`${sharedBoards.id} = any (array (${theirs}))`)
    .returning({ id: sharedBoards.id });
  return locked.map(({ id }) => id);
}

type NewSeat = typeof seats.$inferInsert;

export async function insertSeat(db: Db, seat: NewSeat): Promise<void> {
  await db.insert(seats).values({ ...seat, name: seat.name && storable(seat.name) });
}

export async function updateSeat(db: Db, attemptId: string, changes: Partial<NewSeat>): Promise<void> {
  await db.update(seats).set(changes).where(eq(seats.attemptId, attemptId));
}

/** So that no list of unfinished games has it. */
export async function finishSeats(db: Db, { id, outcome, finishedAt }: SharedBoard): Promise<void> {
  await db
    .update(attempts)
    .set({ outcome, finishedAt })
    .where(inArray(attempts.id, attemptsAt(db, id)));
}

const turnOf = (board: SharedBoard, attempt: Attempt) => {
  const { moves, moveTimes, moveSteps, moveAuthors, hints, hint, proposal, startedAt, outcome, finishedAt } =
    board;
  const { lastMoveIds, screen, recentTaps, touchedAt } = progressOf(attempt);
  return {
    ...{ moves, moveTimes, moveSteps, moveAuthors, hints, hint, proposal, startedAt, outcome, finishedAt },
    ...{ lastMoveIds, screen, recentTaps, touchedAt, firstOpenedAt: attempt.firstOpenedAt },
  };
};

type GuardedTurn = ReturnType<typeof turnOf> &
  Record<"boardId" | "attemptId" | "messageId" | "dueAt" | "deadline", string> & { version: number };

const writeTurn = prepared((db, args: Placeholders<GuardedTurn>) => {
  const { boardId, attemptId, messageId, dueAt, deadline, version, ...turn } = args;
  const { lastMoveIds, screen, recentTaps, touchedAt, firstOpenedAt, ...shared } = turn;
  const isInTime = sql`${statementTime} < ${deadline}::timestamptz`;
  const written = db.$with("written").as(
    db
      .update(sharedBoards)
      .set({ ...asColumns(sharedBoards, shared), version: nextVersion })
      .where(and(eq(sharedBoards.id, boardId), eq(sharedBoards.version, version), isInTime))
      .returning({ id: sharedBoards.id }),
  );
  const isWritten = exists(sql`(select from ${written})`);
  const marked = db.$with("marked").as(
    db
      .update(liveMessages)
      .set({ dueAt: sql`least(${liveMessages.dueAt}, ${dueAt}::timestamptz)` })
      .where(and(eq(liveMessages.id, messageId), isWritten)),
  );
  return db
    .with(written, marked)
    .update(attempts)
    .set(asColumns(attempts, { lastMoveIds, screen, recentTaps, touchedAt, firstOpenedAt }))
    .where(and(eq(attempts.id, attemptId), isWritten))
    .returning({ id: attempts.id });
});

/**
 * Stores a board with one of its seats' attempts, and marks its invitation, in one statement. It says no if the board
 * has changed since `version`.
 */
export async function saveTurn(
  db: Db,
  clock: Clock,
  board: SharedBoard,
  attempt: Attempt,
  version: number,
): Promise<boolean> {
  const written = await writeTurn(db, {
    ...turnOf(board, attempt),
    boardId: board.id,
    attemptId: attempt.id,
    messageId: liveMessageId("together", board.id),
    dueAt: (board.finishedAt ?? after(attempt.touchedAt, PROGRESS_DELAY)).toISOString(),
    deadline: statementDeadline(clock, MAX_WRITE_DELAY),
    version,
  });
  return written.length > 0;
}

const selectInInstance = prepared((db, { instanceId }: Placeholders<{ instanceId: string }>) =>
  db
    .select(table)
    .from(seats)
    .innerJoin(sharedBoards, eq(sharedBoards.id, seats.boardId))
    .where(and(eq(seats.instanceId, instanceId), not(seats.hasLeft), isNull(sharedBoards.outcome)))
    .orderBy(desc(sharedBoards.createdAt), sharedBoards.id)
    .limit(1),
);

/** The latest unfinished one that anyone has open in that Activity. */
export const tableInInstance = async (db: Db, instanceId: string): Promise<Table | undefined> =>
  (await selectInInstance(db, { instanceId }))[0];

export const countBoardsHosted = (db: Db, hostId: string, since: Date): Promise<number> =>
  db.$count(sharedBoards, and(eq(sharedBoards.hostId, hostId), gt(sharedBoards.createdAt, since)));
