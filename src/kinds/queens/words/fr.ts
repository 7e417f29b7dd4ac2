// queen: reine   region: région   cross: croix   cross out: barrer   place: place
import type { About, Controls } from "../../../messages/arguments.ts";
import { capitalised, facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  cellList,
  counted,
  feminine,
  LINES,
  list,
  MAX_CELLS_NAMED,
  numberWord,
  plural,
} from "../../../messages/translations/fr/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import {
  type Argument,
  type Link,
  MAX_DESCRIBED,
  type Nudged,
  namesOf,
  spelt,
  type Units,
} from "./arguments.ts";
import type * as english from "./en.ts";
import { teaching } from "./fr/teaching.ts";

export const about: About = {
  title: "Queens",
  tagline: "Une reine par couleur, sans contact.",
  noun: "jeu de Queens",
  typed: "reines",
  rules:
    "Placez une reine dans chaque ligne, chaque colonne et chaque région. Deux reines ne se touchent jamais, même en diagonale.",
  padHelp:
    "Appuyez une fois pour une reine, deux pour une croix, trois pour effacer. Un bouton vert applique l’indice.",
};

export const controls: Controls = {
  gestures: "Un appui pour une croix, deux pour une reine. Glissez pour barrer plusieurs cases.",
  keys: "Les flèches déplacent le curseur et, avec Maj, barrent. Entrée fait défiler les symboles, Q place une reine, X une croix, et Retour arrière efface.",
  editorKeys:
    "Les flèches déplacent le curseur et, avec Maj, étendent la région. Entrée vaut un appui, et une lettre met la case dans cette région.",
};

const QUEEN = feminine("reine");
const NOUNS = { ...LINES, region: "région" };
const MARKS = { blank: "vide", cross: "croix", queen: "reine" };

const named = (units: Units): string =>
  `${plural(units.at.length, "la", "les")} ${plural(units.at.length, NOUNS[units.type])} ${list(namesOf(units))}`;
const Named = (units: Units): string => capitalised(named(units));

function link({ cells, isQueen, unit, within }: Link): string {
  if (isQueen) return `imposerait une reine en ${cellList(cells)} (dernière place dans ${named(unit)})`;
  const reason = within
    ? `la reine de ${named(unit)} est dans ${named(within)}`
    : `pour laisser une place dans ${named(unit)}`;
  return `exclurait ${cellList(cells)} (${reason})`;
}

const outcome = ({ chain, unit }: Argument): string =>
  `${chain.length > 0 ? `${chain.map(link).join(", puis ")}, et ` : ""}ne laisserait aucune place dans ${named(unit)}`;

const NUDGES: Readonly<Record<Nudged, (unit: Units) => string>> = {
  "last place": (unit) => `Regardez ${named(unit)}. Où sa reine peut-elle encore aller\u00a0?`,
  overlap: (unit) =>
    `Toutes les places restantes dans ${named(unit)} sont dans une même ${unit.type === "region" ? "ligne ou colonne" : "région"}. Qu’est-ce que cela exclut\u00a0?`,
  blocking: (unit) =>
    `Regardez les places restantes dans ${named(unit)}. D’où une reine les attaquerait-elle toutes\u00a0?`,
  confinement: (unit) => `Regardez ensemble ${named(unit)}. Quel espace reste-t-il à leurs reines\u00a0?`,
  "what if": (unit) => `Essayez une reine qui gêne ${named(unit)}, et suivez ce qu’elle impose.`,
  guess: (unit) => `Aucune déduction simple ne permet d’avancer. Tentez un pari dans ${named(unit)}.`,
  mistake: (unit) => `Au moins une de vos marques dans ${named(unit)} est fausse.`,
};

export const sentences: Translation<typeof english.sentences> = {
  "queens.singleCell": ({ cells, unit }) =>
    `${Named(unit)} n’a qu’une case, donc sa reine va en ${cellList(cells)}.`,
  "queens.lastPlace": ({ cells, unit }) =>
    `Toutes les autres cases de ${named(unit)} sont exclues, donc sa reine va en ${cellList(cells)}.`,
  "queens.overlap": ({ cells, unit, within }) =>
    `La reine de ${named(unit)} est forcément dans ${named(within)}, qui ne peut en recevoir d’autre. Barrez ${cellList(cells)}.`,
  "queens.blocking": ({ cells, unit, places }) =>
    `La reine de ${named(unit)} est en ${anyOf(places)}, et attaque ${cellList(cells)} dans tous les cas. Barrez ${plural(cells.length, "cette case", "ces cases")}.`,
  "queens.confinement": ({ cells, unit, within }) =>
    `Dans ${named(unit)}, les ${counted(unit.at.length, QUEEN)} occupent forcément ${named(within)}, qui ne peuvent en recevoir d’autres. Barrez ${cellList(cells)}.`,
  "queens.whatIf": (step) => `Une reine en ${cellList(step.cells)} ${outcome(step)}. Barrez cette case.`,
  "queens.guess": ({ cells }) =>
    `Aucune déduction simple ne permet d’avancer. Voici donc un pari\u00a0: une reine en ${cellList(cells)} mène à une solution.`,
  "queens.nudge": ({ technique, unit }) => NUDGES[technique](unit),

  "queens.shared": ({ cells, unit }) =>
    `${Named(unit)} a ${counted(cells.length, QUEEN)} (${cellList(cells, MAX_CELLS_NAMED)}), au lieu d’une seule.`,
  "queens.touching": ({ cells }) => `Les reines en ${cellList(cells)} se touchent.`,
  "queens.crossedOut": ({ unit }) => `${Named(unit)} est entièrement barrée, mais il lui faut une reine.`,
  "queens.wrongMark": ({ cells, isQueen }) =>
    `La ${isQueen ? "reine" : "croix"} en ${cellList(cells)} est une erreur.`,
  "queens.leadsTo": (argument) => `Elle ${outcome(argument)}.`,
  "queens.moreMistakes": "Il y a aussi une erreur ailleurs.",
  "queens.goBack": "Revenez à votre dernière position correcte.",
  "queens.thenSee": ({ step }) => `Vous pouviez y voir ceci\u00a0: ${step}`,
  "queens.cluesContradict": ({ unit }) =>
    `En suivant les règles, il ne reste aucune place pour une reine dans ${named(unit)}.`,
  "queens.everyWayFails": "Toutes les façons de placer les reines finissent par enfreindre une règle.",
  "queens.incomplete": ({ count, unit }) =>
    `Il reste ${counted(count, QUEEN)} à placer. Il n’y en a pas dans ${named(unit)}.`,

  "queens.description": ({ size, rows, queens, crosses }) =>
    `Queens, ${sizeName(size)}. Régions, ligne par ligne\u00a0: ${spelt(rows)}. Reines\u00a0: ${cellList(queens, MAX_DESCRIBED) || "aucune"}. Croix\u00a0: ${cellList(crosses, MAX_DESCRIBED) || "aucune"}.`,

  "field.regions": "Régions",
  "fieldHelp.regions":
    "Écrivez la grille ligne par ligne, une lettre par case. Les cases d’une région ont la même lettre.",

  "queens.badSize": ({ size, min, max }) =>
    `La grille doit être un carré de ${min} à ${max} cases de côté, donc ${sizeName(size)} ne convient pas.`,
  "queens.regionCount": ({ count, side }) =>
    `La grille a ${counted(count, feminine(NOUNS.region))}, mais il en faut ${numberWord(side)}\u00a0: autant que de lignes.`,
  "queens.strayRow": "Quelque chose à côté de la grille ressemble à une ligne de plus.",
  "queens.stars": ({ stars }) =>
    `Ce Star Battle a ${counted(stars, feminine("étoile"))} par région. Il n’en faut qu’une pour un jeu de Queens.`,
  "queens.brokenLink":
    "Les bordures de cette adresse puzz.link ne correspondent pas à sa taille. Recopiez l’adresse entière.",
  "queens.useSymbols": "Utilisez Q pour une reine, x pour une croix ou un point pour une case vide.",
  "queens.marksExample": "Ou listez les reines, comme ceci\u00a0: c1 a2 d3 b4",
  "queens.noneGenerated": "Aucune grille de ce type n’a été trouvée cette fois. Réessayez.",
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.last place": "dernière place",
  "technique.overlap": "recouvrement",
  "technique.blocking": "blocage",
  "technique.confinement": "enfermement",

  "queens.rule.lines": "Une par ligne et par colonne",
  "queens.rule.regions": "Une par région",
  "queens.rule.touching": "Elles ne se touchent pas",
  "queens.automaticCrosses": "Croix automatiques",
  "queens.cell": ({ cell, mark, isAttacked, unit }) =>
    facts(
      cellName(cell),
      mark === "blank" && isAttacked ? "croix automatique" : MARKS[mark],
      `région ${namesOf(unit)}`,
    ),

  "queens.brush.new": "Nouvelle région",
  "queens.tip.new": "Glissez pour peindre une nouvelle région. Il en faut autant que de lignes.",
  "queens.brush.extend": "Étendre",
  "queens.tip.extend":
    "Glissez depuis une région pour l’étendre. Un appui donne la case à une région voisine.",
};
