// Which techniques hold a player up. It is all read from their games' histories.

import type { Technique } from "../../messages/message.ts";
import type { KindName, Puzzle } from "../core/kind.ts";
import type { History } from "../history.ts";

export interface Stumble {
  readonly kind: KindName;
  readonly technique: Technique;
  readonly hints: number;
  /** The games in which it was the next step during the longest pause, and those pauses' seconds in all. */
  readonly pauses: number;
  readonly seconds: number;
}

/** In seconds. A shorter pause is no trouble, and in a longer one the player was away. */
const [MIN_PAUSE, MAX_PAUSE] = [15, 600];
/** Whoever takes more is being led by the hand, and each costs a search. */
const MAX_HINTS = 5;
/** In seconds of pause. */
const WEIGHT_OF_A_HINT = 60;

/** How many of the latest games are looked at, so that an old weakness drops out. */
export const GAMES_STUDIED = 40;

export interface FinishedGame {
  readonly history: History;
  /** The places in the history of the moves that came next after a hint. */
  readonly hinted: readonly number[];
  readonly solved: boolean;
}

export function stumblesIn(puzzle: Puzzle, game: FinishedGame): Stumble[] {
  const { hinted } = game;
  // Giving up ends with the solution, which is no move of the player's.
  const history = game.solved ? game.history : game.history.slice(0, -1);
  function at(place: number, cost: Pick<Stumble, "hints" | "pauses" | "seconds">): Stumble[] {
    const board = puzzle.board(history.slice(0, place).map(({ move }) => move));
    const hint = board.hint();
    if (!hint || hint.corrects || hint.effort === 0 || hint.technique === "guess") return [];
    return [{ kind: board.scene().kind, technique: hint.technique, ...cost }];
  }
  // The time before the first move goes on reading the board.
  const [longest] = history
    .map(({ time }, place) => ({ place, seconds: Math.round(time - (history[place - 1]?.time ?? time)) }))
    .filter(({ place, seconds }) => seconds >= MIN_PAUSE && seconds <= MAX_PAUSE && !hinted.includes(place))
    .sort((a, b) => b.seconds - a.seconds);
  return [
    ...hinted.slice(0, MAX_HINTS).flatMap((place) => at(place, { hints: 1, pauses: 0, seconds: 0 })),
    ...(longest ? at(longest.place, { hints: 0, pauses: 1, seconds: longest.seconds }) : []),
  ];
}

/** One for each technique of each puzzle, the weakest first. */
export function ranked(stumbles: readonly Stumble[]): Stumble[] {
  const totals = new Map<string, Stumble>();
  for (const each of stumbles) {
    const key = `${each.kind} ${each.technique}`;
    const { hints = 0, pauses = 0, seconds = 0 } = totals.get(key) ?? {};
    totals.set(key, {
      ...each,
      hints: hints + each.hints,
      pauses: pauses + each.pauses,
      seconds: seconds + each.seconds,
    });
  }
  const weightOf = ({ hints, seconds }: Stumble) => hints * WEIGHT_OF_A_HINT + seconds;
  return [...totals.values()].sort((a, b) => weightOf(b) - weightOf(a));
}
