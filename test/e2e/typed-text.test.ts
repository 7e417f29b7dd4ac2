// Whatever a player types, it is quick to judge, safe to store, and shown back as it was typed.
import { expect, test } from "vitest";
import { attempts } from "../../src/db/schema.ts";
import { textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const MAZE = "4x4:111111111100010001111010101100010101101110101100000101111011101100000101111111111";

test.each(["maze", "traintracks"])(
  "a route far longer than a %s allows is refused, for free",
  async (kind) => {
    const ada = stage.member("Ada");
    const { message } = await ada.command(`${kind} daily`);
    expect(await textOf(ada.command(`${kind} submit`, { answer: "R999999" }))).toMatch(
      /at most 1,000 steps.*cost nothing/s,
    );
    expect((await stage.type(ada, message, "RR999999")).text).toContain("at most 1,000 steps");
  },
);

test("a right answer finds its puzzle behind many newer ones", async () => {
  const ada = stage.member("Ada");
  const { answer } = await stage.attempt((await ada.command("tango new")).message);
  stage.pass(5);
  const { answer: _, ...newer } = await stage.attempt((await ada.command("tango new")).message);
  await stage.db
    .insert(attempts)
    .values(Array.from({ length: 40 }, (_, n) => ({ ...newer, id: `copy${n}` })));
  expect(await textOf(ada.command("tango submit", { answer }))).toContain("+10 points");
});

test.each([
  ["a NUL", "\0", "\\\\u0000"],
  ["half of a surrogate pair", "\ud83d", "\\\\ud83d"],
])("%s is harmless wherever it is typed", async (_, odd, shown) => {
  const ada = stage.member("Ada");
  const { message } = await ada.command("tango daily");
  expect((await stage.type(ada, message, `SM${odd}`)).text).toContain(`"${shown}"`);
  expect(JSON.stringify((await ada.press(message, "Type")).modal)).toContain("SM\ufffd");

  expect(await textOf(ada.command("maze solve", { code: MAZE, from: `start ${odd}: 0,3` }))).toContain(
    "way through",
  );
  expect(await textOf(ada.command("tango submit", { answer: odd, puzzle: odd }))).toContain("can't tell");
  for (const [command, option, text = odd] of [
    ["tango submit", "answer"],
    ["tango solve", "code", `..MS/..${odd}./S.../S...`],
    ["maze play", "code", MAZE.replace("0", odd)],
    ["tango daily", "date"],
    ["tango new", "size"],
    ["settings", "reminder"],
  ]) {
    expect((await ada.command(command, { [option]: text })).message.content).toContain(shown);
  }
  expect(await textOf(ada.command("settings", { timezone: `US/Eastern${odd}` }))).toContain("don't know");
});

test.each([
  ["**b**", String.raw`\*\*b\*\*`],
  [String.raw`a\nb`, String.raw`a\\nb`],
  ["`a`||b||", "\\`a\\`\\|\\|b\\|\\|"],
  ["@everyone", "@\u200beveryone"],
  ["<t:0:R>", String.raw`\<t:0:R>`],
])("an error shows %j as it was typed", async (date, content) => {
  const { message } = await stage.member("Ada").command("tango daily", { date });
  expect(message.content).toContain(`"${content}"`);
});
