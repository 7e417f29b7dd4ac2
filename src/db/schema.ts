// Tables come before those that refer to them. Run `npm run migrations` after any change.
import { sql } from "drizzle-orm";
import {
  boolean,
  customType,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { DAILY_LEVELS, type KindName, LEVELS } from "../puzzles/core/kind.ts";
import type {
  Award,
  Calendar,
  ChannelKind,
  Proposal,
  Screen,
  StoredReading,
  UnansweredTry,
  UnconfirmedSetup,
} from "./documents.ts";

const instant = (name: string) => timestamp(name, { withTimezone: true });
const texts = (name: string) => text(name).array().notNull().default([]);
const integers = (name: string) => integer(name).array().notNull().default([]);
const bytes = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });
const kind = () => text("kind").$type<KindName>().notNull();
const language = () => text("language").notNull().default("en");
const calendar = () => jsonb("calendar").$type<Calendar>().notNull().default({ zone: "UTC" });

const OUTCOMES = ["solved", "gave up"] as const;

export const guilds = pgTable(
  "guilds",
  {
    id: text("id").primaryKey(),
    calendar: calendar(),
    channelId: text("channel_id"),
    channelKind: text("channel_kind").$type<ChannelKind>().notNull().default("channel"),
    /** For each day's thread in a forum. */
    tagId: text("tag_id"),
    /** Minutes after local midnight. */
    postTime: integer("post_time").notNull().default(540),
    /** Empty until an admin has run setup. */
    kinds: texts("kinds").$type<KindName[]>(),
    roleId: text("role_id"),
    /** Whether members may take that role for themselves. Only an admin's own no is false. */
    pingButton: boolean("ping_button"),
    /** Whether the bot made that role, or an admin has said that anyone may have it, whatever it opens. */
    pingRoleConfirmed: boolean("ping_role_confirmed").notNull().default(false),
    championRoleId: text("champion_role_id"),
    championRoleConfirmed: boolean("champion_role_confirmed").notNull().default(false),
    /** Whether either is held back for want of that. Only one process can tell, and any may have to say so in a post. */
    hasRoleWaiting: boolean("has_role_waiting").notNull().default(false),
    /** When to look at who holds it. Null once there is no role and nobody to take one from. */
    championDueAt: instant("champion_due_at"),
    championLeasedUntil: instant("champion_leased_until"),
    /** The code with which Discord refused the last try. */
    championRefusal: text("champion_refusal"),
    unconfirmedSetup: jsonb("unconfirmed_setup").$type<UnconfirmedSetup>(),
    thread: boolean("thread").notNull().default(false),
    preview: boolean("preview").notNull().default(true),
    /** Whether the bot tells of first solves, new leaders and the like. */
    announce: boolean("announce").notNull().default(true),
    /** Of what the whole server reads. */
    language: language(),
    /** Null while posting is stopped. */
    nextPostAt: instant("next_post_at"),
    /** When the bot joined, the last time that it posted a welcome. A later joining gets another. */
    welcomedFor: instant("welcomed_for"),
    removedAt: instant("removed_at"),
  },
  (table) => [
    index("guilds_next_post").on(table.nextPostAt),
    index("guilds_champion_due").on(table.championDueAt),
  ],
);

const guildId = () => text("guild_id").references(() => guilds.id, { onDelete: "cascade" });

export const players = pgTable(
  "players",
  {
    id: text("id").primaryKey(),
    calendar: calendar(),
    /** Until they have, they keep the calendar of their home server, if they have one. */
    hasChosenZone: boolean("has_chosen_zone").notNull().default(false),
    /** Where they last changed a setting, which is their home until they have played in a server. */
    settingsGuildId: text("settings_guild_id").references(() => guilds.id, { onDelete: "set null" }),
    textBoards: boolean("text_boards").notNull().default(false),
    /** Null unless the player has chosen one over their Discord app's. */
    language: text("language"),
    /** Their Discord app's, kept while they have a reminder, which answers no interaction. */
    discordLanguage: text("discord_language"),
    /** Minutes after local midnight; null unless the player has opted in. */
    reminderTime: integer("reminder_time"),
    nextReminderAt: instant("next_reminder_at"),
    /** Kept because Discord limits how fast a bot may open DMs. */
    dmChannelId: text("dm_channel_id"),
    remindedOn: date("reminded_on"),
    /** Derived from `results` at each solve, so that standings can sort by it. */
    streak: integer("streak").notNull().default(0),
    /** The last date that may close, with no further solve, and leave that streak alive. */
    streakSafeThrough: date("streak_safe_through"),
    /** Their best score in a three-minute run, by puzzle. */
    bestRuns: jsonb("best_runs").$type<Record<string, number>>().notNull().default({}),
  },
  (table) => [
    index("players_next_reminder").on(table.nextReminderAt),
    index("players_settings_guild")
      .on(table.settingsGuildId)
      .where(sql`${table.settingsGuildId} is not null`),
  ],
);

const playerId = () =>
  text("player_id")
    .notNull()
    .references(() => players.id, { onDelete: "cascade" });

/** A player in one server. */
export const members = pgTable(
  "members",
  {
    guildId: guildId().notNull(),
    playerId: playerId(),
    /** Their display name there, as of their latest interaction. */
    name: text("name"),
    hasLeft: boolean("has_left").notNull().default(false),
    /** When Discord was last asked whether they had. */
    checkedAt: instant("checked_at"),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.playerId] }),
    index("members_player").on(table.playerId),
    index("members_left").on(table.guildId, table.playerId).where(sql`${table.hasLeft}`),
  ],
);

export const dailies = pgTable(
  "dailies",
  {
    kind: kind(),
    date: date("date").notNull(),
    level: text("level", { enum: DAILY_LEVELS }).notNull(),
    code: text("code").notNull(),
    solutionHash: text("solution_hash").notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.date] })],
);

/** Dates that break nobody's streak. */
export const voidDays = pgTable("void_days", { date: date("date").primaryKey() });

export const races = pgTable(
  "races",
  {
    id: text("id").primaryKey(),
    guildId: guildId(),
    hostId: text("host_id").references(() => players.id, { onDelete: "set null" }),
    kind: kind(),
    size: text("size").notNull(),
    level: text("level", { enum: LEVELS }).notNull(),
    code: text("code").notNull(),
    state: text("state", { enum: ["lobby", "running", "over"] }).notNull(),
    createdAt: instant("created_at").notNull(),
    startedAt: instant("started_at"),
    language: language(),
    /** When to see whether it has run out of time. Null once it is over. */
    checkAt: instant("check_at"),
    /** For a rematch, the id of the race that began it all, which may since have been pruned. */
    series: text("series"),
    /** Whether nobody has yet taken on posting its lobby. */
    awaitsMessage: boolean("awaits_message").notNull().default(false),
  },
  (table) => [
    index("races_check").on(table.checkAt),
    index("races_host").on(table.hostId),
    uniqueIndex("races_one_lobby_per_series").on(table.series).where(sql`${table.state} = 'lobby'`),
  ],
);

export const raceEntries = pgTable(
  "race_entries",
  {
    raceId: text("race_id")
      .notNull()
      .references(() => races.id, { onDelete: "cascade" }),
    playerId: playerId(),
    joinedAt: instant("joined_at").notNull(),
    /** Delivers the player's private board at the start, and is then forgotten. */
    token: text("token"),
    language: language(),
  },
  (table) => [
    primaryKey({ columns: [table.raceId, table.playerId] }),
    index("race_entries_player").on(table.playerId),
  ],
);

/** A puzzle that a member has posted for the others. Its board of times is read from `attempts`. */
export const challenges = pgTable(
  "challenges",
  {
    id: text("id").primaryKey(),
    guildId: guildId(),
    authorId: playerId(),
    title: text("title"),
    kind: kind(),
    code: text("code").notNull(),
    options: jsonb("options").$type<Record<string, string>>().notNull(),
    level: text("level", { enum: LEVELS }),
    /** If so, its author has not seen it, and can set a time like anyone else. */
    isGenerated: boolean("is_generated").notNull(),
    createdAt: instant("created_at").notNull(),
    language: language(),
    channelId: text("channel_id").notNull(),
  },
  (table) => [index("challenges_author").on(table.authorId)],
);

/** A puzzle's code and one player's moves: all there is to a game. */
export const attempts = pgTable(
  "attempts",
  {
    id: text("id").primaryKey(),
    playerId: playerId(),
    kind: kind(),
    mode: text("mode", { enum: ["daily", "practice", "loaded", "race", "challenge", "together"] }).notNull(),
    /** Which daily it is. */
    date: date("date"),
    raceId: text("race_id").references(() => races.id, { onDelete: "cascade" }),
    challengeId: text("challenge_id").references(() => challenges.id, { onDelete: "set null" }),
    code: text("code").notNull(),
    /** What the code cannot hold, such as the two ends of a loaded walk. */
    options: jsonb("options").$type<Record<string, string>>().notNull().default({}),
    level: text("level", { enum: LEVELS }),
    moves: texts("moves"),
    /** When each move was made, in tenths of a second from first opening. */
    moveTimes: integers("move_times"),
    /** The step of Undo that each move belongs to, as `StoredHistory` has them. A finished game needs none. */
    moveSteps: integers("move_steps"),
    /** Takes the place of the moves and their times, a while after the game has finished. */
    packedMoves: bytes("packed_moves"),
    /** For each of the latest pages to play on it, its id, and the number and time of its last move stored. */
    lastMoveIds: texts("last_move_ids"),
    screen: jsonb("screen").$type<Screen>().notNull().default({}),
    /** For each paid hint, a hash of its position and the time. */
    hints: texts("hints"),
    /** Hashes of the wrong answers submitted. */
    wrongAnswers: texts("wrong_answers"),
    /** The latest interactions applied, so that one delivered twice counts once. */
    recentTaps: texts("recent_taps"),
    /** Null if a solve would earn nothing. */
    scoresUntil: instant("scores_until"),
    /** Starts the clock, and moves on by the length of each pause. Null for an answer submitted without opening the board. */
    firstOpenedAt: instant("first_opened_at"),
    pausedAt: instant("paused_at"),
    lastOpenedAt: instant("last_opened_at"),
    /** Set on the one game that the player last asked to have opened as an Activity. */
    launchedAt: instant("launched_at"),
    touchedAt: instant("touched_at").notNull(),
    outcome: text("outcome", { enum: OUTCOMES }),
    finishedAt: instant("finished_at"),
    award: jsonb("award").$type<Award>(),
    /** Whether most of the answer came as one piece of text, through Type or `submit`. */
    pasted: boolean("pasted").notNull().default(false),
    /** Whether it was solved sooner than a person could enter the answer, and so holds no time. */
    tooQuick: boolean("too_quick").notNull().default(false),
  },
  (table) => [
    unique("attempts_one_per_daily").on(table.playerId, table.kind, table.date),
    unique("attempts_one_per_race").on(table.raceId, table.playerId),
    uniqueIndex("attempts_one_per_challenge")
      .on(table.challengeId, table.playerId)
      .where(sql`${table.challengeId} is not null`),
    index("attempts_prunable").on(table.mode).where(sql`${table.mode} <> 'daily'`),
    index("attempts_launched").on(table.playerId).where(sql`${table.launchedAt} is not null`),
    // Not by `touched_at`, which would make each tap write to every index.
    index("attempts_unfinished_dailies")
      .on(table.date, table.playerId)
      .where(sql`${table.date} is not null and ${table.outcome} is null`),
    index("attempts_to_pack")
      .on(table.finishedAt)
      .where(sql`${table.finishedAt} is not null and ${table.packedMoves} is null`),
  ],
);

/** A puzzle that several players solve together. It holds their one history, and outlives any of them. */
export const sharedBoards = pgTable(
  "shared_boards",
  {
    id: text("id").primaryKey(),
    guildId: guildId(),
    /** Where its invitation belongs. */
    channelId: text("channel_id"),
    hostId: text("host_id").references(() => players.id, { onDelete: "set null" }),
    language: language(),
    kind: kind(),
    code: text("code").notNull(),
    level: text("level", { enum: LEVELS }).notNull(),
    /** Goes up with each change to it or to its seats. A write names the one that it was decided on. */
    version: integer("version").notNull().default(0),
    /** These five are as an attempt has them, and `hint` is its screen's part. */
    moves: texts("moves"),
    moveTimes: integers("move_times"),
    moveSteps: integers("move_steps"),
    hints: texts("hints"),
    hint: jsonb("hint").$type<Pick<Screen, "hint" | "nudgeOnly" | "told">>().notNull().default({}),
    /** The number of the seat that made each move. */
    moveAuthors: integers("move_authors"),
    /** No number is given twice, as a deleted player's moves keep theirs. */
    nextSeat: integer("next_seat").notNull().default(0),
    proposal: jsonb("proposal").$type<Proposal>(),
    createdAt: instant("created_at").notNull(),
    /** When anyone first saw the grid. */
    startedAt: instant("started_at"),
    outcome: text("outcome", { enum: OUTCOMES }),
    finishedAt: instant("finished_at"),
    /** The board that Again has led to. */
    nextId: text("next_id"),
  },
  (table) => [index("shared_boards_host").on(table.hostId)],
);

/** A player at a shared board. Their attempt has no moves, but is what their links and buttons name. */
export const seats = pgTable(
  "seats",
  {
    attemptId: text("attempt_id")
      .primaryKey()
      .references(() => attempts.id, { onDelete: "cascade" }),
    boardId: text("board_id")
      .notNull()
      .references(() => sharedBoards.id, { onDelete: "cascade" }),
    number: integer("number").notNull(),
    /** As they joined. In a server, the one in `members` comes first. */
    name: text("name"),
    hasLeft: boolean("has_left").notNull().default(false),
    /** The Activity in which they last opened it. */
    instanceId: text("instance_id"),
  },
  (table) => [
    unique("seats_numbered").on(table.boardId, table.number),
    index("seats_instance").on(table.instanceId).where(sql`${table.instanceId} is not null`),
  ],
);

/** The servers in which an attempt's result shows. */
export const appearances = pgTable(
  "appearances",
  {
    attemptId: text("attempt_id")
      .notNull()
      .references(() => attempts.id, { onDelete: "cascade" }),
    guildId: guildId().notNull(),
    /** Whether a moderator has taken the result off this server's standings. */
    struck: boolean("struck").notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.attemptId, table.guildId] }),
    index("appearances_guild").on(table.guildId),
  ],
);

/** Every solve that earned points. It outlives a pruned practice attempt. */
export const results = pgTable(
  "results",
  {
    attemptId: text("attempt_id").primaryKey(),
    playerId: playerId(),
    kind: kind(),
    daily: boolean("daily").notNull(),
    date: date("date").notNull(),
    /** When that date ends in the place where it was solved. */
    dayEndsAt: instant("day_ends_at").notNull(),
    points: integer("points").notNull(),
    seconds: integer("seconds"),
    /** Where a practice solve counted. Its appearance is pruned with its attempt, but its points stay. */
    practiceGuildId: text("practice_guild_id").references(() => guilds.id, { onDelete: "set null" }),
  },
  (table) => [
    index("results_player").on(table.playerId, table.date),
    index("results_practice_guild")
      .on(table.practiceGuildId)
      .where(sql`${table.practiceGuildId} is not null`),
  ],
);

/** Running totals of `results`, so that a leaderboard reads one row a player however long its period. */
export const standings = pgTable(
  "standings",
  {
    guildId: guildId().notNull(),
    /** `all`, or a period and its first date, such as `week 2026-12-21`. */
    period: text("period").notNull(),
    /** A kind, or `all`. */
    kind: text("kind").notNull(),
    playerId: playerId(),
    points: integer("points").notNull(),
    dailies: integer("dailies").notNull(),
    timedDailies: integer("timed_dailies").notNull(),
    seconds: integer("seconds").notNull(),
    /** The part of `points` that practice earned. */
    practicePoints: integer("practice_points").notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.period, table.kind, table.playerId] }),
    index("standings_player").on(table.playerId),
  ],
);

/** Changes with a server's `standings`, so that a process knows which days of its copy to read again. */
export const revisions = pgTable(
  "revisions",
  {
    guildId: guildId().notNull(),
    /** A day, as `standings` names it, or `all` for a change to any number of them. */
    period: text("period").notNull(),
    /** Random, so that it does not come round again after a backup is restored. */
    revision: text("revision").notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.period] })],
);

/** Null once that player has deleted their data. */
const playerIdUntilDeleted = (name: string) =>
  text(name).references(() => players.id, { onDelete: "set null" });

/** Players whom a moderator keeps off a server's standings. Their totals are still kept, in case the bar is lifted. */
export const bars = pgTable(
  "bars",
  {
    guildId: guildId().notNull(),
    /** Of the server's and the player's ids, so that deleting one's data does not lift a bar. */
    hash: text("hash").notNull(),
    playerId: playerIdUntilDeleted("player_id"),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.hash] }), index("bars_player").on(table.playerId)],
);

export const moderationLog = pgTable(
  "moderation_log",
  {
    guildId: guildId().notNull(),
    /** From 1 in each server. */
    number: integer("number").notNull(),
    at: instant("at").notNull(),
    action: text("action", { enum: ["strike", "restore", "bar", "unbar"] }).notNull(),
    moderatorId: playerIdUntilDeleted("moderator_id"),
    playerId: playerIdUntilDeleted("player_id"),
    /** What was struck or restored: the result of a daily, which has a date, or a time on a challenge. */
    kind: text("kind").$type<KindName>(),
    date: date("date"),
    /** The entry outlives it. */
    challengeId: text("challenge_id"),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.number] }),
    index("moderation_log_player").on(table.playerId),
    index("moderation_log_moderator").on(table.moderatorId),
  ],
);

/** One row a server and date, made before anything is sent. */
export const posts = pgTable(
  "posts",
  {
    guildId: guildId().notNull(),
    date: date("date").notNull(),
    state: text("state", { enum: ["pending", "sent", "failed"] }).notNull(),
    queuedAt: instant("queued_at").notNull(),
    /** When to try to send it next, or null. Claiming it moves this ahead, as a lease. */
    dueAt: instant("due_at"),
    tries: integer("tries").notNull().default(0),
    /** The interaction in which an admin asked for it again. */
    requestId: text("request_id"),
    /** Noted before each try, and kept until it is known what became of it. */
    unanswered: jsonb("unanswered").$type<UnansweredTry>(),
    /** Of the latest copy. */
    channelId: text("channel_id"),
    messageId: text("message_id"),
    /** Where that day's results are shared. */
    threadId: text("thread_id"),
    problem: text("problem"),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.date] }),
    index("posts_due").on(table.state, table.dueAt).where(sql`${table.dueAt} is not null`),
  ],
);

/** One message of a day's news, made before it is sent. */
export const announcements = pgTable(
  "announcements",
  {
    id: text("id").primaryKey(),
    guildId: guildId().notNull(),
    date: date("date").notNull(),
    /** From 1 on each date. */
    number: integer("number").notNull(),
    createdAt: instant("created_at").notNull(),
    channelId: text("channel_id").notNull(),
    /** When to look for it in the channel, and a hash to know it by. Null once it is known what became of it. */
    dueAt: instant("due_at"),
    fingerprint: text("fingerprint"),
    isRefused: boolean("is_refused").notNull().default(false),
  },
  (table) => [
    unique("announcements_numbered").on(table.guildId, table.date, table.number),
    index("announcements_due").on(table.dueAt).where(sql`${table.dueAt} is not null`),
  ],
);

/** A daily's solve in one server, while it waits to be judged, and then only if it was announced. */
export const news = pgTable(
  "news",
  {
    guildId: guildId().notNull(),
    date: date("date").notNull(),
    playerId: playerId(),
    kind: kind(),
    arrivedAt: instant("arrived_at").notNull(),
    /** When to judge it next. Null once it is in an announcement. */
    dueAt: instant("due_at"),
    staleAt: instant("stale_at").notNull(),
    announcementId: text("announcement_id").references(() => announcements.id, { onDelete: "cascade" }),
    /** Whether it was alone on its puzzle's table, or at the top with `rivalId` next. */
    lead: text("lead", { enum: ["first", "lead"] }),
    rivalId: playerIdUntilDeleted("rival_id"),
    /** The seconds that it beat, if it was a personal best. */
    previousBest: integer("previous_best"),
    /** The milestone that it reached, in days. */
    streak: integer("streak"),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.date, table.playerId, table.kind] }),
    index("news_due").on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index("news_player").on(table.playerId),
    index("news_rival").on(table.rivalId).where(sql`${table.rivalId} is not null`),
    index("news_announcement").on(table.announcementId).where(sql`${table.announcementId} is not null`),
  ],
);

/** A message in Discord that is kept up to date with the rows that it shows. */
export const liveMessages = pgTable(
  "live_messages",
  {
    id: text("id").primaryKey(),
    subject: text("subject", { enum: ["post", "race", "challenge", "together", "news"] }).notNull(),
    /** A post's date, or the id of a race, challenge, shared board or announcement. */
    subjectId: text("subject_id").notNull(),
    guildId: guildId(),
    createdAt: instant("created_at").notNull(),
    /** Null where the bot cannot edit the message without a token. */
    channelId: text("channel_id"),
    messageId: text("message_id"),
    /** An interaction's, which edits it for a few minutes, even where the bot is not a member. */
    token: text("token"),
    tokenAt: instant("token_at"),
    /** A hash of what it shows, to save edits that would change nothing. */
    shown: text("shown"),
    editedAt: instant("edited_at"),
    /** Until then, an old request may still overwrite it. `shown` is not trusted while this is set. */
    doubtedUntil: instant("doubted_until"),
    /** When to look at it next. Null while nothing has changed since the last look began. */
    dueAt: instant("due_at"),
    leasedUntil: instant("leased_until"),
  },
  (table) => [
    index("live_messages_guild").on(table.guildId, table.subjectId),
    index("live_messages_due").on(table.subject, table.dueAt).where(sql`${table.dueAt} is not null`),
    index("live_messages_leased").on(table.leasedUntil).where(sql`${table.leasedUntil} is not null`),
  ],
);

/**
 * Who has been given a champion role, which Discord would tell only to a privileged intent. A row outlives a
 * player's deleted data until the role has been taken back.
 */
export const roleHolders = pgTable(
  "role_holders",
  {
    guildId: guildId().notNull(),
    roleId: text("role_id").notNull(),
    playerId: text("player_id").notNull(),
    /** The last date of the week that they won. Null until Discord has confirmed the role. */
    givenFor: date("given_for"),
    /** Until then, an unanswered request may still give them the role or take it. */
    doubtedUntil: instant("doubted_until"),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.roleId, table.playerId] }),
    index("role_holders_player").on(table.playerId),
  ],
);

/** A code given to `solve` or `play`, kept because a button's id is too short to hold it. */
export const pastedCodes = pgTable(
  "lookups",
  {
    id: text("id").primaryKey(),
    playerId: playerId(),
    kind: kind(),
    code: text("code").notNull(),
    options: jsonb("options").$type<Record<string, string>>().notNull(),
    /** Whether it was found to spoil nothing for this player. */
    cleared: boolean("cleared").notNull(),
    /** Only for a puzzle that the bot read from a picture or a message. */
    reading: jsonb("reading").$type<StoredReading>(),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [index("lookups_player").on(table.playerId)],
);

/** Keyed hashes of a player and a puzzle that they had seen before deleting their data. */
export const forfeits = pgTable("forfeits", {
  hash: text("hash").primaryKey(),
  expiresAt: instant("expires_at").notNull(),
});

/** A player who has cancelled their board links, until the last of those would have expired anyway. */
export const linkCancellations = pgTable("link_cancellations", {
  /** Keyed, since the row outlives their deleted data. */
  hash: text("hash").primaryKey(),
  /** New at each cancellation. Only the links that were given since carry it. */
  series: text("series").notNull(),
  expiresAt: instant("expires_at").notNull(),
});

/** Random values that belong to this installation. */
export const secrets = pgTable("secrets", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

/** When each rate-limited activity, shared by all processes, may next happen. */
export const rateLimits = pgTable("paces", {
  name: text("name").primaryKey(),
  nextAt: instant("next_at").notNull(),
});
