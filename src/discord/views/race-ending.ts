// Who won a race and what each finisher's time is made of, for its lobby and for a racer's own result.
import { ButtonStyle, subtext } from "discord.js";
import { type AttemptState, type Placed, RACE_HINT_SECONDS, winnerOf } from "../../game/index.ts";
import type { Translate } from "../../messages/message.ts";
import { formatDuration } from "../../shared/clock.ts";
import { IDS } from "../custom-ids.ts";
import { type Button, button, joinWithDots } from "../view.ts";
import { playerName } from "./names.ts";

/** `seconds` includes what the hints added. */
function hintsInTime(t: Translate, seconds: number, hints: number): string | undefined {
  const added = hints * RACE_HINT_SECONDS;
  return hints > 0
    ? t("race.withHints", { time: formatDuration(seconds - added), hints, seconds: added })
    : undefined;
}

export const timeWithHints = (t: Translate, seconds: number | null, hints: number, isBrief = false): string =>
  joinWithDots(
    `**${seconds === null ? t("race.noTime") : formatDuration(seconds)}**`,
    seconds === null || isBrief
      ? hints > 0 && t("amount.hints", { count: hints })
      : hintsInTime(t, seconds, hints),
  );

export function winnerLine(t: Translate, places: readonly Placed[], readerId?: string): string | undefined {
  const winner = winnerOf(places);
  if (!winner) return undefined;
  const { margin } = winner;
  const cheer =
    winner.playerId === readerId
      ? t("race.youWin", { margin })
      : t("race.wins", { player: playerName(winner), margin });
  return `### 🏆 ${cheer}`;
}

export const rematchButton = (t: Translate, raceId: string): Button =>
  button(IDS.rematch.write(raceId), { label: t("rematch.button"), emoji: "🏁", style: ButtonStyle.Primary });

/** Nothing, unless the game is a race that its player has finished or given up. */
export function raceEndingText(t: Translate, { attempt, race = [] }: AttemptState): string[] {
  const rank = race.findIndex(({ playerId }) => playerId === attempt.playerId) + 1;
  const own = race[rank - 1];
  const winner = winnerLine(t, race, attempt.playerId) ?? [];
  if (!own || attempt.outcome !== "solved") return [winner].flat();
  const hints = own.seconds !== null && hintsInTime(t, own.seconds, attempt.hints.length);
  const place = { rank, players: race.length };
  return [
    hints ? subtext(hints) : [],
    winner,
    own.mayBePassed ? `${t("race.placeSoFar", place)} ${t("race.mayBePassed")}` : t("race.place", place),
  ].flat();
}
