// The static site's dailies: what each date's puzzle is, and what this browser has done with them.
import * as z from "zod/mini";
import { KIND_NAMES, type KindName } from "../../../kinds/index.ts";
import { message } from "../../../messages/message.ts";
import { levelOn } from "../../../puzzles/daily.ts";
import { HOUR, MINUTE, SECOND } from "../../../shared/clock.ts";
import { dailyNumber, dayWithin, FIRST_DATE, utcDate } from "../../../shared/dates.ts";
import { Refusal } from "../../../shared/errors.ts";
import type { Home } from "../../protocol.ts";
import { editionFor, SITE_FILE, site } from "../../site.ts";
import type { Store } from "../storage.ts";
import { trustedScript } from "../trusted-scripts.ts";

/** A daily that is finished this long after midnight still counts for its day. */
const GRACE = 3 * HOUR;

/** By this device's calendar. */
const dateAt = (time: number): string =>
  utcDate(new Date(time - new Date(time).getTimezoneOffset() * MINUTE));

export const today = (): string => dateAt(Date.now());

/** The page may be a copy from before an update, so the site's own word comes first. */
const currentSite = () =>
  fetch(SITE_FILE, { cache: "no-cache", signal: AbortSignal.timeout(3 * SECOND) })
    .then(async (response) => site.parse(await response.json()))
    .catch(() =>
      site.parse(
        JSON.parse(document.querySelector("meta[name=dailygrid-editions]")?.getAttribute("content") ?? ""),
      ),
    );

export async function dealDaily(kind: KindName, date: string): Promise<string> {
  const edition = editionFor((await currentSite()).editions, kind, date);
  const notLoaded = new Refusal(message("tools.notLoaded"));
  if (!edition) throw notLoaded;
  const worker = new Worker(trustedScript(edition.script));
  return new Promise<string>((resolve, reject) => {
    worker.addEventListener("message", ({ data }) => resolve(String(data)));
    worker.addEventListener("error", () => reject(notLoaded));
    worker.postMessage({ daily: { kind, date } });
  }).finally(() => worker.terminate());
}

const KEY = "dailygrid:dailies";

/** By a day's number, and then by puzzle. One that was given up has no `seconds`. */
const record = z.record(
  z.string(),
  z.record(z.string(), z.object({ seconds: z.nullable(z.number()), isInTime: z.boolean() })),
);

const recordIn = (store: Store) => store.read(KEY, record) ?? {};

/** The first result stands, as a game that has been dropped to make room can be played again. */
export function noteDaily(store: Store, kind: KindName, number: number, seconds: number | null): void {
  const days = recordIn(store);
  const isInTime = number >= dailyNumber(dateAt(Date.now() - GRACE));
  store.write(KEY, { ...days, [number]: { [kind]: { seconds, isInTime }, ...days[number] } });
}

/** Today is not missed until it is over. */
export function streakIn(store: Store): number {
  const days = recordIn(store);
  const counts = (number: number) =>
    Object.values(days[number] ?? {}).some(({ seconds, isInTime }) => seconds !== null && isInTime);
  const now = dailyNumber(today());
  const last = counts(now) ? now : now - 1;
  let length = 0;
  while (counts(last - length)) length++;
  return length;
}

export function dayIn(
  store: Store,
  asked: string | undefined,
  isBegun: (kind: KindName, number: number) => boolean,
): Omit<Home, "unfinished"> {
  const days = recordIn(store);
  const date = dayWithin(asked, today());
  const number = dailyNumber(date);
  return {
    today: today(),
    firstDate: FIRST_DATE,
    date,
    number,
    level: levelOn(date),
    streak: streakIn(store),
    solvedDays: Object.entries(days).flatMap(([day, ended]) =>
      Object.values(ended).some(({ seconds }) => seconds !== null) ? Number(day) : [],
    ),
    dailies: KIND_NAMES.map((kind) => {
      const seconds = days[number]?.[kind]?.seconds;
      if (seconds === undefined) return { kind, state: isBegun(kind, number) ? "begun" : "new" };
      return { kind, state: seconds === null ? "gave up" : "solved", seconds };
    }),
  };
}
