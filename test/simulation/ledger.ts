// What each player has done and been told, and the points that docs/playing.md gives for it. It shares no code
// with the game. Where a request went unanswered it keeps bounds, and the database must fall within them.
import { DateTime } from "luxon";
import type { Message } from "../../src/playground/discord/index.ts";
import type { Kind, Puzzle } from "../../src/puzzles/core/kind.ts";
import type { Live } from "../../src/web/client/live.ts";
import type { Session } from "../../src/web/client/session.ts";
import type { Browser } from "./browser.ts";
import type { Person } from "./person.ts";

export type Ending = "solved" | "gave up";

export interface Mark {
  /** It means the same on any board. */
  readonly move: string;
  /** Only for a move on a page. */
  readonly made?: { readonly on: Browser; readonly step: number };
  isAcknowledged: boolean;
}

export interface Game {
  readonly id: string;
  readonly player: Person;
  readonly kind: Kind;
  readonly puzzle: Puzzle;
  readonly mode: string;
  readonly date?: string;
  /** Its latest private message. */
  message: Message;
  /** From the first asking to the first answer. */
  readonly opened: { readonly from: number; readonly by: number };
  /** Likewise for the first sight of its grid, which is when its clock starts. */
  shown?: { readonly from: number; readonly by: number };
  /** In the order in which the hand made them. */
  readonly marks: Mark[];
  /** When each ending was first tried. */
  readonly tried: Partial<Record<Ending, number>>;
  told?: { readonly ending: Ending; readonly at: number };
  readonly hints: { least: number; most: number };
  readonly wrongAnswers: Set<string>;
  isStruck?: boolean;
  /** If a process died as it was being shared, it can be noted as shared and never be sent. */
  mayHaveLostShare?: boolean;
}

export interface SharedGame {
  readonly id: string;
  readonly invitation: Message;
  /** Those that are open, until they have been checked. */
  readonly pages: { browser: Browser; session: Session; live: Live }[];
  /** The moves made on pages, with the real time of each. */
  readonly marks: { move: string; step: number; author: number; at: number; isAcknowledged: boolean }[];
}

/** How the database says that the doubts fell out. */
export interface Resolved extends Game {
  readonly openedAt: number;
  readonly endedAt?: number;
  readonly ending?: Ending;
  readonly hintsPaid: number;
}

export interface Score {
  readonly game: Resolved;
  readonly date: string;
  readonly points: number;
}

const POINTS_FROM_MONDAY = [100, 100, 150, 150, 200, 200, 200];

export const dayAfter = (date: string, days = 1): string =>
  DateTime.fromISO(date, { zone: "UTC" }).plus({ days }).toISODate();

export const mondayOf = (date: string): string =>
  DateTime.fromISO(date, { zone: "UTC" }).startOf("week").toISODate();

export const fullPointsOn = (date: string): number => POINTS_FROM_MONDAY[DateTime.fromISO(date).weekday - 1];

function dailyPoints({ date, hintsPaid, wrongAnswers }: Resolved): number {
  const full = fullPointsOn(date);
  const costs = hintsPaid * Math.round((full * 15) / 100) + (wrongAnswers.size * full) / 10;
  return Math.max(full / 10, full - costs);
}

export class Ledger {
  games: Game[] = [];
  readonly sharedGames: SharedGame[] = [];
  /** For each date, how many more copies of its post the admin may have asked for. */
  readonly postsAskedFor = new Map<string, number>();
  /** When the admin knew announcements to be off. */
  readonly silences: { readonly from: number; until: number }[] = [];
  readonly barred = new Set<Person>();
  readonly #zone: string;
  /** Dailies that were seen before their player's data was deleted. */
  readonly #forfeits = new Set<string>();

  constructor(zone: string) {
    this.#zone = zone;
  }

  dateAt(instant: number): string {
    return DateTime.fromMillis(instant, { zone: this.#zone }).toISODate();
  }

  /** Six hours after its midnight. */
  deadlineOf(date: string): number {
    return DateTime.fromISO(dayAfter(date), { zone: this.#zone }).plus({ hours: 6 }).toMillis();
  }

  gamesOf(player: Person): Game[] {
    return this.games.filter((game) => game.player === player);
  }

  forget(player: Person): void {
    for (const { kind, date } of this.gamesOf(player).filter(({ shown }) => shown))
      this.#forfeits.add(`${player.name} ${kind.name} ${date}`);
    this.games = this.games.filter((game) => game.player !== player);
  }

  #canScore({ player, kind, mode, date, openedAt }: Resolved, at: number): boolean {
    const isForfeit = this.#forfeits.has(`${player.name} ${kind.name} ${date}`);
    return mode === "daily" && !isForfeit && this.dateAt(openedAt) === date && at < this.deadlineOf(date);
  }

  /** What one player's games have earned. */
  scoresOf(games: readonly Resolved[]): Score[] {
    const scores: Score[] = [];
    const solves = games.filter(({ ending }) => ending === "solved").sort((a, b) => a.endedAt - b.endedAt);
    for (const game of solves) {
      const { mode, endedAt, puzzle, kind } = game;
      if (mode === "practice") {
        const date = this.dateAt(endedAt);
        const earlier = scores.filter((score) => score.game.mode === mode && score.date === date);
        const isLarge = Math.min(puzzle.size.width, puzzle.size.height) >= kind.sizes.shortestScoring;
        if (isLarge && game.hintsPaid === 0 && earlier.length < 5) scores.push({ game, date, points: 10 });
      } else if (this.#canScore(game, endedAt)) {
        scores.push({ game, date: game.date, points: dailyPoints(game) });
      }
    }
    return scores;
  }
}
