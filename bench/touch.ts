// The touch board in Chromium, on a slow phone with a slow connection.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { z } from "zod";
import { attempts } from "../src/db/schema.ts";
import { puzzleOf } from "../src/game/index.ts";
import { KIND_NAMES } from "../src/kinds/index.ts";
import { maze } from "../src/kinds/maze/index.ts";
import { traintracks } from "../src/kinds/traintracks/index.ts";
import { zip } from "../src/kinds/zip/index.ts";
import type { Puzzle } from "../src/puzzles/core/kind.ts";
import { type Cell, sizeName } from "../src/shared/grid.ts";
import { SEND_AFTER } from "../src/web/client/sync.ts";
import { launchChromium, reachGrid } from "../test/browser/driver.ts";
import { cellsAlong, Finger, PHONE } from "../test/browser/finger.ts";
import { type Measurement, milliseconds, percentile } from "./measurement.ts";
import { type Environment, inEnvironment, linkIn } from "./support/environment.ts";

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOWDOWN = 4;
const LOADS = 7;
const TOUCHES = 200;
/** Between one touch and the next: a quick player. */
const PACE = 120;
const FRAME = 16;

/** From the time stamp of each event that can change the board, to the task after the frame that follows it. */
const TIME_TOUCHES = `globalThis.touchTimes = [];
  for (const type of ["pointerup", "pointermove"]) addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => touchTimes.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }));`;

/** The task after the first frame that has a board. */
const TIME_LOAD = `globalThis.playableAt = new Promise((resolve) => {
    const look = () => document.querySelector("[role=gridcell]")
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
    look();
  });`;

async function slowPage(browser: Browser) {
  const context = await browser.newContext({
    ...PHONE,
    viewport: { width: 390, height: 720 },
    deviceScaleFactor: 3,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return { page, devtools };
}

async function load(browser: Browser, link: string) {
  const { page, devtools } = await slowPage(browser);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await page.addInitScript(TIME_LOAD);
  await page.goto(link, { waitUntil: "commit" });
  const time = z.number().parse(await page.evaluate("playableAt"));
  await page.waitForLoadState("networkidle");
  await page.context().close();
  return { bytes, time };
}

/** Each load has an empty cache. The first also pays for starting the browser. */
async function firstLoad(browser: Browser, kind: string, link: string): Promise<Measurement> {
  const loads = [];
  while (loads.length < LOADS) loads.push(await load(browser, link));
  const bytes = Math.max(...loads.map((each) => each.bytes));
  const times = loads.map(({ time }) => time / 1000);
  const median = percentile(times, 0.5);
  return {
    work: `First load of a ${kind} daily at 1.6 Mbit/s and 150 ms, headers included, processor slowed 4x`,
    ours: `${(bytes / 1000).toFixed(0)} kB, playable in a median of ${median.toFixed(2)} s (${times.map((time) => time.toFixed(2)).join(", ")})`,
    target: "at most 100 kB, and under 2 s",
    met: bytes <= 100_000 && median < 2,
  };
}

/** Only of a puzzle whose answer is a route. */
function startOf(code: string): Cell | undefined {
  const [tracks, path] = [traintracks.decode(code), zip.decode(code)];
  if (tracks.ok) return tracks.value.clues().ends[0]?.cell;
  if (path.ok) return path.value.clues().numbers[0];
  return maze.decode(code).ok ? { x: 0, y: 0 } : undefined;
}

/** The middles of the blank cells, or of those along the solution. Either stops short of solving the puzzle. */
async function pointsOn(finger: Finger, puzzle: Puzzle): Promise<{ points: Cell[]; isRoute: boolean }> {
  const verdict = puzzle.solve();
  if (!("solution" in verdict)) throw new Error(`No solution to ${puzzle.code}`);
  const { answer, move } = verdict.solution;
  const start = startOf(puzzle.code);
  const names = start
    ? cellsAlong(start, answer).slice(0, -3)
    : move
        .split(", ")
        .slice(0, -1)
        .map((change) => change.replace(/ .*/, ""));
  return { points: await finger.middlesOf(names), isRoute: start !== undefined };
}

const repeated = <Item>(round: readonly Item[]): Item[] =>
  Array.from({ length: Math.ceil(TOUCHES / round.length) }, () => round)
    .flat()
    .slice(0, TOUCHES);

type Exercise = (page: Page, puzzle: Puzzle) => Promise<void>;

/** Taps round the points, or drags back and forth along them. */
async function touchRound(page: Page, points: readonly Cell[], isRoute = false): Promise<void> {
  const finger = new Finger(page);
  await page.evaluate(TIME_TOUCHES);
  if (isRoute) await finger.touch("touchStart", ...points.slice(0, 1));
  for (const point of repeated(isRoute ? [...points.slice(1), ...points.toReversed().slice(1)] : points)) {
    await finger.touch(isRoute ? "touchMove" : "touchStart", point);
    if (!isRoute) await finger.touch("touchEnd");
    await sleep(PACE);
  }
}

const play: Exercise = async (page, puzzle) => {
  const { points, isRoute } = await pointsOn(new Finger(page), puzzle);
  await touchRound(page, points, isRoute);
};

/** Lays nearly the whole track, and then pinches in and out. */
const pinch: Exercise = async (page, puzzle) => {
  const finger = new Finger(page);
  await finger.dragThrough((await pointsOn(finger, puzzle)).points);
  await sleep(SEND_AFTER.pause * 2);
  await page.evaluate(TIME_TOUCHES);
  const fingers = (reach: number) => [-reach, reach].map((by) => ({ x: 195 + by, y: 260 }));
  const outwards = Array.from({ length: 25 }, (_, step) => 40 + 4 * step);
  await finger.touch("touchStart", ...fingers(38));
  for (const reach of repeated([...outwards, ...outwards.toReversed().map((each) => each - 2)])) {
    await finger.touch("touchMove", ...fingers(reach));
    await sleep(FRAME);
  }
};

/** The least that a page can do for a touch, and so what the browser and the machine cost by themselves. */
const ONE_SQUARE = `<meta name="viewport" content="width=device-width">
  <body style="margin: 0"><canvas width="1170" height="1170" style="width: 100%; touch-action: none"></canvas><script>
  const canvas = document.querySelector("canvas"), context = canvas.getContext("2d");
  for (const type of ["pointerup", "pointermove"]) canvas.addEventListener(type, ({ x, y, timeStamp }) => {
    context.fillStyle = "hsl(" + timeStamp + " 70% 50%)";
    context.fillRect(3 * x - 75, 3 * y - 75, 150, 150);
  });
</script>`;

const touchTimes = async (page: Page) => z.array(z.number()).parse(await page.evaluate("touchTimes"));

async function oneSquare(browser: Browser): Promise<number[]> {
  const { page } = await slowPage(browser);
  await page.setContent(ONE_SQUARE);
  await touchRound(
    page,
    Array.from({ length: 36 }, (_, cell) => ({ x: 40 + 60 * (cell % 6), y: 40 + 60 * Math.floor(cell / 6) })),
  );
  const times = await touchTimes(page);
  await page.close();
  return times;
}

const GAMES = [
  ["Touch", play, "tango daily", undefined],
  ["Touch", play, "takuzu new", "14"],
  ["Touch", play, "traintracks daily", undefined],
  ["Touch", play, "traintracks new", "15"],
  ["Touch", play, "maze daily", undefined],
  ["Touch", play, "maze new", "50"],
  ["Touch", play, "queens new", "9"],
  ["Touch", play, "zip new", "8"],
  ["Touch", play, "sudoku new", "9"],
  ["Pinch", pinch, "traintracks new", "15"],
] as const;

async function measure(environment: Environment, browser: Browser): Promise<Measurement[]> {
  const player = environment.member(environment.discord.addGuild("Players"));
  await environment.launchWithBoard();
  const measurements = [];
  for (const kind of KIND_NAMES) {
    // The first load is a regular's, who gets no start card.
    await player.press((await player.command(`${kind} new`, { size: "6" })).message, "Use buttons here");
    measurements.push(await firstLoad(browser, kind, linkIn(await player.command(`${kind} daily`))));
  }
  const least = await oneSquare(browser);
  const leastP99 = percentile(least, 0.99);
  for (const [gesture, exercise, command, size] of GAMES) {
    const link = linkIn(await player.command(command, size ? { size } : {}));
    const attempt = (await environment.db.select().from(attempts)).find(({ id }) => link.includes(id));
    if (!attempt) throw new Error(`/${command} opened no game.`);
    const { page } = await slowPage(browser);
    await page.goto(link, { waitUntil: "networkidle" });
    await reachGrid(page);
    const puzzle = puzzleOf(attempt);
    await exercise(page, puzzle);
    const times = await touchTimes(page);
    await page.close();
    const p99 = percentile(times, 0.99);
    const allowed = gesture === "Pinch" ? 2 : 1.25;
    measurements.push({
      work: `${gesture} to paint, ${attempt.kind} ${sizeName(puzzle.size)}, processor slowed 4x`,
      ours: `median ${milliseconds(percentile(times, 0.5))}, p99 ${milliseconds(p99)}, of ${times.length}`,
      against: `one square: median ${milliseconds(percentile(least, 0.5))}, p99 ${milliseconds(leastP99)}`,
      ratio: p99 / leastP99,
      target: `p99 at most ${allowed}x`,
      met: p99 <= allowed * leastP99,
    });
  }
  return measurements;
}

export default async function touch(): Promise<Measurement[]> {
  const browser = await launchChromium();
  return inEnvironment((environment) => measure(environment, browser)).finally(() => browser.close());
}
