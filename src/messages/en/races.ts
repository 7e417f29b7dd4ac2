// How a race ends, and its rematch. Names and times arrive ready to show.
import { formatDuration } from "../../shared/clock.ts";
import { amount, number, ordinal } from "./grammar.ts";

/** In seconds. Null until second place is settled. */
type Won = { margin: number | null };

function by(margin: number | null): string {
  if (margin === null) return "";
  if (margin === 0) return " by a whisker";
  const gap = margin < 60 ? amount(margin, "second") : `${formatDuration(margin)} min`;
  return ` by ${gap}`;
}

export const races = {
  "race.wins": ({ player, margin }: { player: string } & Won) => `${player} wins${by(margin)}!`,
  "race.youWin": ({ margin }: Won) => `You win${by(margin)}!`,
  "race.withHints": ({ time, hints, seconds }: { time: string; hints: number; seconds: number }) =>
    `${time} + ${number(seconds)} s for ${amount(hints, "hint")}`,
  "race.later": "same time, but finished later",
  "race.soFar": "may still change",
  "race.mayBePassed": "Someone who is still racing may yet beat your time.",
  "challenge.placeSoFar": ({ rank, players }: { rank: number; players: number }) =>
    `You are ${ordinal(rank)} of ${number(players)} in this challenge so far.`,
  "rematch.button": "Rematch",
  "rematch.join": "Join the rematch",
  "rematch.open": "Open the rematch",
  "rematch.needsRival": "Waiting for a rival to press Rematch.",
  "rematch.startsHere": "Your board opens here when the host presses Start.",
  "rematch.gone": "That race is too old for a rematch. Host a new one with any puzzle's race command.",
  "rematch.notRacer":
    "A rematch is for those who raced. Once its lobby is open, anyone can press Join there.",
};
