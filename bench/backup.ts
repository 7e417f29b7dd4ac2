// What the embedded database's check and backup cost a bot with a year of data, while someone plays. It needs Linux.
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { backupFolder } from "../src/db/embedded/data-dir.ts";
import { openDatabase } from "../src/db/open.ts";
import { vacuum } from "../src/ops/maintenance.ts";
import { addHistory } from "../test/support/history.ts";
import { type Measurement, milliseconds, percentile } from "./measurement.ts";
import { type Environment, inEnvironment } from "./support/environment.ts";

const YEAR = { players: 200, days: 365 };
/** Within a player's limit. */
const MILLISECONDS_BETWEEN_TAPS = 150;

function megabytesIn(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const sizes = names.map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0);
  return sizes.reduce((sum, size) => sum + size, 0) / 2 ** 20;
}

async function addYear(dataDir: string): Promise<void> {
  const { db, close } = await openDatabase({ dataDir });
  await addHistory(db, YEAR);
  await vacuum(db).finally(close);
}

async function playThroughBackup(environment: Environment, dataDir: string): Promise<Measurement[]> {
  const settings = { DATABASE_URL: "", DATA_DIR: dataDir };
  // The board is opened beforehand, so that the taps can begin when the backup does.
  const opener = await environment.launch(undefined, settings);
  const seat = environment.member(environment.discord.addGuild("Puzzlers"));
  const { message: board } = await seat.command("tango daily");
  const cell = board.buttons.find(({ customId, disabled }) => customId?.startsWith("cell:") && !disabled);
  await opener.stop();
  rmSync(backupFolder(dataDir), { recursive: true, force: true });
  await addYear(dataDir);

  const data = megabytesIn(dataDir);
  const bot = await environment.launch(undefined, settings);
  const toStart = bot.cpuMilliseconds();
  let most = data;
  const sampler = setInterval(() => {
    most = Math.max(most, megabytesIn(dataDir));
  }, 500);
  const [waits, work] = [[0], [0]];
  while (!/Backed up|Could not/.test(bot.output())) {
    const before = bot.cpuMilliseconds();
    waits.push((await seat.pressRaw(board.latest, cell?.customId ?? "")).totalMs);
    work.push(bot.cpuMilliseconds() - before);
    await sleep(MILLISECONDS_BETWEEN_TAPS);
  }
  clearInterval(sampler);
  if (!bot.output().includes("Backed up")) throw new Error(`The backup failed:\n${bot.output()}`);

  const file = megabytesIn(backupFolder(dataDir));
  const [extra, peak] = [Math.max(0, most - data - file), bot.peakMegabytes()];
  const [longest, busiest] = [Math.max(...waits), Math.max(...work)];
  return [
    {
      work: `Disk beyond a backup's own ${file.toFixed(0)} MB, with ${data.toFixed(0)} MB of data`,
      ours: `${extra.toFixed(0)} MB`,
      target: "under 10 MB",
      met: extra < 10,
    },
    { work: "Peak memory", ours: `${peak.toFixed(0)} MB`, target: "under 400 MB", met: peak < 400 },
    {
      // After 1.8 s the bot gives a tap up and apologises, so no wait is much longer.
      work: `The longest wait of ${waits.length} taps`,
      ours: `${milliseconds(longest)}, or ${milliseconds(busiest)} of the bot's processor time`,
      against: `a median of ${milliseconds(percentile(waits, 0.5))}`,
      target: "under 500 ms",
      met: longest < 500,
    },
    {
      work: "Processor time to start, and then to check and back up beside those taps",
      ours: `${milliseconds(toStart)}, and ${milliseconds(bot.cpuMilliseconds() - toStart)}`,
      target: "under 15 s to start",
      met: toStart < 15_000,
    },
  ];
}

export default function backup(): Promise<Measurement[]> {
  const dataDir = mkdtempSync(join(tmpdir(), "dailygrid-"));
  return inEnvironment((environment) => playThroughBackup(environment, dataDir), {
    patienceMs: 60_000,
  }).finally(() => rmSync(dataDir, { recursive: true }));
}
