import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { z } from "zod";
import { type Database, DatabaseError, type Relay } from "./db.ts";
import { isOwnSession, setInEachTransaction, THROUGH_POOLER } from "./pooler.ts";
import * as schema from "./schema.ts";

type Options = postgres.Options<Record<string, never>>;

const MIN_VERSION = 15;

/** In seconds. The server enforces `LIMITS`; the last two timeouts are for when it has gone silent. */
const FOR_PLAY: Options = {
  connect_timeout: 2,
  queue_timeout: 5,
  query_timeout: 12,
  cancel_timeout: 2,
  // The default grows to 20 seconds, which players would wait after the server is back.
  backoff: (retries) => Math.min(0.05 * retries, 0.5),
};

/** In milliseconds. */
const LIMITS = {
  lock_timeout: 1500,
  statement_timeout: 10_000,
  // A frozen process must not keep other processes' players locked out.
  idle_in_transaction_session_timeout: 30_000,
};

/** What hosts add to an address for other drivers. Ours would pass it on to the server, which would refuse it. */
const FOR_OTHER_DRIVERS =
  /^((pgbouncer|connection_limit|pool_timeout|supa|workaround|uselibpqcompat)=.*|schema=public)$/;

const withoutOtherDriversOptions = (url: string): string =>
  url.replace(/(?<=\?).*/, (query) =>
    query
      .split("&")
      .filter((option) => !FOR_OTHER_DRIVERS.test(option))
      .join("&"),
  );

export interface Postgres extends Database {
  /** False through a pooler. Ask before using anything that outlives a transaction, such as LISTEN. */
  readonly sessionsLast: boolean;
}

function clientFor(url: string, options: Options) {
  // As psql does. Supabase's and Heroku's addresses do not ask for TLS, and the driver would then go without.
  const ssl = /[?&]ssl/.test(url) || process.env.PGSSLMODE ? undefined : "prefer";
  try {
    return postgres(withoutOtherDriversOptions(url), { ...options, ssl });
  } catch (error) {
    throw new DatabaseError(`Correct the options in DATABASE_URL: ${failure.parse(error).message}.`);
  }
}

function connect(url: string, options: Options) {
  const client = clientFor(url, {
    ...options,
    // The schema has no types of its own. Asking would take a second connection, which a full pooler withholds.
    fetch_types: false,
    onnotice: () => {},
    connection: { application_name: "dailygrid", ...options.connection },
  });
  return { client, db: drizzle(client, { schema }), close: () => client.end({ timeout: 1 }) };
}

/** Gives what `attempt` does. If that fails, it closes the client and says what to mend. */
async function tried<Value>({ client, close }: ReturnType<typeof connect>, attempt: () => Promise<Value>) {
  try {
    return await attempt();
  } catch (error) {
    await close();
    const { host, port } = client.options;
    throw new DatabaseError(`Can't use Postgres at ${host[0]}:${port[0]}: ${explain(error)}`);
  }
}

/** One connection whose statements may take as long as they need. It is tried before it is returned. */
export function connectWithoutTimeouts(url: string): Promise<Postgres> {
  const connection = connect(url, { ...THROUGH_POOLER, max: 1, connect_timeout: 5 });
  const { client, db, close } = connection;
  return tried(connection, async () => {
    const sessionsLast = await client.begin(isOwnSession);
    const version = Number.parseInt(String(client.parameters.server_version), 10);
    if (version < MIN_VERSION) throw new Error(`it is version ${version}`);
    return { db, close, sessionsLast };
  });
}

/** A pool that gives up quickly, and reconnects by itself. It is tried before it is returned. */
export async function connectForPlay(url: string): Promise<Postgres> {
  const { sessionsLast, close: endProbe } = await connectWithoutTimeouts(url);
  await endProbe();
  const connection = connect(url, {
    ...FOR_PLAY,
    ...(sessionsLast ? { connection: LIMITS } : THROUGH_POOLER),
  });
  const { client, db, close } = connection;
  if (!sessionsLast) setInEachTransaction(client, LIMITS);
  await tried(connection, () => client.unsafe("select 1"));
  return { db, close, sessionsLast, relay: relayThrough(client, sessionsLast) };
}

const CHANNEL = "dailygrid";

/** The driver listens on a connection of its own, and makes it again whenever it is lost. */
const relayThrough = (client: postgres.Sql, sessionsLast: boolean): Relay => ({
  send: (text) => client.unsafe("select pg_notify($1, $2)", [CHANNEL, text]),
  listen(hear, onListening) {
    if (!sessionsLast) return () => {};
    const [began, ceased] = [() => onListening(true), () => onListening(false)];
    const listening = client.listen(CHANNEL, hear, began, ceased);
    listening.catch(ceased);
    return () => void listening.then(({ unlisten }) => unlisten()).catch(() => {});
  },
});

const failure = z.object({ code: z.string().optional(), message: z.string() });

/** By the code or the words, as PgBouncer gives all its refusals one code. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^28|authentication failed/, "Check the user and password in DATABASE_URL."],
  [/^3D000|database .* does not exist/, "Make it with createdb, or correct DATABASE_URL."],
  [/^(42704|CHANNEL_BINDING_REQUIRED)|startup parameter/, "Take that option out of DATABASE_URL."],
  [
    /certificate/,
    "In DATABASE_URL, name your host's certificate file as sslrootcert, or set sslmode=require, which encrypts without checking it.",
  ],
  [/statement pooling/, "Set the pooler's pool_mode to transaction."],
];

function explain(error: unknown): string {
  const { code, message } = failure.parse(error);
  const [, advice = `Check DATABASE_URL, and that Postgres ${MIN_VERSION} or later is running there.`] =
    ADVICE.find(([pattern]) => pattern.test(`${code} ${message}`)) ?? [];
  return `${message || code}. ${advice}`;
}
