// A race, from its lobby to its end.

import type { Db, Race } from "../../db/db.ts";
import { insertAttempt } from "../../db/queries/attempts.ts";
import { ensureGuild } from "../../db/queries/guilds.ts";
import { markDue } from "../../db/queries/live-messages.ts";
import {
  addEntrant,
  entrantsOf,
  insertRace,
  leaseRace,
  lockRace,
  removeEntrant,
  takeEntrantTokens,
  updateRace,
} from "../../db/queries/races.ts";
import { message } from "../../messages/message.ts";
import { after, MINUTE } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";
import { sizeName } from "../../shared/grid.ts";
import { newId } from "../../shared/ids.ts";
import { generatePuzzle, type PuzzleChoice } from "../attempts/new-puzzles.ts";
import { type Opened, openedOf, reopen } from "../attempts/open.ts";
import { type Caller, type PlayerTransaction, withPlayerLock } from "../caller.ts";
import { publishOnCommit, TOPICS } from "../feed.ts";
import type { Game } from "../game.ts";
import { nextJob } from "../jobs.ts";
import { assertRoomForRace } from "../players/holdings.ts";
import { isRacing } from "./place.ts";
import { type Racer, rankRacers } from "./ranking.ts";

/** Shorter than the 15 minutes for which a chat lets the bot deliver an entrant's board. */
export const LOBBY_LIFE = 10 * MINUTE;
const ABANDONED_AFTER = 12 * MINUTE;
const MAX_ENTRANTS = 20;

export interface Lobby {
  readonly race: Race;
  readonly racers: readonly Racer[];
}

export const lobbyOf = async (db: Db, race: Race, now: Date): Promise<Lobby> => ({
  race,
  racers: rankRacers(await entrantsOf(db, race.id), now),
});

export function isOver({ race, racers }: Lobby, now: Date): boolean {
  if (race.state === "lobby") return racers.length === 0 || now >= after(race.createdAt, LOBBY_LIFE);
  const lastMove = Math.max(0, ...racers.map(({ attempt }) => attempt?.touchedAt.getTime() ?? 0));
  return !racers.some(isRacing) || now.getTime() >= lastMove + ABANDONED_AFTER;
}

/** Locks the race, and ends it if its time has come. */
export async function currentLobby(tx: Db, id: string, now: Date): Promise<Lobby | undefined> {
  const race = await lockRace(tx, id);
  const lobby = race && (await lobbyOf(tx, race, now));
  if (!lobby || lobby.race.state === "over" || !isOver(lobby, now)) return lobby;
  await takeEntrantTokens(tx, id);
  await markDue(tx, "race", id, now);
  return { ...lobby, race: await updateRace(tx, lobby.race, { state: "over", checkAt: null }) };
}

async function waitingLobby(tx: Db, id: string, now: Date): Promise<Lobby> {
  const lobby = await currentLobby(tx, id, now);
  if (lobby?.race.state === "lobby") return lobby;
  throw new Refusal(lobby?.race.state === "running" ? message("race.begun") : message("race.over"));
}

export const reviewRace = (game: Game, id: string): Promise<Lobby | undefined> =>
  game.db.transaction((tx) => currentLobby(tx, id, game.clock.now()));

/** Ends those that have been abandoned. The others' lobbies may have missed a move, if a process died. */
export async function reviewDueRaces(game: Game): Promise<void> {
  await nextJob(game, leaseRace, async ({ id }, now) => {
    await reviewRace(game, id);
    await markDue(game.db, "race", id, now);
  });
}

export async function hostRace(
  game: Game,
  caller: Caller,
  choice: PuzzleChoice,
  language: string,
): Promise<Race> {
  const { kind, size, level } = choice;
  const { code } = await generatePuzzle(game, caller.playerId, choice);
  return withPlayerLock(game, caller, async ({ tx, now, guildId, player }) => {
    await assertRoomForRace(tx, player.id);
    if (guildId) await ensureGuild(tx, guildId);
    const puzzle = { kind: kind.name, size: sizeName(size), level, code };
    const times = { createdAt: now, checkAt: after(now, LOBBY_LIFE) };
    const race = await insertRace(tx, {
      id: newId(),
      state: "lobby",
      guildId,
      hostId: player.id,
      language,
      ...puzzle,
      ...times,
    });
    await addEntrant(tx, race.id, player.id, now);
    return race;
  });
}

async function noteLobbyChanged(tx: Db, { id, series }: Race, now: Date): Promise<void> {
  await markDue(tx, "race", id, now);
  if (series) publishOnCommit(tx, TOPICS.rematch(series));
}

/** The lobby must be locked. Entering twice changes nothing. */
export async function enter({ tx, now, player }: PlayerTransaction, { race, racers }: Lobby): Promise<void> {
  if (racers.some(({ playerId }) => playerId === player.id)) return;
  if (racers.length >= MAX_ENTRANTS) throw new Refusal(message("race.full", { max: MAX_ENTRANTS }));
  await assertRoomForRace(tx, player.id);
  await addEntrant(tx, race.id, player.id, now);
  await noteLobbyChanged(tx, race, now);
}

/** `alsoStore` lets a front end note how to reach the player, before the race can start. */
export function joinRace(
  game: Game,
  caller: Caller,
  id: string,
  alsoStore: (tx: Db) => Promise<void>,
): Promise<Race> {
  return withPlayerLock(game, caller, async (locked) => {
    const lobby = await waitingLobby(locked.tx, id, locked.now);
    await enter(locked, lobby);
    await alsoStore(locked.tx);
    return lobby.race;
  });
}

/** If the host leaves, whoever joined next takes over. */
export function leaveRace(game: Game, caller: Caller, id: string): Promise<void> {
  return withPlayerLock(game, caller, async ({ tx, now, player }) => {
    const { race, racers } = await waitingLobby(tx, id, now);
    const others = racers.filter(({ playerId }) => playerId !== player.id);
    if (others.length === racers.length) throw new Refusal(message("race.notJoined"));
    await removeEntrant(tx, id, player.id);
    if (race.hostId === player.id && others[0]) await updateRace(tx, race, { hostId: others[0].playerId });
    await noteLobbyChanged(tx, race, now);
  });
}

/** Gives each entrant's board. */
export function startRace(game: Game, caller: Caller, id: string): Promise<Opened[]> {
  return withPlayerLock(game, caller, async ({ tx, now, player }) => {
    const { race } = await waitingLobby(tx, id, now);
    const entrants = await entrantsOf(tx, id);
    if ((race.hostId ?? entrants[0]?.playerId) !== player.id) throw new Refusal(message("race.onlyHost"));
    if (entrants.length < 2) throw new Refusal(message("race.needsTwo"));

    const { kind, code, level } = race;
    const clockStarted = { firstOpenedAt: now, lastOpenedAt: now, touchedAt: now };
    const boards = [];
    for (const { playerId } of entrants) {
      const attempt = await insertAttempt(tx, {
        id: newId(),
        mode: "race",
        raceId: id,
        playerId,
        kind,
        code,
        level,
        ...clockStarted,
      });
      boards.push(await openedOf(tx, attempt, now));
    }
    await updateRace(tx, race, { state: "running", startedAt: now, checkAt: now });
    await noteLobbyChanged(tx, race, now);
    return boards;
  });
}

export async function openRaceBoard(game: Game, caller: Caller, id: string): Promise<Opened> {
  const entrant = (await entrantsOf(game.db, id)).find(({ playerId }) => playerId === caller.playerId);
  if (!entrant?.attempt) throw new Refusal(message("race.notEntrant"));
  return reopen(game, caller, entrant.attempt.id);
}

/** The racers as they stand, with no lock taken, for a page that asks often. */
export const racersIn = async ({ db, clock }: Game, id: string): Promise<Racer[]> =>
  rankRacers(await entrantsOf(db, id), clock.now());
