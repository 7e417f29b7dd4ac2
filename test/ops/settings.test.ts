import { expect, test } from "vitest";
import { parseSettings } from "../../src/ops/settings.ts";

test("empty means unset", () => {
  const empty = { DISCORD_TOKEN: "", DATABASE_URL: " ", DATA_DIR: '""', HEALTH_PORT: "", SHARD_IDS: "" };
  expect(parseSettings(empty)).toEqual({ database: { dataDir: "data" }, logLevel: "info", secrets: [] });
});

test.each([
  [{ DISCORD_TOKEN: ' "Bot abc.def" \r' }, { token: "abc.def" }],
  [{ DISCORD_API_URL: "http://127.0.0.1:8080/api/v10/" }, { apiUrl: "http://127.0.0.1:8080/api" }],
  [{ SHARD_COUNT: "3" }, { shards: { ids: [0, 1, 2], count: 3 } }],
  [{ SHARD_IDS: "[0, 2 - 4, 3]", SHARD_COUNT: "8" }, { shards: { ids: [0, 2, 3, 4], count: 8 } }],
  [{ HEALTH_PORT: "9090" }, { health: { host: "127.0.0.1", port: 9090 } }],
  [{ HEALTH_PORT: "9090", HEALTH_HOST: "::" }, { health: { host: "::", port: 9090 } }],
  [{ LOG_LEVEL: "WARN" }, { logLevel: "warn" }],
  [{ DATABASE_URL: "postgres://me:p%40ss@db/grid?sslmode=require" }, { secrets: ["p%40ss", "p@ss"] }],
  [{ DATABASE_URL: "postgresql://me:p@ss@db:5433/grid" }, { secrets: ["p@ss", "p@ss"] }],
  [{ DATABASE_URL: "postgres:///grid?host=/run/postgresql&password=a%20b" }, { secrets: ["a%20b", "a b"] }],
])("reads %j", (environment, settings) => {
  expect(parseSettings(environment)).toMatchObject(settings);
});

test.each([
  [{ DISCORD_TOKEN: "abc def" }, "DISCORD_TOKEN has a space"],
  [{ DISCORD_API_URL: "localhost:8080" }, "DISCORD_API_URL must be an address such as"],
  [{ DATABASE_URL: "mysql://db/grid" }, "DATABASE_URL must look like postgres://"],
  [{ DATABASE_URL: "postgres://me:pa/ss@db/grid" }, "write / as %2F"],
  [{ DATABASE_URL: "postgres://me:pa?ss@db/grid" }, "? as %3F"],
  [{ SHARD_IDS: "0" }, "SHARD_IDS needs SHARD_COUNT"],
  [{ SHARD_IDS: "1,2", SHARD_COUNT: "2" }, "SHARD_IDS must be from 0 to 1"],
  [{ SHARD_IDS: "3-1", SHARD_COUNT: "4" }, "SHARD_IDS must list shards"],
  [{ SHARD_IDS: "-1", SHARD_COUNT: "4" }, "SHARD_IDS must list shards"],
  [{ SHARD_COUNT: "0" }, "SHARD_COUNT must be"],
  [{ HEALTH_PORT: "70000", LOG_LEVEL: "loud" }, /^HEALTH_PORT must be a port.*\nLOG_LEVEL must be one of/],
])("refuses %j", (environment, message) => {
  expect(() => parseSettings(environment)).toThrow(message);
});
