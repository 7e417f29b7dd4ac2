// A hint on the page is paid for once, and its button always does something.
import { expect, test } from "vitest";
import { browserWith } from "../support/pages.ts";
import { useStage } from "../support/stage.ts";

const stage = useStage({ web: true });

const TANGO = "...MM./.S..../....../....../....M./.SS...:a3=b3,a4xa5,e4xf4,f2=f3";

async function begin() {
  const browser = browserWith(
    stage,
    (await stage.member("Ada").command("tango play", { code: TANGO })).message,
  );
  const page = await browser.open();
  const wholeHint = () => page.hints.ask().then(() => page.hints.ask());
  return { ...page, browser, wholeHint, bought: () => page.game.state.value.hints };
}

test("what a hint saw on the way back shows once the player is there, through a reload and a first tap", async () => {
  const { game, session, hints, browser, wholeHint, bought } = await begin();
  for (const move of ["a3 S", "d4 M", "c1 S"]) session.play([move]);
  await wholeHint();
  const { next } = hints.shown.value.wayBack;
  hints.correct(hints.shown.value);
  expect([hints.shown.value, hints.isNudging.value, hints.showsTrial.value]).toEqual([next, false, true]);
  expect(game.board.value.position).toBe(game.puzzle.board(["a3 S"]).position);
  session.play(["d4 M"]);
  expect(hints.shown.value).toEqual(next);
  session.undo();

  await hints.ask();
  expect([hints.shown.value, bought()]).toEqual([next, 1]);
  const again = (await browser.open()).hints;
  expect([again.shown.value, again.isNudging.value]).toEqual([next, false]);
});

test("after Show me, Hint says that the hint still holds, or else finds the new mistake", async () => {
  const { session, hints, wholeHint, bought } = await begin();
  await wholeHint();
  const first = hints.shown.value;
  await hints.ask();
  expect([hints.shown.value, hints.notice.value.id, bought()]).toEqual([first, "hint.stillOpen", 1]);

  session.play(["f6 S"]);
  expect(hints.notice.value).toBeUndefined();
  await wholeHint();
  expect([hints.shown.value.cells, bought()]).toEqual([[{ x: 5, y: 5 }], 2]);
  hints.correct(hints.shown.value);
  await hints.ask();
  expect([hints.shown.value.move, bought()]).toEqual([first.move, 2]);
});

test("a hint whose answer was lost comes at the next press as it would have, for one price", async () => {
  const { hints, browser, bought } = await begin();
  browser.afterAnswer = () => Promise.reject(new TypeError("The answer is lost."));
  await hints.ask();
  expect(hints.notice.value.id).toBe("page.hintOffline");
  browser.afterAnswer = () => {};
  await hints.ask();
  expect([hints.isNudging.value, hints.notice.value, bought()]).toEqual([true, undefined, 1]);
});

test("the move that followed a hint is marked, though the board was in that position before", async () => {
  const { game, session, hints } = await begin();
  session.play(["a1 S"]);
  session.undo();
  stage.pass(15);
  await hints.ask();
  session.play([game.puzzle.solve().solution.move]);
  await game.sync();
  expect(game.state.value.result.hintedMoves).toEqual([2]);
});

test("a hint in several parts moves on when the player has made the marks of the part on show", async () => {
  const code = "28-37331345-63423461-38EW.43SW.66NE";
  const { message } = await stage.member("Ada").command("traintracks play", { code });
  const { session, hints } = await browserWith(stage, message).open();
  await hints.ask().then(() => hints.ask());
  const parts = ["d1 #", "d7 #", "b1 #", "d2 x, d3 x, d4 x, d5 x, d8 x"].map((move) => {
    session.play([move]);
    return hints.link.value + 1;
  });
  expect(parts).toEqual([1, 2, 2, 3]);
});
