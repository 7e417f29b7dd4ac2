// The static site's dailies: the same for everyone, kept through an update, and inside another page.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { generateDaily } from "../../src/puzzles/daily.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { run } from "../cli/run.ts";
import { reachGrid } from "./driver.ts";
import { labelOf } from "./finger.ts";
import { DEVICE, inspect } from "./inspect.ts";
import { useSite } from "./site.ts";

const { open, out, folder } = useSite();

const dealt = (kind, date) =>
  orThrow(generateDaily(kindNamed(kind), date, seededRandom(`site ${kind} ${date}`)));

async function visitAt(time, device = {}) {
  const visitor = await open("", { ...DEVICE, timezoneId: "Europe/London", ...device });
  await visitor.page.clock.install({ time });
  await visitor.page.reload();
  return visitor;
}

async function play({ page, field }, title = "Tango") {
  await page.getByRole("button", { name: new RegExp(`^${title}\\b.*\\.`) }).click();
  await reachGrid(page);
  return field("code");
}

test("each visitor has their own date's puzzle, and a streak of the days that they solved in time", async () => {
  const visitor = await visitAt("2027-01-04T22:00Z");
  const { page, press, finger, says } = visitor;
  const inTokyo = await visitAt("2027-01-04T22:00Z", { timezoneId: "Asia/Tokyo" });
  expect([await play(visitor), await play(inTokyo)]).toEqual([
    dealt("tango", "2027-01-04").code,
    dealt("tango", "2027-01-05").code,
  ]);
  await finger.mark(dealt("tango", "2027-01-04").solution.move);
  await says("1-day streak");
  await press("Next: Takuzu");
  await says("Takuzu #734");

  await page.clock.setSystemTime("2027-01-05T09:00Z");
  await press("All puzzles");
  await says("Tuesday 5 January");
  await says("1-day streak");
  await play(visitor);
  await finger.mark(dealt("tango", "2027-01-05").solution.move);
  await says("2-day streak");
  await press("All puzzles");
  await says("1 of 7 solved");
  await inspect(page, "site-home");

  // A day from the archive is solved, but mends no streak.
  await page.clock.setSystemTime("2027-01-07T09:00Z");
  await page.reload();
  await press("Wednesday 6 January");
  await page.getByRole("heading", { name: "Wednesday 6 January" }).waitFor();
  await play(visitor);
  await finger.mark(dealt("tango", "2027-01-06").solution.move);
  await says(/^Solved in/);
  await press("All puzzles");
  await page.getByRole("link", { name: "Wednesday 6 January, Solved" }).waitFor();
  expect(await page.getByText("streak").count()).toBe(0);
});

test("what the third release kept in a browser gives its streak, its time and its game", async () => {
  const { page, press, says } = await visitAt("2027-01-04T13:00Z");
  const kept = readFileSync(join(import.meta.dirname, "../fixtures/release-3/browser.json"), "utf8");
  await page.evaluate((items) => void Object.assign(localStorage, JSON.parse(items)), kept);
  await page.reload();
  for (const words of ["1-day streak", "1 of 7 solved", "0:14"]) await says(words);
  await page.getByRole("button", { name: /^Takuzu.*Carry on/ }).click();
  await reachGrid(page);
  await says("Show me");
  expect(await labelOf(page, "b1")).toMatch(/^b1, (1|one)/);
  await press("Undo");
  expect(await labelOf(page, "b1")).toMatch(/^b1, blank/);
});

test("it opens at today's puzzle inside another site's page, and leaves that page's history alone", async () => {
  const { page } = await open();
  const address = `${page.url()}#daily=queens`;
  writeFileSync(join(folder, "blog.html"), `<iframe src="${address}" width="300" height="540"></iframe>`);
  await page.goto(new URL("/blog.html", address).href.replace("127.0.0.1", "localhost"));
  const [frame, entries] = [page.frameLocator("iframe"), await page.evaluate(() => history.length)];
  await reachGrid(frame, /^Queens #/);
  await frame.getByRole("button", { name: "All puzzles" }).click();
  await frame.getByText("More to play").waitFor();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("an update to a release with other generators keeps the days that had begun, and the site's title", async () => {
  await run(["site", "--out", out, "--title", "Class <5>", "--url", "example.org/puzzles"]);
  // As if an earlier release had made the site.
  const site = JSON.parse(readFileSync(join(out, "site.json"), "utf8"));
  const [current, old] = [site.editions[0].script, "assets/puzzles-old.js"];
  cpSync(join(out, current), join(out, old));
  writeFileSync(join(out, old), readFileSync(join(out, old), "utf8").replace("`site ${", "`old ${"));
  writeFileSync(join(out, "site.json"), JSON.stringify(site).replace(current, old));
  writeFileSync(
    join(out, "offline.js"),
    readFileSync(join(out, "offline.js"), "utf8").replaceAll(current, old),
  );
  const now = Date.now();
  const codesAt = (...times) => Promise.all(times.map(async (time) => play(await visitAt(time))));
  const later = now + 4 * 24 * 60 * 60 * 1000;
  const before = await codesAt(now, later);

  expect((await run(["site", "--out", out])).status).toBe(0);
  const after = await codesAt(now, later);
  expect([after[0] === before[0], after[1] === before[1]]).toEqual([true, false]);
  const { page, says } = await open();
  await says("Class <5>");
  expect(await page.locator("meta[property='og:image']").getAttribute("content")).toBe(
    "https://example.org/puzzles/preview.png",
  );

  const [kept, badUrl] = [
    readFileSync(join(out, "index.html")),
    await run(["site", "--out", out, "--url", "ftp://x"]),
  ];
  writeFileSync(join(out, "site.json"), "{");
  const damaged = await run(["site", "--out", out]);
  expect([badUrl.err, damaged.err]).toEqual([
    expect.stringContaining("not a web address"),
    expect.stringContaining("is damaged"),
  ]);
  expect(readFileSync(join(out, "index.html"))).toEqual(kept);
});
