import type { scoreboard as english } from "../../en/scoreboard.ts";
import type { Translation } from "../../message.ts";
import { amount, number } from "./grammar.ts";

export const scoreboard: Translation<typeof english> = {
  "scoreboard.closes": ({ time }) => `Fermeture ${time}`,
  "scoreboard.yesterday": ({ winners }) => `Gagnants d’hier\u00a0: ${winners}`,
  "scoreboard.invitation": "Encore personne. Ouvrez le bal\u00a0!",
  "scoreboard.solvers": ({ count }) => amount(count, "a trouvé", "ont trouvé"),
  "scoreboard.playing": ({ count }) => `${number(count)} en jeu`,
  "scoreboard.final": ({ count }) =>
    count > 0
      ? `Résultat final · ${amount(count, "joueur a", "joueurs ont")} trouvé`
      : "Terminé. Personne n’a trouvé.",
  "scoreboard.solvedBy": ({ count }) => amount(count, "a trouvé", "ont trouvé"),
  "scoreboard.beFirst": "à vous l’honneur\u00a0!",
  "scoreboard.alsoSolved": ({ winners }) => `Et aussi\u00a0: ${winners}`,
};
