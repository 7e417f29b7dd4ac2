// The pages of this process that are watching each topic, and what they are sent when it changes.
import * as games from "../../game/index.ts";
import type { Log } from "../../ops/log.ts";
import { type Cancel, SECOND } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";
import type { Pushed } from "../protocol.ts";
import { gameStateOf } from "./states.ts";
import type { Bearer } from "./tokens.ts";

export interface Watcher {
  readonly bearer: Bearer;
  /** Its game, as it was when it began to watch. */
  readonly state: games.AttemptState;
  /** Of the history that it was last sent. */
  revision?: string;
  send(pushed: Pushed): void;
  /** For when it may no longer see its game. */
  turnAway(): void;
}

interface Subject {
  readonly topic: string;
  /** The least time between two tellings. */
  readonly rest: number;
  tell(watchers: ReadonlySet<Watcher>): Promise<void>;
}

/** A race's and a day's standings differ for each reader and cost more, so their pages are only told to ask. */
const nudged = (topic: string, rest: number): Subject => ({
  topic,
  rest,
  async tell(watchers) {
    for (const watcher of watchers) watcher.send({ type: "changed" });
  },
});

/** A mark cannot wait for another round trip, so the board is read once and sent to all. */
const sharedBoard = (game: games.Game, id: string): Subject => ({
  topic: games.TOPICS.sharedBoard(id),
  rest: 0,
  async tell(watchers) {
    const upToDate = await games.readForWatchers(game, id);
    for (const watcher of watchers) {
      try {
        const state = await gameStateOf(game, watcher.bearer, upToDate(watcher.state), watcher.revision);
        watcher.revision = state.revision;
        watcher.send({ type: "state", state });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        watcher.turnAway();
      }
    }
  },
});

async function subjectsOf(
  game: games.Game,
  { bearer, state: { attempt, together } }: Watcher,
): Promise<Subject[]> {
  const { raceId, kind, date } = attempt;
  if (together) return [sharedBoard(game, together.board.id)];
  if (raceId) {
    const series = games.seriesOf(await games.raceRunBy(game, bearer, raceId));
    return [nudged(games.TOPICS.race(raceId), SECOND), nudged(games.TOPICS.rematch(series), 0)];
  }
  const isRanked = bearer.guildId && date && attempt.award;
  return isRanked ? [nudged(games.TOPICS.standings(bearer.guildId, kind, date), 5 * SECOND)] : [];
}

class Room {
  readonly watchers = new Set<Watcher>();
  readonly #game: games.Game;
  readonly #log: Log;
  readonly #subject: Subject;
  readonly #unfollow: Cancel;
  #isBusy = false;
  #hasChanged = false;
  #cancelRest: Cancel | undefined;

  constructor(game: games.Game, log: Log, subject: Subject) {
    this.#game = game;
    this.#log = log;
    this.#subject = subject;
    this.#unfollow = game.feed.follow(subject.topic, (pointer) => {
      this.#hasChanged ||= !pointer;
      if (!pointer) return void this.#tell();
      for (const watcher of this.watchers)
        if (watcher.state.attempt.seat !== pointer.seat) watcher.send({ type: "pointer", ...pointer });
    });
  }

  close(): void {
    this.#unfollow();
    this.#cancelRest?.();
  }

  /** One telling at a time, so that none overtakes another. The changes that come meanwhile make one more. */
  async #tell(): Promise<void> {
    if (this.#isBusy || !this.#hasChanged || this.watchers.size === 0) return;
    const { tell, rest } = this.#subject;
    [this.#isBusy, this.#hasChanged] = [true, false];
    await tell(this.watchers).catch((error: unknown) =>
      this.#log.warn({ error }, "Could not tell the pages"),
    );
    const goOn = () => {
      this.#isBusy = false;
      void this.#tell();
    };
    if (rest > 0) this.#cancelRest = this.#game.clock.setTimer(rest, goOn);
    else goOn();
  }
}

/** Gives a function that has a page watch its game, and gives the way to stop. */
export function createRooms(game: games.Game, log: Log): (watcher: Watcher) => Promise<Cancel> {
  const rooms = new Map<string, Room>();
  return async (watcher) => {
    const entered = (await subjectsOf(game, watcher)).map((subject) => {
      const room = rooms.get(subject.topic) ?? new Room(game, log, subject);
      rooms.set(subject.topic, room);
      room.watchers.add(watcher);
      return [subject.topic, room] as const;
    });
    return () => {
      for (const [topic, room] of entered) {
        if (!room.watchers.delete(watcher) || room.watchers.size > 0) continue;
        room.close();
        rooms.delete(topic);
      }
    };
  };
}
