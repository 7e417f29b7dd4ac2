// `dailygrid bot`: the bot, with everything that a long run needs around it.
import { setFlagsFromString } from "node:v8";
import { openDatabase } from "../src/db/open.ts";
import { announce } from "../src/ops/addresses.ts";
import type { Monitored } from "../src/ops/health.ts";
import { createLog, type Log } from "../src/ops/log.ts";
import { Maintenance } from "../src/ops/maintenance.ts";
import { checkDiskLasts } from "../src/ops/platforms.ts";
import { NO_TOKEN, type Settings, UNUSED_SECRET } from "../src/ops/settings.ts";
import { Shutdown } from "../src/ops/shutdown.ts";
import { Tunnel } from "../src/ops/tunnel/tunnel.ts";
import { OperatorError } from "../src/shared/errors.ts";
import { systemClock as clock } from "../src/shared/system-clock.ts";

export async function serve(settings: Settings): Promise<never> {
  const { token } = settings;
  if (!token)
    throw new OperatorError(`${NO_TOKEN} To try the bot without one, run \`dailygrid playground\`.`);

  // On a machine with memory to spare, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=30");

  const log = createLog({ level: settings.logLevel, secrets: settings.secrets });
  const shutdown = new Shutdown(clock, log);
  try {
    await shutdown.run(() => start(token, settings, log, shutdown));
  } catch (err) {
    if (!(err instanceof OperatorError)) log.fatal({ err }, "Stopped by a fault");
    throw err;
  }
  process.exit(0);
}

async function start(token: string, settings: Settings, log: Log, shutdown: Shutdown): Promise<void> {
  const { apiUrl, shards, web, database: location } = settings;
  const { signal } = shutdown;
  checkDiskLasts(settings.platform, location);
  if (settings.hasUnusedSecret) log.warn(UNUSED_SECRET);
  if (web) (await import("../src/web/server/server.ts")).assertClientIsBuilt();

  // Health comes first, so that a slow start is not taken for a dead process.
  const monitored: Monitored = { clock, dataDir: location.url ? undefined : location.dataDir };
  const health =
    settings.health && (await (await import("../src/ops/health.ts")).serveHealth(settings.health, monitored));
  if (health) shutdown.defer(health.close);

  log.info(location.url ? "Opening Postgres" : `Opening the embedded database in ${location.dataDir}`);
  const { db, relay, close } = await openDatabase(location);
  shutdown.defer(close);
  monitored.db = db;
  if (!location.url && shards && shards.ids.length < shards.count) {
    log.warn("The other shards cannot share this embedded database. Set DATABASE_URL.");
  }

  const { dataDir } = monitored;
  const maintenance =
    dataDir === undefined ? undefined : new Maintenance({ db, dataDir, clock, log, signal });
  await maintenance?.prepare();

  signal.throwIfAborted();
  const { startBot } = await import("./bot.ts");
  const onFatal = (error: Error) => shutdown.fail(error);
  const onAnswered = health?.noteAnswer;
  const tunnel = web?.tunnel && new Tunnel(web.tunnel, clock, (state) => announce(web, state, log));
  const board = web && { ...web, tunnelState: tunnel && (() => tunnel.state) };
  const bot = await startBot({
    token,
    apiUrl,
    db,
    relay,
    clock,
    log,
    shards,
    web: board,
    signal,
    onAnswered,
    onFatal,
  });
  if (maintenance) {
    maintenance.start();
    shutdown.defer(() => maintenance.stop());
    monitored.maintenance = maintenance;
  }
  shutdown.defer(() => bot.stop());
  monitored.bot = bot;

  log.info({ inviteUrl: bot.inviteUrl, shards, publicUrl: web?.publicUrl }, "Ready");
  console.error(`Invite the bot to a server, and pick a channel in its welcome there: ${bot.inviteUrl}`);
  if (!web) return;
  announce(web, { address: web.publicUrl }, log);
  if (!tunnel) return;
  tunnel.start(web.port);
  shutdown.defer(() => tunnel.stop());
  monitored.tunnel = tunnel;
}
