import { formatDuration } from "../../../shared/clock.ts";
import type { races as english } from "../../en/races.ts";
import type { Translation } from "../../message.ts";
import { amount, number, place } from "./grammar.ts";

function by(margin: number | null): string {
  if (margin === null) return "";
  if (margin === 0) return " por un pelo";
  const gap = margin < 60 ? amount(margin, "segundo") : `${formatDuration(margin)} min`;
  return ` por ${gap}`;
}

export const races: Translation<typeof english> = {
  "race.wins": ({ player, margin }) => `¡${player} gana${by(margin)}!`,
  "race.youWin": ({ margin }) => `¡Ganas${by(margin)}!`,
  "race.withHints": ({ time, hints, seconds }) =>
    `${time} + ${number(seconds)} s por ${amount(hints, "pista")}`,
  "race.later": "mismo tiempo, pero terminó después",
  "race.soFar": "aún puede cambiar",
  "race.mayBePassed": "Alguien que sigue en carrera aún puede superar tu tiempo.",
  "challenge.placeSoFar": ({ rank, players }) => `Por ahora vas en el ${place(rank, players)} en este reto.`,
  "rematch.button": "Revancha",
  "rematch.join": "Unirme a la revancha",
  "rematch.open": "Abrir la revancha",
  "rematch.needsRival": "Esperando a que un rival presione Revancha.",
  "rematch.startsHere": "Tu tablero se abrirá aquí cuando el anfitrión presione Empezar.",
  "rematch.gone":
    "Esa carrera es demasiado antigua para una revancha. Organiza otra con el comando «race» de un puzle.",
  "rematch.notRacer":
    "La revancha es para quienes participaron en la carrera. Cuando se abra la sala, cualquiera podrá presionar Unirme.",
};
