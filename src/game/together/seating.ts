// How a shared board begins, and how players come to it and go.
import type { Attempt, Db, SharedBoard } from "../../db/db.ts";
import { ensureGuild } from "../../db/queries/guilds.ts";
import { markDue } from "../../db/queries/live-messages.ts";
import {
  countBoardsHosted,
  findSeated,
  findTable,
  insertSeat,
  insertSharedBoard,
  type Seat,
  type Table,
  tableInInstance,
  updateSeat,
  updateSharedBoard,
} from "../../db/queries/shared-boards.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { message } from "../../messages/message.ts";
import { canBeShared } from "../../puzzles/authors.ts";
import type { Kind, Level } from "../../puzzles/core/kind.ts";
import { after, DAY } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";
import { sizeName } from "../../shared/grid.ts";
import { newId } from "../../shared/ids.ts";
import type { AttemptRequest } from "../attempts/decision.ts";
import { choosePuzzle, generatePuzzle, type PuzzleChoice } from "../attempts/new-puzzles.ts";
import { begin, type Opened, open } from "../attempts/open.ts";
import { assertOwn, ownAttempt, puzzleOf } from "../attempts/state.ts";
import { type Caller, type PlayerTransaction, withPlayerLock } from "../caller.ts";
import { publishOnCommit, TOPICS } from "../feed.ts";
import type { Game } from "../game.ts";
import { isPresent, MAX_PLAYERS } from "./table.ts";

const MAX_BOARDS_A_DAY = 50;

/** Someone who sits down. In an Activity, the rest of its instance are then offered the board. */
export interface Guest extends Caller {
  readonly instanceId?: string | undefined;
  /** For the seat alone, where `name` is not known. */
  readonly seatName?: string | undefined;
}

/** Where the invitation goes, and in which language. */
export type Venue = Pick<SharedBoard, "channelId" | "language">;

export interface Seated {
  readonly board: SharedBoard;
  readonly opened: Opened;
  /** Whether this call made the board, and so must give it an invitation. */
  readonly isNew: boolean;
}

export function chooseSharedPuzzle(kind: Kind, size?: string, level?: Level): PuzzleChoice {
  if (!canBeShared(kind)) throw new Refusal(message("together.onePath"));
  return choosePuzzle(kind, size ?? sizeName(kind.sizes.together ?? kind.sizes.usual), level);
}

async function lockedTable(tx: Db, id: string): Promise<Table> {
  await updateSharedBoard(tx, id);
  const table = await findTable(tx, id);
  if (!table) throw new Refusal(message("together.gone"));
  return table;
}

async function noteChange({ tx, now }: PlayerTransaction, id: string): Promise<void> {
  await markDue(tx, "together", id, now);
  publishOnCommit(tx, TOPICS.sharedBoard(id));
}

/** At a full table, whoever has been away longest gives up their place. Gives those who stay. */
async function makeRoom({ tx, now }: PlayerTransaction, seated: readonly Seat[]): Promise<readonly Seat[]> {
  if (seated.length < MAX_PLAYERS) return seated;
  const [longest, ...rest] = seated.toSorted((a, b) => a.touchedAt.getTime() - b.touchedAt.getTime());
  if (!longest || isPresent(longest, now)) throw new Refusal(message("together.full", { max: MAX_PLAYERS }));
  await updateSeat(tx, longest.attemptId, { hasLeft: true });
  return rest;
}

/** A seat's colour goes by its number, so one is passed over while its colour is at the table. */
function nextNumber({ nextSeat }: SharedBoard, seated: readonly Seat[]): number {
  const free = Array.from({ length: MAX_PLAYERS }, (_, more) => nextSeat + more).find((number) =>
    seated.every((seat) => seat.number % MAX_PLAYERS !== number % MAX_PLAYERS),
  );
  return free ?? nextSeat;
}

/** Sitting down twice changes nothing, and whoever comes back has their own seat and marks again. */
async function sit(locked: PlayerTransaction, guest: Guest, id: string): Promise<Omit<Seated, "isNew">> {
  const { tx } = locked;
  const { board, seats } = await lockedTable(tx, id);
  const own = seats.find(({ playerId }) => playerId === guest.playerId);
  const reopened = async ({ attemptId }: Seat) => ({
    board,
    opened: await open(locked, await ownAttempt(tx, guest, attemptId)),
  });
  if (board.outcome && own) return reopened(own);
  if (board.outcome) throw new Refusal(message("together.over"));

  const seated = await makeRoom(
    locked,
    seats.filter((seat) => !seat.hasLeft && seat !== own),
  );
  await noteChange(locked, id);
  if (own) {
    await updateSeat(tx, own.attemptId, { hasLeft: false, instanceId: guest.instanceId });
    return reopened(own);
  }
  const { kind, code, level } = board;
  const attempt = await begin(locked, { mode: "together", kind, code, level });
  const [number, name] = [nextNumber(board, seated), guest.name ?? guest.seatName];
  await insertSeat(tx, { attemptId: attempt.id, boardId: id, number, name, instanceId: guest.instanceId });
  await updateSharedBoard(tx, id, { nextSeat: number + 1 });
  return { board, opened: await open(locked, attempt) };
}

type NewBoard = Venue & Pick<SharedBoard, "guildId" | "kind" | "code" | "level">;

async function addBoard({ tx, now, player }: PlayerTransaction, board: NewBoard): Promise<string> {
  if ((await countBoardsHosted(tx, player.id, after(now, -DAY))) >= MAX_BOARDS_A_DAY)
    throw new Refusal(message("together.tooMany", { max: MAX_BOARDS_A_DAY }));
  if (board.guildId) await ensureGuild(tx, board.guildId);
  return (await insertSharedBoard(tx, { ...board, id: newId(), hostId: player.id, createdAt: now })).id;
}

export async function hostTogether(
  game: Game,
  guest: Guest,
  choice: PuzzleChoice,
  venue: Venue,
): Promise<Seated> {
  const { code } = await generatePuzzle(game, guest.playerId, choice);
  const puzzle = { kind: choice.kind.name, code, level: choice.level };
  return withPlayerLock(game, guest, async (locked) => {
    const id = await addBoard(locked, { ...venue, ...puzzle, guildId: guest.guildId ?? null });
    return { ...(await sit(locked, guest, id)), isNew: true };
  });
}

/** For a press of Join, which only someone who can see the invitation can make. */
export const joinTogether = (game: Game, guest: Guest, id: string): Promise<Seated> =>
  withPlayerLock(game, guest, async (locked) => ({ ...(await sit(locked, guest, id)), isNew: false }));

/** The board that others in the same Activity are at. */
export async function offerTo({ db }: Game, { instanceId, guildId }: Guest): Promise<Table | undefined> {
  const table = instanceId ? await tableInInstance(db, instanceId) : undefined;
  // A board of another server is none of this one's business.
  return table?.board.guildId === (guildId ?? null) ? table : undefined;
}

export async function joinOffered(game: Game, guest: Guest, id: string): Promise<Seated> {
  if ((await offerTo(game, guest))?.board.id !== id) throw new Refusal(message("together.over"));
  return joinTogether(game, guest, id);
}

/** For one of the guest's own games, which they have just opened. */
export async function noteInstance(
  { db }: Game,
  { instanceId }: Guest,
  { id, mode }: Attempt,
): Promise<void> {
  if (instanceId && mode === "together") await updateSeat(db, id, { instanceId });
}

/** Their marks stay, under their name. */
export async function leaveTogether(game: Game, caller: Caller, id: string): Promise<void> {
  const left = await withPlayerLock(game, caller, async (locked) => {
    const { board, seats } = await lockedTable(locked.tx, id);
    const own = seats.find(({ playerId }) => playerId === caller.playerId);
    if (board.outcome) throw new Refusal(message("together.over"));
    if (!own) throw new Refusal(message("together.notJoined"));
    await updateSeat(locked.tx, own.attemptId, { hasLeft: true });
    await noteChange(locked, id);
    return board;
  });
  game.events.emit("sharedBoardChanged", left);
}

/** The table at which one of the player's own games is played. */
export async function tableOf({ db }: Game, request: AttemptRequest) {
  const row = await findSeated(db, request.attemptId);
  assertOwn(request, row?.attempt.playerId);
  return { board: row.board, seat: row.seats.find(({ attemptId }) => attemptId === request.attemptId) };
}

/** The last of the boards that Again has led to from this one. */
export async function latestAfter(db: Db, id: string): Promise<SharedBoard> {
  let { board } = (await findTable(db, id)) ?? {};
  if (!board) throw new Refusal(message("together.gone"));
  for (let next = board.nextId; next; ) {
    const later: Table | undefined = await findTable(db, next);
    board = later?.board ?? board;
    next = later?.board.nextId ?? null;
  }
  return board;
}

/** Another like it. However many press Again, they all come to one board. */
export async function playAgain(game: Game, guest: Guest, id: string): Promise<Seated> {
  const latest = await latestAfter(game.db, id);
  if (!latest.outcome) return joinTogether(game, guest, latest.id);
  const { guildId, channelId, language, kind, level } = latest;
  const choice = choosePuzzle(kindNamed(kind), sizeName(puzzleOf(latest).size), level);
  const { code } = await generatePuzzle(game, guest.playerId, choice);
  return withPlayerLock(game, guest, async (locked) => {
    const { nextId } = (await lockedTable(locked.tx, latest.id)).board;
    if (nextId && nextId !== latest.nextId) return { ...(await sit(locked, guest, nextId)), isNew: false };
    const made = await addBoard(locked, { guildId, channelId, language, kind, level, code });
    await updateSharedBoard(locked.tx, latest.id, { nextId: made });
    publishOnCommit(locked.tx, TOPICS.sharedBoard(latest.id));
    return { ...(await sit(locked, guest, made)), isNew: true };
  });
}
