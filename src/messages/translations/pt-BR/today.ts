import type { today as english } from "../../en/today.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { either, number } from "./grammar.ts";

export const today: Translation<typeof english> = {
  "command.today": "Veja quem resolveu os puzzles de hoje aqui, e em quanto tempo",
  "today.pointer": "Tabela completa: `/today`",
  "today.title": "Resultados de hoje",
  "today.beFirst": "Ninguém resolveu nenhum puzzle hoje. Escolha um e saia na frente!",
  "today.unsolved": ({ kinds }, { title }) =>
    `Ninguém resolveu ${either(kinds.map(title))} ainda. Saia na frente!`,
  "today.order": "Primeiro os pontos, depois o tempo.",
  "today.seeAll": ({ count }) => `Ver os ${number(count)}`,
  "today.everyPuzzle": "Todos os puzzles",

  "rivalry.leads": ({ leader, chaser, score }) => `${leader} está ganhando de ${chaser} por ${score}.`,
  "rivalry.oneBehind": "Uma vitória deixa tudo igual!",
  "rivalry.level": ({ player, rival }) => `Tudo empatado entre ${player} e ${rival}.`,
  "rivalry.nextLeads": "A próxima vitória desempata!",
  "rivalry.record": ({ won, lost, tied }) =>
    facts(`venceu ${number(won)}`, `perdeu ${number(lost)}`, tied > 0 && `empatou ${number(tied)}`),
  "rivalry.overall": ({ player, record }) => `${player} ${record}:`,
  "rivalry.lately": ({ count, record }) => `🕒 Últimos ${count} puzzles · ${record}`,
  "rivalry.about":
    "Nos puzzles do dia que os dois resolveram neste servidor. Vence quem faz mais pontos, e o tempo desempata.",
  "rivalry.none": ({ player, rival }) =>
    `${player} e ${rival} ainda não têm um puzzle do dia em comum aqui. Resolvam o mesmo, e a rivalidade começa!`,
  "rivalry.elsewhere": "Use o comando em um servidor em comum para ver o placar entre vocês.",
  "rivalry.bot": "Bots não jogam, então não têm estatísticas. Escolha uma pessoa e veja quem está ganhando!",
};
