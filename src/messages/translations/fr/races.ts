import { formatDuration } from "../../../shared/clock.ts";
import type { races as english } from "../../en/races.ts";
import type { Translation } from "../../message.ts";
import { amount, number, place } from "./grammar.ts";

function by(margin: number | null): string {
  if (margin === null) return "";
  if (margin === 0) return " d’un cheveu";
  const gap = margin < 60 ? amount(margin, "seconde") : `${formatDuration(margin)} min`;
  return ` avec ${gap} d’avance`;
}

export const races: Translation<typeof english> = {
  "race.wins": ({ player, margin }) => `${player} gagne${by(margin)}\u00a0!`,
  "race.youWin": ({ margin }) => `Vous gagnez${by(margin)}\u00a0!`,
  "race.withHints": ({ time, hints, seconds }) =>
    `${time} + ${number(seconds)} s pour ${amount(hints, "indice")}`,
  "race.later": "même temps, mais fini plus tard",
  "race.soFar": "peut encore changer",
  "race.mayBePassed": "Quelqu’un qui est encore en course peut battre votre temps.",
  "challenge.placeSoFar": ({ rank, players }) =>
    `Pour l’instant, vous êtes à la ${place(rank)} sur ${number(players)} dans ce défi.`,
  "rematch.button": "Revanche",
  "rematch.join": "Rejoindre la revanche",
  "rematch.open": "Ouvrir la revanche",
  "rematch.needsRival": "Il faut qu’un adversaire appuie sur Revanche.",
  "rematch.startsHere": "Votre grille s’ouvrira ici quand l’hôte donnera le départ.",
  "rematch.gone":
    "Cette course est trop ancienne pour une revanche. Lancez-en une autre avec la commande «\u00a0race\u00a0» d’un jeu.",
  "rematch.notRacer":
    "La revanche est réservée aux participants. Une fois les inscriptions ouvertes, tout le monde peut appuyer sur Rejoindre.",
};
