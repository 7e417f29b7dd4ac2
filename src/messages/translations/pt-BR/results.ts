import type { results as english } from "../../en/results.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, number } from "./grammar.ts";

const soFar = (isOpen: boolean) => (isOpen ? "até agora" : "naquele dia");

export const results: Translation<typeof english> = {
  "result.alone": ({ isOpen }) =>
    isOpen ? "Você resolveu primeiro aqui! Quem supera?" : "Só você resolveu aqui naquele dia",
  "result.leads": ({ players, isOpen }) =>
    `${isOpen ? "Na liderança!" : "Você venceu!"} 1º de ${number(players)} ${soFar(isOpen)}`,
  "result.place": ({ rank, players, isOpen }) =>
    `${number(rank)}º de ${number(players)} aqui ${soFar(isOpen)}`,
  "result.oneOf": ({ players, isOpen }) =>
    `Você e mais ${number(players - 1)} resolveram aqui ${soFar(isOpen)}`,
  "result.mayChange": "As posições ainda podem mudar.",
  "result.noServer": "Abra este puzzle do dia no seu servidor para ver sua posição.",
  "result.unnamed": "Um membro",
  "result.spread": ({ from, to }) => `Todos os tempos, de ${from} a ${to}`,
  "result.spreadKey": "As barras mostram todos os tempos.",

  "result.best": ({ level, previous }) =>
    `Recorde pessoal! O anterior no nível ${LEVELS[level]} era ${previous}.`,
  "result.usual": ({ level, usual }) => `Seu tempo normal no nível ${LEVELS[level]} é ${usual}.`,
  "result.quicker": ({ level, usual, gap }) =>
    `${gap} a menos que seu normal no nível ${LEVELS[level]} (${usual}).`,
  "result.slower": ({ level, usual, gap }) =>
    `${gap} a mais que seu normal no nível ${LEVELS[level]} (${usual}).`,
  "result.setDone": ({ solved, time }) =>
    `Você completou o dia: ${amount(solved, "puzzle resolvido", "puzzles resolvidos")}${time ? ` em ${time}` : ""}.`,

  "result.key": ({ entries }) => `Do início ao fim: ${entries.join(", ")}`,
  "key.headway": "avanço",
  "key.thought": "pensando",
  "key.mistake": "erro",
  "key.hint": "dica",
};
