// Buttons on old messages carry these ids for ever, so never change one. One that is removed says that it has expired.
import { z } from "zod";
import { MEASURES, PERIODS, ROLE_USES } from "../game/index.ts";
import { KIND_NAMES } from "../kinds/index.ts";
import { LANGUAGES } from "../kinds/parts/languages.ts";
import { LEVELS } from "../puzzles/core/kind.ts";
import { SIDES } from "../shared/grid.ts";

/** An id is its name and its arguments, joined by colons. */
export interface IdFormat<Args extends unknown[]> {
  readonly name: string;
  write(...args: Args): string;
  read(args: readonly string[]): Args | undefined;
}

const format = <Args extends unknown[]>(name: string, schema: z.ZodType<Args>): IdFormat<Args> => ({
  name,
  write: (...args) => [name, ...args].join(":"),
  read: (args) => schema.safeParse(args).data,
});

const id = z.string().regex(/^[\w-]{1,32}$/);
const kind = z.enum(KIND_NAMES);
const date = z.iso.date();
const language = z.enum(LANGUAGES);
const side = z.enum(SIDES);
const page = z.coerce.number().int().min(0).max(1_000_000);
/** Tells apart buttons that would otherwise have the same id, which Discord refuses. */
const slot = z.string();

const control = z.enum([
  "undo",
  "hint",
  "reveal",
  "type",
  "tool",
  "more",
  "back",
  "restart?",
  "restart",
  "give-up?",
  "give-up",
  "share",
  "correct",
  "copy",
]);
export type Control = z.infer<typeof control>;

const stepSet = z.enum(["key", "all"]);
export type StepSet = z.infer<typeof stepSet>;

/** What can be asked of a pasted code, and may be withheld. */
const wish = z.enum(["solve", "play", "nudge", "hint", "draw"]);
export type Wish = z.infer<typeof wish>;

const readingControl = z.enum([...wish.options, "show", "correct"]);
export type ReadingControl = z.infer<typeof readingControl>;

export const NO_ROLE = "none";

const leaderboard = [id, z.enum(PERIODS), kind.or(z.literal("all")), z.enum(MEASURES), page, slot] as const;

export const HELP_SUBJECTS = ["points", "friends", "more"] as const;
export type HelpSubject = (typeof HELP_SUBJECTS)[number];

export const IDS = {
  /** A daily, while its day lasts. */
  play: format("play", z.tuple([kind, date])),
  /** A daily, even if it has closed. */
  archive: format("archive", z.tuple([kind, date])),
  practice: format("new", z.tuple([kind, z.string(), z.enum([...LEVELS, "usual"])])),
  resume: format("resume", z.tuple([id])),

  cell: format("cell", z.tuple([id, z.string()])),
  /** For a cell that has been picked: one of its pad's choices, or `erase` or `cancel`. */
  choice: format("choice", z.tuple([id, z.string(), id])),
  walk: format("walk", z.tuple([id, side])),
  jump: format("jump", z.tuple([id, side])),
  control: format("pad", z.tuple([id, control])),
  typed: format("typed", z.tuple([id, slot])),

  /** A pasted code's reasoning. */
  steps: format("steps", z.tuple([id, page, slot])),
  keySteps: format("key-steps", z.tuple([id, page, slot])),
  /** A finished game's. */
  review: format("review", z.tuple([id, stepSet, page, slot])),
  reveal: format("reveal", z.tuple([id, wish])),
  /** A puzzle that was read from a picture or a message. */
  reading: format("reading", z.tuple([id, readingControl])),
  corrected: format("corrected", z.tuple([id, slot])),
  alternative: format("alternative", z.tuple([id, z.enum(["solve", "reading"])])),
  /** The current day, week or month. */
  standings: format("standings", z.tuple(leaderboard)),
  standingsOn: format("standings-on", z.tuple([date, ...leaderboard])),
  standingsBetween: format("standings-between", z.tuple([date, date, ...leaderboard])),
  /** A day's whole table, as one player asked for it: all its puzzles at a glance, or a page of one. */
  today: format("today", z.tuple([id, date, kind.or(z.literal("all")), page, slot])),
  champions: format(
    "champions",
    z.tuple([id, z.enum(["week", "month"]), date.or(z.literal("latest")), slot]),
  ),
  moderate: format("moderate", z.tuple([z.enum(["strike", "restore"]), id, kind, date])),
  /** A player's time on a challenge. */
  moderateTime: format("moderate-time", z.tuple([z.enum(["strike", "restore"]), id, id])),
  /** A player's daily, after so many moves. */
  replay: format("replay", z.tuple([id, kind, date, page, slot])),
  moderationLog: format("moderation-log", z.tuple([page])),
  race: format("race", z.tuple([id, z.enum(["join", "leave", "start", "open", "refresh"])])),
  /** After the race with that id. */
  rematch: format("rematch", z.tuple([id])),
  challenge: format("challenge", z.tuple([id, z.enum(["play", "refresh"])])),
  /** On a shared board's invitation. */
  together: format("together", z.tuple([id, z.enum(["join", "leave", "again", "refresh"])])),
  /** On a pad, to the proposal with that number. */
  answer: format("answer", z.tuple([id, page, z.enum(["restart", "give up", "no"])])),
  /** Posts a reading. */
  postChallenge: format("post-challenge", z.tuple([id])),
  /** The puzzle of an attempt that was shared. */
  shared: format("shared", z.tuple([id])),
  /** A puzzle's techniques. As a menu, it opens the lesson that was chosen. */
  learn: format("learn", z.tuple([kind.or(z.literal("all"))])),
  /** The seed is `lesson` for the example, and `fresh` for a new drill. `answer` is the place of a choice, or `ask`. */
  drill: format("drill", z.tuple([kind, z.string().max(40), id, z.literal("ask").or(page)])),
  /** For the technique that held up a finished game. */
  weakest: format("weakest", z.tuple([id])),
  help: format("help", z.tuple([kind.or(z.enum(["game", ...HELP_SUBJECTS]))])),
  /** The rules of the puzzles in the post of that date. */
  dailyRules: format("daily-rules", z.tuple([date])),
  raceRules: format("race-rules", z.tuple([kind])),
  /** The welcome's menus, each with the language and the channel that have been picked so far. */
  welcomeChannel: format("welcome-channel", z.tuple([language.or(z.literal("unchosen"))])),
  welcomeLanguage: format("welcome-language", z.tuple([id])),
  welcomeZone: format("welcome-zone", z.tuple([id, language])),
  confirmSetup: format("confirm-setup", z.tuple([id])),
  startPosting: format("start-posting", z.tuple([])),
  confirmRole: format("confirm-role", z.tuple([z.enum(ROLE_USES), id])),
  /** In place of that role, or of `NO_ROLE`. */
  makeRole: format("make-role", z.tuple([z.enum(ROLE_USES), id])),
  ping: format("ping", z.tuple([])),
  forget: format("forget", z.tuple([z.enum(["yes", "no"])])),
};
