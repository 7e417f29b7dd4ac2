import type { reports as english } from "../../en/reports.ts";
import type { Translation } from "../../message.ts";
import { amount, dateWithYear, number, plural } from "./grammar.ts";

export const reports: Translation<typeof english> = {
  "activity.title": "Últimas quatro semanas",
  "activity.none": "Ninguém resolveu um puzzle do dia aqui nesse período.",
  "activity.total": ({ players, solves }) =>
    `**${amount(players, "pessoa")}** ${plural(players, "resolveu", "resolveram")} **${amount(solves, "puzzle")} do dia**.`,
  "activity.cameBack": ({ playedBefore, cameBack, percent }) =>
    `**Voltaram ${number(cameBack)} de ${number(playedBefore)}** (${percent}%): jogaram nos últimos 7 dias, e também nos 7 anteriores.`,
  "activity.tooSoon": "Quando houver mais de uma semana de jogo, eu digo quantas pessoas voltaram.",
  "activity.day": ({ date }) => `${date.slice(8)}/${date.slice(5, 7)}`,
  "activity.players": "Pessoas",
  "activity.solves": "Puzzles",
  "activity.about": "As barras mostram pessoas. /dailygrid export traz todos os resultados.",

  "command.export": "Baixe os resultados deste servidor para uma planilha",
  "command.exportWhen": "Um dia, semana, mês ou intervalo, como 4 a 10 de janeiro. Por padrão, tudo",
  "export.done": ({ count, from, to }) =>
    `Este arquivo tem ${amount(count, "resultado")}, de ${dateWithYear(from)}${from === to ? "" : ` a ${dateWithYear(to)}`}.`,
  "export.about": ({ zone }) =>
    `Os horários de conclusão estão no fuso ${zone}. Um resultado fica sem posição se foi anulado, ou se a pessoa foi suspensa ou saiu. O arquivo traz nomes de membros: compartilhe com cuidado.`,
  "export.empty": "Este servidor não tem resultados nessas datas.",
  "export.busy": "Ainda estou preparando o último arquivo deste servidor. Tente de novo quando ele chegar.",
  "export.tooLarge": ({ max, range }) =>
    `Isso passa dos ${number(max)} resultados que cabem em um arquivo. A parte mais recente que cabe é: ${range}. Informe essas datas na opção "when" e depois peça as anteriores.`,
  "export.dayTooLarge": ({ max, date }) =>
    `Só o dia ${dateWithYear(date)} já passa dos ${number(max)} resultados que cabem em um arquivo. Quem mantém este bot pode tirá-los do banco de dados.`,
};
