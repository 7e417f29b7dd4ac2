// The picture reader on the page: files, a paste, and Chromium's fake camera, which plays a film drawn here.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import { beforeAll, expect, test } from "vitest";
import { sudokuPhoto } from "../../scripts/scan/sudoku-samples.ts";
import { drawBoard } from "../../src/kinds/parts/pictures.ts";
import { takuzu } from "../../src/kinds/takuzu/index.ts";
import { tango } from "../../src/kinds/tango/index.ts";
import { traintracks } from "../../src/kinds/traintracks/index.ts";
import { seededRandom } from "../../src/puzzles/core/random.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { labelOf } from "./finger.ts";
import { inspect } from "./inspect.ts";
import { handsOn, useSite } from "./site.ts";

const film = (folder) => join(folder, "film.mjpeg");
const { folder, open } = useSite((folder) => [
  "--use-fake-device-for-media-stream",
  "--use-fake-ui-for-media-stream",
  `--use-file-for-fake-video-capture=${film(folder)}`,
]);

const puzzle = orThrow(tango.generate({ width: 6, height: 6 }, "easy", seededRandom("reader")));
const [firstMark] = puzzle.solution.move.split(", ");
const another = orThrow(tango.generate({ width: 6, height: 6 }, "easy", seededRandom("another")));
const FRAMES = 90;
const SWAY = 60;

/** The board lying askew on a desk, some way to the right of the middle. */
function photoOf(board, right = 0) {
  const canvas = createCanvas(960, 720);
  const context = canvas.getContext("2d");
  context.fillStyle = "#8a7a66";
  context.fillRect(0, 0, 960, 720);
  context.setTransform(0.9, 0.07, -0.09, 0.88, 250 + right, 80);
  context.drawImage(drawBoard(board), 0, 0);
  return canvas;
}

beforeAll(() => {
  const sway = (frame) => SWAY * Math.sin((2 * Math.PI * frame) / FRAMES);
  const frames = Array.from({ length: FRAMES }, (_, frame) =>
    photoOf(puzzle.board(), sway(frame)).toBuffer("image/jpeg"),
  );
  writeFileSync(film(folder), Buffer.concat(frames));
});

const choose = (page, name, buffer) =>
  page.getByLabel("Choose a picture").setInputFiles({ name, mimeType: "image/png", buffer });

/** How many of a canvas's pixels are of the solution's blue, and how far across it their middle lies. */
const inkOn = (page) =>
  page.locator(".photo.large canvas").evaluate((canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [count, across] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] !== 0x1c || data[at + 1] !== 0x62 || data[at + 2] !== 0xd6) continue;
      count++;
      across += (at / 4) % width;
    }
    return { count, x: across / count };
  });

test("a photo is shown as read, solved in place, and hinted at from the player's position", async () => {
  const { page, press, says } = await open("#read");
  await says("It is read on this device");
  await inspect(page, "reader");
  await choose(page, "photo.webp", photoOf(puzzle.board([firstMark])).toBuffer("image/webp"));
  await says("It has one solution");
  expect(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("code")).toBe(puzzle.code);
  await inspect(page, "reading");
  await press("Your picture");
  expect((await inkOn(page)).count).toBe(0);
  await press("Solution");
  expect((await inkOn(page)).count).toBeGreaterThan(1000);
  await inspect(page, "reading-solved");
  await press("Back to the editor");
  await press("Hint");
  await page.locator(".hint").waitFor();
  expect(await labelOf(page, firstMark.split(" ")[0])).toMatch(firstMark.endsWith("S") ? /, sun/ : /, moon/);
});

const paste = (page, canvas) =>
  page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...canvas.toBuffer("image/png")],
  );

/** Reads a picture of the board, and waits for the editor's verdict on it. */
async function read({ page, field, says }, board) {
  const last = await field("picture");
  await page.getByRole("heading").waitFor();
  await paste(page, photoOf(board));
  await expect.poll(() => field("picture")).not.toBe(last);
  await says("It has one solution");
}

const codeShown = async ({ page, press }) => {
  await press("Share");
  const code = await page.getByLabel("Its code").inputValue();
  await press("Close");
  return code;
};

const markIn = async (page, mark) => (await labelOf(page, mark.split(" ")[0])).split(", ")[1];
const symbolOf = (mark) => (mark.endsWith("S") ? "sun" : "moon");

test("an open editor takes a second picture, and never draws one puzzle's answer on another's picture", async () => {
  const reader = await open("#read");
  const { page, press, field } = reader;
  await read(reader, puzzle.board());
  await read(reader, another.board());
  expect(await codeShown(reader)).toBe(another.code);
  await press("Solution");
  expect((await inkOn(page)).count).toBeGreaterThan(1000);
  await page.goBack();
  await press("Share");
  await press("Print it");
  expect([await field("print"), await field("code")]).toEqual(["tango", another.code]);

  for (let steps = 0; steps < 3; steps++) await page.goBack();
  expect(await codeShown(reader)).toBe(puzzle.code);
  await press("Solution");
  await page.getByRole("button", { name: "Steps" }).waitFor();
  expect(await page.locator(".photo").count()).toBe(0);
});

test("Back and then Play keeps the game's moves, and a new picture of a cleared board clears them", async () => {
  const reader = await open("#read");
  const { page, press, finger } = reader;
  const [, second, third] = puzzle.solution.move.split(", ");
  const marks = async () => {
    await page.getByRole("button", { name: "Pencil" }).waitFor();
    return Promise.all([firstMark, second, third].map((mark) => markIn(page, mark)));
  };
  await read(reader, puzzle.board([firstMark]));
  await press("Play");
  expect(await marks()).toEqual([symbolOf(firstMark), "blank", "blank"]);
  await finger.mark(second);
  await page.goBack();
  await page.reload();
  await press("Play");
  expect(await marks()).toEqual([symbolOf(firstMark), symbolOf(second), "blank"]);

  await page.goBack();
  await press("My moves");
  await finger.mark(third);
  await press("Play");
  expect(await marks()).toEqual([firstMark, second, third].map(symbolOf));

  await page.goBack();
  await page.getByRole("button", { name: "My moves" }).waitFor();
  await read(reader, puzzle.board());
  await press("Hint");
  await page.locator(".hint").waitFor();
  expect(await Promise.all([firstMark, second, third].map((mark) => markIn(page, mark)))).toEqual(
    Array(3).fill("blank"),
  );
});

test("correcting a picture leaves the editor's draft, which Undo brings back too", async () => {
  const reader = await open("#edit");
  const { page, press, finger } = reader;
  await finger.mark("a1 S, f6 M");
  const draft = await codeShown(reader);
  await read(reader, puzzle.board());
  await finger.mark(firstMark.replace("M", "S"));
  expect(await labelOf(page, firstMark.split(" ")[0])).toContain("sun, given");

  const tab = handsOn(await page.context().newPage());
  await tab.page.goto(new URL("#edit", page.url()).href);
  expect(await codeShown(tab)).toBe(draft);
  await tab.page.close();
  await press("Undo");
  await press("Undo");
  expect(await codeShown(reader)).toBe(draft);
});

/** From now on, the camera sees this picture. */
const holdUp = (page, picture) =>
  page.evaluate(
    async (bytes) => {
      const isFirst = !window.inView;
      window.inView = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      if (!isFirst) return;
      const { width, height } = window.inView;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      setInterval(() => canvas.getContext("2d").drawImage(window.inView, 0, 0), 100);
      navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
    },
    [...picture],
  );

test("a Sudoku on newsprint is solved over the camera's view, and then played", async () => {
  const { bytes, truth } = sudokuPhoto("test");
  const { page, press, says, field } = await open("#read");
  await holdUp(page, bytes);
  await press("Use the camera");
  await says("It has one solution");
  await press("Show the solution");
  await expect.poll(async () => (await inkOn(page)).count).toBeGreaterThan(1000);
  await inspect(page, "camera-sudoku");
  await press("Use this picture");
  await says("From your picture");
  expect(await field("code")).toBe(truth.code);
  await inspect(page, "reading-sudoku");
  await press("Hint");
  await page.locator(".hint").waitFor();
});

test("the camera drops a solution when another puzzle, with a doubt, takes its puzzle's place", async () => {
  const sound = orThrow(takuzu.generate({ width: 6, height: 6 }, "easy", seededRandom("reader")));
  const clashing = orThrow(takuzu.decode(`000${sound.code.slice(3)}`));
  const { page, press, says, field } = await open("#read");
  await holdUp(page, photoOf(sound.board()).toBuffer("image/png"));
  await press("Use the camera");
  await says("It has one solution");
  await press("Show the solution");
  await expect.poll(async () => (await inkOn(page)).count).toBeGreaterThan(100);

  await holdUp(page, photoOf(clashing.board()).toBuffer("image/png"));
  await says("to check, so this may be wrong");
  await press("Use this picture");
  await says("From your picture");
  expect(await field("code")).not.toBe(sound.code);
});

test("a pasted picture of clues that clash has its doubt shown, until that is checked", async () => {
  const { page, press, says } = await open("#read");
  const sound = orThrow(takuzu.generate({ width: 6, height: 6 }, "easy", seededRandom("reader")));
  const canvas = photoOf(orThrow(takuzu.decode(`000${sound.code.slice(3)}`)).board());
  await says("Choose a picture");
  await paste(page, canvas);
  await page.locator(".doubt").waitFor();
  await page.getByRole("heading", { name: "Takuzu 6x6" }).waitFor();
  await says(/^It has/);
  await inspect(page, "reading-doubt");
  await press("Your picture");
  await inspect(page, "reading-picture");
  while (await page.locator(".doubt").count()) await page.getByRole("button", { name: /^Checked/ }).click();
  await press("Clues");
  expect(await page.locator("[aria-label*='hard to read']").count()).toBe(0);
});

test("a photo of Train Tracks has room for all its brushes", async () => {
  const { page, says } = await open("#read");
  const board = orThrow(traintracks.decode(traintracks.examples.code)).board();
  await choose(page, "photo.png", photoOf(board).toBuffer("image/png"));
  await says("It has one solution");
  await inspect(page, "reading-tracks");
});

test("another format, too many pixels, a damaged file and a picture of nothing are each named", async () => {
  const { page, says } = await open("#read");
  const blank = createCanvas(300, 300).toBuffer("image/png");
  const vast = Buffer.from(blank);
  for (const at of [16, 20]) vast.writeUInt32BE(30_000, at);
  for (const [bytes, reason] of [
    [Buffer.from("GIF89a\x01\x00\x01\x00\x00\x00\x00;", "latin1"), "That picture's format is GIF"],
    [vast, "That picture is 30000x30000"],
    [blank.subarray(0, 40), "That picture is damaged"],
    [blank, /No Tango, .* was found/],
  ]) {
    await choose(page, "picture.png", bytes);
    await says(reason);
  }
});

test("the solution is drawn over the camera's view on request, and moves with the grid", async () => {
  const { page, press, says } = await open("#read");
  await press("Use the camera");
  await says("It has one solution");
  expect((await inkOn(page)).count).toBe(0);
  await press("Show the solution");
  const places = [];
  await expect
    .poll(async () => {
      const { count, x } = await inkOn(page);
      if (count > 1000) places.push(x);
      return Math.max(...places) - Math.min(...places);
    })
    .toBeGreaterThan(1.5 * SWAY);
  expect(Math.max(...places) - Math.min(...places)).toBeLessThan(2 * SWAY + 15);
  await inspect(page, "camera");

  const track = await page.locator("video").evaluateHandle((video) => video.srcObject.getTracks()[0]);
  await press("Use this picture");
  await says("From your picture");
  expect(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("code")).toBe(puzzle.code);
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe("ended");
});

test("a tap on a doubted sign changes the sign, and no given", async () => {
  const { page, finger, field } = await open("#read");
  const code = "...MM./.S..../....../....../....M./.SS...:a3=b3,a4xa5,e4xf4,f2=f3";
  const [smudged, other] = [code, code.replace("a3=", "a3x")].map((each) =>
    drawBoard(orThrow(tango.decode(each)).board()),
  );
  Object.assign(smudged.getContext("2d"), { globalAlpha: 0.55 }).drawImage(other, 0, 0);
  await choose(page, "smudged.png", smudged.toBuffer("image/png"));
  await page.getByText("between a3 and b3 for a sign").waitFor();
  await page.getByRole("button", { name: "Signs", pressed: true }).waitFor();
  const [a, b, before] = [await finger.middleOf("a3"), await finger.middleOf("b3"), await field("code")];
  await finger.dragThrough([{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }]);
  await expect.poll(() => field("code")).not.toBe(before);
  expect((await field("code")).split(":")[0]).toBe(before.split(":")[0]);
});
