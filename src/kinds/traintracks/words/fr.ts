// track: voie · piece: tronçon · count: total · loose end: bout libre · blank: libre · empty: vide · dead end: impasse

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import { amount, LINES, lineName, ways } from "../../../messages/translations/fr/grammar.ts";
import { cellName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { boards } from "./fr/boards.ts";
import { hints } from "./fr/hints.ts";
import { reasoning, techniques } from "./fr/reasoning.ts";
import { teaching } from "./fr/teaching.ts";

export const about: About = {
  title: "Chemin de fer",
  tagline: "Posez la voie de A à B.",
  typed: "chemin de fer, chemins de fer, chemin-de-fer, voie ferrée, voies ferrées, rails, train, trains",
  rules:
    "Tracez une seule voie de A à B, sans embranchement, croisement ni boucle. Chaque nombre indique combien de cases elle occupe dans sa ligne ou sa colonne.",
  padHelp:
    "Appuyez une fois pour la voie, deux pour une case vide. Les rails se raccordent seuls\u00a0; en cas de doute, Relier permet de choisir.",
};

export const controls: Controls = {
  gestures: "Glissez pour poser ou ôter des rails. Un appui\u00a0: voie. Deux\u00a0: vide.",
  keys: "Les flèches déplacent le curseur et, avec Maj, posent ou ôtent des rails. Entrée fait défiler les marques, T place la voie et X une case vide.",
  editorTip: "Appuyez sur une case pour changer de tronçon, sur un nombre pour l’augmenter.",
  editorKeys:
    "Les flèches déplacent le curseur et, avec Maj au bord de la grille, y placent une gare. Entrée fait défiler les tronçons, et Retour arrière efface.",
};

export const sentences: Translation<typeof english.sentences> = { ...boards, ...hints, ...reasoning };

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  ...techniques,

  "rule.track": "Reliez A à B par une seule voie. Chaque nombre compte les cases de voie de sa rangée.",
  "cell.track": ({ cell, mark, given, rails, end }) =>
    facts(
      cellName(cell),
      { blank: "libre", track: "voie", empty: "vide" }[mark],
      rails.length > 0 && ways(rails),
      given && "case préremplie",
      end && `gare ${end}`,
    ),

  "field.columns": "Totaux des colonnes",
  "field.rows": "Totaux des lignes",
  "field.pieces": "Tronçons de départ",
  "fieldHelp.columns": "De gauche à droite.",
  "fieldHelp.rows": "De haut en bas.",
  "fieldHelp.pieces":
    "Chaque case et les deux côtés qu’elle relie, comme a4 EW (W pour ouest). Incluez les deux gares.",
  "scan.doubt.count": ({ line }) => `Vérifiez le total de ${lineName(line)}.`,

  "editor.brush.pieces": "Tronçons",
  "editor.brush.end": ({ end }) => end,
  "editor.tip.end": ({ end }) => `Appuyez sur le bord de la grille pour y placer ${end}.`,
  "editor.badCounts": ({ direction, count, max }) =>
    `Indiquez ${amount(count, "nombre")} de 0 à ${max} pour les ${LINES[direction]}s, en les séparant par des espaces.`,
};
