// path: chemin · wall: mur · exit: issue · join: rejoindre · dead end: impasse

import type { About, Controls } from "../../../messages/arguments.ts";
import { facts } from "../../../messages/helpers.ts";
import type { Translation } from "../../../messages/message.ts";
import {
  anyOf,
  CELL,
  cellList,
  counted,
  feminine,
  MAX_CELLS_NAMED,
  offTheBoard,
  que,
  ROUTE,
  TOWARDS,
  ways,
} from "../../../messages/translations/fr/grammar.ts";
import { cellName, sizeName } from "../../../shared/grid.ts";
import type * as english from "./en.ts";
import { teaching } from "./fr/teaching.ts";

function closedExit({ cells, why, numbers: [low, high] }: english.Closed): string {
  const effect = {
    "no loop": "fermerait une boucle",
    "number order": `relierait le ${low} au ${high}`,
    "no early finish": "finirait le chemin en laissant des cases vides",
  }[why];
  return `${anyOf(cells)} (cela ${effect})`;
}

const cannotJoin = (closed: readonly english.Closed[]): string =>
  `ne peut pas rejoindre ${closed.map(closedExit).join(" ni ")}`;

const SOUGHT = {
  "two exits": "Quelle case ne se traverse que d’une façon\u00a0?",
  "no loop": "Quel pas fermerait une boucle\u00a0?",
  "number order": "Quel pas mettrait les nombres dans le désordre\u00a0?",
  "no early finish": "Quel pas finirait le chemin trop tôt\u00a0?",
  "dead end": "Quel pas laisserait une case sans issue\u00a0?",
  "cut off": "Quel pas isolerait des cases, ou un nombre du suivant\u00a0?",
  bottleneck: "Par quelle ouverture le chemin doit-il passer\u00a0?",
  crossing: "Quel pas obligerait le chemin à se croiser plus loin\u00a0?",
  "what if": "Essayez un pas, et suivez ce qu’il impose jusqu’à enfreindre une règle.",
  guess: "Rien n’est imposé\u00a0: il va falloir faire un pari.",
};

export const about: About = {
  title: "Zip",
  tagline: "Un seul chemin par toutes les cases.",
  rules:
    "Tracez un seul chemin par toutes les cases. Partez du 1, passez par les nombres dans l’ordre, finissez au dernier et ne traversez aucun mur.",
  padHelp: "Une flèche vous mène à votre prochain choix. Revenir en arrière efface votre chemin.",
};

export const controls: Controls = {
  gestures: "Glissez depuis le 1. Reculez, ou appuyez sur le chemin pour le couper.",
  keys: "Les flèches tracent un pas et, avec Maj, jusqu’au prochain choix. Retour arrière efface un pas.",
  editorTip:
    "Appuyez sur les cases dans l’ordre pour les numéroter. Appuyez sur un nombre pour l’ôter, ou faites-le glisser.",
  editorKeys:
    "Les flèches déplacent le curseur et, avec Maj, mettent ou ôtent le mur de ce côté. Entrée applique l’outil choisi, plus et moins changent un nombre, et Suppr l’ôte.",
};

export const sentences: Translation<typeof english.sentences> = {
  "zip.forced": ({ cell, exits, closed }) =>
    `${cellName(cell)} ${closed.length > 0 ? cannotJoin(closed) : `n’a plus ${que(counted(exits.length, feminine("issue")))}`}, et rejoint donc ${cellList(exits)}.`,
  "zip.allForced": ({ cells }) => `Le chemin n’a qu’une façon de passer par ${cellList(cells)}.`,
  "zip.suppose": ({ one, other, isLaid }) =>
    `Supposons que ${cellName(one)} ${isLaid ? "rejoigne" : "ne rejoigne pas"} ${cellName(other)}.`,
  "zip.conclude": ({ one, other, isLaid }) =>
    `Donc ${cellName(one)} ${isLaid ? "doit" : "ne peut pas"} rejoindre ${cellName(other)}.`,
  "zip.guess": ({ one, other }) =>
    `Aucun pas n’est imposé\u00a0: essayez de relier ${cellName(one)} à ${cellName(other)}.`,

  "zip.stranded": ({ cell, closed }) =>
    `${cellName(cell)} devient une impasse${closed.length > 0 ? `, car elle ${cannotJoin(closed)}` : ""}.`,
  "zip.sealed": ({ cells }) =>
    `Le chemin ne peut plus passer par ${cellList(cells, MAX_CELLS_NAMED)} en allant d’un nombre au suivant.`,
  "zip.parted": ({ number }) => `Il ne reste aucun passage du ${number} au ${number + 1}.`,
  "zip.crossing": ({ numbers: [a, b, c, d] }) =>
    `Les portions de chemin du ${a}, du ${c}, du ${b} et du ${d} touchent le bord dans cet ordre\u00a0: le chemin du ${a} au ${b} croiserait donc celui du ${c} au ${d}.`,
  "zip.parity": ({ cells, isOdd }) =>
    `Coloriez la grille comme un échiquier. Chaque pas change de couleur\u00a0: les deux bouts du chemin doivent donc ${isOdd ? "avoir la couleur des coins" : "être de couleurs différentes"}, ce qui n’est pas le cas pour ${cellList(cells)}.`,
  "zip.tooFewNumbers": "Il faut au chemin un 1 d’où partir, et un dernier nombre où finir.",
  "zip.noPath": "Tout chemin qui passe par les nombres dans l’ordre oublie une case.",

  "zip.onlyWay": ({ from, to }) =>
    `Depuis ${cellName(from)}, il n’y a qu’un chemin, jusqu’en ${cellName(to)}.`,
  "zip.groundwork": ({ cells }) => `Voyez d’abord ce qui est imposé en ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "zip.knockOn": ({ cells }) => `Cela impose ensuite le chemin en ${cellList(cells, MAX_CELLS_NAMED)}.`,
  "zip.goOn": ({ from, to, side }) =>
    `Depuis ${cellName(from)}, allez ${TOWARDS[side]} et tracez jusqu’en ${cellName(to)}.`,
  "zip.wrongTurn": ({ cell, side }) => `L’erreur a été d’aller ${TOWARDS[side]} depuis ${cellName(cell)}.`,
  "zip.showsAt": ({ cell }) => `Suivez votre chemin jusqu’en ${cellName(cell)}.`,
  "zip.noWayOn": "Quelle que soit la suite, le chemin oublie une case ou un nombre.",
  "zip.goBack": ({ cell }) => `Revenez en ${cellName(cell)} et prenez un autre chemin.`,
  "zip.nudge": ({ from, to, technique }) =>
    `Regardez les cases de ${cellName(from)} à ${cellName(to)}. ${SOUGHT[technique]}`,
  "zip.nudgeWrongTurn": ({ from, to }) =>
    `Votre chemin fait fausse route quelque part entre ${cellName(from)} et ${cellName(to)}.`,

  "zip.outOfOrder": ({ cell, number, due }) =>
    `Le chemin atteint le ${number} en ${cellName(cell)}, mais le ${due} vient avant.`,
  "zip.endsEarly": ({ last, count }) =>
    `Le chemin atteint le ${last} alors qu’il reste ${counted(count, CELL)} à remplir. Il doit passer partout avant de finir là.`,
  "zip.blocked": ({ cell, side, at, into }) =>
    `En comptant depuis le 1, le pas ${at + 1} part de ${cellName(cell)} ${TOWARDS[side]} et ${{ wall: "heurte un mur", edge: "sort de la grille", path: "revient sur le chemin" }[into]}.`,
  "zip.stopsShort": ({ cell, count }) =>
    `Le trajet s’arrête en ${cellName(cell)}, et il reste ${counted(count, CELL)} à remplir. Donnez chaque pas depuis le 1, par exemple ${ROUTE}.`,

  "zip.describe": ({ size, walls, numbers, head, left }) =>
    `Un Zip ${sizeName(size)}. Murs\u00a0: ${walls}. Ses nombres, dans l’ordre, sont en\u00a0: ${cellList(numbers)}. Le chemin est arrivé en ${cellName(head)}. Cases vides\u00a0: ${left}.`,

  "zip.cannotMakeSize": ({ size, min, max }) =>
    `Un nouveau Zip ne peut pas faire ${sizeName(size)}. Il lui faut de ${min} à ${max} cases de côté, par exemple 6x6.`,
  "zip.cannotLoadSize": ({ size, min, max }) =>
    `Un Zip ne peut pas faire ${sizeName(size)}. Il lui faut de ${min} à ${max} cases de côté.`,
  "zip.unknownForm":
    "Il n’y a pas de Zip ici. Donnez une grille de ses nombres, ou bien sa taille, ses cases numérotées dans l’ordre et ses murs éventuels.",
  "zip.noSize": "Mettez la taille de la grille devant ses cases numérotées.",
  "zip.notACell": ({ text }) =>
    `«\u00a0${text}\u00a0» n’est pas une case. Donnez la lettre de sa colonne, puis le numéro de sa ligne.`,
  "zip.offTheBoard": ({ cell, size }) => `${cellName(cell)} est ${offTheBoard(size)}.`,
  "zip.twoNumbers": ({ cell }) => `${cellName(cell)} figure deux fois, mais une case ne porte qu’un nombre.`,
  "zip.notAWall": ({ text }) =>
    `«\u00a0${text}\u00a0» n’est pas un mur. Donnez les deux cases qu’il sépare, avec un tiret entre elles.`,
  "zip.notNeighbours": ({ cells }) =>
    `${cellList(cells)} n’ont pas de côté commun\u00a0: aucun mur ne peut les séparer.`,
  "zip.ragged": ({ y, length, width }) =>
    `La ligne ${y + 1} a ${counted(length, CELL)}, mais la ligne 1 a ${counted(width, CELL)}. Séparez les cases par des espaces, et mettez un point dans celles qui sont vides.`,
  "zip.notANumber": ({ cell, text }) =>
    `Il y a «\u00a0${text}\u00a0» en ${cellName(cell)}. Mettez un nombre, ou un point pour une case vide.`,
  "zip.repeated": ({ cell, number }) => `Il y a un second ${number}, en ${cellName(cell)}.`,
  "zip.missing": ({ number }) => `Il manque le ${number}. Les nombres doivent se suivre à partir de 1.`,
};

export const labels: Translation<typeof english.labels> = {
  ...teaching,
  "technique.two exits": "deux issues",
  "technique.no loop": "pas de boucle",
  "technique.number order": "ordre des nombres",
  "technique.no early finish": "pas de raccourci",
  "technique.dead end": "impasse",
  "technique.cut off": "zone isolée",
  "technique.bottleneck": "passage obligé",
  "technique.crossing": "croisement",
  "technique.wrong turn": "fausse route",

  "rule.zip.order": "Suivez les nombres dans l’ordre.",
  "rule.zip.fill": "Remplissez toutes les cases.",
  "rule.zip.walls": "Ne traversez aucun mur.",
  "cell.zip": ({ cell, number, walls, path, isHead }) =>
    facts(
      cellName(cell),
      number > 0 && `nombre ${number}`,
      isHead && "vous êtes ici",
      path.length > 0 ? `chemin ${ways(path)}` : !isHead && "vide",
      walls.length > 0 && `mur ${ways(walls)}`,
    ),

  "field.size": "Taille",
  "field.numbers": "Cases numérotées",
  "field.zipWalls": "Murs",
  "fieldHelp.size": "Les colonnes, puis les lignes, comme 6x6",
  "fieldHelp.numbers": "La case du 1, puis celle du 2, et ainsi de suite\u00a0: c1, b5, a3",
  "fieldHelp.zipWalls": "Chacun par les deux cases qu’il sépare\u00a0: a1-a2, c3-d3",
  "zip.doubt.wall": ({ cells }) => `Vérifiez s’il y a un mur entre ${cellList(cells)}.`,
  "zip.doubt.order": ({ cells }) =>
    `Vérifiez les nombres en ${cellList(cells)}, qui sont peut-être inversés.`,

  "editor.brush.numbers": "Nombres",
  "editor.brush.order": "Ordre",
  "editor.brush.walls": "Murs",
  "editor.tip.order": "Appuyez sur un nombre pour l’échanger avec le précédent.",
  "editor.tip.walls": "Appuyez entre deux cases pour mettre ou ôter un mur, ou glissez le long des traits.",
};
