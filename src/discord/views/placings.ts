// A player's place with what ranked them, so that the lines alone say why each stands above the next.
import { bold } from "discord.js";
import { reasonsForPoints, type Standing } from "../../game/index.ts";
import type { Translate } from "../../messages/message.ts";
import { formatDuration } from "../../shared/clock.ts";
import { joinWithDots, rankMark } from "../view.ts";
import { playerName } from "./names.ts";

/** If a line must wrap, it does so between its facts. */
export const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0");

/** "1 hint (−23 pts)", or nothing for a solve that earned just what its daily is worth. */
function pointsLost(t: Translate, { solve }: Pick<Standing, "solve">): string | undefined {
  if (!solve) return undefined;
  const { award } = solve;
  const reasons = reasonsForPoints({ solve }).map((reason) => t(reason));
  if (reasons.length === 0) return undefined;
  const gain = award.points - award.base;
  const points = t("placing.points", { points: Math.abs(gain) });
  return `${reasons.map(unbroken).join(", ")} (${gain < 0 ? "−" : "+"}${unbroken(points)})`;
}

/** On one daily: "**0:25**", or "**0:12** · 1 hint (−23 pts)". */
export const dailyScore = (t: Translate, standing: Standing): string =>
  joinWithDots(
    bold(standing.meanSeconds === null ? t("race.noTime") : formatDuration(standing.meanSeconds)),
    pointsLost(t, standing),
  );

/** Over several: "**450 pts** · avg 0:25". Between equal points, fewer untimed solves and then the average decide. */
export function totalScore(
  t: Translate,
  {
    points,
    dailies,
    timedDailies,
    meanSeconds,
  }: Pick<Standing, "points" | "dailies" | "timedDailies" | "meanSeconds">,
): string {
  const time = meanSeconds !== null && formatDuration(meanSeconds);
  return joinWithDots(
    bold(unbroken(t("placing.points", { points }))),
    time && (dailies > 1 ? unbroken(t("placing.average", { time })) : time),
    dailies > timedDailies && unbroken(t("placing.untimed", { count: dailies - timedDailies })),
  );
}

/** Over all of one day's puzzles, where practice counts for nothing. */
export const dayScore = (t: Translate, standing: Standing): string =>
  totalScore(t, { ...standing, points: standing.points - standing.practicePoints });

/** "🥇 Ada **0:25**". `score` is that of one daily unless it is given. */
export const placing = (t: Translate, standing: Standing, score = dailyScore(t, standing)): string =>
  `${rankMark(standing.rank)} ${playerName(standing)} ${score}`;
