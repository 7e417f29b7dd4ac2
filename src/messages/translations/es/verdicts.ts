import type { verdicts as english } from "../../en/verdicts.ts";
import type { Translation } from "../../message.ts";
import { cellList, LEVELS } from "./grammar.ts";

const MAX_DIFFERENCES_NAMED = 8;

export const verdicts: Translation<typeof english> = {
  "verdict.unique": ({ level }) => `Tiene una sola solución y es de nivel ${LEVELS[level]}.`,
  "verdict.needsWhatIf": ({ level }) =>
    `Tiene una sola solución y es de nivel ${LEVELS[level]}. Requiere una «suposición»: probar una opción y seguirla hasta que se rompa una regla.`,
  "verdict.needsGuess": "Tiene una sola solución, pero para encontrarla hay que tantear.",
  "verdict.solved": ({ level }) =>
    `Hay un camino hasta la meta${level ? `, y el nivel es ${LEVELS[level]}` : ""}.`,
  "verdict.multiple": ({ cells }) =>
    `Tiene varias soluciones. Dos de ellas difieren en ${cellList(cells, MAX_DIFFERENCES_NAMED)}.`,
  "verdict.none": ({ reason }) => `No tiene solución. ${reason}`,
  "verdict.alternativeCode": ({ code }) => `Leído así, su código es ${code}`,
  "verdict.unsettled":
    "Tiene demasiadas posibilidades para resolverlo: la búsqueda llegó a su límite. Revisa que no falte ningún dato.",
};
