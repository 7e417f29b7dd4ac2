// The commands that run and look after the bot. Each loads its own code only when it runs.
import { type Command, InvalidArgumentError } from "commander";
import type { InitFlags } from "../src/cli/init/index.ts";
import { KIND_NAMES, type KindName } from "../src/kinds/index.ts";
import { findKindName } from "../src/kinds/parts/names.ts";
import { list } from "../src/messages/en/grammar.ts";
import type { SettingName, Settings } from "../src/ops/settings.ts";

// Every run builds its help, and a list formatter is slow to load.

export function addServiceCommands(program: Command): void {
  program
    .command("init")
    .description("Set up the bot: asks what it needs, and writes .env")
    .option("--token <token>", "the bot's token, in place of DISCORD_TOKEN in .env or the environment")
    .option("--tunnel <name>", "cloudflare, tailscale or none")
    .option("--service", "have systemd run the bot, now and after each reboot")
    .option("-y, --yes", "ask nothing, and fill in what the application lacks in Discord's portal")
    // The complaint about a mistyped `--token=…` would quote the token.
    .configureOutput({ outputError: (text, write) => write(text.replace(/[\w.-]{50,}/g, "…")) })
    .action((flags: InitFlags) =>
      withSettings(
        async ({ apiUrl }) => (await import("../src/cli/init/index.ts")).init(flags, apiUrl),
        "DISCORD_API_URL",
      ),
    );
  program
    .command("bot")
    .description("Run the Discord bot, with settings from the environment and .env")
    .action(bot);
  program
    .command("playground")
    .description("Try the bot in a browser, with no Discord account")
    .option("--port <n>", "where to serve the page", parsePort)
    .action(({ port }: { port?: number }) => playground(port));
  program
    .command("start")
    .description("Run the bot if DISCORD_TOKEN is set, else the playground")
    .action(() => withSettings(start, "DISCORD_TOKEN"));
  program
    .command("doctor")
    .description("Check the token, database, backups, font and slash commands")
    .action(() => withSettings(async (settings) => (await import("./doctor.ts")).runDoctor(settings)));
  addAdminCommands(program.command("admin").description("Look after the bot's data; needs no token"));
}

function addAdminCommands(group: Command): void {
  const admin = () => import("./admin.ts");
  group
    .command("daily")
    .description("Show a day's puzzle and its solution, making it if need be")
    .argument("<kind>", `one of ${KIND_NAMES.join(", ")}`, parseKind)
    .option("--date <date>", "such as 2026-03-14 or yesterday, in UTC", "today")
    .option("--json", "print it as `new --json` does")
    .action((kind: KindName, flags: { date: string; json?: boolean }) =>
      withSettings(async ({ database }) => (await admin()).showDaily(database, kind, flags)),
    );
  group
    .command("void <date>")
    .description("Let a day break nobody's streak, say after an outage")
    .action((date: string) => withSettings(async ({ database }) => (await admin()).voidDate(database, date)));
  group
    .command("export <file>")
    .description("Save everything to a new file, compressed if its name ends in .gz")
    .action((file: string) =>
      withSettings(async ({ database }) => (await admin()).exportAll(database, file)),
    );
  group
    .command("import <file>")
    .description("Load an export or a backup into an empty database")
    .action((file: string) =>
      withSettings(async ({ database }) => (await admin()).importAll(database, file)),
    );
  group
    .command("restore [file]")
    .description("Mend the embedded database, or replace it with a backup; the old one is kept")
    .action((file?: string) =>
      withSettings(async ({ database }) => (await admin()).restoreBackup(database, file)),
    );
  group
    .command("salvage")
    .description("Carry on with what is left of a damaged embedded database; a copy is kept")
    .action(() => withSettings(async ({ database }) => (await admin()).salvageRest(database)));
}

const bot = () => withSettings(async (settings) => (await import("./serve.ts")).serve(settings));

const playground = (port?: number) =>
  withSettings(
    async ({ database }) => (await import("./playground.ts")).runPlayground(database.dataDir, port),
    "DATA_DIR",
  );

async function start(settings: Settings): Promise<void> {
  if (settings.token) return bot();
  console.error(
    "DISCORD_TOKEN is not set, so this is the playground. To use Discord, run `npm run setup` in a clone, or `dailygrid init`.",
  );
  await playground();
}

function parseKind(text: string): KindName {
  const kind = findKindName(text);
  if (kind) return kind;
  throw new InvalidArgumentError(`Give ${list(KIND_NAMES, "or")}.`);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a port from 0 to 65535, such as 8080.");
}

/** Runs a command, and turns its failure into a plain line and exit status 1. */
async function withSettings(
  command: (settings: Settings) => Promise<unknown>,
  only?: SettingName,
): Promise<void> {
  const { loadSettings } = await import("../src/ops/settings.ts");
  const { errorText } = await import("../src/ops/log.ts");
  let settings: Settings | undefined;
  try {
    settings = loadSettings(only);
    await command(settings);
  } catch (error) {
    console.error(errorText(error, settings?.secrets ?? []));
    process.exit(1);
  }
}
