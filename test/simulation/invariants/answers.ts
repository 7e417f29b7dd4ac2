// What `/today`, `/stats` and the admin's export say, against the results that `pointsEqualLedger` has vouched for.
import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import { kinds } from "../../../src/kinds/parts/engines.ts";
import { LANGUAGES, loadLanguage } from "../../../src/kinds/parts/languages.ts";
import { formatDuration } from "../../../src/shared/clock.ts";
import type { Records } from "../records.ts";
import type { World } from "../world.ts";
import { dailyTable, isBarred } from "./tables.ts";

const placeOf = (records: Records, { date, kind }, playerId: string) =>
  dailyTable(records, date, kind).find((line) => line.playerId === playerId)?.rank;

/** Loaded before any week begins, as an import takes real time. */
const translators = await Promise.all(LANGUAGES.map(loadLanguage));

const languageOf = ({ guild }: World, { guilds }: Records) =>
  translators[LANGUAGES.indexOf(guilds.find(({ id }) => id === guild.id).language)];

/** Who asks varies over the week, without spending its randomness. */
const inTurn = ({ players }: World, { results }: Records, next = 0) =>
  players[(results.length + next) % players.length];

export async function todayIsTrue(world: World, records: Records): Promise<void> {
  const [asker, date] = [inTurn(world, records), world.today];
  const { message } = await asker.insist(() => asker.command("today"));
  if (date !== world.today) return;
  const sections = message.text.split(new RegExp(`^(?=${kinds.map(({ emoji }) => emoji).join("|")})`, "mu"));
  for (const { name, emoji } of kinds) {
    const section = sections.find((text) => text.startsWith(emoji)) ?? "";
    const shown = [...section.matchAll(/^(🥇|🥈|🥉|`#\d+`) (\S+) \*\*([\d:]*)/gmu)].map(
      ([, mark, player, time]) => [mark, player, time].join(),
    );
    const expected = dailyTable(records, date, name).map(({ playerId, rank, average }) =>
      [
        ["🥇", "🥈", "🥉"][rank - 1] ?? `\`#${rank}\``,
        world.players.find(({ user }) => user.id === playerId).name,
        Number.isNaN(average) ? "" : formatDuration(average),
      ].join(),
    );
    // The rest may be behind a button.
    assert.deepEqual(shown, expected.slice(0, Math.max(3, shown.length)), message.text);
  }
}

export async function rivalryIsTrue(world: World, records: Records): Promise<void> {
  const [asker, rival] = [inTurn(world, records), inTurn(world, records, 1)];
  const { message } = await asker.insist(() => asker.command("stats", { player: rival.user }));
  const leads = records.results
    .filter(({ playerId, daily }) => daily && playerId === asker.user.id)
    .map((result) => placeOf(records, result, rival.user.id) - placeOf(records, result, asker.user.id))
    .filter((lead) => !Number.isNaN(lead));
  const count = (sign: number) => leads.filter((lead) => Math.sign(lead) === sign).length;
  const t = languageOf(world, records);
  const record = t("rivalry.record", { won: count(1), lost: count(-1), tied: count(0) });
  const expected =
    leads.length > 0
      ? t("rivalry.overall", { player: asker.name, record })
      : t("rivalry.none", { player: asker.name, rival: rival.name });
  assert.ok(message.text.includes(expected), `"${expected}" is missing from: ${message.text}`);
}

export async function exportIsTrue({ admin, ledger }: World, records: Records): Promise<void> {
  const { message } = await admin.insist(() => admin.command("dailygrid export"));
  const rows = parse(message.files[0]?.bytes ?? "", { bom: true, columns: true });
  const expected = records.results
    .filter(({ attemptId }) => records.appearances.some((shown) => shown.attemptId === attemptId))
    .map((result) => {
      const { attemptId, playerId, date, kind, points, daily } = result;
      const { isStruck, wrongAnswers } = ledger.games.find(({ id }) => id === attemptId);
      const status = isStruck ? "struck" : isBarred(records, playerId) ? "barred" : "counts";
      const place = daily ? placeOf(records, result, playerId) : undefined;
      return [date, kind, `<@${playerId}>`, place, points, wrongAnswers.size, status].join();
    });
  const columns = ["date", "puzzle", "player_id", "place", "points", "wrong_answers", "status"];
  assert.deepEqual(rows.map((row) => columns.map((column) => row[column]).join()).sort(), expected.sort());
}
