import { and, desc, eq, exists, gt, isNotNull, isNull, notExists, notInArray, or, sql } from "drizzle-orm";
import type { KindName } from "../../puzzles/core/kind.ts";
import type { Clock } from "../../shared/clock.ts";
import { type Attempt, type Db, type Guild, only, type Player } from "../db.ts";
import type { Screen } from "../documents.ts";
import { unpacked } from "../packed-moves.ts";
import { asColumns, type Placeholders, prepared } from "../prepared.ts";
import { appearances, attempts, guilds, players, results, seats } from "../schema.ts";
import { statementDeadline, statementTime } from "../time.ts";
import { ensuringGuild } from "./guilds.ts";
import { storable } from "./typed-text.ts";

type NewAttempt = typeof attempts.$inferInsert;

const insertRow = prepared((db, attempt: Placeholders<NewAttempt>) =>
  db.insert(attempts).values(asColumns(attempts, attempt)).returning(),
);

export async function insertAttempt(db: Db, attempt: NewAttempt): Promise<Attempt> {
  return unpacked(only(await insertRow(db, attempt)));
}

const storableScreen = (screen: Screen): Screen =>
  screen.draft ? { ...screen, draft: storable(screen.draft) } : screen;

const updateRow = prepared((db, { id, ...changes }: Placeholders<Partial<Attempt> & { id: string }>) =>
  db.update(attempts).set(asColumns(attempts, changes)).where(eq(attempts.id, id)),
);

export async function updateAttempt(db: Db, attempt: Attempt, asked: Partial<Attempt>): Promise<Attempt> {
  const changes = asked.screen ? { ...asked, screen: storableScreen(asked.screen) } : asked;
  await updateRow(db, { ...changes, id: attempt.id });
  return { ...attempt, ...changes };
}

export async function findAttempt(db: Db, id: string): Promise<Attempt | undefined> {
  const [attempt] = await db.select().from(attempts).where(eq(attempts.id, id));
  return attempt && unpacked(attempt);
}

const withPlayer = (db: Db, { id }: Placeholders<{ id: string }>) =>
  db
    // Postgres gives a row a new xmin each time that it is written.
    .select({ player: players, attempt: attempts, version: sql<string>`${attempts}.xmin::text` })
    .from(players)
    .innerJoin(attempts, eq(attempts.playerId, players.id))
    .where(eq(attempts.id, id));

type WithPlayer = Promise<{ player: Player; attempt: Attempt; version: string } | undefined>;

const selectWithPlayer = prepared(withPlayer);
const lockWithPlayer = prepared((db, args: Placeholders<{ id: string }>) =>
  withPlayer(db, args).for("no key update"),
);

export async function findAttemptWithPlayer(db: Db, id: string): WithPlayer {
  const [row] = await selectWithPlayer(db, { id });
  return row && { ...row, attempt: unpacked(row.attempt) };
}

/** Takes the same lock on the player as `lockPlayer`, in the same trip. */
export async function lockAttempt(db: Db, id: string): WithPlayer {
  const [row] = await lockWithPlayer(db, { id });
  return row && { ...row, attempt: unpacked(row.attempt) };
}

/** The columns that change in the course of play. */
export const progressOf = (attempt: Attempt) => ({
  moves: attempt.moves,
  moveTimes: attempt.moveTimes,
  moveSteps: attempt.moveSteps,
  lastMoveIds: attempt.lastMoveIds,
  screen: storableScreen(attempt.screen),
  hints: attempt.hints,
  recentTaps: attempt.recentTaps,
  touchedAt: attempt.touchedAt,
});

export type Progress = ReturnType<typeof progressOf>;

/** With no transaction to roll back, a write that an outage has held up must lapse, as its player was told that it failed. */
export const MAX_WRITE_DELAY = 700;

type GuardedProgress = Progress & { id: string; version: string; deadline: string };

const writeProgress = prepared((db, { id, version, deadline, ...progress }: Placeholders<GuardedProgress>) =>
  db
    .update(attempts)
    .set(asColumns(attempts, progress))
    .where(
      and(
        eq(attempts.id, id),
        sql`xmin::text = ${version}`,
        sql`${statementTime} < ${deadline}::timestamptz`,
      ),
    )
    .returning({
      version: sql<string>`xmin::text`,
      textBoards: sql<boolean>`(select text_boards from ${players} where ${players}.id = player_id)`,
    }),
);

/** Gives the row's new version, or nothing if it has been written since `version` was read. */
export async function saveProgress(db: Db, clock: Clock, attempt: Attempt, version: string) {
  const deadline = statementDeadline(clock, MAX_WRITE_DELAY);
  const [saved] = await writeProgress(db, { ...progressOf(attempt), id: attempt.id, version, deadline });
  return saved;
}

const selectDailies = prepared(
  (db, { playerId, date, kind }: Placeholders<{ playerId: string; date: string; kind?: KindName }>) =>
    db
      .select()
      .from(attempts)
      .where(and(eq(attempts.playerId, playerId), eq(attempts.date, date), kind && eq(attempts.kind, kind))),
);

export async function findDailyAttempt(
  db: Db,
  playerId: string,
  kind: KindName,
  date: string,
): Promise<Attempt | undefined> {
  const [attempt] = await selectDailies(db, { playerId, date, kind });
  return attempt && unpacked(attempt);
}

export async function dailyAttemptsOn(db: Db, playerId: string, date: string): Promise<Attempt[]> {
  return (await selectDailies(db, { playerId, date })).map(unpacked);
}

/** The dates of the dailies that a player has solved, on their day or later. */
export async function solvedDates(db: Db, playerId: string): Promise<string[]> {
  const rows = await db
    .selectDistinct({ date: attempts.date })
    .from(attempts)
    .where(and(eq(attempts.playerId, playerId), eq(attempts.outcome, "solved")));
  return rows.flatMap(({ date }) => date ?? []);
}

export async function hasAttempts(db: Db, playerId: string): Promise<boolean> {
  return (await db.$count(attempts, eq(attempts.playerId, playerId))) > 0;
}

/** Those whose grid their player has been shown, or has worked on from the public post. */
export const isSeen = or(
  isNotNull(attempts.firstOpenedAt),
  isNotNull(attempts.outcome),
  sql`cardinality(${attempts.wrongAnswers}) > 0`,
);

const selectPlayed = prepared(
  (db, { playerId, kind }: Placeholders<{ playerId: string; kind: KindName }>) => {
    const theirs = (table: typeof attempts | typeof results) =>
      and(eq(table.playerId, playerId), eq(table.kind, kind));
    const shown = or(isNotNull(attempts.firstOpenedAt), isNotNull(attempts.outcome));
    const begun = db
      .select({ id: attempts.id })
      .from(attempts)
      .where(and(theirs(attempts), shown));
    // A result outlives a pruned practice game.
    const scored = db.select({ id: results.attemptId }).from(results).where(theirs(results));
    return db
      .select({ id: players.id })
      .from(players)
      .where(and(eq(players.id, playerId), or(exists(begun), exists(scored))));
  },
);

export async function hasPlayed(db: Db, playerId: string, kind: KindName): Promise<boolean> {
  return (await selectPlayed(db, { playerId, kind })).length > 0;
}

/** An attempt without its moves, which can be long. */
const summary = {
  id: attempts.id,
  kind: attempts.kind,
  mode: attempts.mode,
  code: attempts.code,
  options: attempts.options,
  date: attempts.date,
  outcome: attempts.outcome,
  firstOpenedAt: attempts.firstOpenedAt,
  touchedAt: attempts.touchedAt,
};

export type AttemptSummary = Pick<Attempt, keyof typeof summary>;

const ofKind = (playerId: string, kind: KindName) =>
  and(eq(attempts.playerId, playerId), eq(attempts.kind, kind));

/** The one touched last first. */
export function recentAttempts(
  db: Db,
  playerId: string,
  kind: KindName,
  state: "open" | "finished",
  limit: number,
): Promise<(AttemptSummary & { moveCount: number })[]> {
  return db
    .select({ ...summary, moveCount: sql<number>`cardinality(${attempts.moves})` })
    .from(attempts)
    .where(and(ofKind(playerId, kind), (state === "open" ? isNull : isNotNull)(attempts.outcome)))
    .orderBy(desc(attempts.touchedAt))
    .limit(limit);
}

/** By either its id or its code. An open one comes before a finished one. */
export async function findNamedAttempt(
  db: Db,
  playerId: string,
  kind: KindName,
  { id, code }: { id: string; code: string | undefined },
): Promise<AttemptSummary | undefined> {
  const [attempt] = await db
    .select(summary)
    .from(attempts)
    .where(
      and(
        ofKind(playerId, kind),
        or(eq(attempts.id, storable(id)), code ? eq(attempts.code, code) : undefined),
      ),
    )
    .orderBy(isNotNull(attempts.outcome), desc(attempts.touchedAt))
    .limit(1);
  return attempt;
}

const selectInProgress = prepared(
  (db, { playerId, limit }: Placeholders<{ playerId: string; limit: number }>) =>
    db
      .select()
      .from(attempts)
      .where(
        and(
          eq(attempts.playerId, playerId),
          isNull(attempts.outcome),
          or(isNotNull(attempts.firstOpenedAt), isNotNull(attempts.lastOpenedAt)),
          notExists(
            db
              .select()
              .from(seats)
              .where(and(eq(seats.attemptId, attempts.id), seats.hasLeft)),
          ),
        ),
      )
      .orderBy(desc(attempts.touchedAt))
      .limit(limit),
);

/** Of every kind, the one touched last first. */
export async function attemptsInProgress(db: Db, playerId: string, limit: number): Promise<Attempt[]> {
  return (await selectInProgress(db, { playerId, limit })).map(unpacked);
}

/** A hint forfeits a practice puzzle's points. */
const practiceThatMayScore = (playerId: string, kind: KindName) =>
  and(
    ofKind(playerId, kind),
    eq(attempts.mode, "practice"),
    isNull(attempts.outcome),
    isNotNull(attempts.scoresUntil),
    sql`cardinality(${attempts.hints}) = 0`,
  );

export function scoringPractice(
  db: Db,
  playerId: string,
  kind: KindName,
  now: Date,
): Promise<AttemptSummary[]> {
  return db
    .select(summary)
    .from(attempts)
    .where(and(practiceThatMayScore(playerId, kind), gt(attempts.scoresUntil, now)));
}

/** Takes the points off all but the practice puzzles that were touched last. */
export async function limitScoringPractice(
  db: Db,
  playerId: string,
  kind: KindName,
  keep: number,
): Promise<void> {
  const scoring = practiceThatMayScore(playerId, kind);
  const kept = db
    .select({ id: attempts.id })
    .from(attempts)
    .where(scoring)
    .orderBy(desc(attempts.touchedAt))
    .limit(keep);
  await db
    .update(attempts)
    .set({ scoresUntil: null })
    .where(and(scoring, notInArray(attempts.id, kept)));
}

const insertAppearance = prepared((db, appearance: Placeholders<{ attemptId: string; guildId: string }>) =>
  db
    .with(ensuringGuild(db, appearance.guildId))
    .insert(appearances)
    .values(appearance)
    .onConflictDoNothing()
    .returning(),
);

/** Whether it is new. */
export async function addAppearance(db: Db, attemptId: string, guildId: string): Promise<boolean> {
  return (await insertAppearance(db, { attemptId, guildId })).length > 0;
}

const selectAppearances = prepared((db, { attemptId }: Placeholders<{ attemptId: string }>) =>
  db.select().from(appearances).where(eq(appearances.attemptId, attemptId)).orderBy(appearances.guildId),
);

export async function guildsShowing(db: Db, attemptId: string): Promise<string[]> {
  return (await selectAppearances(db, { attemptId })).map(({ guildId }) => guildId);
}

/** The servers in which the player's latest dailies show, each with how many of them do. */
export function guildsPlayedIn(
  db: Db,
  playerId: string,
  latest: number,
): Promise<{ guild: Guild; dailies: number }[]> {
  const recent = db
    .select({ guildId: appearances.guildId })
    .from(appearances)
    .innerJoin(attempts, eq(attempts.id, appearances.attemptId))
    .where(and(eq(attempts.playerId, playerId), isNotNull(attempts.date)))
    .orderBy(desc(attempts.date), attempts.kind, appearances.guildId)
    .limit(latest)
    .as("recent");
  return db
    .select({ guild: guilds, dailies: sql<number>`count(*)::int` })
    .from(recent)
    .innerJoin(guilds, eq(guilds.id, recent.guildId))
    .where(isNull(guilds.removedAt))
    .groupBy(guilds.id)
    .orderBy(guilds.id);
}

/** Of puzzles that the bot made or graded, and that the player had to themselves. The latest first. */
export async function attemptsFinishedSince(
  db: Db,
  playerId: string,
  since: Date,
  limit: number,
): Promise<Attempt[]> {
  const rows = await db
    .select()
    .from(attempts)
    .where(
      and(
        eq(attempts.playerId, playerId),
        gt(attempts.finishedAt, since),
        isNotNull(attempts.level),
        notInArray(attempts.mode, ["loaded", "together"]),
      ),
    )
    .orderBy(desc(attempts.finishedAt))
    .limit(limit);
  return rows.map(unpacked);
}
