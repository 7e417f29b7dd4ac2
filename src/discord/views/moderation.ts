// The answers to `/moderate`, which are all private, and what a player is told of it.
import { ButtonStyle, subtext, TimestampStyles, time } from "discord.js";
import type { Challenge } from "../../db/db.ts";
import {
  type ChallengeTime,
  type Frame,
  type LogPage,
  liveUntil,
  type Moderated,
  type Moderation,
  type NamedPlayer,
  puzzleOf,
  type ResultKey,
  type Review,
  type Sanctions,
  type Strikable,
  secondsOpen,
} from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { renderBoard } from "../../kinds/parts/pictures.ts";
import type { Translate } from "../../messages/message.ts";
import { formatDuration } from "../../shared/clock.ts";
import { IDS } from "../custom-ids.ts";
import {
  type Button,
  button,
  clipped,
  joinWithDots,
  lines,
  plain,
  type View,
  withBlock,
  withWords,
} from "../view.ts";
import { dailyName, playerName } from "./names.ts";

const REPLAY_TURNS = [
  [-10, "⏪"],
  [-1, "◀️"],
  [1, "▶️"],
  [10, "⏩"],
  [Number.POSITIVE_INFINITY, "⏭️"],
] as const;

const MAX_ROWS = 5;
/** Leaves room for the rest of a button's label. */
const MAX_TITLE_SHOWN = 24;

const nameOf = (t: Translate, { kind, date }: Omit<ResultKey, "playerId">) =>
  dailyName(t, kindNamed(kind), date);

/** Not yet made safe for a message's text, as a button or a suggestion shows it as it is. */
function challengeName(t: Translate, challenge: Challenge): string {
  const { kind, title } = challenge;
  return joinWithDots(
    t("name.challenge", { kind, size: puzzleOf(challenge).size }),
    title && clipped(title, MAX_TITLE_SHOWN),
  );
}

export const timeName = (t: Translate, { challenge, seconds }: ChallengeTime): string =>
  joinWithDots(challengeName(t, challenge), formatDuration(seconds));

const strikableName = (t: Translate, each: Strikable) =>
  "result" in each ? nameOf(t, each.result) : timeName(t, each);

/** Strikes a result, or restores one that is struck. */
function toggleButton(t: Translate, each: Strikable): Button {
  const action = each.struck ? "restore" : "strike";
  const id =
    "result" in each
      ? IDS.moderate.write(action, each.result.playerId, each.result.kind, each.result.date)
      : IDS.moderateTime.write(action, each.playerId, each.challenge.id);
  return button(id, {
    label: t(`moderate.button.${action}`, { puzzle: strikableName(t, each) }),
    style: each.struck ? ButtonStyle.Success : ButtonStyle.Danger,
  });
}

const replayId = ({ playerId, kind, date }: ResultKey, move: number, slot: string) =>
  IDS.replay.write(playerId, kind, date, move, slot);

export function whichResultView(t: Translate, found: readonly Strikable[]): View {
  const buttons = found.map((each) => toggleButton(t, each));
  const perRow = Math.ceil(buttons.length / MAX_ROWS);
  return {
    content: lines(t("moderate.which"), subtext(t("moderate.findOthers"))),
    rows: Array.from({ length: MAX_ROWS }, (_, row) => buttons.slice(row * perRow, (row + 1) * perRow)),
  };
}

export function moderatedView(
  t: Translate,
  action: Moderation["action"],
  { player, changed }: Moderated,
): View {
  const done = { player: playerName(player), puzzle: changed ? plain(strikableName(t, changed)) : "" };
  return {
    content: t(`moderate.done.${action}`, done),
    rows: [changed ? [toggleButton(t, changed)] : []],
  };
}

function factsOf(t: Translate, review: Review): string {
  const { attempt, result, method } = review;
  const seconds = secondsOpen(attempt);
  const timeTaken =
    seconds === null
      ? t("moderate.timeUnopened")
      : t(attempt.tooQuick ? "moderate.timeTooQuick" : "moderate.time", {
          time: formatDuration(Math.floor(seconds)),
        });
  return lines(
    `${kindNamed(result.kind).emoji} ${t("moderate.review", { puzzle: nameOf(t, result), player: playerName(review.player) })}`,
    timeTaken,
    joinWithDots(
      t("amount.points", result),
      t("amount.hints", { count: attempt.hints.length }),
      t("amount.wrongAnswers", { count: attempt.wrongAnswers.length }),
      attempt.finishedAt && time(attempt.finishedAt, TimestampStyles.LongDateShortTime),
    ),
    t(`moderate.method.${method}`),
    t("moderate.moves", { count: attempt.moves.length, percent: Math.round(100 * review.largestMoveShare) }),
    method === "pasted" && subtext(t("moderate.aboutPasting")),
    review.struck && `⛔ ${t("moderate.isStruck")}`,
    review.barred && `⛔ ${t("moderate.isBarred")}`,
  );
}

async function withReplay(t: Translate, view: View, review: Review, frame: Frame): Promise<View> {
  const { board, move, entered, seconds } = frame;
  const moves = review.attempt.moves.length;
  const turns = REPLAY_TURNS.map(([by, emoji]) => {
    const to = Math.max(0, Math.min(moves, move + by));
    return button(replayId(review.result, to, String(by)), { emoji, disabled: to === move });
  });
  const data = await renderBoard(board, { lit: entered });
  const pictured = {
    ...view,
    files: [{ name: "replay.png", data, description: t(board.describe()) }],
    rows: [turns, ...(view.rows ?? [])],
  };
  const at = seconds === undefined ? undefined : formatDuration(Math.floor(seconds));
  const shown = review.textBoards ? withBlock(pictured, board.text(), "replay.txt") : pictured;
  return withWords(shown, [t("moderate.frame", { move, moves, time: at })]);
}

export async function reviewView(t: Translate, review: Review): Promise<View> {
  const { result, others, frame } = review;
  const view = {
    content: factsOf(t, review),
    rows: [
      others.map((other) => button(replayId(other, 1, "open"), { label: nameOf(t, other) })),
      [toggleButton(t, review)],
    ],
  };
  if (frame) return withReplay(t, view, review, frame);
  const closes = time(liveUntil(result.date), TimestampStyles.RelativeTime);
  return withWords(view, [t("moderate.replayWithheld", { time: closes })]);
}

function loggedName(t: Translate, { kind, date, challenge }: LogPage["entries"][number]): string {
  if (challenge) return plain(challengeName(t, challenge));
  if (!kind) return "";
  return date ? nameOf(t, { kind, date }) : t("log.closedChallenge", { puzzle: t("kind.title", { kind }) });
}

export function logView(t: Translate, { page, entries, hasEarlier }: LogPage): View {
  const who = (person?: NamedPlayer) => (person ? playerName(person) : t("log.deletedPlayer"));
  const logged = entries.map((entry) => {
    const { at, action, moderator, player } = entry;
    const puzzle = loggedName(t, entry);
    const sentence = t(`log.${action}`, { moderator: who(moderator), player: who(player), puzzle });
    return joinWithDots(time(at, TimestampStyles.LongDateShortTime), sentence);
  });
  const turns = [
    button(IDS.moderationLog.write(page + 1), { label: t("button.earlier"), disabled: !hasEarlier }),
    button(IDS.moderationLog.write(page - 1), { label: t("button.later"), disabled: page === 1 }),
  ];
  return {
    content: lines(
      `## ${t("log.title")}`,
      ...logged,
      logged.length === 0 ? t("log.empty") : subtext(t("log.note")),
    ),
    rows: [hasEarlier || page > 1 ? turns : []],
  };
}

export function sanctionsView(t: Translate, { barred, struck }: Sanctions): View | undefined {
  if (barred) return { content: t("sanction.barred") };
  const puzzles = struck.map((key) => nameOf(t, key));
  return puzzles.length > 0 ? { content: t("sanction.struck", { puzzles }) } : undefined;
}
