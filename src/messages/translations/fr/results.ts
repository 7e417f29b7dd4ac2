import type { results as english } from "../../en/results.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, number, place } from "./grammar.ts";

const soFar = (isOpen: boolean) => (isOpen ? "pour l’instant" : "ce jour-là");

export const results: Translation<typeof english> = {
  "result.alone": ({ isOpen }) =>
    isOpen
      ? "Vous ouvrez le bal\u00a0! Qui fera mieux\u00a0?"
      : "Personne d’autre ne l’a résolue ici ce jour-là",
  "result.leads": ({ players, isOpen }) =>
    `${isOpen ? "En tête" : "Victoire"}\u00a0! ${place(1)} sur ${number(players)} ${soFar(isOpen)}`,
  "result.place": ({ rank, players, isOpen }) => `${place(rank)} sur ${number(players)} ${soFar(isOpen)}`,
  "result.oneOf": ({ players, isOpen }) =>
    `Vous êtes ${number(players)} à l’avoir résolue ici ${soFar(isOpen)}`,
  "result.mayChange": "Le classement peut encore changer.",
  "result.noServer": "Ouvrez cette grille du jour sur votre serveur pour voir votre place.",
  "result.unnamed": "Un membre",
  "result.spread": ({ from, to }) => `Tous les temps, de ${from} à ${to}`,
  "result.spreadKey": "Les barres montrent tous les temps.",

  "result.best": ({ level, previous }) =>
    `Record personnel\u00a0! Le précédent au niveau ${LEVELS[level]} était de ${previous}.`,
  "result.usual": ({ level, usual }) => `Votre temps habituel au niveau ${LEVELS[level]} est de ${usual}.`,
  "result.quicker": ({ level, usual, gap }) =>
    `${gap} de moins que vos ${usual} habituels au niveau ${LEVELS[level]}.`,
  "result.slower": ({ level, usual, gap }) =>
    `${gap} de plus que vos ${usual} habituels au niveau ${LEVELS[level]}.`,
  "result.setDone": ({ solved, time }) =>
    `Journée bouclée\u00a0: ${amount(solved, "grille résolue", "grilles résolues")}${time ? ` en ${time}` : ""}.`,

  "result.key": ({ entries }) => `Du début à la fin\u00a0: ${entries.join(", ")}`,
  "key.headway": "avancée",
  "key.thought": "réflexion",
  "key.mistake": "fausse route",
  "key.hint": "indice",
};
