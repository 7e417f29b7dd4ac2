// An announcement: a line for each solve that is news, a dare, and a Play button for each puzzle in it.
import { bold, subtext } from "discord.js";
import { type Bulletin, type NewsLine, type ShownSolve, secondsTaken } from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { type Message, message, type Translate } from "../../messages/message.ts";
import { formatDuration } from "../../shared/clock.ts";
import { dailyNumber } from "../../shared/dates.ts";
import { lines, type View } from "../view.ts";
import { playButton, playerName } from "./names.ts";

const pointsOf = ({ attempt }: ShownSolve) => attempt.award?.points ?? 0;

/** "1 hint", which says why a quicker time can stand lower. */
function slipsOf(t: Translate, { attempt: { hints, wrongAnswers } }: ShownSolve): string {
  return [
    hints.length > 0 && t("amount.hints", { count: hints.length }),
    wrongAnswers.length > 0 && t("amount.wrongAnswers", { count: wrongAnswers.length }),
  ]
    .filter(Boolean)
    .join(", ");
}

/** By whatever decided between them. Null if they are level. */
function marginOf(t: Translate, leader: ShownSolve, next: ShownSolve): Message | null {
  const rival = playerName(next);
  const points = pointsOf(leader) - pointsOf(next);
  if (points > 0) return message("news.byPoints", { rival, points, slips: slipsOf(t, next) });
  const [own, theirs] = [secondsTaken(leader.attempt), secondsTaken(next.attempt)];
  if (own === null || own === theirs) return null;
  if (theirs === null) return message("news.pastUntimed", { rival });
  const seconds = theirs - own;
  return seconds < 60
    ? message("news.bySeconds", { rival, seconds })
    : message("news.byMinutes", { rival, time: formatDuration(seconds) });
}

function leadText(t: Translate, { lead, solve, rival }: NewsLine, turn: number): string {
  const seconds = secondsTaken(solve.attempt);
  const about = { player: bold(playerName(solve)), kind: solve.attempt.kind };
  const margin = rival ? marginOf(t, solve, rival) : null;
  if (seconds === null)
    return lead === "first" ? t("news.firstUntimed", about) : t("news.leadUntimed", { ...about, margin });
  const slips = slipsOf(t, solve);
  const timed = { ...about, time: bold(formatDuration(seconds)) + (slips && ` (${slips})`) };
  if (lead === "first") return t("news.first", { ...timed, turn });
  if (rival && !margin) return t("news.tie", { ...timed, rival: playerName(rival) });
  return t("news.lead", { ...timed, margin, turn });
}

function bestText(t: Translate, { solve, previousBest }: NewsLine, turn: number): string | undefined {
  const { kind, level } = solve.attempt;
  const seconds = secondsTaken(solve.attempt);
  if (previousBest === null || seconds === null || !level) return undefined;
  const times = { time: bold(formatDuration(seconds)), previous: formatDuration(previousBest) };
  return t("news.best", { player: bold(playerName(solve)), kind, level, ...times, turn });
}

/** A lead has the sentence, and a best that comes with it a few words. */
function solveText(t: Translate, line: NewsLine, turn: number): string {
  const { level } = line.solve.attempt;
  const best = bestText(t, line, turn);
  const parts = line.lead
    ? [
        line.lead === "first" ? "🏁" : "🥇",
        leadText(t, line, turn),
        best && level && t("news.alsoBest", { level }),
      ]
    : ["⚡", best];
  return parts.filter(Boolean).join(" ");
}

/** Those who reach the same milestone share a line. */
const streakTexts = (t: Translate, news: readonly NewsLine[], turn: number): string[] =>
  [...new Set(news.flatMap(({ streak }) => streak ?? []))].map((days) => {
    const players = news.filter(({ streak }) => streak === days).map(({ solve }) => bold(playerName(solve)));
    const [player, another] = players;
    return `🔥 ${player && !another ? t("news.streak", { player, days, turn }) : t("news.streaks", { players, days })}`;
  });

function dareText(t: Translate, leads: readonly NewsLine[], turn: number): string {
  const isOpenGoal = leads.every(({ solve }) => slipsOf(t, solve) || secondsTaken(solve.attempt) === null);
  return isOpenGoal ? t("news.dareClean") : t("news.dare", { turn });
}

export function newsView(t: Translate, { date, number, lines: news }: Bulletin): View {
  // The wording differs from message to message. Within one, it would send the reader looking for a difference.
  const turn = dailyNumber(date) + number;
  const kinds = new Set(news.map(({ solve }) => solve.attempt.kind));
  const leads = news.filter(({ lead }) => lead);
  const bests = news.filter(({ lead, previousBest }) => !lead && previousBest !== null);
  return {
    content: lines(
      ...[...leads, ...bests].map((line) => solveText(t, line, turn)),
      ...streakTexts(t, news, turn),
      leads.length > 0 && subtext(dareText(t, leads, turn)),
    ),
    rows: [[...kinds].map((kind) => playButton(kindNamed(kind), date, t("button.play", { kind })))],
  };
}
