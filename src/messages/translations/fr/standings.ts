import { dateRangeIn } from "../../date-range.ts";
import type { standings as english } from "../../en/standings.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, dateWithYear, list, longDate, monthAndYear, number } from "./grammar.ts";

export const standings: Translation<typeof english> = {
  "command.leaderboardWhen":
    "Un jour, une semaine, un mois ou une période, comme hier, juin ou du 4 au 10 janvier",
  "command.champions": "Voir qui a gagné chaque semaine et chaque mois sur ce serveur",
  "period.today": "Aujourd’hui",
  "period.week": "Cette semaine",
  "period.month": "Ce mois-ci",
  "period.all": "Depuis le début",
  "span.today": ({ date }) => `${capitalised(longDate(date))} ${date.slice(0, 4)}`,
  "span.week": ({ date }) => `Semaine du ${dateWithYear(date)}`,
  "span.month": ({ date }) => capitalised(monthAndYear(date)),
  "span.range": dateRangeIn("fr"),
  "previous.today": "Hier",
  "previous.week": "Semaine dernière",
  "previous.month": "Mois dernier",
  "button.earlier": "Avant",
  "button.later": "Après",
  "button.latest": "Actuel",
  "measure.points": "points",
  "measure.wins": "victoires",
  "measure.time": "temps",
  "measure.streak": "série",
  "leaderboard.streaks": "Séries",
  "leaderboard.aboutStreaks":
    "N’importe quelle grille du jour prolonge une série. Voici les séries à ce jour.",
  "leaderboard.allPuzzles": "tous les jeux",
  "leaderboard.practice": ({ points }) => `${amount(points, "point")} d’entraînement`,
  "leaderboard.empty": "Personne ne figure à ce classement.",
  "leaderboard.beFirst":
    "Personne ne figure encore à ce classement. Résolvez une grille du jour pour en prendre la tête.",
  "leaderboard.join": "Une grille du jour résolue suffit pour entrer dans ce classement.",
  "leaderboard.about.points": "Classement aux points. À égalité, le meilleur temps l’emporte.",
  "leaderboard.withPractice": "Les points d’entraînement sont compris.",
  "leaderboard.about.wins": "Une victoire est une première place à une grille du jour sur ce serveur.",
  "leaderboard.openWins": "Celles d’aujourd’hui ne sont pas encore définitives.",
  "leaderboard.about.time": ({ needed }) =>
    `Par rapport au temps habituel du serveur sur les mêmes grilles. Seules comptent celles résolues sans indice ni mauvaise réponse, et il en faut ${number(needed)} pour entrer au classement.`,
  "leaderboard.tooFew": ({ player, count, needed }) =>
    `${player} a résolu ${amount(count, "grille")}, et il en faut ${number(needed)} pour entrer au classement.`,
  "leaderboard.wins": ({ count }) => amount(count, "victoire"),
  "leaderboard.solves": ({ count }) => amount(count, "grille"),
  "leaderboard.notBegun": ({ date }) =>
    `Ce classement débute le ${longDate(date)}. Toutes les grilles du jour compteront à partir de cette date.`,
  "leaderboard.runsUntil": ({ date }) => `Toujours en cours\u00a0: le dernier jour est le ${longDate(date)}.`,
  "pace.quicker": ({ percent }) => `${percent}\u00a0% plus vite`,
  "pace.slower": ({ percent }) => `${percent}\u00a0% moins vite`,
  "pace.even": "dans la moyenne",
  "leaderboard.page": ({ page, pages }) => `Page ${page} sur ${pages}`,
  "placing.points": ({ points }) => `${number(points)} pts`,
  "placing.average": ({ time }) => `moy. ${time}`,
  "placing.wrong": ({ count }) => amount(count, "erreur"),
  "placing.untimed": ({ count }) => `${number(count)} sans chrono`,
  "placing.streakBonus": "bonus de série",

  "champions.title.week": "Champions de la semaine",
  "champions.title.month": "Champions du mois",
  "champions.button.week": "Semaines",
  "champions.button.month": "Mois",
  "champions.names": ({ players }) => list(players),
  "champions.none.week":
    "Aucun champion à afficher. Le titre est attribué en fin de semaine, le dimanche soir.",
  "champions.none.month": "Aucun champion à afficher. Le titre est attribué en fin de mois.",
};
