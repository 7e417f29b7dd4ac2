// Who should hold a server's champion role, and when to look again. Giving it is src/discord's job.
import type { Db, Guild, RoleHolder } from "../../db/db.ts";
import {
  deleteHolder,
  type GuildScope,
  holdersIn,
  leaseChampionRole,
  markChampionDue,
  markChampionDueFor,
  releaseChampionRole,
  saveHolder,
} from "../../db/queries/champion-role.ts";
import { findGuild } from "../../db/queries/guilds.ts";
import { after, HOUR, MINUTE } from "../../shared/clock.ts";
import { addDays, utcDate } from "../../shared/dates.ts";
import type { Game } from "../game.ts";
import { MAX_LATENESS, nextJob } from "../jobs.ts";
import type { MemberLookup } from "../players/departures.ts";
import { weekWinners } from "../scoring/champions.ts";
import { closesAt, GRACE, lastClosed } from "../time/calendar.ts";
import { endOf, startOf } from "../time/periods.ts";

const DAYS_IN_WEEK = 7;
/** Nothing tells the bot when a holder loses the role. Not quite an hour, so as to drift away from the daily posts. */
const RECHECK_AFTER = 55 * MINUTE;

/** The Sunday that ends the latest week whose last daily is past its grace in that server. */
function lastSettledSunday({ calendar }: Guild, now: Date): string {
  const firstUnsettled = addDays(lastClosed(calendar, after(now, -GRACE)), 1);
  return addDays(startOf({ period: "week", date: firstUnsettled }), -1);
}

/** A player who also plays further west can finish a daily after its week has been settled here. */
export async function reconsiderChampion(tx: Db, guildId: string, date: string, now: Date): Promise<void> {
  // No zone settles a week sooner, so most solves need no query.
  if (utcDate(now) < endOf({ period: "week", date })) return;
  const guild = await findGuild(tx, guildId);
  if (guild && date <= lastSettledSunday(guild, now)) await markChampionDue(tx, guildId, now);
}

/** Leaving a server drops a member's roles, so one who has joined anew may be a champion without theirs. */
export const noteJoining = ({ db, clock }: Game, playerId: string): Promise<void> =>
  markChampionDueFor(db, playerId, clock.now());

export interface ChampionJob {
  readonly guild: Guild;
  /** The last date of the week whose winners should hold the role. */
  readonly sunday: string;
  readonly began: Date;
}

export function nextChampionJob(game: Game, scope: GuildScope = {}): Promise<ChampionJob | undefined> {
  return nextJob(
    game,
    (db, now, until) => leaseChampionRole(db, now, until, scope),
    async (guild, now) => ({ guild, sunday: lastSettledSunday(guild, now), began: now }),
  );
}

export interface Handover {
  readonly losing: readonly RoleHolder[];
  readonly gaining: readonly RoleHolder[];
}

export interface MemberLookups {
  readonly lookUp: MemberLookup;
  /** Gives nothing for someone who has left, or if Discord does not say. */
  rolesOf(playerId: string): Promise<readonly string[] | undefined>;
}

/** What is left to do: the difference between who should hold the role and who does. */
export async function planHandover(
  game: Game,
  { guild, sunday }: ChampionJob,
  { lookUp, rolesOf }: MemberLookups,
): Promise<Handover> {
  const { id: guildId, championRoleId: roleId } = guild;
  const holders = await holdersIn(game.db, guildId);
  if (!roleId) return { losing: holders, gaining: [] };
  const winners = (await weekWinners(game, guildId, sunday, lookUp)).map(({ playerId }) => playerId);
  const staying = holders.filter((holder) => holder.roleId === roleId && winners.includes(holder.playerId));
  const isSettled = await Promise.all(
    winners.map(async (id) => {
      const wasGiven = staying.some(({ playerId, givenFor }) => playerId === id && givenFor === sunday);
      return wasGiven && (await rolesOf(id))?.includes(roleId) !== false;
    }),
  );
  return {
    losing: holders.filter((holder) => !staying.includes(holder)),
    gaining: winners
      .filter((_, at) => !isSettled[at])
      .map((playerId) => {
        const doubtedUntil = staying.find((holder) => holder.playerId === playerId)?.doubtedUntil ?? null;
        return { guildId, roleId, playerId, givenFor: sunday, doubtedUntil };
      }),
  };
}

const isDoubted = ({ doubtedUntil }: RoleHolder, at: Date) => doubtedUntil !== null && doubtedUntil > at;

/**
 * The holder is noted before Discord is asked. If no answer comes, or this process dies, the request may arrive after
 * a later one and undo it. So they are looked at each minute until it is no longer expected.
 */
async function changeRole(
  { db, clock }: Game,
  holder: RoleHolder,
  ask: () => Promise<unknown>,
): Promise<void> {
  await saveHolder(db, { ...holder, givenFor: null, doubtedUntil: after(clock.now(), MAX_LATENESS) });
  await ask();
}

export async function giveRole(game: Game, holder: RoleHolder, give: () => Promise<unknown>): Promise<void> {
  await changeRole(game, holder, give);
  await saveHolder(game.db, holder);
}

export async function takeRole(game: Game, holder: RoleHolder, take: () => Promise<unknown>): Promise<void> {
  const mayComeBack = isDoubted(holder, game.clock.now());
  await changeRole(game, holder, take);
  await (mayComeBack ? saveHolder(game.db, { ...holder, givenFor: null }) : markRoleTaken(game, holder));
}

export const markRoleTaken = ({ db }: Game, holder: RoleHolder): Promise<void> => deleteHolder(db, holder);

/**
 * Ends the lease, and says when to look again. Only an admin can mend a handover that is blocked, while an
 * interruption may pass. `refusal` is Discord's code, if it was Discord that said no.
 */
export async function endHandover(
  { db, clock }: Game,
  { guild, sunday, began }: ChampionJob,
  outcome: "done" | "blocked" | "interrupted",
  refusal: string | null = null,
): Promise<void> {
  const nextWeek = after(closesAt(guild.calendar, addDays(sunday, DAYS_IN_WEEK)), GRACE);
  const isInDoubt =
    outcome === "done" && (await holdersIn(db, guild.id)).some((holder) => isDoubted(holder, began));
  const wait = isInDoubt ? MINUTE : { done: RECHECK_AFTER, blocked: HOUR, interrupted: MINUTE }[outcome];
  const dueAt = new Date(Math.min(nextWeek.getTime(), after(clock.now(), wait).getTime()));
  const isOver = outcome === "done" && !guild.championRoleId && !isInDoubt;
  await releaseChampionRole(db, guild, isOver ? null : dueAt, refusal);
}
