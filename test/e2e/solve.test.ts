import { describe, expect, test, vi } from "vitest";
import { results } from "../../src/db/schema.ts";
import { puzzleOf } from "../../src/game/attempts/state.ts";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { buttonCalled, TODAY, textOf, threadsClock, useStage } from "../support/stage.ts";

const stage = useStage();

const TIMES = "54-14134544-54234341-48EW.53NE";
const MAZE = "4x4:111111111100010001111010101100010101101110101100000101111011101100000101111111111";

const inverted = (code: string) => code.replace(/[SM]/g, (symbol) => (symbol === "S" ? "M" : "S"));

describe("solve", () => {
  test("draws the solution, and says when there is none or several", async () => {
    const ada = stage.member("Ada");
    const { message } = await ada.command("traintracks solve", { code: TIMES });
    expect(message).toMatchObject({ ephemeral: true, files: [{ name: "solution.png" }] });
    expect(message.text).toContain("one solution");
    expect(await textOf(ada.command("traintracks solve", { code: "54-14134544-54234341-48EW" }))).toMatch(
      /several.*differ at [a-h]\d/,
    );
    expect(
      await textOf(ada.command("traintracks solve", { code: "54-14134544-54234342-48EW.53NE" })),
    ).toContain("no solution");
    expect(await textOf(ada.command("traintracks solve", { code: "54-14134544-54234341-48XY" }))).toContain(
      "48XY",
    );
  });

  test("pages through each kind's steps, also after a restart", async () => {
    const ada = stage.member("Ada");
    const messages = [];
    for (const { name, examples } of kinds)
      messages.push((await ada.command(`${name} solve`, { code: examples.code })).message);
    await stage.restart();
    for (const message of messages) {
      const { message: first } = await ada.press(message, buttonCalled(message, /^Show the/));
      const { message: second } = await ada.press(message, "▶️");
      expect([first.text, second.text]).toEqual([
        expect.stringMatching(/^Step 1 of/),
        expect.stringMatching(/^Step 2 of/),
      ]);
      expect(second.files[0].bytes).not.toEqual(first.files[0].bytes);
      expect(await textOf(ada.press(message, "Back to the answer"))).toBe(message.text);
    }
  });

  test("leads with the key steps, and keeps the rest behind a button", async () => {
    const ada = stage.member("Ada");
    const { message } = await ada.command("traintracks solve", { code: TIMES });
    const [, technique] = /Techniques that crack it: \*\*(.+?)\*\*/.exec(message.text);
    expect(await textOf(ada.press(message, message.buttons[0]))).toMatch(
      new RegExp(`Key step 1 of 3.*${technique}`, "is"),
    );
    expect(await textOf(ada.press(message, "▶️"))).toContain("Key step 2 of 3");
    expect(await textOf(ada.press(message, buttonCalled(message, /^Show the/)))).toMatch(/^Step 1 of/);
  });

  test("traces a walk between any two positions of a maze", async () => {
    const ada = stage.member("Ada");
    const { message: usual } = await ada.command("maze solve", { code: MAZE });
    const { message: other } = await ada.command("maze solve", { code: MAZE, from: "0,3", to: "2, 0" });
    expect(other.files[0].bytes).not.toEqual(usual.files[0].bytes);
    expect(await textOf(ada.command("maze solve", { code: MAZE, to: "9,9" }))).toContain("9,9");
    expect(await textOf(ada.command("maze solve", { code: "2x2:1111110101111111010111111" }))).toContain(
      "no solution",
    );
    expect(await textOf(ada.press(usual, "New maze"))).toContain("Maze 4x4");
  });

  test("gives up on a wide-open 25x25 while other players' taps are answered", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    const { message: board } = await bob.command("tango play", { code: kinds[0].examples.code });
    const counts = Array(25).fill(13).join(",");
    let settled = false;
    const solving = textOf(
      ada.command("traintracks solve", { code: `${counts}/${counts}/a1EW,y25NS` }),
    ).finally(() => {
      settled = true;
    });
    for (const label of ["a1", "b1", "a2"]) expect((await bob.press(board, label)).deferred).toBe(false);
    expect(settled).toBe(false);
    expect(await solving).toMatch(/too open to settle|several solutions/);
  });

  test("gives up on any code when its time on the thread is over", async () => {
    const { timeout } = threadsClock;
    vi.spyOn(threadsClock, "timeout").mockImplementationOnce((milliseconds) => {
      queueMicrotask(() => threadsClock.jump(4200));
      return timeout(milliseconds);
    });
    const solving = stage.member("Ada").command("tango solve", { code: kinds[0].examples.code });
    expect(await textOf(solving)).toContain("too few clues");
  });

  test("treats what a player types as text", async () => {
    const ada = stage.member("Ada");
    for (const { name } of kinds) {
      for (const code of ["@everyone", `<@${ada.user.id}>`, "**bold**", "[a](https://example.com)"]) {
        const { message } = await ada.command(`${name} solve`, { code });
        expect(message.pings).toEqual({ users: [], roles: [], everyone: false });
        expect(message.content).not.toMatch(/@everyone|(?<!\\)<@|\*\*bold|(?<!\\)\[a\]|https:\/\//);
      }
    }
  });
});

describe("no spoilers", () => {
  test("a live daily, even inverted, is not solved until the asker gives it up", async () => {
    await stage.setUp();
    const ada = stage.member("Ada");
    const { code, answer } = await stage.daily("tango");
    const { message } = await ada.command("tango solve", { code: inverted(code) });
    expect(message.text).toContain("looks like the live daily");
    expect(message.files).toEqual([]);

    const lookupId = message.buttons[1].customId.split(":")[1];
    expect((await ada.pressRaw(message, `steps:${lookupId}:1:open`)).message.files).toEqual([]);
    expect(await textOf(ada.press(message, "Give up and show me"))).toContain("one solution");
    expect(await textOf(ada.command("tango submit", { answer }))).toContain("given up");
    expect(await textOf(stage.member("Bob").command("tango solve", { code }))).toContain(
      "looks like the live daily",
    );
  });

  test("a live daily loaded by its code is the one attempt, with hints charged", async () => {
    await stage.setUp();
    const ada = stage.member("Ada");
    const { code, answer } = await stage.daily("tango");
    expect(await textOf(ada.command("tango play", { code: inverted(code) }))).toContain(
      "looks like the live daily",
    );
    const { message } = await ada.command("tango play", { code });
    await ada.press(message, "Hint (−23 pts)");
    expect(await textOf(ada.command("tango submit", { answer }))).toContain("+127 points");
  });

  test("a daily is guarded until six hours after its last midnight anywhere", async () => {
    await stage.setUp();
    const ada = stage.member("Ada");
    const { code } = await stage.daily("maze");
    stage.setTime("2026-06-11T17:59");
    expect(await textOf(ada.command("maze solve", { code, from: "0,1" }))).toContain(
      "looks like the live daily",
    );
    stage.setTime("2026-06-11T18:00");
    expect(await textOf(ada.command("maze solve", { code }))).toContain("way through");
  });

  test("the asker's own scoring practice puzzle is guarded, from them alone", async () => {
    const ada = stage.member("Ada");
    const { code } = await stage.attempt((await ada.command("traintracks new")).message);
    expect(await textOf(ada.command("traintracks solve", { code }))).toContain("your practice puzzle");
    expect(await textOf(stage.member("Bob").command("traintracks solve", { code }))).toContain(
      "one solution",
    );
  });

  test("a daily whose day has not come here cannot be had by any command or button", async () => {
    stage.setTime("20:00");
    const east = await stage.serverIn("Pacific/Kiritimati");
    const [post] = east.channel.messages;
    const { code, answer } = await stage.daily("tango", "2026-06-11");
    const ada = stage.member("Ada");
    const { message } = await ada.command("help");
    for (const outcome of [
      ada.command("tango daily", { date: "2026-06-11" }),
      ada.command("tango daily", { date: "#527" }),
      ada.command("tango submit", { answer, puzzle: "tomorrow" }),
      ada.pressRaw(message, post.buttons[0].customId),
      ada.pressRaw(message, "archive:tango:2026-06-11"),
    ]) {
      expect(await textOf(outcome)).toContain("still in the future");
    }
    for (const command of ["tango solve", "tango play"])
      expect(await textOf(ada.command(command, { code }))).toContain("keep it to myself");
    expect((await ada.autocomplete("tango daily", "date", "tomorrow"))[0].value).toBe(TODAY);
    expect(await stage.db.$count(results)).toBe(0);
  });

  test("a share is public, pings nobody, and holds nothing of the board", async () => {
    const ada = stage.member("Ada");
    const solved = await stage.solveDaily(ada, "tango", 83);
    const { message } = await ada.press(solved, "Share");
    expect((await ada.press(solved, "Share")).message).toMatchObject({
      ephemeral: true,
      content: "You have shared that here already.",
    });
    expect(message).toMatchObject({ ephemeral: false, files: [], pings: { users: [] } });
    expect(message.text).toBe(
      `🌞 Ada solved **Tango #526** in 1:23\n${"⬜".repeat(9)}🟩\nmedium · ✨ flawless · 150 points · 🔥\u00a01-day\u00a0streak\n-# Start to finish: 🟩\u00a0progress, ⬜\u00a0thinking`,
    );
    expect(message.buttons.map(({ customId }) => customId)).toEqual([`play:tango:${TODAY}`]);
  });

  test("Copy gives the result as bare text, which shows when a hint was taken", async () => {
    const ada = stage.member("Ada");
    const { message: board } = await ada.command("tango daily");
    const { solution, steps } = puzzleOf(await stage.attempt(board)).solve();
    stage.pass(10);
    await stage.type(ada, board, steps[0].move);
    await ada.press(board, buttonCalled(board, /^Hint/));
    stage.pass(20);
    await stage.type(ada, board, steps[1].move);
    stage.pass(70);
    const { message } = await ada.press(await stage.type(ada, board, solution.answer), "Copy");
    expect(message).toMatchObject({
      ephemeral: true,
      content: "🌞 Tango #526 in 1:40\n🟩⬜💡⬜⬜⬜⬜⬜⬜🟩\n1 hint · 🔥 1-day streak",
    });
  });
});

test("play refuses a puzzle with no solution, and a loaded one scores nothing", async () => {
  const ada = stage.member("Ada");
  expect(await textOf(ada.command("takuzu play", { code: "111./..../..../...." }))).toContain("no solution");
  expect(await textOf(ada.command("takuzu play", { code: "1.../..../..../...." }))).toContain(
    "more than one solution",
  );
  const { message } = await ada.command("maze play", { code: MAZE });
  expect((await stage.type(ada, message, "RDLDRRUURDDD")).text).toMatch(/Solved.*no points/s);
});
