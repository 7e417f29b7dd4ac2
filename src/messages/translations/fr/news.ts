import type { news as english } from "../../en/news.ts";
import { inTurn } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, list } from "./grammar.ts";

export const news: Translation<typeof english> = {
  "command.setupAnnounce":
    "Annoncer les premières réussites, les changements en tête, les records et les longues séries",
  "status.announces":
    "**Annonces\u00a0:** oui. J’en publie huit par jour au plus, et elles ne notifient personne.",
  "status.announcesNot":
    "**Annonces\u00a0:** non. Pour que je salue les premières réussites, les changements en tête et les records personnels, lancez `/dailygrid setup announce:True`.",
  "setup.cannotAnnounce": "Mes annonces sont publiées au même endroit\u00a0: il n’y en aura donc aucune.",

  "news.first": ({ player, kind, time, turn }, { noun }) =>
    inTurn(turn, [
      `${player} résout le ${noun(kind)} du jour avant tout le monde, en ${time}.`,
      `${player} ouvre le bal au ${noun(kind)} en ${time}.`,
      `Premier chrono du jour au ${noun(kind)}\u00a0: ${time}, signé ${player}.`,
    ]),
  "news.firstUntimed": ({ player, kind }, { noun }) =>
    `${player} résout le ${noun(kind)} du jour avant tout le monde, sans chrono.`,
  "news.lead": ({ player, kind, time, margin, turn }, { noun }) =>
    `${inTurn(turn, [`${player} prend la tête au ${noun(kind)} en ${time}`, `Du nouveau en tête au ${noun(kind)}\u00a0: ${player} en ${time}`, `${player} s’empare de la première place au ${noun(kind)} en ${time}`])}${margin ? `, ${margin}` : ""}.`,
  "news.leadUntimed": ({ player, kind, margin }, { noun }) =>
    `${player} prend la tête au ${noun(kind)}${margin ? `, ${margin}` : ""}.`,
  "news.bySeconds": ({ rival, seconds }) =>
    `avec ${seconds <= 2 ? "seulement " : ""}${amount(seconds, "seconde")} d’avance sur ${rival}`,
  "news.byMinutes": ({ rival, time }) => `avec pas moins de ${time} d’avance sur ${rival}`,
  "news.byPoints": ({ rival, points, slips }) =>
    `avec ${amount(points, "point")} d’avance sur ${rival}${slips && `, qui en a perdu pour ${slips}`}`,
  "news.pastUntimed": ({ rival }) => `devant ${rival}, qui n’a pas de chrono`,
  "news.tie": ({ player, kind, time, rival }, { noun }) =>
    `${player} égale ${rival} à la seconde près au ${noun(kind)}\u00a0: ${time}. La première place est partagée\u00a0!`,
  "news.best": ({ player, kind, time, level, previous, turn }, { noun }) =>
    inTurn(turn, [
      `Record personnel pour ${player}\u00a0: ${noun(kind)} de niveau ${LEVELS[level]} en ${time}, contre ${previous} auparavant.`,
      `${player} n’a jamais été aussi rapide au ${noun(kind)}, niveau ${LEVELS[level]}\u00a0: ${time}, contre ${previous}.`,
    ]),
  "news.alsoBest": ({ level }) => `Et c’est un record personnel au niveau ${LEVELS[level]}\u00a0!`,
  "news.streak": ({ player, days, turn }) =>
    inTurn(turn, [
      `${player} atteint une série de ${amount(days, "jour")}\u00a0!`,
      `Déjà ${amount(days, "jour")}\u00a0: ${player} poursuit sa série\u00a0!`,
    ]),
  "news.streaks": ({ players, days }) =>
    `${list(players)} atteignent une série de ${amount(days, "jour")}\u00a0!`,
  "news.dare": ({ turn }) =>
    inTurn(turn, [
      "Ferez-vous mieux\u00a0?",
      "À vous de jouer\u00a0!",
      "Vous pensez aller plus vite\u00a0?",
      "À qui le tour\u00a0?",
    ]),
  "news.dareClean": "Sans indice ni mauvaise réponse, vous passez devant, quel que soit votre chrono.",
};
