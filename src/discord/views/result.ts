// What a finished attempt says to its player, and what they can share of it.
import { ButtonStyle, subtext, userMention } from "discord.js";
import type { Attempt } from "../../db/db.ts";
import type { Award } from "../../db/documents.ts";
import type { Play } from "../../game/play.ts";
import { PRACTICE_PER_DAY, secondsTaken } from "../../game/scoring.ts";
import { formatDuration } from "../../game/times.ts";
import { figure } from "../../puzzles/core/words.ts";
import { kindNamed, kinds } from "../../puzzles/kinds.ts";
import { amount, dotted, lines, rankMark, streakMark } from "../markup.ts";
import type { Button, View } from "../view.ts";
import { newPuzzleButton, playButton, puzzleName } from "./names.ts";
import { controlButton } from "./pad.ts";

function inTime(attempt: Attempt): string {
  const seconds = secondsTaken(attempt);
  return seconds === null ? "" : ` in ${formatDuration(seconds)}`;
}

function arithmetic({ level, hints, wrongAnswers, mode }: Attempt, award: Award): string {
  return [
    `${award.base} for ${mode === "daily" ? `the ${level} daily` : "practice"}`,
    award.hintCost > 0 && `− ${award.hintCost} for ${amount(hints.length, "hint")}`,
    award.wrongCost > 0 && `− ${award.wrongCost} for ${amount(wrongAnswers.length, "wrong answer")}`,
    award.streakBonus > 0 && `+ ${award.streakBonus} for your streak`,
  ]
    .filter(Boolean)
    .join(" ");
}

function whyNoPoints({ attempt, kind }: Play): string {
  const side = kind.sizes.shortestScoring;
  switch (attempt.mode) {
    case "daily":
      return "No points: a daily scores only on its own day, and only at your first attempt.";
    case "practice":
      return `No points: practice scores from ${side}x${side} up, without hints, ${PRACTICE_PER_DAY} times a day.`;
    case "loaded":
      return "Puzzles loaded from a code score no points.";
    case "race":
      return "If the race was still on, its message shows your place.";
  }
}

export function resultText(play: Play): string[] {
  const { attempt, place } = play;
  const { award } = attempt;
  if (attempt.outcome === "gave up") {
    return [`You gave up, so this one scores nothing.${play.board.solved ? " Here is the solution." : ""}`];
  }
  const cheer = `## 🎉 Solved${inTime(attempt)}`;
  if (!award) return [cheer, subtext(whyNoPoints(play))];
  const standing = dotted(
    `**+${amount(award.points, "point")}**`,
    place &&
      `${place.rank <= 3 ? rankMark(place.rank) : "🏅"} rank ${figure(place.rank)} of ${figure(place.players)}`,
    award.streak ? streakMark(award.streak) : undefined,
  );
  return [cheer, standing, subtext(arithmetic(attempt, award))];
}

export function resultRows(play: Play): Button[][] {
  const { attempt, kind, puzzle } = play;
  const { date } = attempt;
  const share =
    attempt.outcome === "solved"
      ? [controlButton(play, "share", { label: "Share", style: ButtonStyle.Success })]
      : [];
  const others =
    date && attempt.award
      ? kinds.filter((other) => other !== kind).map((other) => playButton(other, date, other.title))
      : [];
  return [[...share, ...newPuzzleButton(kind, puzzle.size, attempt.level)], others.slice(0, 5)];
}

/** Holds nothing of the board. */
export function shareView(attempt: Attempt): View {
  const kind = kindNamed(attempt.kind);
  const { award, hints, wrongAnswers, date } = attempt;
  const isFlawless = hints.length + wrongAnswers.length === 0;
  return {
    content: lines(
      `${kind.emoji} ${userMention(attempt.playerId)} solved **${puzzleName(attempt)}**${inTime(attempt)}`,
      dotted(
        attempt.level,
        isFlawless && "✨ flawless",
        hints.length > 0 && `💡 ${amount(hints.length, "hint")}`,
        wrongAnswers.length > 0 && `❌ ${amount(wrongAnswers.length, "wrong answer")}`,
        award && amount(award.points, "point"),
        award?.streak ? streakMark(award.streak) : undefined,
      ),
    ),
    rows: [date ? [playButton(kind, date)] : []],
  };
}
