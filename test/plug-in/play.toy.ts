// The toy, played in every way that a shipped puzzle can be.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commands } from "../../commands/index.ts";
import { guilds } from "../../src/db/schema.ts";
import { recognise } from "../../src/kinds/parts/recognise.ts";
import { linkIn, useBoards } from "../browser/boards.ts";
import { labelOf } from "../browser/finger.ts";
import { inspect } from "../browser/inspect.ts";
import { useSite } from "../browser/site.ts";
import { scratchFolder } from "../support/scratch.ts";
import { textOf } from "../support/stage.ts";

const [CODE, ANSWER] = ["12.4/.1.3/3.1./4..1", "1234/2143/3412/4321"];
const RULES = "so that no row or column repeats a digit";

const { stage, open, follow } = useBoards();
const site = useSite();

async function padFor(player, command = "latin daily", options = {}) {
  const { message } = await player.command(command, options);
  return (await player.press(message, message.buttons.at(-1))).message;
}

/** Each tap raises a cell's digit by one. */
const tapsOf = (move) => move.split(", ").map((change) => [change.slice(0, 2), Number(change.slice(3))]);

describe("in Discord", () => {
  test("its command solves a code, and takes a daily's answer", async () => {
    const ada = stage.member("Ada");
    const { message } = await ada.command("latin solve", { code: CODE });
    expect(message.files[0].alt).toBe("The rows are 1234, 2143, 3412, 4321.");
    await padFor(ada);
    stage.pass(40);
    const { answer } = await stage.daily("latin");
    expect(await textOf(ada.command("latin submit", { answer }))).toContain("Solved in 0:40");
    expect(await textOf(ada.command("leaderboard", { puzzle: "latin" }))).toContain("Ada");
  });

  test("it has no picture reader, so its command asks for no picture", async () => {
    const { options } = commands.find(({ definition }) => definition.name === "latin").definition;
    expect(options.find(({ name }) => name === "solve").options).toMatchObject([
      { name: "code", required: true },
    ]);
  });

  test("its pad hints, and is tapped to the end", async () => {
    const ada = stage.member("Ada");
    const pad = await padFor(ada, "latin play", { code: CODE });
    await ada.press(pad, "Free hint");
    expect(await textOf(ada.press(pad, "Show me"))).toContain("Only 3 is left for c1.");
    for (const [cell, taps] of tapsOf("c1 3, a2 2, c2 4, b3 4, d3 2, b4 3, c4 2")) {
      const { customId } = pad.latest.buttons.find((button) => button.customId?.endsWith(`:${cell}`));
      for (let tap = 0; tap < taps; tap++) await ada.press(pad, customId);
    }
    expect(pad.latest.text).toContain("Solved");
  });

  test("setup knows a puzzle by its title, and by a name that is part of another", async () => {
    await stage.setUp({ puzzles: "Little Square, latin" });
    expect(await stage.db.select().from(guilds)).toMatchObject([{ kinds: ["latin", "minilatin"] }]);
  });

  test("a pasted code is taken for the puzzle whose title stands beside it", () => {
    expect(recognise(`Today's Little Square: \`${CODE}\``)).toMatchObject({ kind: "minilatin", code: CODE });
  });

  test("it speaks English inside a German reply", async () => {
    const ada = stage.member("Ada");
    await ada.command("settings", { language: "de" });
    const { message } = await ada.command("help");
    const page = (await ada.press(message, "Latin")).message;
    const help = page.text;
    expect(help).toContain(RULES);
    expect(help).toContain("**Last digit.**");
    expect(page.buttons.map(({ label }) => label)).toContain("Punkte");
  });
});

describe("on the page", () => {
  test("a daily is solved by touch", async () => {
    const { page, finger, solution, stored } = await open(stage.member("Ada"), "latin daily");
    await inspect(page, "toy");
    stage.pass(40);
    for (const [cell, taps] of tapsOf(solution.move)) await finger.tap(cell, taps);
    await page.getByRole("heading", { name: "Solved in 0:40" }).waitFor();
    expect(await stored()).toMatchObject({ outcome: "solved", tooQuick: false });
  });

  test("the pad's move reaches a German page", async () => {
    const ada = stage.member("Ada");
    await ada.command("settings", { language: "de" });
    const { message } = await ada.command("latin play", { code: CODE });
    const link = linkIn(message);
    const pad = (await ada.press(message, message.buttons.at(-1))).message;
    await ada.press(pad, "c1");
    const { page } = await follow(link);
    await expect.poll(() => labelOf(page, "c1")).toBe("c1, 1, verletzt eine Regel");
  });

  test("the static site plays its code", async () => {
    const { finger, press, says } = await site.open(`#play=latin&code=${CODE}`);
    await says("Latin");
    await press("Start");
    for (const [cell, taps] of tapsOf("c1 3, a2 2, c2 4, b3 4, d3 2, b4 3, c4 2"))
      await finger.tap(cell, taps);
    await says("Solved");
  });
});

describe("on the command line", () => {
  const run = (...args) => execFileSync("node", ["dist/bin/dailygrid.js", ...args], { input: "" }).toString();
  const json = (...args) => JSON.parse(run(...args, "--json"));

  test("it is made, solved, hinted and checked", () => {
    const { code, solution } = json("latin", "new", "--seed", "toy");
    expect(json("latin", "solve", code)).toMatchObject({ status: "unique", solution });
    expect(run("latin", "hint", CODE)).toContain("Only 3 is left for c1.");
    expect(json("latin", "check", CODE, ANSWER).status).toBe("solved");
  });

  test("it is printed in a booklet", () => {
    const file = join(process.env.SCREENSHOTS ?? scratchFolder(), "toy.pdf");
    const { puzzles } = json("print", "latin", "Little", "Square", "--count", "2", "--out", file);
    expect(puzzles.map(({ kind }) => kind)).toEqual(["latin", "latin", "minilatin", "minilatin"]);
    expect(readFileSync(file, "latin1")).toMatch(/^%PDF/);
  });

  test("the library has it", () => {
    const program = `import { kinds, latin } from "dailygrid"; import * as alone from "dailygrid/latin";
      console.log(kinds.includes(latin), alone.latin.parse("${CODE}").value.board().hint().text);`;
    const printed = execFileSync("node", ["--input-type=module", "-e", program]).toString();
    expect(printed).toBe("true Only 3 is left for c1.\n");
  });
});
