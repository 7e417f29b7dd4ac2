// Sends what no player is waiting on. It has its own REST client, so it never queues in front of a reply.
import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, RESTJSONErrorCodes, type RequestData } from "discord.js";
import { z } from "zod";
import type { Db } from "../../db/db.ts";
import { reserveTurn } from "../../db/queries/paces.ts";
import type { Log } from "../../ops/log.ts";
import { type Credentials, createRest } from "../rest.ts";
import { givingWay } from "./give-way.ts";

/** Discord allows 50 over all processes. The rest is room for jitter. */
const REQUESTS_PER_SECOND = 45;
/** Enough to keep that pace when an upload takes most of a second. */
const MOST_AT_ONCE = 32;
/** With its retries, a request must end within the lease on its work. */
const PATIENCE = { timeout: 10_000, retries: 2, longestRateLimit: 10_000 };

type Method = "get" | "post" | "patch";

interface Sender {
  readonly botId: string;
  readonly applicationId: string;
  readonly log: Log;
}

export interface Courier extends Sender {
  /** Waits its turn among all processes. */
  request(method: Method, route: `/${string}`, data?: RequestData): Promise<unknown>;
  /** Edits the reply to an interaction, which the global limit does not count. */
  editByToken(route: `/${string}`, data: RequestData): Promise<unknown>;
  /** Delivers each job that `next` claims, several at once, until there are none or the bot is stopping. */
  drain<Job>(next: () => Promise<Job | undefined>, deliver: (job: Job) => Promise<void>): Promise<void>;
}

export const idOf = (created: unknown): string => z.object({ id: z.string() }).parse(created).id;

/** That is the operator's to mend, and no fault of the server or player concerned. */
const isAboutOurToken = ({ status, code }: DiscordAPIError) =>
  status === 401 && code !== RESTJSONErrorCodes.InvalidWebhookToken;

/** Whether Discord understood and said no, so that asking again would not help. */
export const isRefusedByDiscord = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError && !isAboutOurToken(error);

export function createCourier(
  credentials: Credentials,
  sender: Sender,
  db: Db,
  stopping: AbortSignal,
): Courier {
  const rest = createRest(credentials, {
    timeout: PATIENCE.timeout,
    retries: PATIENCE.retries,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > PATIENCE.longestRateLimit,
  });
  const giveWay = givingWay(stopping);
  return {
    ...sender,
    async request(method, route, data) {
      await sleep(await reserveTurn(db, "requests", 1000 / REQUESTS_PER_SECOND));
      // The library forgets its token after any 401.
      return rest.setToken(credentials.token)[method](route, data);
    },
    editByToken: (route, data) => rest.patch(route, { ...data, auth: false }),
    async drain(next, deliver) {
      const running = new Set<Promise<unknown>>();
      try {
        while (!stopping.aborted) {
          const job = await next();
          if (job === undefined) break;
          const delivery: Promise<unknown> = deliver(job)
            .catch((error: unknown) => sender.log.error({ error }, "A delivery failed"))
            .finally(() => running.delete(delivery));
          running.add(delivery);
          if (running.size >= MOST_AT_ONCE) await Promise.race(running);
          await giveWay();
        }
      } finally {
        await Promise.all(running);
      }
    },
  };
}
