import type { About, Controls } from "../../../messages/arguments.ts";
import type { Translation } from "../../../messages/message.ts";
import { amount, GAME_ID, lineName } from "../../../messages/translations/fr/grammar.ts";
import { sizeName } from "../../../shared/grid.ts";
import { labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/fr.ts";
import type * as english from "./en.ts";

export const about: About = {
  title: "Takuzu",
  tagline: "Des 0 et des 1, jamais trois de suite.",
  rules:
    "Placez autant de 0 que de 1 dans chaque ligne et chaque colonne, jamais trois pareils à la suite. Deux lignes ou deux colonnes ne sont jamais identiques.",
  padHelp: "Appuyez une fois pour 0, deux pour 1, trois pour effacer.",
};

export const controls: Controls = {
  gestures: "Un appui pour 0, deux pour 1.",
  keys: "Les flèches déplacent le curseur. Entrée fait défiler les symboles, 0 et 1 remplissent la case, et Retour arrière l’efface.",
  editorTip: about.padHelp,
};

export const sentences: Translation<typeof english.sentences> = {
  ...sharedSentences,
  "takuzu.unrulySeed": ({ example }) =>
    `C’est une graine aléatoire, dont seul Unruly peut tirer une grille. Utilisez l’identifiant de la partie, qui contient un deux-points\u00a0: ${GAME_ID}. ${example}`,
  "takuzu.unrulyNotALetter": ({ text, example }) =>
    `Un identifiant Unruly n’a que des lettres après le deux-points, pas «\u00a0${text}\u00a0». ${example}`,
  "takuzu.unrulyWrongLength": ({ count, size, example }) =>
    `Cet identifiant Unruly décrit ${amount(count, "case")}, mais une grille ${sizeName(size)} en a ${size.width * size.height}. ${example}`,
};

export const labels: Translation<typeof english.labels> = {
  ...sharedLabels,

  "rule.distinct": "Pas deux rangées identiques",
  "takuzu.count": ({ line, zeros, ones }) => `${lineName(line)}\u00a0: ${zeros} × 0, ${ones} × 1`,
  "booklet.takuzuRules": ({ repeats, odd }) =>
    [
      "Placez autant de 0 que de 1 par ligne et par colonne, jamais trois pareils à la suite.",
      ...(odd ? ["Une rangée de longueur impaire a un 0 ou un 1 de plus."] : []),
      repeats ? "Lignes et colonnes peuvent se répéter." : "Aucune ligne ni colonne ne se répète.",
    ].join(" "),

  "takuzu.gridHelp": "Seulement les cases préremplies\u00a0: 0, 1, et _ pour une case vide.",

  "editor.repeats": "Rangées identiques permises",
};
