// A player's progress and best runs, as the page asks for them.
import { expect, test } from "vitest";
import { attempts, results } from "../../src/db/schema.ts";
import { puzzleOf } from "../../src/game/index.ts";
import { httpBackend } from "../../src/web/client/backend.ts";
import { browserWith, linkFields } from "../support/pages.ts";
import { useStage } from "../support/stage.ts";

const stage = useStage({ web: true });

const DAY = 24 * 60 * 60;

const backendOf = async (member) =>
  httpBackend(
    `${stage.web.publicUrl}/`,
    linkFields((await member.command("learn", { puzzle: "tango" })).message).token,
  );

/** A step every five seconds. `atHardStep` comes before the first hard one, whose technique this gives. */
async function solve(member, level, atHardStep = async (_page) => {}) {
  const { message } = await member.command("tango new", { level });
  const page = await browserWith(stage, message).open();
  const { steps } = page.game.puzzle.solve();
  const hard = steps.slice(1).find(({ effort }) => effort >= 3);
  for (const step of steps) {
    if (step === hard) await atHardStep(page);
    stage.pass(5);
    page.session.play([step.move]);
    await page.game.sync();
  }
  return { technique: hard?.technique, seconds: page.game.state.value.result.seconds };
}

test("times are kept apart by level and week, and hints and long pauses name their techniques", async () => {
  const [ada, ben] = [stage.member("Ada"), stage.member("Ben")];
  const paused = await solve(ada, "expert", async () => stage.pass(40));
  stage.pass(8 * DAY);
  const hinted = await solve(ada, "expert", ({ hints }) => hints.ask());
  const easy = await solve(ada, "easy");

  const { times, stumbles } = await (await backendOf(ada)).progress();
  expect(times.map(({ level, weeks }) => [level, weeks.length, weeks.slice(-3)]).sort()).toEqual([
    ["easy", 12, [null, null, easy.seconds]],
    ["expert", 12, [null, paused.seconds, hinted.seconds]],
  ]);
  const costOf = (name, technique) =>
    stumbles.filter((each) => each[name] > 0).map((each) => [each.technique === technique, each[name]]);
  expect([costOf("hints", hinted.technique), costOf("seconds", paused.technique)]).toEqual([
    [[true, 1]],
    [[true, 45]],
  ]);
  expect(await (await backendOf(ben)).progress()).toEqual({ times: [], stumbles: [] });
});

test("a game in play tells nothing of its next step", async () => {
  const ada = stage.member("Ada");
  const page = await browserWith(stage, (await ada.command("tango daily")).message).open();
  const [first, second] = puzzleOf((await stage.db.select().from(attempts))[0]).solve().steps;
  for (const { move } of [first, second]) {
    stage.pass(60);
    page.session.play([move]);
    await page.game.sync();
  }
  expect(await page.backend.progress()).toEqual({ times: [], stumbles: [] });
});

test("the best run stays, scores nothing, is exported, and goes with the player's data", async () => {
  const ada = stage.member("Ada");
  const backend = await backendOf(ada);
  await Promise.all([9, 14, 3].map((score) => backend.bestRuns({ kind: "tango", score })));
  await backend.bestRuns({ kind: "zip", score: 2 });
  for (const score of [-1, 1.5, 1e9])
    await expect(backend.bestRuns({ kind: "zip", score })).rejects.toMatchObject({
      reason: { id: "web.badRequest" },
    });
  expect([await backend.bestRuns(), await stage.db.select().from(results)]).toEqual([
    { tango: 14, zip: 2 },
    [],
  ]);

  const { files } = (await ada.command("privacy export")).message;
  expect(JSON.parse(files[0].bytes).player.bestRuns).toEqual({ tango: 14, zip: 2 });
  const { message } = await ada.command("privacy delete");
  await ada.pressRaw(message, "forget:yes");
  await expect(backend.bestRuns({ kind: "tango", score: 20 })).rejects.toThrow();
  expect(await (await backendOf(ada)).bestRuns()).toEqual({});
});
