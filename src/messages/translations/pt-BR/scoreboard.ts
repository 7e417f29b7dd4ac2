import type { scoreboard as english } from "../../en/scoreboard.ts";
import type { Translation } from "../../message.ts";
import { amount, number } from "./grammar.ts";

export const scoreboard: Translation<typeof english> = {
  "scoreboard.closes": ({ time }) => `Encerra ${time}`,
  "scoreboard.yesterday": ({ winners }) => `Vencedores de ontem: ${winners}`,
  "scoreboard.invitation": "Ninguém ainda. Saia na frente!",
  "scoreboard.solvers": ({ count }) => amount(count, "já resolveu", "já resolveram"),
  "scoreboard.playing": ({ count }) => `${number(count)} jogando`,
  "scoreboard.final": ({ count }) =>
    count > 0
      ? `Resultado final · ${amount(count, "pessoa resolveu", "pessoas resolveram")}`
      : "Encerrado. Ninguém resolveu.",
  "scoreboard.solvedBy": ({ count }) => `resolvido por ${number(count)}`,
  "scoreboard.beFirst": "saia na frente!",
  "scoreboard.alsoSolved": ({ winners }) => `Também resolvidos: ${winners}`,
};
