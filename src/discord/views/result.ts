// What a finished attempt says to its player, and what they can share of it.
import { ButtonStyle, subtext } from "discord.js";
import type { Attempt } from "../../db/db.ts";
import {
  type AttemptState,
  creditsOf,
  historyIn,
  movesAfterHints,
  type NamedPlayer,
  PRACTICE_PER_DAY,
  puzzleOf,
  secondsTaken,
} from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { TAUGHT_KINDS } from "../../kinds/parts/taught.ts";
import type { Translate } from "../../messages/message.ts";
import { keyTo, showsMistake, solveLine } from "../../puzzles/solve-line.ts";
import { formatDuration } from "../../shared/clock.ts";
import { IDS } from "../custom-ids.ts";
import { controlButton } from "../pad/buttons.ts";
import { type Button, button, joinWithDots, lines, type View } from "../view.ts";
import { levelName, newPuzzleButton, playButton, playerName, playSharedButton, puzzleName } from "./names.ts";
import { unbroken } from "./placings.ts";
import { raceEndingText, rematchButton } from "./race-ending.ts";
import { standingLines } from "./standing.ts";
import { againButton, endingLines } from "./table.ts";

function timeTaken(attempt: Attempt): string | undefined {
  const seconds = secondsTaken(attempt);
  return seconds === null ? undefined : formatDuration(seconds);
}

function pointsLines(t: Translate, { attempt, kind }: AttemptState): string[] {
  const { award, mode, level, hints, wrongAnswers } = attempt;
  if (!award)
    return [
      subtext(t("result.noPoints", { mode, side: kind.sizes.shortestScoring, perDay: PRACTICE_PER_DAY })),
    ];
  const earned = joinWithDots(
    `**+${t("amount.points", award)}**`,
    award.streak ? t("amount.streak", { days: award.streak }) : undefined,
  );
  if (award.points === award.base) return [earned];
  const sum = {
    ...award,
    level: mode === "daily" ? level : null,
    hints: hints.length,
    wrongAnswers: wrongAnswers.length,
  };
  return [earned, subtext(t("result.arithmetic", sum))];
}

/** What matters least comes last, as a phone may have no room for it. */
export function resultText(t: Translate, state: AttemptState): string[] {
  const { attempt, challengePlace, board, moment, together } = state;
  if (together) return endingLines(t, together, creditsOf(together, state.puzzle));
  const { place, best, setDone, remarks = [] } = moment ?? {};
  const done = setDone ? [`✅ ${t(setDone)}`] : [];
  const race = raceEndingText(t, state);
  if (attempt.outcome === "gave up")
    return [board.solved ? t("result.gaveUpShown") : t("result.gaveUp"), ...race, ...done];
  const ownBoard = challengePlace ? [t(challengePlace)] : race;
  const line = emojiLine(attempt);
  return [
    `### 🎉 ${t("result.solved", { time: timeTaken(attempt) })}`,
    ...(ownBoard.length > 0 ? ownBoard : pointsLines(t, state)),
    ...(best ? [`🏆 **${t(best)}**`] : []),
    ...remarks.map((remark) => t(remark)),
    ...done,
    ...(place ? standingLines(t, place) : []),
    line,
    subtext(keyTo(t, line)),
  ];
}

export function resultRows(t: Translate, state: AttemptState, toBoard: readonly Button[]): Button[][] {
  const { attempt, kind, puzzle, moment, together } = state;
  const review = button(IDS.review.write(attempt.id, "key", 1, "open"), { label: t("button.review") });
  if (together) return [[review, againButton(t, together.board.id)], [...toBoard]];
  const share =
    attempt.outcome === "solved"
      ? [
          controlButton(state, "share", { label: t("button.share"), style: ButtonStyle.Success }),
          controlButton(state, "copy", { label: t("button.copy") }),
        ]
      : [];
  const { next } = moment ?? {};
  // One, so that the words above stay on a phone's screen however many puzzles there are.
  const onward =
    attempt.date && next ? [playButton(kindNamed(next.kind), next.date, t("page.next", next))] : [];
  const again = attempt.raceId
    ? [rematchButton(t, attempt.raceId)]
    : newPuzzleButton(t, kind, puzzle.size, attempt.level);
  const drill =
    attempt.hints.length > 0 && attempt.level && TAUGHT_KINDS.includes(kind.name)
      ? [button(IDS.weakest.write(attempt.id), { label: t("learn.weakest") })]
      : [];
  return [
    [...share, review],
    [...onward, ...again],
    [...toBoard, ...drill],
  ];
}

function emojiLine(attempt: Attempt): string {
  const puzzle = puzzleOf(attempt);
  return solveLine(puzzle, historyIn(attempt), movesAfterHints({ attempt, puzzle }));
}

/** A phone copies a message's whole text, markup and all. So the text is bare, and the advice is in an embed. */
export function copyView(t: Translate, attempt: Attempt): View {
  const line = emojiLine(attempt);
  return {
    content: t("share.text", {
      emoji: kindNamed(attempt.kind).emoji,
      puzzle: puzzleName(t, attempt),
      time: timeTaken(attempt),
      line,
      hints: attempt.hints.length,
      streak: attempt.award?.streak ?? 0,
    }),
    embeds: [{ description: lines(t("share.howToCopy"), subtext(keyTo(t, line))) }],
  };
}

/** Holds nothing of the board. */
export function shareView(t: Translate, attempt: Attempt, solver: NamedPlayer): View {
  const kind = kindNamed(attempt.kind);
  const { award, hints, wrongAnswers } = attempt;
  const solve = {
    player: playerName(solver),
    puzzle: puzzleName(t, attempt),
    time: timeTaken(attempt),
  };
  const line = emojiLine(attempt);
  return {
    content: lines(
      `${kind.emoji} ${t("share.solved", solve)}`,
      line,
      joinWithDots(
        levelName(t, attempt.level),
        hints.length + wrongAnswers.length === 0 && !showsMistake(line) && `✨ ${t("share.flawless")}`,
        hints.length > 0 && `💡 ${t("amount.hints", { count: hints.length })}`,
        wrongAnswers.length > 0 && `❌ ${t("amount.wrongAnswers", { count: wrongAnswers.length })}`,
        award && t("amount.points", award),
        award?.streak ? unbroken(t("amount.streak", { days: award.streak })) : undefined,
      ),
      subtext(keyTo(t, line)),
    ),
    rows: [[playSharedButton(t, attempt)]],
  };
}
