// Hints on the pad, and a finished game's reasoning.
import { ButtonStyle } from "discord.js";
import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../src/game/index.ts";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { illustrate } from "../../src/render/draw/index.ts";
import { cellName } from "../../src/shared/grid.ts";
import { isPictureOf } from "../support/pad-picture.ts";
import { buttonCalled, textOf, useStage } from "../support/stage.ts";
import { Thumb } from "../support/thumbs.ts";

const stage = useStage();

/** Its solution begins SMSMMS. */
const TANGO = "...MM./.S..../....../....../....M./.SS...:a3=b3,a4xa5,e4xf4,f2=f3";

/** Arrow presses, the last two of which lead ever deeper into a maze's dead end. */
function astray(start) {
  const walks = [{ board: start, sides: [], wrong: 0 }];
  for (const { board, sides, wrong } of walks) {
    if (wrong === 2) return sides;
    for (const [side, move] of Object.entries(board.pad().moves)) {
      const next = move && board.play(move).value;
      if (next?.position.length > board.position.length && !next.solved)
        walks.push({ board: next, sides: [...sides, side], wrong: wrong + Number(next.hint().corrects) });
    }
  }
}

const words = (board) => board.latest.embeds.at(-1).description;
const litKeys = (board) =>
  board.latest.buttons.filter(
    ({ customId, style }) => /^cell/.test(customId) && style === ButtonStyle.Success,
  );

async function open(command, options?) {
  const ada = stage.member("Ada");
  const { message: board } = await ada.command(command, options);
  const shown = async () => {
    const attempt = await stage.attempt(board);
    return { ...attempt, ...attempt.screen, position: puzzleOf(attempt).board(attempt.moves) };
  };
  async function wholeHint() {
    await ada.press(board, buttonCalled(board, /hint/i));
    await ada.press(board, "Show me");
    return (await shown()).hint;
  }
  return { ada, board, thumb: new Thumb(ada, board), shown, wholeHint };
}

/** Whether the board's picture is that one, with the pad's window wherever it is. */
async function shows(board, { corner = { x: 0, y: 0 } }, position, overlay) {
  const { width, height } = position.scene().size;
  const hasWindow = position.pad().type === "cells" && Math.max(width, height) > 4;
  const window = hasWindow ? { ...corner, width: 4, height: 4 } : undefined;
  return isPictureOf(board.latest.files[0].bytes, position, { ...overlay, window });
}

describe("Hint", () => {
  test.each(kinds.map(({ name }) => name))(
    "in %s, says where to look and then why, for one price",
    async (kind) => {
      const { ada, board, shown } = await open(`${kind} daily`);
      await ada.press(board, "Hint (−23 pts)");
      const first = await shown();
      expect(words(board)).toBe(`🔎 ${inEnglish(first.hint.nudge.message)}`);
      expect(litKeys(board)).toEqual([]);
      expect(await shows(board, first, first.position, { evidence: first.hint.nudge.cells })).toBe(true);

      await ada.press(board, "Show me");
      expect(words(board)).toContain(inEnglish(first.hint.message));
      await ada.press(board, "Hint again");
      const solved = await stage.type(ada, board, first.answer);
      expect(solved.text).toContain("150 for the medium daily − 23 for 1 hint");
    },
  );

  test("brings its cell onto the pad, and stays until it has been carried out", async () => {
    const { ada, board, thumb, wholeHint } = await open("tango play", { code: TANGO });
    const hint = await wholeHint();
    expect(litKeys(board).map(({ label }) => label)).toContain(cellName(hint.cells[0]));
    await ada.press(board, "➡️", { stale: true });
    for (const move of hint.move.split(", ")) {
      expect(words(board)).toContain("💡");
      await thumb.mark(move);
    }
    expect(words(board)).not.toContain("💡");
  });

  test("draws what a mistake leads to, and offers to remove it, once however often that is pressed", async () => {
    const { ada, board, thumb, shown, wholeHint } = await open("tango play", { code: TANGO });
    await thumb.mark("a1 M");
    const hint = await wholeHint();
    expect(hint).toMatchObject({ corrects: true, cells: [{ x: 0, y: 0 }] });
    const state = await shown();
    const drawn = illustrate(state.position, hint);
    expect(await shows(board, state, drawn.board, drawn.overlay)).toBe(true);

    const offer = buttonCalled(board, /^(Remove it|Go back)$/);
    await Promise.all([1, 2].map(() => ada.pressRaw(board, offer.customId)));
    expect((await shown()).moves).toEqual(["a1 S", "a1 M", "a1 ."]);
  });

  test("mends nothing before its second stage", async () => {
    const { ada, board, thumb, shown } = await open("tango play", { code: TANGO });
    await thumb.mark("a1 M");
    await ada.press(board, "Free hint");
    await ada.pressRaw(board, `pad:${(await shown()).id}:correct`);
    expect((await shown()).moves).toEqual(["a1 S", "a1 M"]);
  });

  test("goes back to a maze's wrong turn, even after the player has walked on", async () => {
    const { ada, board, shown, wholeHint } = await open("maze daily");
    const { id, position } = await shown();
    const sides = astray(position);
    for (const side of sides.slice(0, -2)) await ada.pressRaw(board, `walk:${id}:${side}`);
    const atFork = (await shown()).position.position;
    await ada.pressRaw(board, `walk:${id}:${sides.at(-2)}`);
    await wholeHint();
    await ada.pressRaw(board, `walk:${id}:${sides.at(-1)}`);
    await ada.press(board, "Go back");
    expect((await shown()).position.position).toBe(atFork);
  });
});

describe("How to solve it", () => {
  test.each(kinds.map(({ name }) => name))(
    "leads with the key steps of a %s that was given up",
    async (kind) => {
      const { ada, board, shown } = await open(`${kind} daily`);
      const early = await ada.pressRaw(board, `review:${(await shown()).id}:all:1:open`);
      expect(early.message).toMatchObject({ files: [], content: expect.stringContaining("once you have") });
      for (const label of ["More", "Give up", "Yes, give up"]) await ada.press(board, label);
      const result = board.latest.text;
      expect(await textOf(ada.press(board, "How to solve it"))).toMatch(/^\*\*Key step 1 of [123]\*\*/);
      expect(await textOf(ada.press(board, buttonCalled(board, /^Show the/)))).toMatch(/^Step 1 of/);
      expect(await textOf(ada.press(board, "Back to my result"))).toBe(result);
    },
  );

  test("is offered after a solve, to its solver alone", async () => {
    const ada = stage.member("Ada");
    const solved = await stage.solveDaily(ada);
    const { customId } = buttonCalled(solved, /How to solve it/);
    expect(await textOf(stage.member("Eve").pressRaw(solved, customId))).toContain("another player's");
    expect(await textOf(ada.press(solved, "How to solve it"))).toContain("Key step 1");
  });
});
