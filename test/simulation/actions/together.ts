// Several people at one board, on pages and pads, with connections that come and go.
import { IDS } from "../../../src/discord/custom-ids.ts";
import { kinds } from "../../../src/kinds/parts/engines.ts";
import type { Message } from "../../../src/playground/discord/index.ts";
import { canBeShared } from "../../../src/puzzles/authors.ts";
import { orThrow } from "../../../src/shared/errors.ts";
import { Live } from "../../../src/web/client/live.ts";
import type { Session } from "../../../src/web/client/session.ts";
import { linkFields } from "../../support/pages.ts";
import type { SharedGame } from "../ledger.ts";
import type { Person } from "../person.ts";
import type { World } from "../world.ts";
import { restart } from "./outages.ts";
import { movesOn } from "./pages.ts";

/** Gives the private message with their link. */
function join(world: World, { id, invitation }: SharedGame, player: Person): Promise<Message> {
  return player.insist(async () => {
    const outcome = await player.press(invitation, IDS.together.write(id, "join"));
    if (outcome?.type !== "update") return outcome?.message;
    await world.pause(2);
    return outcome.followUps[0];
  });
}

async function playOnPad(world: World, player: Person, pad: Message): Promise<void> {
  const { random } = world;
  const { game: id } = linkFields(pad);
  await player.insist(() => player.press(pad, IDS.control.write(id, "back")));
  for (let presses = 3 + random.below(6); presses > 0; presses--) {
    await world.pause(1, 4);
    const keys = pad.latest.buttons.filter(
      ({ customId = "", disabled }) => !disabled && /^(cell|choice|answer):/.test(customId),
    );
    const others = ["undo", "hint", "more", "back"].map((name) => IDS.control.write(id, name));
    await player.press(
      pad,
      keys.length > 0 && random.chance(0.7) ? random.pick(keys.slice(0, 3)).customId : random.pick(others),
    );
  }
}

/** Plays, and notes the move as acknowledged once the page no longer holds it as unsent. */
export function mark({ trace }: World, game: SharedGame, session: Session, move: string): void {
  const { unsent, state, author } = session.game;
  const before = unsent.value.length;
  session.play([move]);
  const sent = unsent.value[before];
  if (!sent) return;
  trace.count("shared moves");
  const made = { move, step: sent.step, author, at: Date.now(), isAcknowledged: false };
  game.marks.push(made);
  unsent.subscribe((moves) => {
    made.isAcknowledged ||= !moves.includes(sent) && !state.peek().result;
  });
}

async function playOnPage(world: World, game: SharedGame, player: Person, message: Message): Promise<void> {
  const { random } = world;
  const browser = random.pick(player.browsers);
  browser.isOnline = true;
  const { session, backend } = await player.insist(() => browser.open(message));
  const page = session.game;
  const live = new Live(page, backend);
  live.open();
  game.pages.push({ browser, session, live });

  const ask = (name, body?) => page.act(name, body).catch(() => {});
  const move = () =>
    session.isOver.value ||
    mark(world, game, session, random.pick(movesOn(page.board.value, page.puzzle.size)));
  function answer() {
    const { id, action } = page.state.value.together.proposal ?? {};
    return action ? ask(random.chance(0.3) ? "no" : action.replace(" ", "-"), { answering: id }) : undefined;
  }
  function switchConnection() {
    browser.isOnline = !browser.isOnline;
    if (!browser.isOnline) browser.dropSockets();
  }
  const gestures = [
    ...Array(8).fill(move),
    ...Array(3).fill(switchConnection),
    () => session.undo(),
    () => live.point({ x: 0, y: random.below(4) }),
    () => ask("hint"),
    () => ask("call", { cell: { x: 1, y: 1 } }),
    () => ask(random.chance(0.8) ? "restart" : "give-up"),
    () =>
      player
        .press(game.invitation, IDS.together.write(game.id, "leave"))
        .then(() => join(world, game, player)),
  ];
  const requests = [];
  for (let count = 6 + random.below(10); count > 0 && !session.isOver.value; count--) {
    await world.pause(0, 4);
    // The hand does not wait for the network.
    requests.push(random.pick(gestures)(), answer(), page.sync());
  }
  await Promise.all(requests);
  if (random.chance(0.3))
    mark(world, game, session, orThrow(page.board.value.moveTo([page.puzzle.solve().solution.move])) ?? "");
  browser.isOnline = true;
  await player.insist(async () => {
    await page.sync();
    // A Leave may have come later than the Join that followed it.
    if (page.problem.value?.reason.id === "together.hasLeft") await join(world, game, player);
    return !page.problem.value;
  });
}

export async function solveTogether(world: World, ...players: Person[]): Promise<void> {
  const { random } = world;
  const { name, sizes } = random.pick(kinds.filter(canBeShared));
  const options = { size: String(sizes.shortestScoring), level: "easy" };
  const channel = random.chance(0.3) ? world.elsewhere : world.guild.channel;
  const { message: invitation } = await players[0].insist(() =>
    players[0].command(`${name} together`, options, channel),
  );
  const game = { id: invitation.buttons[0].customId.split(":")[1], invitation, pages: [], marks: [] };
  world.ledger.sharedGames.push(game);

  const playing = players.map(async (player, index) => {
    await world.pause(0, 5);
    const message = await join(world, game, player);
    if (!message.latest.buttons.some(({ url }) => url) || /🎉|🏳/u.test(message.text)) return;
    await (index === 2 && random.chance(0.7)
      ? playOnPad(world, player, message)
      : playOnPage(world, game, player, message));
  });
  const cut = random.chance(0.3) && world.pause(5, 20).then(() => world.relays.cutFor(5000));
  const killed = random.chance(0.4) && world.pause(5, 25).then(() => restart(world));
  await Promise.all([...playing, cut, killed]);
  if (invitation.latest.files.length > 0 && random.chance(0.5))
    await Promise.all(
      players.map((player) => player.press(invitation, IDS.together.write(game.id, "again"))),
    );
}
