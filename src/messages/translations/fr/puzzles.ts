import { sizeName } from "../../../shared/grid.ts";
import type { puzzles as english } from "../../en/puzzles.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { LEVELS, list, number, ROUTE } from "./grammar.ts";

const ROUTE_EXAMPLE = `Écrivez le trajet avec haut, bas, gauche et droite, comme ${ROUTE}, ou avec leurs initiales anglaises U, D, L et R, comme R3 D2.`;

export const puzzles: Translation<typeof english> = {
  sentences: ({ parts }) => parts.join(" "),
  "kind.title": ({ kind }, { title }) => title(kind),
  "kind.noun": ({ kind }, { noun }) => noun(kind),
  "kind.rules": ({ kind }, { about }) => about(kind).rules,
  "kind.tagline": ({ kind }, { about }) => about(kind).tagline,
  "kind.padHelp": ({ kind }, { about }) => about(kind).padHelp,
  "level.name": ({ level }) => LEVELS[level],
  "technique.name": ({ technique }, { techniqueName }) => capitalised(techniqueName(technique)),
  "request.noSeed": "Indiquez une graine, par exemple la date du jour ou un UUID aléatoire.",
  "request.notASize": ({ text }) =>
    `«\u00a0${text}\u00a0» n’est pas une taille. Indiquez les colonnes puis les lignes, par exemple 8x8.`,
  "request.notWhole": ({ size }) =>
    `${sizeName(size)} n’est pas une taille. Indiquez des nombres entiers, par exemple 8x8.`,
  // These levels are to be typed, so they stay in English.
  "request.notALevel": ({ text, levels }) =>
    `«\u00a0${text}\u00a0» n’est pas un niveau. Choisissez ${list(levels, "ou")}.`,
  "request.tooSmall": ({ size, level, levels }) =>
    `Une grille ${sizeName(size)} est trop petite pour le niveau ${LEVELS[level]}. Choisissez le niveau ${list(
      levels.map((each) => LEVELS[each]),
      "ou",
    )}, ou une taille plus grande.`,
  "code.notCanonical": ({ text }) => `«\u00a0${text}\u00a0» n’est pas un code tel que dailygrid les écrit.`,
  "clues.malformed": ({ field }) => `Le champ ${field} de la grille est absent ou mal formé.`,
  "clues.offTheBoard": ({ cell, size }) =>
    `L’élément en ${cell.x},${cell.y} est hors de la grille ${sizeName(size)}.`,
  "move.illegal": ({ move }) => `«\u00a0${move}\u00a0» n’est pas un coup possible dans cette grille.`,
  "input.example": ({ example }) => `Par exemple\u00a0: ${example}`,
  "input.unknownForm": ({ example }) =>
    `Je ne reconnais pas de grille de ce jeu dans ce texte. Donnez son code ou ses lignes. ${example}`,
  "input.severalPuzzles": ({ count }) =>
    `Ce texte contient ${number(count)} grilles. Donnez-en une à la fois.`,
  "input.tooLong": ({ length, max }) =>
    `Ce texte compte ${number(length)} caractères, et la limite est de ${number(max)}.`,
  "route.notADirection": ({ text, at }) =>
    `«\u00a0${text}\u00a0», au caractère ${number(at + 1)}, n’est pas une direction. ${ROUTE_EXAMPLE}`,
  "route.looseCount": ({ text }) =>
    `Le nombre «\u00a0${text}\u00a0» n’accompagne aucune direction. ${ROUTE_EXAMPLE}`,
  "route.tooShort": `C’est bien trop court pour un trajet complet. ${ROUTE_EXAMPLE}`,
  "route.zeroCount": `Un nombre de pas ne peut pas valoir 0. ${ROUTE_EXAMPLE}`,
  "route.tooLong": ({ max }) => `Sur cette grille, un trajet compte au plus ${number(max)} pas.`,
  "technique.what if": "hypothèse",
  "technique.guess": "pari",
  "technique.mistake": "erreur",
};
