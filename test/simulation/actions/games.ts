// Opening a game, and playing it on whichever screens its player picks.
import { kindNamed, kinds } from "../../../src/kinds/parts/engines.ts";
import type { Message, Outcome } from "../../../src/playground/discord/index.ts";
import { orThrow } from "../../../src/shared/errors.ts";
import { linkFields } from "../../support/pages.ts";
import { assertMovesStand } from "../invariants/moves.ts";
import { dayAfter, type Game } from "../ledger.ts";
import { SLOWEST_ANSWER } from "../network.ts";
import type { Person } from "../person.ts";
import { attemptWithId } from "../records.ts";
import { sleep } from "../sandbox/time.ts";
import type { World } from "../world.ts";
import { endOnPad, hintOnPad, moveOnPad, startOnPad, submitAnswer, submitWrongAnswer } from "./pad.ts";
import { endOnPage, hintOnPage, moveOnPage, pauseOnPage, sendWhatWaits, startOnPage } from "./pages.ts";

const hasLink = ({ buttons }: Message) => buttons.some(({ url }) => url);

/** Asks until there is an answer. Gives nothing if that is not a game. */
export async function open(world: World, player: Person, ask: () => Promise<Outcome | undefined>) {
  const from = Date.now();
  const { message } = await player.insist(ask);
  if (!hasLink(message)) return undefined;
  const { id, mode, date, code, options, kind: name } = await attemptWithId(linkFields(message).game);
  const known = world.ledger.games.find((game) => game.id === id);
  if (known) return Object.assign(known, { message });
  const kind = kindNamed(name);
  const game: Game = {
    ...{ id, player, kind, mode, message, date: date ?? undefined },
    puzzle: orThrow(kind.decode(code, options)),
    opened: { from, by: Date.now() },
    marks: [],
    tried: {},
    hints: { least: 0, most: 0 },
    wrongAnswers: new Set(),
  };
  world.ledger.games.push(game);
  return game;
}

/** They read for a while first, with no clock running. */
async function look(world: World, game: Game): Promise<void> {
  if (game.shown) return;
  await world.pause(1, 20);
  const from = await world.random.pick([startOnPad, startOnPage])(world, game);
  game.shown = { from, by: Date.now() };
}

const MIDGAME = [
  moveOnPad,
  moveOnPad,
  moveOnPage,
  moveOnPage,
  moveOnPage,
  hintOnPad,
  hintOnPage,
  submitWrongAnswer,
];

/** Going from one screen to another takes longer than a page's clock can be behind. */
export async function dabble(world: World, game: Game, spells: number): Promise<void> {
  await look(world, game);
  for (let spell = 0; spell < spells && !game.told; spell++) {
    await world.random.pick(MIDGAME)(world, game);
    await sleep(SLOWEST_ANSWER);
  }
}

export async function finish(world: World, game: Game): Promise<void> {
  const { random } = world;
  if (random.chance(0.7)) await sendWhatWaits(game);
  if (game.told) return;
  assertMovesStand(game, await attemptWithId(game.id));
  await random.pick([endOnPad, endOnPage, endOnPage, submitAnswer])(
    world,
    game,
    random.chance(0.1) ? "gave up" : "solved",
  );
}

/** Some games are left for another day, and a few before their grid has been seen. */
export async function play(world: World, game: Game | undefined): Promise<void> {
  if (!game || world.random.chance(0.05)) return;
  await dabble(world, game, world.random.pick([0, 0, 1, 4, 6]));
  if (world.random.chance(0.8)) await finish(world, game);
}

/** Most stay with two puzzles, so that they meet each other's results. */
const favouriteKind = ({ random, firstDay }: World) =>
  kinds[(firstDay.weekNumber + random.pick([0, 0, 0, 1, 1, random.below(kinds.length)])) % kinds.length];

export async function playDaily(world: World, player: Person): Promise<void> {
  const { random, sent, today } = world;
  const post = sent.findLast(
    ({ text, buttons }) => text.startsWith("## ") && buttons[0]?.customId?.startsWith("play:"),
  );
  const ids = post?.buttons.map(({ customId }) => customId).filter((id) => id.startsWith("play:"));
  const id = ids && random.chance(0.5) && random.pick(ids);
  const path = `${favouriteKind(world).name} daily`;
  const date = random.chance(0.05) ? dayAfter(today, -1) : today;
  await play(
    world,
    await open(world, player, () => (id ? player.press(post, id) : player.command(path, { date }))),
  );
}

export async function practise(world: World, player: Person): Promise<void> {
  const { name, sizes } = world.random.pick(kinds);
  const side = sizes.shortestScoring;
  const options = { size: `${side}x${side}`, level: "easy" };
  const game = await open(world, player, () => player.command(`${name} new`, options));
  if (game && world.random.chance(0.5)) {
    await dabble(world, game, world.random.below(3));
    if (!game.told) await pauseOnPage(world, game);
    await sleep(SLOWEST_ANSWER);
  }
  await play(world, game);
}

export async function resume(world: World, player: Person): Promise<void> {
  await play(
    world,
    world.ledger.gamesOf(player).findLast(({ told }) => !told),
  );
}
