import type { week as english } from "../../en/week.ts";
import type { Translation } from "../../message.ts";
import { amount, list, place } from "./grammar.ts";

export const week: Translation<typeof english> = {
  "week.congratulations": ({ players, points }) =>
    `Bravo, ${list(players)}\u00a0! Vous avez gagné la semaine dernière, avec ${amount(points, "point")}.`,
  "week.title": ({ count }) => (count === 1 ? "Champion de la semaine" : "Champions ex æquo"),
  "week.wellPlayed": "Bien joué\u00a0!",
  "week.place": ({ rank }) => place(rank),
  "week.weekdays": "L M M J V S D",
  "week.starMeans": "journée gagnée",
  "week.totals": ({ players, solves }) =>
    `${amount(players, "personne a", "personnes ont")} résolu ${amount(solves, "grille")} du jour.`,
  "week.alt": ({ dates }) => `Les meilleurs de la semaine, ${dates}.`,
  "week.altPlace": ({ rank, name, points, daysWon }) =>
    `${place(rank)}\u00a0: ${name}, ${amount(points, "point")}${daysWon > 0 ? `, ${amount(daysWon, "journée gagnée", "journées gagnées")}` : ""}.`,
};
