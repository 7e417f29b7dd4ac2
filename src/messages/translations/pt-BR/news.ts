import type { news as english } from "../../en/news.ts";
import { inTurn } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, list } from "./grammar.ts";

export const news: Translation<typeof english> = {
  "command.setupAnnounce":
    "Anuncie quem resolve primeiro, novos líderes, recordes pessoais e sequências longas",
  "status.announces": "**Anúncios:** sim. Envio no máximo oito por dia, e eles não notificam ninguém.",
  "status.announcesNot":
    "**Anúncios:** não. Para eu comemorar quem resolve primeiro, novos líderes e recordes pessoais, use `/dailygrid setup announce:True`.",
  "setup.cannotAnnounce": "Meus anúncios também vão para lá, então não haverá nenhum.",

  "news.first": ({ player, kind, time, turn }, { title }) =>
    inTurn(turn, [
      `${player} resolve o ${title(kind)} de hoje antes de todo mundo, em ${time}.`,
      `${player} marca o tempo a ser batido em ${title(kind)}: ${time}.`,
      `Saiu o primeiro tempo em ${title(kind)}: ${time}, de ${player}.`,
    ]),
  "news.firstUntimed": ({ player, kind }, { title }) =>
    `${player} resolve o ${title(kind)} de hoje antes de todo mundo, sem marcar tempo.`,
  "news.lead": ({ player, kind, time, margin, turn }, { title }) =>
    `${inTurn(turn, [`${player} assume a liderança em ${title(kind)} com ${time}`, `Nova liderança em ${title(kind)}: ${player} com ${time}`, `${player} vai para o topo em ${title(kind)} com ${time}`])}${margin ? `, ${margin}` : ""}.`,
  "news.leadUntimed": ({ player, kind, margin }, { title }) =>
    `${player} assume a liderança em ${title(kind)}${margin ? `, ${margin}` : ""}.`,
  "news.bySeconds": ({ rival, seconds }) =>
    `${seconds <= 2 ? "só " : ""}${amount(seconds, "segundo")} à frente de ${rival}`,
  "news.byMinutes": ({ rival, time }) => `nada menos que ${time} à frente de ${rival}`,
  "news.byPoints": ({ rival, points, slips }) =>
    `${amount(points, "ponto")} à frente de ${rival}${slips && `, que perdeu pontos por ${slips}`}`,
  "news.pastUntimed": ({ rival }) => `à frente de ${rival}, que não marcou tempo`,
  "news.tie": ({ player, kind, time, rival }, { title }) =>
    `${player} empata com ${rival} em ${title(kind)}: ${time} cravados. A liderança está dividida!`,
  "news.best": ({ player, kind, time, level, previous, turn }, { title }) =>
    inTurn(turn, [
      `Recorde pessoal de ${player}: ${title(kind)} de nível ${LEVELS[level]} em ${time}. O anterior era ${previous}.`,
      `${player} nunca levou tão pouco tempo em ${title(kind)} de nível ${LEVELS[level]}: ${time}, contra ${previous}.`,
    ]),
  "news.alsoBest": ({ level }) => `E é recorde pessoal no nível ${LEVELS[level]}!`,
  "news.streak": ({ player, days, turn }) =>
    inTurn(turn, [
      `${player} chega a uma sequência de ${amount(days, "dia")}!`,
      `Já são ${amount(days, "dia")}: ${player} mantém a sequência!`,
    ]),
  "news.streaks": ({ players, days }) => `${list(players)} chegam a uma sequência de ${amount(days, "dia")}!`,
  "news.dare": ({ turn }) =>
    inTurn(turn, ["Você consegue superar?", "Sua vez!", "Acha que faz em menos tempo?", "Quem é o próximo?"]),
  "news.dareClean": "Resolva sem dicas nem respostas erradas e você passa na frente com qualquer tempo.",
};
