import type { About, Controls } from "../../../messages/arguments.ts";
import type { Translation } from "../../../messages/message.ts";
import { cellList, offTheBoard } from "../../../messages/translations/fr/grammar.ts";
import { cellName } from "../../../shared/grid.ts";
import { labels as sharedLabels, sentences as sharedSentences } from "../../binary/words/fr.ts";
import type * as english from "./en.ts";

const TANGO_KEYS =
  "Entrée fait défiler les symboles, S place un soleil, M une lune, et Retour arrière efface.";

export const about: About = {
  title: "Tango",
  tagline: "Équilibrez soleils et lunes.",
  rules:
    "Placez autant de soleils que de lunes dans chaque ligne et chaque colonne, jamais trois pareils à la suite. Deux cases reliées par = sont identiques, et par × différentes.",
  padHelp: "Appuyez une fois pour un soleil, deux pour une lune, trois pour effacer.",
};

export const controls: Controls = {
  gestures: "Un appui pour un soleil, deux pour une lune.",
  keys: `Les flèches déplacent le curseur. ${TANGO_KEYS}`,
  editorTip: about.padHelp,
  editorKeys: `Les flèches déplacent le curseur et, avec Maj, changent le signe de ce côté. ${TANGO_KEYS}`,
};

export const sentences: Translation<typeof english.sentences> = {
  ...sharedSentences,
  "tango.notASign": ({ text }) => `«\u00a0${text}\u00a0» n’est pas un signe. Mettez = ou x entre deux cases.`,
  "tango.signOffTheBoard": ({ text, cell, size }) =>
    `Dans «\u00a0${text}\u00a0», ${cellName(cell)} est ${offTheBoard(size)}.`,
  "tango.signAstray": ({ y }) =>
    `Un signe placé dans ou sous la ligne ${y + 1} n’est pas nettement entre deux cases. Alignez-le, ou listez les signes après la grille.`,
  "tango.signsExample": "Les signes s’écrivent ainsi\u00a0: a3=b3,a4xa5",
};

export const labels: Translation<typeof english.labels> = {
  ...sharedLabels,

  "rule.signs": "=\u00a0identiques, ×\u00a0opposés",

  "field.signs": "Signes",
  "tango.gridHelp":
    "Seulement les cases préremplies\u00a0: S pour un soleil, M pour une lune et un point pour une case vide.",
  "fieldHelp.signs": "a1=b1 si deux cases sont identiques, et a1xa2 si elles diffèrent.",
  "scan.doubt.sign": ({ cells }) => `Vérifiez s’il y a un signe entre ${cellList(cells)}.`,

  "editor.brush.signs": "Signes",
  "editor.tip.signs": "Appuyez entre deux cases\u00a0: une fois pour =, deux pour ×, trois pour effacer.",
};
