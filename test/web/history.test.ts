// One history for the page and the pad: the later hand wins, Undo knows both, and a move keeps its own time.
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { attempts } from "../../src/db/schema.ts";
import { puzzleOf } from "../../src/game/index.ts";
import { browserWith, linkFields } from "../support/pages.ts";
import { buttonCalled, textOf, useStage } from "../support/stage.ts";
import { Thumb } from "../support/thumbs.ts";

const stage = useStage({ web: true });

const HOUR = 3_600_000;

async function begin(command, { options = {}, skew = 0 } = {}) {
  const ada = stage.member("Ada");
  const { message: pad } = await ada.command(command, options);
  const { game: id } = linkFields(pad);
  const browser = browserWith(stage, pad, skew);
  await ada.press(pad, "Use buttons here");
  const page = await browser.open();
  const row = async () => (await stage.db.select().from(attempts).where(eq(attempts.id, id)))[0];
  const { puzzle } = page.game;
  const { solution } = puzzle.solve();
  return {
    ...page,
    ada,
    pad,
    browser,
    puzzle,
    row,
    route: solution.answer,
    rights: solution.move.split(", "),
    thumb: new Thumb(ada, pad),
    type: (text) => stage.type(ada, pad, text),
    stored: async () => puzzle.board((await row()).moves).position,
  };
}

const flipped = (move) => move.replace(/.$/, (symbol) => ({ 0: "1", 1: "0", S: "M", M: "S" })[symbol]);

describe.each([0, -HOUR, HOUR])("with the phone's clock %i ms out", (skew) => {
  test("a walk made offline does not cut short a later one on the pad", async () => {
    const { game, session, browser, route, type, stored } = await begin("maze daily", { skew });
    session.play([route.slice(0, 6)]);
    await game.sync();
    browser.isOnline = false;
    stage.pass(2);
    session.play([route.slice(6, 9)]);
    await game.sync();
    stage.pass(2);
    await type(route.slice(0, 19));

    browser.isOnline = true;
    const again = await browser.open();
    expect(again.game.board.value.position).toBe(route.slice(0, 19));
    await again.game.sync();
    expect([await stored(), again.game.unsent.value]).toEqual([route.slice(0, 19), []]);
    again.session.undo();
    expect(again.game.board.value.position).toBe(route.slice(0, 9));
  });

  test("of two hands on one cell the later wins, whichever arrives first", async () => {
    const { game, session, puzzle, rights, type, stored } = await begin("takuzu daily", { skew });
    const [one, other, third] = rights;
    stage.pass(2);
    session.play([flipped(one)]);
    session.play([third]);
    stage.pass(2);
    await type(`${one}, ${flipped(other)}`);
    stage.pass(2);
    session.play([other]);
    stage.pass(2);
    await game.sync();
    const wanted = puzzle.board([one, other, third]).position;
    expect([await stored(), game.board.value.position]).toEqual([wanted, wanted]);
  });
});

test("a solve made offline counts, whatever the pad did afterwards", async () => {
  const { game, session, rights, type, row } = await begin("tango daily");
  stage.pass(30);
  session.play(rights);
  stage.pass(30);
  await type(flipped(rights[0]));
  await game.sync();
  expect(await row()).toMatchObject({ outcome: "solved", moves: rights });
  expect(game.state.value.result.seconds).toBe(60);
});

test("Undo and Redo take the latest step, on whichever screen it was made", async () => {
  const { game, session, ada, pad, route, type, stored } = await begin("maze daily");
  session.play([...route.slice(0, 2)]);
  await game.sync();
  await type(route.slice(0, 16));
  await game.sync();
  session.undo();
  expect(game.board.value.position).toBe(route.slice(0, 2));
  session.redo();
  expect(game.board.value.position).toBe(route.slice(0, 16));
  session.undo();
  await game.sync();

  await ada.press(pad, "Undo");
  expect([await stored(), buttonCalled(pad, /Undo/).disabled]).toEqual(["", true]);
  await game.sync();
  session.redo();
  session.redo();
  expect(game.board.value.position).toBe(route.slice(0, 16));
});

describe("on a page that has not yet heard from the pad", () => {
  async function behindThePad(first = (_session) => {}) {
    const page = await begin("maze daily");
    first(page.session);
    page.session.play([page.route.slice(0, 2)]);
    await page.game.sync();
    stage.pass(1);
    await page.type(page.route.slice(0, 16));
    stage.pass(1);
    return page;
  }

  test("Undo takes back the pad's walk, and Redo brings it back", async () => {
    const { game, session, route, stored } = await behindThePad();
    session.undo();
    await game.sync();
    expect(await stored()).toBe(route.slice(0, 2));
    session.redo();
    await game.sync();
    expect(await stored()).toBe(route.slice(0, 16));
  });

  test("Rub out leaves the pad's walk", async () => {
    const { game, session, route, stored } = await behindThePad((session) => session.pickUpPencil());
    session.rubOut();
    await game.sync();
    expect(await stored()).toBe(route.slice(0, 16));
  });

  test("Undo takes back the cell that the player saw, and leaves the pad's", async () => {
    const { game, session, puzzle, rights, type, stored } = await begin("takuzu daily");
    session.play([rights[0]]);
    await game.sync();
    await type(rights[1]);
    session.undo();
    await game.sync();
    expect(await stored()).toBe(puzzle.board([rights[1]]).position);
  });

  test("a solve counts, though the pad has changed one of its cells", async () => {
    const { game, session, rights, type, row } = await begin("tango daily");
    session.play([rights[0]]);
    await game.sync();
    await type(flipped(rights[0]));
    session.play(rights.slice(1));
    await game.sync();
    expect((await row()).outcome).toBe("solved");
  });
});

test("a slow answer does not set the page's clock back", async () => {
  const { game, browser } = await begin("takuzu daily");
  stage.pass(5);
  browser.afterAnswer = () => stage.pass(3);
  await game.sync();
  expect(game.elapsedSeconds()).toBe(8);
});

describe("Rub out", () => {
  test("leaves what the pad has marked, even over a pencilled cell", async () => {
    const { game, session, browser, puzzle, rights, type } = await begin("takuzu daily");
    const [inked, tried, overwritten, fromPad] = rights;
    session.play([inked]);
    session.pickUpPencil();
    session.play([tried]);
    session.play([flipped(overwritten)]);
    await game.sync();
    await type(`${overwritten}, ${fromPad}`);
    const again = await browser.open();
    expect(again.session.pencilled.value).toHaveLength(1);
    again.session.rubOut();
    expect(again.game.board.value.position).toBe(puzzle.board([inked, overwritten, fromPad]).position);
  });

  test("goes back along a maze only as far as the pad has walked", async () => {
    const { game, session, route, type } = await begin("maze daily");
    session.pickUpPencil();
    session.play([route.slice(0, 3)]);
    await game.sync();
    await type(route.slice(0, 10));
    await game.sync();
    session.play([route.slice(10, 12)]);
    session.rubOut();
    expect(game.board.value.position).toBe(route.slice(0, 10));
  });
});

test("what the second release left in a browser is sent, and is still in pencil", async () => {
  const { browser, game, puzzle, rights, stored } = await begin("takuzu daily");
  const { id } = game.state.value;
  const left = rights.slice(0, 2).map((move, index) => ({ page: "old", number: index + 1, move }));
  browser.store.write(`dailygrid:outbox:${id}:old`, left);
  browser.store.write(`dailygrid:checkpoint:${id}`, rights.slice(0, 1));
  const again = await browser.open();
  await again.game.sync();
  expect(await stored()).toBe(puzzle.board(rights.slice(0, 2)).position);
  again.session.rubOut();
  expect(again.game.board.value.position).toBe(puzzle.board(rights.slice(0, 1)).position);
});

test("each step of a drag keeps the time at which the finger made it, and one Undo takes back them all", async () => {
  const { game, session, route, row } = await begin("maze daily");
  for (const [index, letter] of [...route.slice(0, 4)].entries()) {
    stage.pass(index === 2 ? 7 : 0.5);
    session.draft.value = [...session.draft.value, letter];
  }
  session.commitDraft();
  stage.pass(10);
  await game.sync();
  expect(await row()).toMatchObject({ moves: [...route.slice(0, 4)], moveTimes: [5, 10, 80, 85] });
  session.undo();
  expect(game.board.value.position).toBe("");
});

test("a drag too long for one request arrives whole", async () => {
  const { game, session, route, stored } = await begin("maze daily");
  const back = { R: "L", D: "U" }[route[0]];
  session.play([route[0], ...Array(225).fill([back, route[0]]).flat(), route[1]]);
  await game.sync();
  expect([await stored(), game.moves.value.length]).toEqual([route.slice(0, 2), 452]);
});

test("the shared line tells how the time was spent, and calls no solve with a mistake flawless", async () => {
  const { game, session, ada, pad, rights } = await begin("tango daily");
  const [first, ...rest] = rights;
  stage.pass(4);
  session.play([flipped(first)]);
  stage.pass(15);
  session.play([first]);
  stage.pass(6);
  session.play(rest);
  await game.sync();
  await ada.press(pad, "More");
  const shared = await textOf(ada.press(pad, "Share"));
  expect(shared).toContain("⬜🟥⬜⬜⬜⬜⬜🟩⬜🟩");
  expect(shared).not.toContain("flawless");
});

test("Give up shows the way between a maze's own ends", async () => {
  const code = ["#######", "#E  #S#", "### # #", "#     #", "#######"].join("/");
  const { game, row } = await begin("maze play", { options: { code } });
  await game.act("give-up");
  const attempt = await row();
  expect([attempt.outcome, puzzleOf(attempt).board(attempt.moves).position]).toEqual(["gave up", "DLUL"]);
});
