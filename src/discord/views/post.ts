// The messages that announce a day's puzzles. A post's text is edited as people play.
import { roleMention, subtext, TimestampStyles, time } from "discord.js";
import type { Daily, Guild } from "../../db/db.ts";
import { DAILY_POINTS, type PostSummary, puzzleOf, type Reminder } from "../../game/index.ts";
import { kindNamed, kinds } from "../../kinds/parts/engines.ts";
import { renderCovers, renderPost } from "../../kinds/parts/pictures.ts";
import { capitalised } from "../../messages/helpers.ts";
import type { Translate } from "../../messages/message.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import { levelOn } from "../../puzzles/daily.ts";
import { dailyNumber } from "../../shared/dates.ts";
import { IDS } from "../custom-ids.ts";
import { button, joinWithDots, lines, type View, type ViewFile } from "../view.ts";
import { dailyRulesButton } from "./how-to-play.ts";
import { dailyName, kindTitle, levelName, playButton } from "./names.ts";
import { unbroken } from "./placings.ts";
import { scoreboard, yesterdaysWinners } from "./scoreboard.ts";
import { championLines } from "./week.ts";

/** More buttons that said "Play" would each take a row of a phone's screen. */
const MAX_WITH_VERBS = 4;

const PICTURE_NAME = "puzzles.png";

/** How a post's text begins, in any language. A shared result's never does. */
export const POST_HEADING = "## ";

/** All the puzzles share one picture, so that the post and its buttons fit a phone's screen. */
export async function drawPostPicture(
  t: Translate,
  date: string,
  dailies: readonly Daily[],
  preview: boolean,
): Promise<ViewFile> {
  const name = PICTURE_NAME;
  const kinds = dailies.map(({ kind }) => kind);
  const titleOf = ({ kind }: Daily) => kindTitle(t, kindNamed(kind));
  if (!preview) {
    const covers = dailies.map((daily) => ({
      kind: kindNamed(daily.kind),
      title: titleOf(daily),
      caption: joinWithDots(`#${dailyNumber(daily.date)}`, levelName(t, daily.level)),
    }));
    return { name, data: await renderCovers(t, covers), description: t("post.coversAlt", { kinds }) };
  }
  const weekday = new Date(date).toLocaleDateString(t.language, { weekday: "long", timeZone: "UTC" });
  const data = await renderPost({
    number: dailyNumber(date),
    heading: [capitalised(weekday), `${Number(date.slice(-2))}`, t("level.name", { level: levelOn(date) })],
    grids: dailies.map((daily) => ({ scene: puzzleOf(daily).board().scene(), title: titleOf(daily) })),
  });
  return { name, data, description: t("post.gridsAlt", { kinds }) };
}

/** The part of a post that changes through the day. The scoreboard comes last, next to the grids and Play. */
export function postText(t: Translate, { roleId, hasRoleWaiting }: Guild, summary: PostSummary): View {
  const { date, closesAt, hasClosed, lastWeek, groupStreak } = summary;
  const level = levelOn(date);
  const notes = joinWithDots(
    t("post.stakes", { number: dailyNumber(date), level, points: DAILY_POINTS[level] }),
    !hasClosed && t("scoreboard.closes", { time: time(closesAt, TimestampStyles.RelativeTime) }),
    !hasClosed && summary.solvers > 0 && t("today.pointer"),
    groupStreak > 0 && unbroken(t("post.groupStreak", { days: groupStreak })),
    roleId && roleMention(roleId),
  );
  const content = lines(
    `${POST_HEADING}${t("post.title", { date })}`,
    subtext(notes),
    hasRoleWaiting && subtext(t("role.waitsOnPost")),
    lastWeek && championLines(t, lastWeek),
    yesterdaysWinners(t, summary),
    scoreboard(t, summary),
  );
  // An edit pings nobody, but Discord works out afresh whom to highlight the post for.
  return { content, pings: { parse: [], roles: roleId ? [roleId] : [] } };
}

/** The rest, but for the pictures' files. */
export function postFrame(
  t: Translate,
  guild: Guild,
  date: string,
  hasSecondPicture: boolean,
): Pick<View, "embeds" | "rows"> {
  const label = guild.kinds.length > MAX_WITH_VERBS ? "kind.title" : "button.play";
  const buttons = guild.kinds.map((kind) => playButton(kindNamed(kind), date, t(label, { kind })));
  buttons.push(dailyRulesButton(t, date));
  if (guild.roleId && guild.pingButton)
    buttons.push(button(IDS.ping.write(), { label: t("ping.button"), emoji: "🔔" }));
  return {
    // An embed shows a picture smaller, but two bare ones would be cropped to stand side by side.
    embeds: hasSecondPicture ? [{ image: { url: `attachment://${PICTURE_NAME}` } }] : [],
    rows: [buttons],
  };
}

export const closedView = (t: Translate, kind: Kind, date: string, today: string): View => ({
  content: t("post.closed", { puzzle: dailyName(t, kind, date), date }),
  rows: [
    [
      playButton(kind, today, t("button.playToday")),
      button(IDS.archive.write(kind.name, date), { label: t("button.openClosed") }),
    ],
  ],
});

export const reminderView = (t: Translate, { date, closesAt, streak }: Reminder): View => ({
  content: lines(
    t("reminder.waiting", { time: time(closesAt, TimestampStyles.RelativeTime) }),
    streak > 0 && t("reminder.streak", { days: streak }),
    subtext(t("reminder.footer")),
  ),
  rows: [kinds.map((kind) => playButton(kind, date, kindTitle(t, kind)))],
});
