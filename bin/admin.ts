import { drawPanels } from "../src/cli/boards.ts";
import { exportTo } from "../src/db/backup/export.ts";
import { importFrom } from "../src/db/backup/import.ts";
import { restore, restoreFile } from "../src/db/backup/restore.ts";
import { DatabaseDamaged, type Db } from "../src/db/db.ts";
import { embeddedFolder, knownDamage } from "../src/db/embedded/data-dir.ts";
import { checkNoBackups } from "../src/db/embedded/open.ts";
import { connectForMaintenance, type DatabaseLocation, isYetToBeMade, openDatabase } from "../src/db/open.ts";
import { repairsToFiles } from "../src/db/soundness/mend.ts";
import { salvage } from "../src/db/soundness/salvage.ts";
import { dailyFor, type Game, openGame, parseDate, puzzleOf, voidDay } from "../src/game/index.ts";
import { kindNamed } from "../src/kinds/parts/engines.ts";
import { inEnglish } from "../src/kinds/parts/english.ts";
import { amount, list } from "../src/messages/en/grammar.ts";
import type { KindName } from "../src/puzzles/core/kind.ts";
import { dailyNumber, utcDate } from "../src/shared/dates.ts";
import { OperatorError, orRefuse } from "../src/shared/errors.ts";
import { systemClock as clock } from "../src/shared/system-clock.ts";

export async function showDaily(
  location: DatabaseLocation,
  kind: KindName,
  flags: { date: string; json?: boolean },
): Promise<void> {
  const date = readDate(flags.date);
  const { code, level } = await withGame(location, (game) => dailyFor(game, kindNamed(kind), date));
  const puzzle = puzzleOf({ kind, code });
  const verdict = puzzle.solve();
  if (!("solution" in verdict)) throw new Error(`The stored daily has no solution: ${code}`);
  if (flags.json) return console.log(JSON.stringify({ code, level, ...verdict.solution.written }));

  const panels = [
    { caption: "Puzzle", board: puzzle.board() },
    { caption: "Solution", board: puzzle.board([verdict.solution.move]) },
  ];
  const title = `${inEnglish("kind.title", { kind })} #${dailyNumber(date)}, ${date}, ${level}`;
  console.log(`${title}\n\n${drawPanels(process, panels)}\n\nCode: ${code}`);
}

export async function voidDate(location: DatabaseLocation, text: string): Promise<void> {
  const date = readDate(text);
  refuseIfAbsent(location);
  await withGame(location, (game) => voidDay(game, date));
  console.log(`${date} is void: missing it breaks nobody's streak.`);
}

export async function exportAll(location: DatabaseLocation, file: string): Promise<void> {
  refuseIfAbsent(location);
  const { db, close } = await connectForMaintenance(location);
  try {
    console.log(`Exported ${countOf(await exportTo(db, file))} to ${file}.`);
    const damage = !location.url && (knownDamage(location.dataDir) ?? (await lossIn(db)));
    if (damage) console.error(`${damage} This export lacks what was lost, so keep your earlier ones.`);
  } finally {
    await close();
  }
}

const lossIn = (db: Db) =>
  repairsToFiles(db, { deep: true }).then(
    () => undefined,
    (error: unknown) => {
      if (error instanceof DatabaseDamaged) return error.message;
      throw error;
    },
  );

export async function importAll(location: DatabaseLocation, file: string): Promise<void> {
  // An import that failed must not leave a blank database where there was none.
  const { rows } = await (isYetToBeMade(location)
    ? restoreFile(location.dataDir, file)
    : importInto(location, file));
  console.log(`Imported ${countOf(rows)} from ${file}.`);
}

async function importInto(location: DatabaseLocation, file: string): Promise<{ rows: number }> {
  const { db, close } = await connectForMaintenance(location);
  return { rows: await importFrom(db, file).finally(close) };
}

export async function restoreBackup({ url, dataDir }: DatabaseLocation, named?: string): Promise<void> {
  if (url) {
    throw new OperatorError(
      "This restores the embedded database, but DATABASE_URL is set. On Postgres, run `dailygrid admin import <file>` against a new, empty database.",
    );
  }
  const outcome = await (named ? restoreFile(dataDir, named) : restore(dataDir));
  if ("mended" in outcome) {
    return console.log(
      `Mended the damage to ${list(outcome.mended)}. Nothing is lost, and no backup was needed. Start the bot.`,
    );
  }
  const { file, rows, skipped, kept } = outcome;
  for (const reason of skipped) console.error(`Passed over a newer backup. ${reason}`);
  console.log(`Restored ${countOf(rows)} from ${file}.`);
  if (kept) console.log(`The database that was there is now in ${kept}. Delete it when you are sure.`);
}

export async function salvageRest(location: DatabaseLocation): Promise<void> {
  if (location.url) throw new OperatorError("This salvages the embedded database, but DATABASE_URL is set.");
  refuseIfAbsent(location);
  const kept = await salvage(location.dataDir);
  console.log("Kept all that could be read, and added up the leaderboards again. Start the bot.");
  console.log(`A copy of the database as it was is in ${kept}. Delete it when you are sure.`);
}

const countOf = (rows: number) => amount(rows, "row");

const readDate = (text: string) => orRefuse(parseDate(text, utcDate(clock.now())));

/** In the wrong folder, these would otherwise seem to succeed on a new, empty database. */
function refuseIfAbsent(location: DatabaseLocation): void {
  if (!isYetToBeMade(location)) return;
  checkNoBackups(location.dataDir);
  throw new OperatorError(
    `There is no database in ${embeddedFolder(location.dataDir)}. Set DATA_DIR or DATABASE_URL as the bot has them.`,
  );
}

async function withGame<Value>(location: DatabaseLocation, work: (game: Game) => Promise<Value>) {
  const { db, close } = await openDatabase(location);
  const game = openGame(db, clock);
  return work(game).finally(() => Promise.all([game.close(), close()]));
}
