// Runs a command with TEST_DATABASE_URL set to a Postgres that lasts only as long as the command.
import { spawnSync } from "node:child_process";
import { startPostgres } from "../test/support/postgres.ts";

const [command = "", ...args] = process.argv.slice(2);
const postgres = await startPostgres();
// Ctrl-C ends the command, and Postgres is then still removed.
process.on("SIGINT", () => {});
const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
process.exitCode = spawnSync(command, args, { env, stdio: "inherit" }).status ?? 1;
await postgres.remove();
