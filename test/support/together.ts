// Sits members at a shared board, on their pads or on pages.
import { onTestFinished, vi } from "vitest";
import { sharedBoards } from "../../src/db/schema.ts";
import { puzzleOf } from "../../src/game/index.ts";
import { changesIn } from "../../src/puzzles/core/moves.ts";
import { browserWith } from "./pages.ts";

/** For what comes by a socket or from another process, which no call can await. */
export const soon = (check) => vi.waitFor(check, { interval: 2, timeout: 30_000 });

export async function hostBoard(stage, host, command = "tango together", options: object = { size: "6x6" }) {
  const asked = await host.command(command, options);
  await stage.bot.idle();
  const invitation = asked.message;
  const id = invitation.buttons[0].customId.split(":")[1];
  const stored = async () => (await stage.db.select().from(sharedBoards)).find((row) => row.id === id);
  const puzzle = puzzleOf(await stored());
  const { solution } = puzzle.solve();
  return {
    id,
    invitation,
    /** The host's private message. */
    own: asked.followUps[0],
    puzzle,
    solution,
    /** The answer, a cell at a time. */
    changes: changesIn(solution.move),
    stored,
    join: async (member) => (await member.press(invitation, "Join")).message,
  };
}

/** A page on the link in that message, with its socket open unless told otherwise. */
export async function pageOn(stage, message, { isLive = true, address = undefined } = {}) {
  const browser = browserWith(stage, message, 0, address);
  const page = await browser.open();
  onTestFinished(() => page.live.close());
  if (isLive) {
    page.live.open();
    await vi.waitUntil(() => page.game.isLive.value, { interval: 2, timeout: 30_000 });
    await page.game.sync();
  }
  async function play(...moves: string[]) {
    for (const move of moves) {
      stage.pass(1);
      page.session.play([move]);
    }
    await page.game.sync();
  }
  return { ...page, browser, play, position: () => page.game.board.value.position };
}
