import type { verdicts as english } from "../../en/verdicts.ts";
import type { Translation } from "../../message.ts";
import { cellList, LEVELS } from "./grammar.ts";

const MAX_DIFFERENCES_NAMED = 8;

export const verdicts: Translation<typeof english> = {
  "verdict.unique": ({ level }) => `Tem solução única, e o nível é ${LEVELS[level]}.`,
  "verdict.needsWhatIf": ({ level }) =>
    `Tem solução única, e o nível é ${LEVELS[level]}. É preciso usar uma hipótese: testar uma opção e segui-la até quebrar uma regra.`,
  "verdict.needsGuess": "Tem solução única, mas é preciso um palpite para achá-la.",
  "verdict.solved": ({ level }) =>
    `Há um caminho até a chegada${level ? `, e o nível é ${LEVELS[level]}` : ""}.`,
  "verdict.multiple": ({ cells }) =>
    `Tem várias soluções. Duas delas diferem em ${cellList(cells, MAX_DIFFERENCES_NAMED)}.`,
  "verdict.none": ({ reason }) => `Não tem solução. ${reason}`,
  "verdict.alternativeCode": ({ code }) => `O código dessa leitura é ${code}`,
  "verdict.unsettled":
    "Há possibilidades demais para decidir: a busca chegou ao limite. Confira se não falta nenhuma pista.",
};
