// Keeps a player's private message true while others can change it: the pad of a shared board, and a race's result.
// If the process ends first, the message stands as it was until the next press.
import type { RepliableInteraction } from "discord.js";
import { LRUCache } from "lru-cache";
import {
  type AttemptState,
  type Caller,
  type Game,
  isRacing,
  readAttempt,
  winnerOf,
} from "../../game/index.ts";
import type { Translate } from "../../messages/message.ts";
import { after, SECOND } from "../../shared/clock.ts";
import { toRequest } from "../request.ts";
import type { Responder } from "../responder.ts";
import { boardView } from "../views/board.ts";
import { boardButtons, type Viewer } from "../views/opening.ts";
import { raceEndingText } from "../views/race-ending.ts";
import { tableTalk } from "../views/table.ts";
import { TOKEN_LIFE } from "./edits.ts";
import type { Sender } from "./sender.ts";
import type { Timers } from "./timers.ts";

/** Discord would not take edits much quicker, so it is enough to ask the database. */
const LOOK_EVERY = 3 * SECOND;

/** Once first and second are settled, and so is the player's own place, a race's result has no more to say. */
function mayChange({ attempt, race = [], together }: AttemptState): boolean {
  if (together) return !attempt.outcome;
  const own = race.find(({ playerId }) => playerId === attempt.playerId);
  return race.some(isRacing) && (own?.mayBePassed || typeof winnerOf(race)?.margin !== "number");
}

/** All of the message that others can change. */
function gistOf(t: Translate, state: AttemptState): string {
  const { attempt, board, hint, together } = state;
  if (!together) return String(raceEndingText(t, state));
  const names = together.seats.map(({ name }) => name);
  return JSON.stringify([
    board.position,
    attempt.outcome,
    hint,
    attempt.screen.nudgeOnly,
    names,
    tableTalk(t, state),
  ]);
}

interface Answered {
  readonly caller: Caller;
  readonly interaction: RepliableInteraction;
  readonly respond: Responder;
}

export class PrivateBoards {
  readonly #game: Game;
  readonly #sender: Sender;
  readonly #timers: Timers;
  /** Where an edit may have overtaken the answer to a later press. */
  readonly #doubted = new LRUCache<string, true>({ max: 1000 });

  constructor(game: Game, sender: Sender, timers: Timers) {
    this.#game = game;
    this.#sender = sender;
    this.#timers = timers;
  }

  /** Follows the board that this interaction's own answer shows, in place of any earlier one of that game. */
  follow(answered: Answered, viewer: Viewer, shown: AttemptState, since = shown.now): void {
    const game = this.#game;
    const { caller, interaction, respond } = answered;
    const { t } = viewer;
    const attemptId = shown.attempt.id;
    this.forget(attemptId);
    if (!mayChange(shown)) return;
    this.#timers.set(attemptId, LOOK_EVERY, async (isWanted) => {
      if (game.clock.now() >= after(since, TOKEN_LIFE) || !(await respond.isDelivered())) return;
      const state = await readAttempt(game, { ...caller, attemptId });
      if (this.#doubted.delete(attemptId) || gistOf(t, state) !== gistOf(t, shown)) {
        const toBoard = state.attempt.outcome ? await boardButtons(viewer, state.attempt) : [];
        const view = await boardView(t, state, "pad", toBoard);
        if (isWanted()) await this.#sender.patchReplyOnce(interaction.token, toRequest(view));
        if (!isWanted()) this.#doubted.set(attemptId, true);
      }
      if (isWanted()) this.follow(answered, viewer, state, since);
    });
  }

  /** For when the message goes on to show something else. */
  forget(attemptId: string): void {
    this.#timers.cancel(attemptId);
  }
}
