import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  anyOf,
  type Cells,
  counted,
  feminine,
  its,
  LINES,
  lineName,
  lineTitle,
  list,
  MAX_CELLS_NAMED,
  numberWord,
  plural,
  que,
  span,
} from "../../../../messages/translations/fr/grammar.ts";
import { cellName } from "../../../../shared/grid.ts";
import type * as english from "../en/reasoning.ts";
import { areaName, clauseOf, LOOSE_END, lineList, named, PIECE } from "./boards.ts";

type Statement = Args<"tracks.guess">["statement"];
const MAX_EMPTIES_NAMED = 4;

const soEmpty = (cells: Cells): string =>
  `${named(cells)} ${plural(cells.length, "est donc vide", "sont donc vides")}`;
const theseAreEmpty = (cells: Cells): string =>
  plural(cells.length, "cette case est donc vide", "ces cases sont donc vides");

/** "Passe" is also the subjunctive, so this can follow "supposons que". */
function stated(statement: Statement, holds = statement.holds): string {
  const where = statement.about === "cell" ? `par ${cellName(statement.cell)}` : span(statement.cells);
  return `la voie ${holds ? "passe" : "ne passe pas"} ${where}`;
}

function parityArgument(looseEnds: Cells): string {
  const { length } = looseEnds;
  if (length === 0)
    return "Si la voie y entrait, elle ne pourrait pas en ressortir\u00a0: elle ne passe donc pas par là.";
  if (length === 1)
    return `Son seul bout libre, en ${named(looseEnds)}, ne peut en rejoindre aucun autre\u00a0: il doit donc sortir par là.`;
  const inside = `${capitalised(its(length, LOOSE_END))} sont en ${named(looseEnds)}.`;
  return length % 2 === 1
    ? `${inside} Ils se raccordent deux par deux\u00a0: celui qui reste doit donc sortir par là.`
    : `${inside} Si l’un sortait, un autre resterait seul\u00a0: la voie ne passe donc pas par là.`;
}

function joinedUp({ first, more, loops, shortCuts }: Args<"tracks.joinUp">): string {
  const barred = (pairs: readonly Cells[], result: string) =>
    pairs.length > 0
      ? [
          `Relier ${list(
            pairs.map((pair) => pair.map(cellName).join(" à ")),
            "ou",
          )} ${result}.`,
        ]
      : [];
  return [
    "Tous les totaux sont atteints\u00a0: les autres cases sont donc vides.",
    ...first,
    ...(more ? ["Continuez ainsi, en raccordant chaque tronçon qui n’a plus le choix."] : []),
    ...barred(loops, "fermerait une boucle"),
    ...barred(shortCuts, "mènerait trop tôt de A à B"),
  ].join(" ");
}

export const reasoning: Translation<typeof english.reasoning> = {
  "tracks.followRails": ({ cells }) =>
    `Des rails mènent déjà en ${named(cells)}\u00a0: la voie y passe donc.`,
  "tracks.onlyWay": ({ cell, cells }) =>
    `Depuis ${cellName(cell)}, la voie ne peut continuer que ${plural(cells.length, "vers", "par")} ${named(cells)}.`,
  "tracks.twoSides": ({ cell, cells }) =>
    `La voie en ${cellName(cell)} ne peut se raccorder qu’à ${named(cells)}.`,
  "tracks.fullLine": ({ line, count, cells }) => {
    const premise = count === 0 ? "a un total de 0" : `a déjà ${its(count, PIECE)}`;
    return `${lineTitle(line)} ${premise}\u00a0: ${cells.length > MAX_EMPTIES_NAMED ? "ses cases restantes sont donc vides" : soEmpty(cells)}.`;
  },
  "tracks.fullLines": ({ lines, cells }) =>
    `${capitalised(lineList(lines))} ont tous leurs tronçons\u00a0: ${cells.length > MAX_EMPTIES_NAMED ? "leurs autres cases sont donc vides" : soEmpty(cells)}.`,
  "tracks.fillLine": ({ line, count, cells }) =>
    `Il faut ${cells.length === count ? "" : "encore "}${counted(cells.length, PIECE)} dans ${lineName(line)}, qui n’a ${que(counted(cells.length, feminine("case libre", "cases libres")))}\u00a0: la voie passe donc par ${named(cells)}.`,
  "tracks.deadEnd": ({ cells, later }) =>
    `En ${anyOf(cells)}, la voie serait dans une impasse\u00a0: ${theseAreEmpty(cells)}.${later.length > 0 ? ` Il en va alors de même pour ${named(later)}.` : ""}`,
  "tracks.noLoop": ({ cells }) =>
    `La voie ne peut pas relier ${named(cells)}\u00a0: cela fermerait une boucle.`,
  "tracks.noEarlyFinish": ({ cells, count }) =>
    `La voie ne peut pas relier ${named(cells)}\u00a0: A rejoindrait B alors qu’il resterait ${counted(count, PIECE)} à utiliser.`,
  "tracks.straightOn": ({ line, cell, cells }) =>
    `Il manque un tronçon dans ${lineName(line)}. Aucune case libre ne permet de la traverser tout droit\u00a0; il doit donc prolonger le seul bout libre qui s’y trouve\u00a0: depuis ${cellName(cell)}, la voie continue vers ${named(cells)}.`,
  "tracks.lastPiece": ({ line, count, cells }) => {
    const where =
      cells.length > MAX_CELLS_NAMED ? `dans l’une des cases ${named(cells)}` : `en ${anyOf(cells)}`;
    return `${lineTitle(line)} ne peut ${count === 1 ? "" : "plus "}recevoir qu’un tronçon. Placé ${where}, il en exigerait un second dans cette ${LINES[line.direction]}\u00a0: ${theseAreEmpty(cells)}.`;
  },
  "tracks.lastGap": ({ line, needed, cell, neighbour }) =>
    `Dans ${lineName(line)}, la voie doit occuper ${numberWord(needed, true)} des ${numberWord(needed + 1)} cases libres\u00a0: une seule est donc vide. Si c’était ${cellName(cell)}, ${cellName(neighbour)} serait une impasse, vide elle aussi. La voie passe donc par ${cellName(cell)}.`,
  "tracks.cutOff": ({ cells }) =>
    `Aucun bout libre ne peut atteindre ${named(cells)}\u00a0: ${theseAreEmpty(cells)}.`,
  "tracks.sealed": ({ cells }) => `Plus rien ne peut entrer en ${named(cells)}, ni en sortir.`,
  "tracks.parity": ({ area, gap, looseEnds }) =>
    `La seule sortie de ${areaName(area)} est entre ${named(gap)}. ${parityArgument(looseEnds)}`,
  "tracks.whatIf": ({ supposed, steps, contradiction }) =>
    [
      `Supposons que ${stated(supposed)}.`,
      ...steps,
      `Mais alors, ${clauseOf(contradiction)}.`,
      `Par conséquent, ${stated(supposed, !supposed.holds)}.`,
    ].join(" "),
  "tracks.guess": ({ statement }) =>
    `Aucune déduction simple ne permet d’avancer. Voici donc un pari\u00a0: ${stated(statement)}. Une recherche montre qu’il aboutit.`,
  "tracks.joinUp": joinedUp,
  "tracks.contradiction": ({ contradiction }) => `${capitalised(clauseOf(contradiction))}.`,
};

export const techniques: Translation<typeof english.techniques> = {
  "technique.follow rails": "suivre les rails",
  "technique.only way": "seule issue",
  "technique.two sides": "deux côtés",
  "technique.full line": "rangée complète",
  "technique.fill line": "rangée à remplir",
  "technique.dead end": "impasse",
  "technique.no loop": "pas de boucle",
  "technique.no early finish": "pas de raccourci",
  "technique.straight on": "tout droit",
  "technique.last piece": "dernier tronçon",
  "technique.last gap": "dernier vide",
  "technique.cut off": "zone isolée",
  "technique.parity": "parité",
  "technique.join up": "raccordement",
};
