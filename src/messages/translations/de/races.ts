import { formatDuration } from "../../../shared/clock.ts";
import type { races as english } from "../../en/races.ts";
import type { Translation } from "../../message.ts";
import { amount, number } from "./grammar.ts";

function by(margin: number | null): string {
  if (margin === null) return "";
  if (margin === 0) return " um Haaresbreite";
  const gap = margin < 60 ? amount(margin, "Sekunde", "Sekunden") : `${formatDuration(margin)} min`;
  return ` mit ${gap} Vorsprung`;
}

export const races: Translation<typeof english> = {
  "race.wins": ({ player, margin }) => `${player} gewinnt${by(margin)}!`,
  "race.youWin": ({ margin }) => `Du gewinnst${by(margin)}!`,
  "race.withHints": ({ time, hints, seconds }) =>
    `${time} + ${number(seconds)} s für ${amount(hints, "Tipp", "Tipps")}`,
  "race.later": "gleiche Zeit, aber später fertig",
  "race.soFar": "kann sich noch ändern",
  "race.mayBePassed": "Wer noch im Rennen ist, kann deine Zeit noch schlagen.",
  "challenge.placeSoFar": ({ rank, players }) =>
    `Du liegst in dieser Challenge bisher auf Platz ${number(rank)} von ${number(players)}.`,
  "rematch.button": "Revanche",
  "rematch.join": "Zur Revanche antreten",
  "rematch.open": "Revanche öffnen",
  "rematch.needsRival": "Jetzt muss noch jemand „Revanche“ drücken.",
  "rematch.startsHere": "Dein Spielfeld öffnet sich hier, sobald der Host „Start“ drückt.",
  "rematch.gone": "Dieses Rennen ist zu alt für eine Revanche. Starte ein neues mit dem Befehl „race“.",
  "rematch.notRacer":
    "Eine Revanche können nur die fordern, die dabei waren. Sobald die Lobby offen ist, können dort alle mitmachen.",
};
