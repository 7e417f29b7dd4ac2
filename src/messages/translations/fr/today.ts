import type { today as english } from "../../en/today.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, list, number } from "./grammar.ts";

export const today: Translation<typeof english> = {
  "command.today": "Voir qui a résolu ici les grilles du jour, et en combien de temps",
  "today.pointer": "Tout le classement\u00a0: `/today`",
  "today.title": "Résultats du jour",
  "today.beFirst":
    "Personne n’a encore résolu de grille aujourd’hui. Choisissez-en une et ouvrez le bal\u00a0!",
  "today.unsolved": ({ kinds }, { title }) =>
    `Personne n’a encore résolu ${list(kinds.map(title), "ou")}. Ouvrez le bal\u00a0!`,
  "today.order": "D’abord les points, puis le temps.",
  "today.seeAll": ({ count }) => `Voir les ${number(count)}`,
  "today.everyPuzzle": "Tous les jeux",

  "rivalry.leads": ({ leader, chaser, score }) => `${leader} mène ${score} face à ${chaser}.`,
  "rivalry.oneBehind": "Une victoire suffirait pour égaliser\u00a0!",
  "rivalry.level": ({ player, rival }) => `${player} et ${rival} sont au coude à coude.`,
  "rivalry.nextLeads": "La prochaine victoire fera la différence\u00a0!",
  "rivalry.record": ({ won, lost, tied }) =>
    facts(amount(won, "victoire"), amount(lost, "défaite"), tied > 0 && amount(tied, "nul")),
  "rivalry.overall": ({ player, record }) => `${player} compte ${record}\u00a0:`,
  "rivalry.lately": ({ count, record }) => `🕒 ${count} dernières grilles · ${record}`,
  "rivalry.about":
    "Sur les grilles du jour que les deux joueurs ont résolues ici. Les points décident, puis le temps.",
  "rivalry.none": ({ player, rival }) =>
    `${player} et ${rival} n’ont encore aucune grille du jour en commun ici. Résolvez la même, et le duel commence\u00a0!`,
  "rivalry.elsewhere": "Lancez la commande sur un serveur en commun pour voir votre face-à-face.",
  "rivalry.bot":
    "Les bots ne jouent pas, et n’ont donc pas de statistiques. Choisissez une personne pour voir qui mène\u00a0!",
};
