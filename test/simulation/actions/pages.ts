// Playing on the touch board, with a connection that comes and goes.
import assert from "node:assert/strict";
import { IDS } from "../../../src/discord/custom-ids.ts";
import type { Board } from "../../../src/puzzles/core/board.ts";
import { orThrow } from "../../../src/shared/errors.ts";
import { cellAt, type Size } from "../../../src/shared/grid.ts";
import type { Session } from "../../../src/web/client/session.ts";
import type { Browser } from "../browser.ts";
import type { Ending, Game } from "../ledger.ts";
import type { Person } from "../person.ts";
import type { World } from "../world.ts";
import { noteHintAsked, noteHintGiven, noteTold, noteTried, solutionOf } from "./notes.ts";

/** A move that the page no longer holds as unsent is one that it has shown as saved. */
function read(game: Game, browser: Browser): void {
  const { state, unsent } = browser.tabs.get(game.id).session.game;
  const { result } = state.value;
  if (result) noteTold(game, result.solved ? "solved" : "gave up");
  else
    for (const mark of game.marks.filter(({ made }) => made?.on === browser))
      mark.isAcknowledged ||= !unsent.value.some(({ step }) => step === mark.made.step);
}

/** Tries the link that they have, and then asks for a fresh one. */
async function load(game: Game, browser: Browser, readRules?: () => Promise<void>): Promise<void> {
  const { player } = game;
  browser.isOnline = true;
  await player.insist(async () => {
    const hasLink = game.message.latest.buttons.some(({ url }) => url);
    player.says(`opens ${game.id} on ${browser.name}`);
    if (hasLink && (await browser.open(game.message, readRules))) return true;
    const outcome = await player.press(game.message, IDS.resume.write(game.id));
    game.message = outcome?.message ?? game.message;
    return outcome && browser.open(game.message, readRules);
  });
  read(game, browser);
}

/** Gives the earliest time at which the grid can have been sent. */
export async function startOnPage(world: World, game: Game): Promise<number> {
  const { player, kind } = game;
  const from = Date.now();
  let pressedStartAt: number | undefined;
  await load(game, world.random.pick(player.browsers), async () => {
    if (world.ledger.gamesOf(player).some((other) => other.kind === kind && other.shown))
      throw new Error(`${player.name} has played ${kind.name}, and was given its start card.`);
    world.trace.count("start cards");
    await world.pause(5, 30);
    player.says("presses Start");
    pressedStartAt ??= Date.now();
  });
  return pressedStartAt ?? from;
}

async function sessionOn(game: Game, browser: Browser): Promise<Session> {
  const problem = browser.tabs.get(game.id)?.session.game.problem.value;
  if (!browser.tabs.has(game.id) || problem?.mayPass === false) await load(game, browser);
  return browser.tabs.get(game.id).session;
}

async function sync(game: Game, browser: Browser): Promise<boolean> {
  const page = (await sessionOn(game, browser)).game;
  await page.sync();
  read(game, browser);
  return !page.problem.value;
}

function catchUp(game: Game, browser: Browser): Promise<unknown> {
  browser.isOnline = true;
  return game.player.insist(() => sync(game, browser));
}

async function pickBrowser({ random }: World, game: Game): Promise<Browser> {
  const browser = game.player.browsers[random.pick([0, 0, 1])];
  if (random.chance(0.15)) await load(game, browser);
  await sessionOn(game, browser);
  browser.isOnline = random.chance(0.5);
  game.player.says(`takes up ${browser.name}${browser.isOnline ? "" : ", offline"}`);
  return browser;
}

/** Each way to go, or each value that one or two taps would give the first few cells, where the pad plays too. */
export function movesOn(board: Board, size: Size): string[] {
  const pad = board.pad();
  if (pad.type === "arrows") return Object.values(pad.moves).filter(Boolean);
  return Array.from({ length: 16 }, (_, index) => cellAt({ ...size, width: 4 }, index))
    .filter((cell) => pad.key(cell).move)
    .slice(0, 2)
    .flatMap((cell) => [
      pad.key(cell).move,
      board
        .after([pad.key(cell).move])
        .pad()
        .key(cell).move,
    ]);
}

function make({ trace }: World, game: Game, on: Browser, gesture: (session: Session) => void): void {
  const { session } = on.tabs.get(game.id);
  const { unsent, board } = session.game;
  const before = unsent.value.length;
  gesture(session);
  if (unsent.value.length === before) return;
  const { move, step } = unsent.value[before];
  game.player.says(`plays "${move}" on ${on.name}`);
  trace.count("moves on pages");
  game.marks.push({ move: board.value.pathMove?.() ?? move, made: { on, step }, isAcknowledged: false });
  if (board.value.solved) noteTried(game, "solved");
}

export async function moveOnPage(world: World, game: Game): Promise<void> {
  const { random } = world;
  const browser = await pickBrowser(world, game);
  const syncing = [];
  for (let moves = 1 + random.below(4); moves > 0; moves--) {
    await world.pause(1, 3);
    make(world, game, browser, (session) => {
      const choices = movesOn(session.game.board.value, game.puzzle.size);
      if (choices.length === 0 || random.chance(0.05)) session.restart();
      else session.play([random.pick(choices)]);
    });
    // The hand does not wait for the network.
    if (random.chance(0.4)) syncing.push(browser.tabs.get(game.id).session.game.sync());
  }
  await Promise.all(syncing);
  const isCurrent = (await sync(game, browser)) && game.marks.every(({ isAcknowledged }) => isAcknowledged);
  // With moves on their way, what an Undo takes back would depend on which came first.
  if (!isCurrent || !random.chance(0.3)) return;
  make(world, game, browser, (session) => session.undo());
  await catchUp(game, browser);
}

export async function hintOnPage(world: World, game: Game): Promise<void> {
  const browser = await pickBrowser(world, game);
  const page = browser.tabs.get(game.id).session.game;
  game.player.says(`asks ${browser.name} for a hint`);
  noteHintAsked(game);
  await page.act("hint").catch(() => {});
  if (page.state.value.hint) noteHintGiven(game);
  read(game, browser);
}

export async function pauseOnPage(world: World, game: Game): Promise<void> {
  const browser = await pickBrowser(world, game);
  const page = browser.tabs.get(game.id).session.game;
  game.player.says(`pauses on ${browser.name}`);
  // A pause puts the start off by its length, and any later change may be what ends it.
  game.shown = { ...game.shown, by: Number.POSITIVE_INFINITY };
  await page.act("pause").catch(() => {});
  const before = page.state.value;
  await world.pause(10, 60);
  if (before.clock === "paused" && (await sync(game, browser)) && page.state.value.clock === "paused") {
    world.trace.count("pauses");
    assert.ok(page.state.value.elapsedSeconds < before.elapsedSeconds + 10, `${game.id} ran while paused.`);
  }
  if (world.random.chance(0.7)) await page.act("resume").catch(() => {});
  read(game, browser);
}

/** Offline, a solve waits in the browser until its player comes back. */
export async function endOnPage(world: World, game: Game, ending: Ending): Promise<void> {
  const browser = await pickBrowser(world, game);
  const page = browser.tabs.get(game.id).session.game;
  if (ending === "solved") {
    const move = orThrow(page.board.value.moveTo([solutionOf(game).move]));
    if (move) make(world, game, browser, (session) => session.play([move]));
  } else {
    game.player.says(`gives up on ${browser.name}`);
    noteTried(game, ending);
    await page.act("give-up").catch(() => {});
  }
  await (world.random.chance(0.8) ? catchUp : sync)(game, browser);
}

export async function sendWhatWaits(game: Game): Promise<void> {
  for (const browser of game.player.browsers)
    if (browser.tabs.get(game.id)?.session.game.unsent.value.length > 0) await catchUp(game, browser);
}

export async function comeBackOnline({ ledger }: World, player: Person): Promise<void> {
  for (const game of ledger.gamesOf(player)) await sendWhatWaits(game);
}
