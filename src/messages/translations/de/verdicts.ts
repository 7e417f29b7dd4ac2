import type { verdicts as english } from "../../en/verdicts.ts";
import type { Translation } from "../../message.ts";
import { cellList, LEVELS } from "./grammar.ts";

const MAX_DIFFERENCES_NAMED = 8;

export const verdicts: Translation<typeof english> = {
  "verdict.unique": ({ level }) => `Das Rätsel hat genau eine Lösung. Stufe: ${LEVELS[level]}.`,
  "verdict.needsWhatIf": ({ level }) =>
    `Das Rätsel hat genau eine Lösung. Stufe: ${LEVELS[level]}. Es verlangt „Was wäre, wenn“: etwas annehmen und weiterverfolgen, bis eine Regel verletzt wird.`,
  "verdict.needsGuess": "Das Rätsel hat genau eine Lösung, aber um sie zu finden, muss man raten.",
  "verdict.solved": ({ level }) => `Es gibt einen Weg zum Ziel.${level ? ` Stufe: ${LEVELS[level]}.` : ""}`,
  "verdict.multiple": ({ cells }) =>
    `Das Rätsel hat mehrere Lösungen. Zwei davon unterscheiden sich auf ${cellList(cells, MAX_DIFFERENCES_NAMED, "weiteren Feldern")}.`,
  "verdict.none": ({ reason }) => `Das Rätsel hat keine Lösung. ${reason}`,
  "verdict.alternativeCode": ({ code }) => `Der Code für diese Variante ist ${code}`,
  "verdict.unsettled":
    "Das Rätsel lässt zu viel offen: Die Suche ist an ihre Grenze gestoßen. Prüfe, ob eine Vorgabe fehlt.",
};
