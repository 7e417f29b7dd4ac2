import type { scoreboard as english } from "../../en/scoreboard.ts";
import type { Translation } from "../../message.ts";
import { amount, number } from "./grammar.ts";

export const scoreboard: Translation<typeof english> = {
  "scoreboard.closes": ({ time }) => `Cierra ${time}`,
  "scoreboard.yesterday": ({ winners }) => `Ayer ganaron: ${winners}`,
  "scoreboard.invitation": "Nadie aún. ¡Estrena la tabla!",
  "scoreboard.solvers": ({ count }) => amount(count, "ya terminó", "ya terminaron"),
  "scoreboard.playing": ({ count }) => `${number(count)} jugando`,
  "scoreboard.final": ({ count }) =>
    count > 0
      ? `Resultado final · ${amount(count, "terminó", "terminaron")}`
      : "Cerrado. Nadie resolvió ninguno.",
  "scoreboard.solvedBy": ({ count }) => `resuelto por ${number(count)}`,
  "scoreboard.beFirst": "¡estrénalo!",
  "scoreboard.alsoSolved": ({ winners }) => `También se resolvió: ${winners}`,
};
