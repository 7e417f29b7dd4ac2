import { dateRangeIn } from "../../date-range.ts";
import type { standings as english } from "../../en/standings.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, dateWithYear, list, longDate, monthAndYear, number } from "./grammar.ts";

export const standings: Translation<typeof english> = {
  "command.leaderboardWhen":
    "Um dia, semana, mês ou intervalo, como ontem, semana passada, junho ou 4 a 10 de janeiro",
  "command.champions": "Veja quem venceu as semanas e os meses deste servidor",

  "period.today": "Hoje",
  "period.week": "Esta semana",
  "period.month": "Este mês",
  "period.all": "Geral",
  "span.today": ({ date }) => `${capitalised(longDate(date))} de ${date.slice(0, 4)}`,
  "span.week": ({ date }) => `Semana de ${dateWithYear(date)}`,
  "span.month": ({ date }) => capitalised(monthAndYear(date)),
  "span.range": dateRangeIn("pt-BR"),
  "previous.today": "Ontem",
  "previous.week": "Semana passada",
  "previous.month": "Mês passado",
  "button.earlier": "Antes",
  "button.later": "Depois",
  "button.latest": "Recentes",

  "measure.points": "pontos",
  "measure.wins": "vitórias",
  "measure.time": "tempo",
  "measure.streak": "sequência",
  "leaderboard.streaks": "Sequências",
  "leaderboard.aboutStreaks": "Qualquer puzzle do dia mantém a sequência. Estas são as sequências de hoje.",
  "leaderboard.allPuzzles": "todos os puzzles",
  "leaderboard.practice": ({ points }) => `${amount(points, "ponto")} de treino`,
  "leaderboard.empty": "Não há ninguém neste ranking.",
  "leaderboard.beFirst": "Ainda não há ninguém neste ranking. Resolva um puzzle do dia e saia na frente.",
  "leaderboard.join": "Basta resolver um puzzle do dia para entrar neste ranking.",
  "leaderboard.about.points": "Lidera quem tem mais pontos. O tempo desempata.",
  "leaderboard.withPractice": "Os pontos de treino estão incluídos.",
  "leaderboard.about.wins": "Uma vitória é o primeiro lugar em um puzzle do dia neste servidor.",
  "leaderboard.openWins": "As de hoje ainda podem mudar.",
  "leaderboard.about.time": ({ needed }) =>
    `Em comparação com o tempo normal deste servidor nos mesmos puzzles. Só contam os resolvidos sem dicas nem respostas erradas, e é preciso ter ${number(needed)} para entrar no ranking.`,
  "leaderboard.tooFew": ({ player, count, needed }) =>
    `${player} tem ${number(count)} de ${amount(needed, "puzzle necessário", "puzzles necessários")} para entrar.`,
  "leaderboard.wins": ({ count }) => amount(count, "vitória"),
  "leaderboard.solves": ({ count }) => amount(count, "puzzle"),
  "leaderboard.notBegun": ({ date }) =>
    `Começa em ${longDate(date)}. A partir daí, todo puzzle do dia conta.`,
  "leaderboard.runsUntil": ({ date }) => `Ainda em andamento: o último dia é ${longDate(date)}.`,
  "pace.quicker": ({ percent }) => `${percent}% mais rápido`,
  "pace.slower": ({ percent }) => `${percent}% mais lento`,
  "pace.even": "na média",
  "leaderboard.page": ({ page, pages }) => `Página ${page} de ${pages}`,

  "placing.points": ({ points }) => `${number(points)} pts`,
  "placing.average": ({ time }) => `média ${time}`,
  "placing.wrong": ({ count }) => amount(count, "erro"),
  "placing.untimed": ({ count }) => `${number(count)} sem tempo`,
  "placing.streakBonus": "bônus de sequência",

  "champions.title.week": "Campeões da semana",
  "champions.title.month": "Campeões do mês",
  "champions.button.week": "Semanas",
  "champions.button.month": "Meses",
  "champions.names": ({ players }) => list(players),
  "champions.none.week":
    "Não há campeões para mostrar. A semana é decidida quando termina, no domingo à noite.",
  "champions.none.month": "Não há campeões para mostrar. O mês é decidido quando termina.",
};
