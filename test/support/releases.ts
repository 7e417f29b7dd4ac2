// Starts each test on what an earlier release stored, in the server where it was played.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect } from "vitest";
import { importFrom } from "../../src/db/backup/import.ts";

/**
 * `gather` seats the players, once. This Discord never saw the fixture's messages and the like, so it refuses
 * to touch them, with the codes in `refusals`.
 */
export function useRelease(stage, name: string, { refusals, gather }) {
  const folder = join(import.meta.dirname, "../fixtures", name);
  const sent = JSON.parse(readFileSync(join(folder, "messages.json"), "utf8"));
  const stored = join(folder, "database.jsonl");

  let server;
  beforeEach(async () => {
    if (!server) {
      server = stage.discord.addGuild("Old hands", { id: sent.guildId, channel: { id: sent.channelId } });
      gather(server);
    }
    stage.setTime("10:05");
    await stage.bot.stop();
    await stage.database.reset();
    await importFrom(stage.db, stored);
    await stage.start();
  });

  afterEach(async () => {
    await stage.restart();
    expect(stage.takeRefusals().filter((code) => !refusals.includes(code))).toEqual([]);
  });
  return { sent, stored };
}
