// The answer to `/today`.
import { bold, subtext } from "discord.js";
import type { DailyTable, DayTable } from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import type { Translate } from "../../messages/message.ts";
import { IDS } from "../custom-ids.ts";
import { type Button, button, joinWithDots, lines, type View } from "../view.ts";
import { kindTitle, playButton } from "./names.ts";
import { placing, unbroken } from "./placings.ts";

const MAX_CONTENT = 2000;

/** Whether it lists everyone who has solved it, if need be by the asker's own line. */
const isWhole = ({ solvers, lines: listed, own }: DailyTable) =>
  listed.length + (own && !listed.includes(own) ? 1 : 0) === solvers;

function section(t: Translate, { kind: name, solvers, lines: listed, own }: DailyTable): string {
  const kind = kindNamed(name);
  return lines(
    joinWithDots(
      `${kind.emoji} ${bold(kindTitle(t, kind))}`,
      unbroken(t("scoreboard.solvedBy", { count: solvers })),
    ),
    ...listed.map((standing) => placing(t, standing)),
    own && !listed.includes(own) && placing(t, own),
  );
}

function text(t: Translate, { date, isToday, playing, dailies, paging }: DayTable): string {
  const solved = dailies.filter(({ solvers }) => solvers > 0);
  const unsolved = dailies.filter(({ solvers }) => solvers === 0).map(({ kind }) => kind);
  const invitation = solved.length > 0 ? t("today.unsolved", { kinds: unsolved }) : t("today.beFirst");
  // With many puzzles, each has a single leader, and there is no room for gaps.
  const gap = solved.some((daily) => daily.lines.length > 1) ? "\n" : "";
  return lines(
    // With Play buttons and the heading of a post, this could be taken for one.
    `### ${isToday ? t("today.title") : t("span.today", { date })}`,
    playing > 0 && `🟢 ${t("scoreboard.playing", { count: playing })}`,
    ...solved.map((daily) => `${section(t, daily)}${gap}`),
    isToday ? unsolved.length > 0 && invitation : solved.length === 0 && t("leaderboard.empty"),
    solved.length > 0 &&
      subtext(joinWithDots(paging && paging.pages > 1 && t("leaderboard.page", paging), t("today.order"))),
  );
}

/** Long names, in a long-winded language, may cost each puzzle its last lines. Its own pages still have them. */
function shortened(t: Translate, table: DayTable): DayTable {
  if (text(t, table).length <= MAX_CONTENT) return table;
  const room = Math.max(...table.dailies.map((daily) => daily.lines.length)) - 1;
  const dailies = table.dailies.map((daily) => ({ ...daily, lines: daily.lines.slice(0, room) }));
  return room > 0 ? shortened(t, { ...table, dailies }) : { ...table, dailies };
}

function pageButtons(t: Translate, { date, dailies, paging }: DayTable, askerId: string): Button[] {
  const [first] = dailies;
  if (!paging || !first)
    return dailies
      .filter((daily) => !isWhole(daily))
      .map(({ kind, solvers }) =>
        button(IDS.today.write(askerId, date, kind, 1, "open"), {
          label: t("today.seeAll", { count: solvers }),
          emoji: kindNamed(kind).emoji,
        }),
      );
  const { page, pages } = paging;
  const turn = (to: number, slot: "previous" | "next") =>
    button(IDS.today.write(askerId, date, first.kind, to, slot), {
      label: t(`button.${slot}`),
      disabled: to < 1 || to > pages,
    });
  return [
    ...(pages > 1 ? [turn(page - 1, "previous"), turn(page + 1, "next")] : []),
    button(IDS.today.write(askerId, date, "all", 1, "back"), { label: t("today.everyPuzzle") }),
  ];
}

export function todayView(t: Translate, whole: DayTable, askerId: string): View {
  const table = shortened(t, whole);
  const playable = table.isToday ? table.dailies : [];
  return {
    content: text(t, table),
    rows: [
      pageButtons(t, table, askerId),
      playable.map(({ kind }) => playButton(kindNamed(kind), table.date, t("button.play", { kind }))),
    ],
  };
}
