import type { reports as english } from "../../en/reports.ts";
import type { Translation } from "../../message.ts";
import { amount, dateWithYear, number } from "./grammar.ts";

export const reports: Translation<typeof english> = {
  "activity.title": "Les quatre dernières semaines",
  "activity.none": "Personne n’a résolu de grille du jour ici pendant cette période.",
  "activity.total": ({ players, solves }) =>
    `**${amount(players, "joueur")}** et **${amount(solves, "grille du jour résolue", "grilles du jour résolues")}**.`,
  "activity.cameBack": ({ playedBefore, cameBack, percent }) =>
    `**De retour\u00a0: ${number(cameBack)} sur ${number(playedBefore)}** (${percent}\u00a0%). Ces personnes ont joué ces 7 derniers jours, et aussi les 7 précédents.`,
  "activity.tooSoon": "Après plus d’une semaine de jeu, je vous dirai combien de personnes sont revenues.",
  "activity.day": ({ date }) => `${date.slice(8)}/${date.slice(5, 7)}`,
  "activity.players": "Joueurs",
  "activity.solves": "Résolus",
  "activity.about": "Les barres montrent les joueurs. /dailygrid export donne tous les résultats.",

  "command.export": "Obtenir les résultats de ce serveur pour un tableur",
  "command.exportWhen":
    "Un jour, une semaine, un mois ou une période, comme du 4 au 10 janvier. Tout, par défaut",
  "export.done": ({ count, from, to }) =>
    `Ce fichier contient ${amount(count, "résultat")}, du ${dateWithYear(from)}${from === to ? "" : ` au ${dateWithYear(to)}`}.`,
  "export.about": ({ zone }) =>
    `Les heures de fin sont dans le fuseau ${zone}. Un résultat n’est pas classé s’il est invalidé, ou si son auteur est exclu ou parti. Le fichier nomme vos membres\u00a0: partagez-le avec prudence.`,
  "export.empty": "Ce serveur n’a aucun résultat à ces dates.",
  "export.busy": "Je prépare encore le dernier fichier de ce serveur. Réessayez quand il sera arrivé.",
  "export.tooLarge": ({ max, range }) =>
    `Cela dépasse les ${number(max)} résultats qui tiennent dans un fichier. La partie la plus récente qui tient est\u00a0: ${range}. Indiquez-la dans l’option «\u00a0when\u00a0», puis demandez les jours précédents.`,
  "export.dayTooLarge": ({ max, date }) =>
    `Le ${dateWithYear(date)} dépasse à lui seul les ${number(max)} résultats qui tiennent dans un fichier. La personne qui héberge ce bot peut les extraire de sa base de données.`,
};
