// `/learn`, and the way to it from a result.
import { expect, test } from "vitest";
import { attempts, players, results } from "../../src/db/schema.ts";
import { KIND_NAMES } from "../../src/kinds/index.ts";
import { courseOf } from "../../src/kinds/parts/courses.ts";
import { answerTo, textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const labelsOf = (message) => message.latest.buttons.map(({ label }) => label);

/** What each of a question's buttons leads to. */
async function verdictsOn(member, message) {
  const question = message.latest;
  const verdicts = [];
  for (const { customId } of question.buttons) {
    await member.pressRaw(question, customId);
    verdicts.push(/✅ Right!|❌ Not quite/.exec(message.latest.text)?.[0]);
    stage.pass(2);
  }
  return verdicts;
}

test.each(KIND_NAMES)("each lesson of %s has one right answer, and leads to the next", async (puzzle) => {
  const ada = stage.member("Ada");
  const { lessons } = courseOf(puzzle);
  const { message } = await ada.command("learn", { puzzle, technique: lessons[0].technique });
  for (const { technique } of lessons) {
    expect(message.latest.text.toLowerCase()).toContain(`lesson: ${technique}`);
    expect([message.ephemeral, message.latest.files.length]).toEqual([true, 1]);
    const verdicts = await verdictsOn(ada, message);
    expect(
      verdicts.filter((verdict) => verdict !== "❌ Not quite"),
      technique,
    ).toEqual(["✅ Right!"]);
    if (technique !== lessons.at(-1).technique) await ada.press(message.latest, "Next lesson");
  }
  expect(labelsOf(message)).toEqual(["Drill it"]);
});

test("a newcomer finds a lesson by buttons, and its drills are fresh and store nothing", async () => {
  const ada = stage.member("Ada");
  const { message } = await ada.command("learn");
  await ada.press(message.latest, "Tango");
  await ada.select(message.latest, "last two");
  expect(message.latest.text).toContain("If an = pair took");
  await verdictsOn(ada, message);

  const boards = new Set();
  for (const label of ["Drill it", "Next", "Next"]) {
    await ada.press(message.latest, label);
    expect(message.latest.text).toMatch(/Drill: last two.*What goes in [a-f]\d\?/s);
    boards.add(message.latest.files[0].bytes.toString("base64"));
    expect((await verdictsOn(ada, message)).sort()).toEqual(["✅ Right!", "❌ Not quite"]);
  }
  expect(boards.size).toBe(3);
  for (const table of [attempts, results, players]) expect(await stage.db.select().from(table)).toEqual([]);
});

test("a technique is found without its puzzle, as typed, and an unknown one is refused", async () => {
  const ada = stage.member("Ada");
  expect(await textOf(ada.command("learn", { technique: "XWing" }))).toContain("Sudoku · Lesson: X-Wing");
  expect(await textOf(ada.command("learn", { technique: "@everyone" }))).toContain(
    "No puzzle has a lesson on",
  );
  expect(await textOf(ada.command("learn", { puzzle: "zip", technique: "gap" }))).toContain(
    "two exits, no loop",
  );
  expect((await ada.autocomplete("learn", "technique", "wing")).map(({ value }) => value)).toEqual([
    "x-wing",
    "xy-wing",
  ]);
});

test("a result offers the drill of the technique that cost a hint", async () => {
  const ada = stage.member("Ada");
  const { message } = await ada.command("sudoku new", { size: "9x9", level: "easy" });
  await ada.press(message.latest, message.latest.buttons.find(({ label }) => /^Hint/.test(label)).label);
  const [attempt] = await stage.db.select().from(attempts);
  stage.pass(200);
  const result = await stage.type(ada, message, answerTo(attempt));
  const offered = await textOf(ada.press(result.latest, "Drill what held you up"));
  expect(offered).toContain(`Drill: ${attempt.screen.hint.technique}`);
});

test("only the maze's command offers no expert level", async () => {
  const ada = stage.member("Ada");
  expect(await textOf(ada.command("traintracks new", { size: "8x8", level: "expert" }))).toContain("expert");
  await expect(ada.command("maze new", { size: "8x8", level: "expert" })).rejects.toThrow(
    "one of: easy, medium, hard.",
  );
});
