import type { verdicts as english } from "../../en/verdicts.ts";
import type { Translation } from "../../message.ts";
import { cellList, LEVELS } from "./grammar.ts";

const MAX_DIFFERENCES_NAMED = 8;

export const verdicts: Translation<typeof english> = {
  "verdict.unique": ({ level }) => `Cette grille a une seule solution. Elle est de niveau ${LEVELS[level]}.`,
  "verdict.needsWhatIf": ({ level }) =>
    `Cette grille a une seule solution. Elle est de niveau ${LEVELS[level]} et demande une hypothèse\u00a0: essayer un choix et le suivre jusqu’à enfreindre une règle.`,
  "verdict.needsGuess": "Cette grille a une seule solution, mais il faut faire un pari pour la trouver.",
  "verdict.solved": ({ level }) =>
    `Il existe un chemin jusqu’à l’arrivée${level ? `, et le niveau est ${LEVELS[level]}` : ""}.`,
  "verdict.multiple": ({ cells }) =>
    `Cette grille a plusieurs solutions. Deux d’entre elles diffèrent en ${cellList(cells, MAX_DIFFERENCES_NAMED)}.`,
  "verdict.none": ({ reason }) => `Cette grille n’a pas de solution. ${reason}`,
  "verdict.alternativeCode": ({ code }) => `Lue ainsi, son code est ${code}`,
  "verdict.unsettled":
    "Cette grille laisse trop de possibilités pour trancher\u00a0: la recherche a atteint sa limite. Vérifiez qu’il ne manque aucun élément de départ.",
};
