import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  CELL,
  cellList,
  counted,
  GAME_ID,
  list,
  MAX_CELLS_NAMED,
  plural,
} from "../../../messages/translations/fr/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { teaching } from "./fr/teaching.ts";
import { type Houses, type Placed, type RuledOut, within } from "./houses.ts";

export const about: About = {
  title: "Sudoku",
  tagline: "Chaque chiffre à sa place.",
  rules:
    "Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc contienne chaque chiffre une seule fois.",
  padHelp: "Appuyez sur une case, puis sur son chiffre.",
};

const KEYS = "Les flèches déplacent le curseur, un chiffre remplit la case et Retour arrière l’efface.";

export const controls: Controls = {
  gestures: "Une case, puis un chiffre. Avec Notes, il s’inscrit en petit.",
  keys: `${KEYS} N active ou désactive les notes.`,
  editorTip: about.padHelp,
  editorKeys: KEYS,
};

const BOXES =
  "en haut à gauche,en haut au milieu,en haut à droite,du milieu à gauche,central,du milieu à droite,en bas à gauche,en bas au milieu,en bas à droite";

const inside = (...houses: Houses): string =>
  within(houses, {
    boxes: BOXES.split(",").map((place) => `dans le bloc ${place}`),
    row: ["dans la ligne", "dans les lignes"],
    column: ["dans la colonne", "dans les colonnes"],
    list,
  });

const all = (digits: readonly number[]): string => list(digits.map(String));
const at = ({ cell, digit }: Placed): string => `${digit} en ${cellName(cell)}`;
const gone = (ruledOut: RuledOut): string =>
  ruledOut.map(({ digits, cells }) => `${all(digits)} en ${cellList(cells)}`).join("\u00a0; ");

const NUDGES: Readonly<Record<english.Nudged, (where: string, digit: number) => string>> = {
  "last blank": (where) => `Il ne manque qu’un chiffre ${where}.`,
  "hidden single": (where) => `Un chiffre n’a plus qu’une place ${where}.`,
  "naked single": (where) =>
    `Une case ${where} n’admet plus qu’un chiffre. Regardez aussi sa ligne et sa colonne.`,
  pointing: (where, digit) =>
    `Cherchez où le ${digit} peut aller ${where}. Qu’est-ce que cela exclut sur cette rangée\u00a0?`,
  claiming: (where, digit) =>
    `Cherchez où le ${digit} peut aller ${where}. Qu’est-ce que cela exclut dans ce bloc\u00a0?`,
  "naked pair": (where) => `Deux cases ${where} se partagent deux chiffres seulement.`,
  "naked triple": (where) => `Trois cases ${where} se partagent trois chiffres seulement.`,
  "hidden pair": (where) => `Deux chiffres n’ont que les deux mêmes places ${where}.`,
  "hidden triple": (where) => `Trois chiffres se partagent trois places seulement ${where}.`,
  "x-wing": (where, digit) => `Comparez les places du ${digit} ${where}.`,
  swordfish: (where, digit) => `Comparez les places du ${digit} ${where}.`,
  "what if": (where) => `Essayez un chiffre ${where}, et suivez ce qu’il impose jusqu’à une impasse.`,
  guess: (where) => `Aucune déduction simple ne permet d’avancer. Tentez un pari ${where}.`,
  mistake: (where) => `Au moins un de vos chiffres ${where} est faux.`,
};

export const sentences: Translation<typeof english.sentences> = {
  "technique.last blank": "dernière case",
  "technique.hidden single": "singleton caché",
  "technique.naked single": "singleton nu",
  "technique.pointing": "candidats pointants",
  "technique.claiming": "réduction bloc-ligne",
  "technique.naked pair": "paire nue",
  "technique.hidden pair": "paire cachée",
  "technique.naked triple": "triplet nu",
  "technique.hidden triple": "triplet caché",
  "technique.x-wing": "X-Wing",
  "technique.swordfish": "Swordfish",
  "technique.xy-wing": "XY-Wing",

  "sudoku.gridHelp": "Seulement les chiffres de départ, et _ pour une case vide.",
  "sudoku.lastBlank": ({ cell, digit, house }) =>
    `Il ne manque que le ${digit} ${inside(house)}\u00a0: il va donc en ${cellName(cell)}.`,
  "sudoku.hiddenSingle": ({ cell, digit, house, isLeft }) =>
    `${isLeft ? "Dès lors, la" : "La"} seule place du ${digit} ${inside(house)} est ${cellName(cell)}.`,
  "sudoku.nakedSingle": ({ cell, digit, isLeft }) =>
    isLeft
      ? `Il ne reste alors que le ${digit} pour ${cellName(cell)}.`
      : `Le ${digit} va en ${cellName(cell)}, car tous les autres chiffres sont déjà dans sa ligne, sa colonne ou son bloc.`,
  "sudoku.locked": ({ houses, crossing, digit, cells }) =>
    `${capitalised(inside(...houses))}, le ${digit} doit aller en ${anyOf(cells)}, donc nulle part ailleurs ${inside(...crossing)}.`,
  "sudoku.nakedSet": ({ houses, digits, cells }) =>
    `Les cases ${cellList(cells)} n’admettent que ${all(digits)}, qui ne vont donc nulle part ailleurs ${inside(...houses)}.`,
  "sudoku.hiddenSet": ({ houses, digits, cells }) =>
    `${capitalised(inside(...houses))}, ${all(digits)} ne peuvent aller qu’en ${cellList(cells)}, où il ne reste pas de place pour d’autres chiffres.`,
  "sudoku.fish": ({ houses, crossing, digit }) =>
    `${capitalised(inside(...houses))}, le ${digit} ne peut aller que ${inside(...crossing)}, qui ne peuvent donc pas l’avoir ailleurs.`,
  "sudoku.xyWing": ({ cell, cases, digit }) =>
    `La case ${cellName(cell)} vaut ${cases.map(({ held, wing }) => `${held}, ce qui met un ${digit} en ${cellName(wing)}`).join(", ou ")}.`,
  "sudoku.leadsTo": (tried) =>
    `Le ${at(tried)} ${tried.forced.length > 0 ? `imposerait ${list(tried.forced.map(at))}, ce qui ` : ""}laisserait ${tried.end}.`,
  "sudoku.noDigit": ({ cell }) => `${cellName(cell)} sans chiffre possible`,
  "sudoku.noPlace": ({ house, digit }) => `le ${digit} sans place ${inside(house)}`,
  "sudoku.rulesOut": ({ ruledOut }) => `Cela exclut ${gone(ruledOut)}.`,
  "sudoku.inBrief": ({ technique, cells, ruledOut }, { techniqueName }) =>
    `${capitalised(techniqueName(technique))} (${cellList(cells)})\u00a0: cela exclut ${gone(ruledOut)}.`,
  "sudoku.guess": (guess) =>
    `Aucune déduction simple ne permet d’avancer. Voici donc un pari\u00a0: un ${at(guess)} mène à une solution.`,
  "sudoku.nudge": ({ technique, houses, digit }) => NUDGES[technique](inside(...houses), digit),
  "sudoku.nudgePivot": ({ cell }) =>
    `Il reste deux chiffres pour ${cellName(cell)}. Essayez chacun, et voyez ce que tous deux excluent.`,

  "sudoku.repeated": ({ house, digit, cells }) =>
    `Le ${digit} est répété ${inside(house)}, en ${cellList(cells)}.`,
  "sudoku.mistake": ({ cells, reason, more }) =>
    `${plural(cells.length, "La case", "Les cases")} ${cellList(cells)} ${plural(cells.length, "est fausse", "sont fausses")}. ${reason}${more ? " Il y a aussi une erreur ailleurs." : ""}`,
  "sudoku.firstMistake": (mark) => `Le ${at(mark)} est une erreur.`,
  "sudoku.goBack": "Revenez à la dernière position correcte.",
  "sudoku.goBackToSee": "Revenez à la dernière position correcte, et je vous y montrerai l’étape suivante.",
  "sudoku.cluesContradict": ({ end }) => `Les chiffres de départ laissent ${end}.`,
  "sudoku.everyWayFails":
    "Toutes les façons de remplir les cases restantes finissent par répéter un chiffre.",
  "sudoku.givenChanged": ({ cell, digit }) =>
    `Le ${digit} en ${cellName(cell)} est un chiffre de départ et ne peut pas être modifié.`,
  "sudoku.incomplete": ({ cells }) =>
    `Il reste ${counted(cells.length, CELL)} à remplir\u00a0: ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "sudoku.description": ({ size, rows }) =>
    `Sudoku, ${sizeName(size)}. ${rows.map((row, y) => `Ligne ${y + 1}\u00a0: ${row.map((digit) => digit || "vide").join(" ")}.`).join(" ")}`,

  "sudoku.wrongSize": ({ size }) =>
    `Un Sudoku fait 4x4, 6x6 ou 9x9\u00a0: ${sizeName(size)} ne convient donc pas.`,
  "sudoku.useDigits": ({ side }) => `Utilisez 1 à ${side}, ou un point pour une case vide.`,
  "sudoku.strayInId": ({ text, size }) =>
    `«\u00a0${text}\u00a0» n’a pas de sens dans l’identifiant d’un Sudoku ${sizeName(size)}. Recopiez l’identifiant en entier.`,
  "sudoku.wrongIdLength": ({ count, size }) =>
    `Cet identifiant décrit ${counted(count, CELL)}, mais une grille ${sizeName(size)} en a ${size.width * size.height}. Recopiez-le en entier.`,
  "sudoku.soloSeed": `C’est une graine aléatoire, dont seul Solo peut tirer une grille. Utilisez l’identifiant de la partie, qui contient un deux-points\u00a0: ${GAME_ID}.`,
  "sudoku.soloVariant":
    "Ce Solo a d’autres règles ou d’autres blocs. Seuls les 2x2, 2x3 et 3x3 classiques sont lus, sans X, Jigsaw ni Killer.",
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "sudoku.rule.row": "Chaque chiffre une fois par ligne",
  "sudoku.rule.column": "Une fois par colonne",
  "sudoku.rule.box": "Une fois par bloc",
  "sudoku.cell": ({ cell, digit, given, notes }) =>
    facts(
      cellName(cell),
      String(digit || "vide"),
      given && "case préremplie",
      notes.length > 0 && `notes ${notes.join(" ")}`,
    ),
  "sudoku.brush": "Départ",
};
