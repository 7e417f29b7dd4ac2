import pLimit from "p-limit";
import { packFinishedGames, pruneOldData, queueDuePosts, reviewDueRaces } from "../../game/index.ts";
import type { Services } from "../handlers.ts";
import { passChampionRoles } from "./champion-role.ts";
import { newsQueue } from "./news.ts";
import { sendPosts } from "./posts.ts";
import { sendReminders } from "./reminders.ts";
import type { SpareTime } from "./spare-time.ts";
import { hourlyRoleReview } from "./waiting-roles.ts";
import { sendWelcomes } from "./welcome.ts";

export interface Scheduler {
  /** Does all that is due, and never fails. */
  tick(): Promise<void>;
  /** Welcomes the servers that have just added the bot, without waiting for a tick. */
  welcome(): Promise<void>;
  /** When the database was last asked, successfully, what is due. */
  lastTickAt(): Date | undefined;
  /** Settles when the work in hand is done. */
  stop(): Promise<void>;
}

type Task = () => Promise<void>;

/** A tick only asks the database what is due, so a missed, late or doubled one does no harm. */
export function startScheduler(
  services: Services,
  spareTime: SpareTime,
  reconcileMembership: Task,
): Scheduler {
  const { game, log, liveMessages } = services;
  let lastTickAt: Date | undefined;

  /** Runs tasks in turn. A long run is followed by at most one more, however many ticks pass meanwhile. */
  function inSeries(...tasks: Task[]): Task {
    const oneAtATime = pLimit(1);
    let latest = Promise.resolve();
    return () => {
      if (oneAtATime.pendingCount > 0) return latest;
      latest = oneAtATime(async () => {
        for (const task of tasks)
          await task().catch((error: unknown) => log.error({ error }, "Scheduled work failed"));
      });
      return latest;
    };
  }

  const plan = inSeries(reconcileMembership, async () => {
    await queueDuePosts(game);
    await liveMessages.takeBackLapsedLeases();
    lastTickAt = game.clock.now();
  });
  const sendPostsAndReminders = inSeries(
    () => sendPosts(services),
    () => sendReminders(services),
  );
  spareTime.serve(liveMessages.queueOf("post"));
  spareTime.serve(newsQueue(game, spareTime.sender, log));
  spareTime.serve(liveMessages.queueOf("news"));
  const welcomeNewServers = inSeries(() => sendWelcomes(services));
  let welcoming = Promise.resolve();
  function welcome(): Promise<void> {
    welcoming = welcomeNewServers();
    return welcoming;
  }
  const others = [
    welcome,
    () => sendPostsAndReminders().then(() => spareTime.run()),
    inSeries(hourlyRoleReview(services), () => passChampionRoles(services)),
    inSeries(
      () => reviewDueRaces(game),
      () => liveMessages.showDue("race"),
    ),
    inSeries(() => liveMessages.showDue("challenge")),
    inSeries(() => liveMessages.showDue("together")),
    inSeries(
      () => pruneOldData(game),
      () => packFinishedGames(game),
    ),
  ];

  let ticking: Promise<unknown> = Promise.resolve();
  async function tick(): Promise<void> {
    const work = plan().then(() => Promise.all(others.map((run) => run())));
    ticking = work;
    await work;
  }

  const stopTicking = game.clock.everyMinute(() => void tick());
  void tick();
  return {
    tick,
    welcome,
    lastTickAt: () => lastTickAt,
    async stop() {
      stopTicking();
      await Promise.all([spareTime.stop(), ticking, welcoming]);
    },
  };
}
