// Has the sample members play the story through the real bot, with commands and buttons, while the clock hurries.
import { hash } from "node:crypto";
import type { Db } from "../../db/db.ts";
import { findAttempt } from "../../db/queries/attempts.ts";
import { findGuild } from "../../db/queries/guilds.ts";
import { IDS } from "../../discord/custom-ids.ts";
import { FORM_FIELD } from "../../discord/pad/buttons.ts";
import { instantAt, puzzleOf, startOf, todayIn } from "../../game/index.ts";
import type { Board } from "../../puzzles/core/board.ts";
import type { Puzzle } from "../../puzzles/core/kind.ts";
import { after, SECOND } from "../../shared/clock.ts";
import { addDays } from "../../shared/dates.ts";
import type { Message, PlayerInChannel } from "../discord/index.ts";
import type { SampleGuild } from "../sample-guild.ts";
import type { Scheduled, SkippingClock } from "../skipping-clock.ts";
import { type Sitting, STORY } from "./story.ts";

const TYPICAL_SECONDS = { easy: 48, medium: 85, hard: 140, expert: 260 };
const ENDS_AT = 8 * 60 + 30;
/** Long enough for the scoreboard and the news to follow a solve. */
const PAUSE = 25 * SECOND;
/** Anyone is stuck for a while in the middle. */
const PROGRESS = [0.1, 0.25, 0.35, 0.35, 0.4, 0.5, 0.6, 0.75, 0.85];

const minutesOf = (time: Sitting["at"]) => 60 * Number(time.slice(0, 2)) + Number(time.slice(3));

/** From 0.85 to 1.15, as some puzzles take everyone longer than others do. */
const wobble = (code: string) => 0.85 + (0.3 * hash("sha256", code, "buffer").readUInt8()) / 255;

/** The id of the game or race that a message's buttons of that sort act on. */
const idIn = ({ buttons }: Message, { name }: { name: string }) =>
  buttons.find(({ customId }) => customId?.startsWith(`${name}:`))?.customId?.split(":")[1];

/** The board as it stands at each share of `PROGRESS` through its steps. */
function draftsOf(puzzle: Puzzle): string[] {
  const boards: Board[] = [];
  for (let board = puzzle.board(), step = board.hint(); step; step = board.hint()) {
    boards.push(board);
    board = board.after([step.move]);
  }
  return PROGRESS.flatMap((share) => boards[Math.floor(share * boards.length)]?.form() ?? []);
}

export class SampleWeek {
  /** The share of the story that has been played, while it is playing. */
  progress: number | undefined;
  readonly #sample: SampleGuild;
  readonly #clock: SkippingClock;
  readonly #bot: Scheduled;
  readonly #db: Db;
  #playing: Promise<void> | undefined;
  #isStopped = false;

  constructor(sample: SampleGuild, clock: SkippingClock, bot: Scheduled & { readonly db: Db }) {
    this.#sample = sample;
    this.#clock = clock;
    this.#bot = bot;
    this.#db = bot.db;
  }

  /** Whoever asks while it is playing waits for the same week. */
  play(): Promise<void> {
    this.progress ??= 0;
    this.#playing ??= this.#playStory().finally(() => {
      this.#playing = undefined;
      this.progress = undefined;
    });
    return this.#playing;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.allSettled([this.#playing]);
  }

  async #playStory(): Promise<void> {
    const clock = this.#clock;
    const guild = await findGuild(this.#db, this.#sample.guild.id);
    if (!guild?.nextPostAt)
      throw new Error("The daily post is off. As Ada, turn it on with /dailygrid setup.");
    const { calendar, kinds, postTime, announce } = guild;
    // The reply stays, so that the visitor sees what was changed.
    if (!announce)
      await this.#seats(this.#sample.admin.name)[0]?.command("dailygrid setup", { announce: true });
    const lastDay = STORY.length - 1;
    const nextSunday = () =>
      addDays(startOf({ period: "week", date: addDays(todayIn(calendar, clock.now()), 1) }), 6);
    const endsAt = () => instantAt(calendar, addDays(nextSunday(), lastDay), Math.max(ENDS_AT, postTime));

    await clock.hurry(endsAt, async (end) => {
      const first = nextSunday();
      clock.jumpTo(instantAt(calendar, first, 0));
      await this.#bot.tick();
      const sittings = STORY.flatMap((each, day) => each.map((sitting) => ({ ...sitting, day })));
      for (const [index, sitting] of sittings.entries()) {
        if (this.#isStopped) return;
        this.progress = index / sittings.length;
        await clock.passUntil(
          instantAt(calendar, addDays(first, sitting.day), minutesOf(sitting.at)),
          this.#bot,
        );
        await this.#sit(sitting, kinds);
      }
      await clock.passUntil(end, this.#bot);
    });
  }

  /** None for someone whom the visitor has had leave the server. */
  #seats(...names: readonly string[]): PlayerInChannel[] {
    const sample = this.#sample;
    return names
      .flatMap((name) => sample.members.filter((each) => each.name === name && sample.isMember(each)))
      .map((member) => member.in(sample.guild.channel));
  }

  async #sit({ who, puzzles, pace, twist, rivals = [] }: Sitting, kinds: readonly string[]): Promise<void> {
    const seats = this.#seats(who, ...rivals);
    const [seat] = this.#seats(who);
    if (!seat) return;
    const chosen = puzzles.flatMap((index) => kinds[index] ?? []);
    for (const kind of chosen) {
      const { message } = await seat.command(`${kind} daily`);
      await this.#playBoard(seat, message, pace, kind === chosen.at(-1) ? twist : undefined);
    }
    if (seats.length > 1) await this.#race(seat, seats, kinds[0]);
    // The visitor may play as any of them next.
    for (const message of seats.flatMap(({ messages }) => messages)) if (message.ephemeral) message.delete();
  }

  /** Uncovers the pad, and gives the game. Nothing if the bot refused to open it, or it is over. */
  async #begin(seat: PlayerInChannel, board: Message) {
    const id = idIn(board, IDS.control);
    const attempt = id && (await findAttempt(this.#db, id));
    if (!attempt || attempt.outcome) return undefined;
    await seat.pressRaw(board, IDS.control.write(attempt.id, "back"));
    const puzzle = puzzleOf(attempt);
    const verdict = puzzle.solve();
    if (!("solution" in verdict)) throw new Error(`${attempt.code} has no solution.`);
    return {
      id: attempt.id,
      puzzle,
      typical: TYPICAL_SECONDS[attempt.level ?? "medium"] * wobble(attempt.code) * SECOND,
      submit: () =>
        seat.command(`${attempt.kind} submit`, { answer: verdict.solution.answer, puzzle: attempt.id }),
    };
  }

  async #playBoard(
    seat: PlayerInChannel,
    board: Message,
    pace: number,
    twist: Sitting["twist"],
  ): Promise<void> {
    const game = await this.#begin(seat, board);
    if (!game || twist === "unfinished") return;
    if (twist === "hint") await seat.pressRaw(board.latest, IDS.control.write(game.id, "hint"));
    // A share shows how the solve went, so that one is typed in a little at a time.
    const drafts = twist === "share" ? draftsOf(game.puzzle) : [];
    const stretch = (game.typical * pace) / (drafts.length + 1);
    for (const draft of drafts) {
      await this.#think(stretch);
      const { modal } = await seat.pressRaw(board.latest, IDS.control.write(game.id, "type"));
      await seat.submit(modal, { [FORM_FIELD]: draft });
    }
    await this.#think(stretch);
    const { message: result } = await game.submit();
    if (twist === "share") await seat.pressRaw(result, IDS.control.write(game.id, "share"));
    await this.#pause();
  }

  /** The host, who is among the `racers`, comes last. */
  async #race(host: PlayerInChannel, racers: readonly PlayerInChannel[], kind = ""): Promise<void> {
    const { message: lobby } = await host.command(`${kind} race`);
    const id = idIn(lobby, IDS.race);
    if (!id) return;
    const rivals = racers.filter(({ user }) => user !== host.user);
    for (const rival of rivals) await rival.pressRaw(lobby.latest, IDS.race.write(id, "join"));
    await this.#pause();
    await host.pressRaw(lobby.latest, IDS.race.write(id, "start"));
    const games = [];
    for (const racer of [...rivals, host]) {
      const { message } = await racer.pressRaw(lobby.latest, IDS.race.write(id, "open"));
      games.push(await this.#begin(racer, message));
    }
    for (const [place, game] of games.filter((each) => each !== undefined).entries()) {
      await this.#think(game.typical * (place === 0 ? 0.7 : 0.1 * place));
      await game.submit();
    }
    await this.#pause();
  }

  async #think(milliseconds: number): Promise<void> {
    await this.#bot.idle();
    this.#clock.jumpTo(after(this.#clock.now(), milliseconds));
  }

  #pause(): Promise<void> {
    return this.#clock.passUntil(after(this.#clock.now(), PAUSE), this.#bot);
  }
}
