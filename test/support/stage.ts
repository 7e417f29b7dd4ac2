// The real bot, on a real database, against the local Discord, with a clock that the test sets.

import { setImmediate as nextTurn } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from "vitest";
import { type Bot, startBot } from "../../bin/bot.ts";
import { attempts, dailies, secrets } from "../../src/db/schema.ts";
import type { Credentials } from "../../src/discord/rest.ts";
import { puzzleOf } from "../../src/game/attempts/state.ts";
import { findSetup } from "../../src/game/guilds/setup.ts";
import { openPuzzlePools } from "../../src/game/pool/pool.ts";
import { createLog } from "../../src/ops/log.ts";
import type { WebSettings } from "../../src/ops/settings.ts";
import { type Guild, LocalDiscord, type Message } from "../../src/playground/discord/index.ts";
import { after, HOUR, SECOND } from "../../src/shared/clock.ts";
import { type TestClock, testClock } from "./clock.ts";
import { type TestDatabase, testDatabase } from "./database.ts";
import { credentialsFor } from "./network.ts";
import { freePort } from "./postgres.ts";

/** A Wednesday, so the dailies are medium. */
export const TODAY = "2026-06-10";

export function answerTo(coded: { kind: string; code: string }): string {
  const verdict = puzzleOf(coded).solve();
  if (!("solution" in verdict)) throw new Error(`No solution to ${coded.code}`);
  return verdict.solution.answer;
}

/** A full grid of suns and moons that breaks a rule, different for each `n`. */
export function spoiled(answer: string, n = 0): string {
  const cells = [...answer.replaceAll("/", "")];
  cells[n] = cells[n] === "S" ? "M" : "S";
  return cells.join("");
}

export const buttonCalled = (message: Message, label: RegExp) =>
  message.latest.buttons.find((button) => label.test(button.label ?? ""));

/** The time limits of `threads` go by this, so that a test that lets a day pass cuts no job short. */
export const threadsClock = testClock();
/** Threads keep nothing between jobs and are slow to start from source, so every bot in this process borrows these. */
export const threads = { ...openPuzzlePools(threadsClock), close: async () => {} };

class Stage {
  database: TestDatabase;
  discord: LocalDiscord;
  credentials: Credentials;
  bot: Bot;
  guild: Guild;
  web?: WebSettings;
  errors: string[] = [];
  #now = new Date(`${TODAY}T10:00Z`);
  /** Tests tick when they mean to, and the waits between requests leave the time of day as they set it. */
  readonly clock: TestClock = { ...testClock(), now: () => this.#now, everyMinute: () => () => {} };

  readonly seedsUsed = new Map<string, number>();
  /** A daily is asked for by its date. Players' ids vary from run to run, so they are left out. */
  readonly #newSeed = (kind: string, askerId: string) => {
    const purpose = `${kind} ${askerId.replace(/^\d+$/, "")}`;
    this.seedsUsed.set(purpose, (this.seedsUsed.get(purpose) ?? 0) + 1);
    return `${process.env.TEST_SEED ?? ""} ${purpose} ${this.seedsUsed.get(purpose)}`;
  };

  get db() {
    return this.database.db;
  }

  /** Takes an instant, or a time of day in UTC on `TODAY`. */
  setTime(time: string) {
    this.#goTo(new Date(time.includes("T") ? `${time}Z` : `${TODAY}T${time}Z`));
  }

  pass(seconds: number) {
    this.#goTo(after(this.#now, seconds * SECOND));
  }

  /** As when the machine is suspended: the time of day goes on, and no timer knows it. */
  suspend(seconds: number) {
    this.#now = after(this.#now, seconds * SECOND);
  }

  /** On the way forward, timers fire. */
  #goTo(instant: Date) {
    const passing = instant.getTime() - this.#now.getTime();
    this.#now = instant;
    if (passing > 0) this.clock.jump(passing);
  }

  /** Like `pass`, once the bot has done what follows its replies, such as storing their tokens. */
  async wait(seconds: number) {
    await this.bot.idle();
    this.pass(seconds);
  }

  /** Lets time pass until the bot has deferred the interaction that it is at work on, and Discord knows it. */
  async untilDeferred() {
    const callbacks = () => this.discord.requests.filter(({ route }) => route === "callback").length;
    const before = callbacks();
    // The bot now asks whether the database is there. No more time may pass until it has heard, on whichever connection.
    const execute = this.db.execute.bind(this.db);
    const asked = vi.spyOn(this.db, "execute").mockImplementation(async (query) => execute(query));
    this.pass(1.1);
    await Promise.all(asked.mock.results.map(({ value }) => value));
    asked.mockRestore();
    await nextTurn();
    this.pass(0.7);
    await vi.waitUntil(() => callbacks() > before, { interval: 1, timeout: 30_000 });
  }

  async tickAt(time: string) {
    await this.bot.idle();
    this.setTime(time);
    // What a timer began on the way would otherwise race the tick.
    await this.bot.idle();
    await this.bot.tick();
  }

  async start() {
    const log = createLog({ level: "error", secrets: [] }, { write: (line) => this.errors.push(line) });
    // No process starts in no time, and the first requests of each count against Discord's limit.
    this.clock.jump(SECOND);
    const { db, clock, web } = this;
    const pools = { ...threads, newSeed: this.#newSeed };
    this.bot = await startBot({
      ...this.credentials,
      db,
      relay: this.database.relay,
      clock,
      log,
      web,
      pools,
    });
    await this.bot.tick();
  }

  async restart(meanwhile = () => {}) {
    await this.bot.stop();
    await meanwhile();
    await this.start();
  }

  /** A new member of a server, seated in its channel. */
  member(name: string, guild = this.guild, options = {}) {
    const user = this.discord.addUser(name);
    guild.join(user, options);
    return user.in(guild.channel);
  }

  /** The same person, in another server. */
  alsoIn(guild: Guild, { user }) {
    guild.join(user);
    return user.in(guild.channel);
  }

  admin(guild = this.guild) {
    return this.member("Admin", guild, { manageServer: true });
  }

  /** Agrees, if asked, to move the server's date. Unless told otherwise, it keeps announcements out of the channel. */
  async setUp(options = {}, guild = this.guild) {
    const admin = this.admin(guild);
    const first = (await findSetup(this, guild.id))?.channelId ? {} : { announce: false };
    const outcome = await admin.command("dailygrid setup", { channel: guild.channel, ...first, ...options });
    const confirm = buttonCalled(outcome.message, /^Move to/);
    return confirm ? admin.press(outcome.message, confirm) : outcome;
  }

  async serverIn(timezone: string) {
    const guild = this.discord.addGuild(timezone);
    await this.setUp({ timezone }, guild);
    return guild;
  }

  async daily(kind: string, date = TODAY) {
    const daily = (await this.db.select().from(dailies).where(eq(dailies.date, date))).find(
      (row) => row.kind === kind,
    );
    if (!daily) throw new Error(`The ${kind} of ${date} has not been made.`);
    return { ...daily, answer: answerTo(daily) };
  }

  /** The stored attempt behind a board. */
  async attempt(board: Message) {
    const id = board.buttons.find(({ customId }) => customId?.startsWith("pad:"))?.customId?.split(":")[1];
    const [attempt] = await this.db.select().from(attempts).where(eq(attempts.id, id));
    return { ...attempt, answer: answerTo(attempt) };
  }

  async type(seat, board: Message, text: string): Promise<Message> {
    const { modal } = await seat.press(board, "Type");
    return (await seat.submit(modal, { board: text })).message;
  }

  /** Opens today's daily, takes some seconds over it, and types the answer. */
  async solveDaily(seat, kind = "tango", seconds = 60): Promise<Message> {
    const { message } = await seat.command(`${kind} daily`);
    this.pass(seconds);
    return this.type(seat, message, (await this.attempt(message)).answer);
  }

  /** Empties the list of refusals, so that a test can own up to those that it provoked. */
  takeRefusals() {
    return this.discord.refusals.splice(0).map(({ code }) => code);
  }
}

/** One bot for the file. Each test starts with no players and a new server, and must leave no error behind. */
export function useStage({ web = false } = {}) {
  const stage = new Stage();
  beforeAll(async () => {
    stage.database = await testDatabase();
    stage.discord = await LocalDiscord.start({ clock: stage.clock });
    stage.credentials = credentialsFor(stage.discord, stage.clock);
    if (web) {
      const port = await freePort();
      stage.web = { publicUrl: `http://127.0.0.1:${port}`, host: "127.0.0.1", port };
    }
    await stage.start();
  });
  beforeEach(async () => {
    await stage.bot.tick();
    // The bot remembers the pictures of dailies, which it may trust never to change.
    const made = await stage.db.select().from(dailies);
    // It also holds the key that signs its links.
    const keys = await stage.db.select().from(secrets).where(eq(secrets.name, "board links"));
    await stage.database.reset();
    if (keys.length > 0) await stage.db.insert(secrets).values(keys);
    if (made.length > 0) await stage.db.insert(dailies).values(made);
    stage.seedsUsed.clear();
    // Every allowance fills again, and every cache lapses.
    stage.clock.jump(HOUR);
    stage.setTime("10:00");
    stage.guild = stage.discord.addGuild("Puzzlers");
  });
  afterEach(async () => {
    await stage.bot.idle();
    expect({ errors: stage.errors.splice(0), refusals: stage.discord.refusals.splice(0) }).toEqual({
      errors: [],
      refusals: [],
    });
  });
  afterAll(async () => {
    await stage.bot.stop();
    await stage.discord.close();
    await stage.database.close();
  });
  return stage;
}

export const textOf = async (outcome: Promise<{ message: Message }>) => (await outcome).message.text;
