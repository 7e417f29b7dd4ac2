import type { scoreboard as english } from "../../en/scoreboard.ts";
import type { Translation } from "../../message.ts";
import { amount, number } from "./grammar.ts";

export const scoreboard: Translation<typeof english> = {
  "scoreboard.closes": ({ time }) => `Endet ${time}`,
  "scoreboard.yesterday": ({ winners }) => `Gestern gewonnen: ${winners}`,
  "scoreboard.invitation": "Noch ungelöst. Mach den Anfang!",
  "scoreboard.solvers": ({ count }) => `von ${number(count)} gelöst`,
  "scoreboard.playing": ({ count }) => amount(count, "spielt", "spielen"),
  "scoreboard.final": ({ count }) =>
    count > 0
      ? `Endstand · von ${amount(count, "Person", "Personen")} gelöst`
      : "Beendet, von niemandem gelöst.",
  "scoreboard.solvedBy": ({ count }) => `von ${number(count)} gelöst`,
  "scoreboard.beFirst": "leg vor!",
  "scoreboard.alsoSolved": ({ winners }) => `Außerdem gelöst: ${winners}`,
};
