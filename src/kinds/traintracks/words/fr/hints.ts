import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import { counted, feminine, lineName, plural, span } from "../../../../messages/translations/fr/grammar.ts";
import { cellName } from "../../../../shared/grid.ts";
import type * as english from "../en/hints.ts";
import { clauseOf, named } from "./boards.ts";

const MAX_NAMED_FIRST = 3;

function areWrong({ kind, cells }: Args<"tracks.notForced">): string {
  const where = `en ${named(cells)}`;
  return {
    track: `Votre voie ${where} est fausse`,
    empty: plural(cells.length, `Votre croix ${where} est fausse`, `Vos croix ${where} sont fausses`),
    rails: `Vos rails ${where} sont faux`,
    marks: `Vos marques ${where} sont fausses`,
  }[kind];
}

const SOUGHT_IN_A_LINE = {
  "full line": "Comparez son total aux tronçons qu’elle contient déjà.",
  "fill line": "Comparez son total aux cases où la voie peut encore passer.",
  "straight on": "Où peut aller son dernier tronçon, si la voie ne peut pas la traverser tout droit\u00a0?",
  "last piece": "Où son dernier tronçon en exigerait-il un second à côté de lui\u00a0?",
  "last gap":
    "Comptez les cases dont elle peut se passer. Laquelle, laissée vide, ferait de sa voisine une impasse\u00a0?",
};

const SOUGHT_IN_A_BLOCK = {
  "follow rails": "un rail qui mène à une case non marquée",
  "only way": "un bout libre qui n’a qu’une issue",
  "two sides": "un tronçon qui ne peut se raccorder qu’à deux cases voisines",
  "dead end": "une case où la voie pourrait entrer, mais dont elle ne pourrait pas ressortir",
  "no loop": "deux bouts libres qui fermeraient une boucle en se rejoignant",
  "no early finish": "un raccord qui relierait trop tôt A à B",
  "cut off": "des cases qu’aucun bout libre ne peut atteindre",
  parity: "la seule sortie d’une zone fermée, puis comptez les bouts libres qui s’y trouvent",
  "what if": "une case qui laisse peu de choix. Essayez-en un, et voyez s’il enfreint vite une règle",
  guess: "une case qui laisse peu de choix. Aucune déduction simple ne tranche\u00a0: essayez-en un",
  junction: "un endroit où la voie peut se raccorder de plusieurs façons",
  mistake: "une de vos marques qui ne peut pas être juste",
};

export const hints: Translation<typeof english.hints> = {
  "tracks.nudgeLine": ({ line, sought }) => `Regardez ${lineName(line)}. ${SOUGHT_IN_A_LINE[sought]}`,
  "tracks.nudgeBlock": ({ from, to, sought }) =>
    `Dans le rectangle ${span([from, to])}, cherchez ${SOUGHT_IN_A_BLOCK[sought]}.`,
  "tracks.markFirst": ({ cells }) =>
    cells.length > MAX_NAMED_FIRST
      ? "Marquez chaque case où mène un rail."
      : `Marquez ${named(cells)}, où ${plural(cells.length, "mène un rail", "mènent des rails")}.`,
  "tracks.mark": ({ cells, isTrack }) => `Marquez ${isTrack ? "une voie" : "une croix"} en ${named(cells)}.`,
  "tracks.junction": ({ piece }) =>
    `Votre voie peut se raccorder de plusieurs façons. L’une de celles qui conviennent a ${piece.glyph} en ${cellName(piece.cell)}. Glissez à travers cette case, ou appuyez dessus jusqu’à obtenir la voie, puis sur Relier.`,
  "tracks.wrongMarks": (wrong) =>
    `${areWrong(wrong)}${wrong.others > 0 ? ` (tout comme ${counted(wrong.others, feminine("autre marque", "autres marques"))})` : ""}.`,
  "tracks.fatalMark": ({ cell }) =>
    `Compte tenu de vos autres marques, celle en ${cellName(cell)} empêche de terminer la voie.`,
  "tracks.leadsTo": ({ steps, contradiction }) =>
    steps.length > 0
      ? `Voici pourquoi. ${steps.join(" ")} Mais alors, ${clauseOf(contradiction)}.`
      : `${capitalised(clauseOf(contradiction))}.`,
  "tracks.notForced": (wrong) =>
    `${areWrong(wrong)}\u00a0: rien n’imposait ce choix. Revenez à votre dernière position correcte.`,
  "tracks.backThere": ({ step }) => `Voici ce que vous pourrez y déduire. ${step}`,
};
