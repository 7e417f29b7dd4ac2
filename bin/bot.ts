// Wires the bot's parts together. The `bot` command, the playground and the tests all start it here.

import { Events, Status } from "discord.js";
import { commands } from "../commands/index.ts";
import type { Db, Relay } from "../src/db/db.ts";
import { createAllowances } from "../src/discord/allowances.ts";
import { ACTIVITIES_OFF, adviceOn, faultsOf, fetchApplication } from "../src/discord/application.ts";
import { downloader } from "../src/discord/attachments.ts";
import { createJobRunner } from "../src/discord/delivery/job-runner.ts";
import { LiveMessages } from "../src/discord/delivery/live-messages.ts";
import { cachePostPictures } from "../src/discord/delivery/post-pictures.ts";
import { PrivateBoards } from "../src/discord/delivery/private-boards.ts";
import { settleLobbiesOnTime } from "../src/discord/delivery/races.ts";
import { startScheduler } from "../src/discord/delivery/scheduler.ts";
import { createSender } from "../src/discord/delivery/sender.ts";
import { SpareTime, spareTurn } from "../src/discord/delivery/spare-time.ts";
import { subjectsOf } from "../src/discord/delivery/subjects.ts";
import { Timers } from "../src/discord/delivery/timers.ts";
import {
  closeError,
  connect,
  createClient,
  fetchGateway,
  followMembership,
  serversOf,
} from "../src/discord/gateway.ts";
import { InvalidRequests } from "../src/discord/invalid-requests.ts";
import { playerLanguages } from "../src/discord/languages.ts";
import { inviteUrl } from "../src/discord/permissions.ts";
import { registerCommands } from "../src/discord/registration.ts";
import type { Credentials } from "../src/discord/rest.ts";
import { createRouter, type OnAnswered } from "../src/discord/router.ts";
import { openGame, type PuzzlePools } from "../src/game/index.ts";
import type { Log } from "../src/ops/log.ts";
import type { Clock } from "../src/shared/clock.ts";
import type { Shards } from "../src/shared/shards.ts";
import { type Board, type BoardOptions, serveBoard } from "./board.ts";

export interface BotOptions extends Credentials {
  readonly db: Db;
  readonly relay?: Relay | undefined;
  readonly clock: Clock;
  readonly log: Log;
  readonly pools?: PuzzlePools;
  readonly shards?: Shards;
  /** Serves the touch board. Without it, nothing listens. */
  readonly web?: BoardOptions | undefined;
  /** Gives up on starting. */
  readonly signal?: AbortSignal;
  readonly onAnswered?: OnAnswered;
  /** Called if Discord shuts the bot out after it has started. */
  readonly onFatal?: (error: Error) => void;
}

export interface Bot {
  readonly inviteUrl: string;
  /** Where the touch board listens, if it does. */
  readonly webPort: number | undefined;
  isConnected(): boolean;
  lastTickAt(): Date | undefined;
  /** Does all the scheduled work that is due, without waiting for the next minute. */
  tick(): Promise<void>;
  /** Settles when the interactions received so far, and the edits that they led to, are done. */
  idle(): Promise<unknown>;
  /** Finishes the work in hand. */
  stop(): Promise<void>;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { db, clock, log } = options;
  const hasActivity = options.web?.clientSecret !== undefined;
  const application = await fetchApplication(options);
  for (const problem of [...faultsOf(application), ...adviceOn(application)]) log.warn(problem);
  if (hasActivity && !application.hasActivities) log.warn(ACTIVITIES_OFF);
  // A refusal here, before connecting, costs none of the day's identifies.
  const registered = await registerCommands(options, {
    application,
    commands,
    answersEntryPoint: hasActivity,
  });
  if (registered.hasChanged) log.info("Registered the slash commands");

  const gateway = await fetchGateway(options);
  const client = createClient(options, gateway, options);
  client.on(Events.Error, (error) => log.error({ error }, "The Discord client failed"));
  client.on(Events.ShardError, (error, shard) => log.warn({ error, shard }, "A gateway connection failed"));
  const invalidRequests = new InvalidRequests({ db, clock }, log);
  invalidRequests.watch(client.rest);
  const game = openGame(db, clock, options.pools, options.relay);
  const stopping = new AbortController();
  let board: Board | undefined;

  try {
    const ready = await connect(client, gateway, options);
    const applicationId = application.id;
    const identity = { botId: ready.user.id, applicationId };
    const sender = createSender(options, identity, game, invalidRequests);
    const spareSender = createSender(options, identity, game, invalidRequests, spareTurn(game));
    const jobs = createJobRunner(clock, log, stopping.signal, () => invalidRequests.mustPause);
    const spareTime = new SpareTime(game, spareSender, jobs, log);
    const postPictures = cachePostPictures(game, log);
    const liveMessages = new LiveMessages(
      game,
      sender,
      jobs,
      log,
      subjectsOf(game, spareSender, postPictures),
    );
    board =
      options.web &&
      (await serveBoard(options.web, options, { game, log, sender, liveMessages, invalidRequests }));
    const timers = new Timers(clock, log);
    settleLobbiesOnTime({ game, liveMessages }, timers);
    const languages = playerLanguages(game);
    const services = {
      game,
      log,
      sender,
      allowances: createAllowances(clock),
      servers: serversOf(ready, options.shards),
      jobs,
      liveMessages,
      privateBoards: new PrivateBoards(game, sender, timers),
      languages,
      commandIds: registered.ids,
      postPictures,
      download: downloader(options, clock),
      boardLink: board?.link,
      hasActivity: () => hasActivity && board?.hasAddress() === true,
    };
    const router = createRouter(services, commands, options.onAnswered);
    client.on(Events.InteractionCreate, router.route);
    client.on(
      Events.ShardDisconnect,
      ({ code }) => stopping.signal.aborted || options.onFatal?.(closeError(code)),
    );
    const reconcileMembership = followMembership(ready, game);

    const scheduler = startScheduler(services, spareTime, reconcileMembership);
    client.on(Events.GuildCreate, scheduler.welcome);
    return {
      inviteUrl: inviteUrl(applicationId),
      webPort: board?.port,
      isConnected: () =>
        !stopping.signal.aborted && client.ws.shards.every(({ status }) => status === Status.Ready),
      lastTickAt: scheduler.lastTickAt,
      tick: scheduler.tick,
      idle: () =>
        router.idle().then(() => Promise.all([timers.idle(), liveMessages.idle(), spareTime.idle()])),
      async stop() {
        stopping.abort();
        await Promise.all([client.destroy().then(router.idle), scheduler.stop(), board?.close()]);
        await timers.stop();
        await liveMessages.stop();
        await game.close();
      },
    };
  } catch (error) {
    stopping.abort();
    await Promise.all([client.destroy(), board?.close(), game.close()]);
    throw error;
  }
}
