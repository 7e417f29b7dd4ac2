import { formatDuration } from "../../../shared/clock.ts";
import type { races as english } from "../../en/races.ts";
import type { Translation } from "../../message.ts";
import { amount, number } from "./grammar.ts";

function by(margin: number | null): string {
  if (margin === null) return "";
  if (margin === 0) return " por um triz";
  const gap = margin < 60 ? amount(margin, "segundo") : `${formatDuration(margin)} min`;
  return ` por ${gap}`;
}

export const races: Translation<typeof english> = {
  "race.wins": ({ player, margin }) => `${player} venceu${by(margin)}!`,
  "race.youWin": ({ margin }) => `Você venceu${by(margin)}!`,
  "race.withHints": ({ time, hints, seconds }) =>
    `${time} + ${number(seconds)} s por ${amount(hints, "dica")}`,
  "race.later": "mesmo tempo, mas terminou depois",
  "race.soFar": "ainda pode mudar",
  "race.mayBePassed": "Alguém que ainda está correndo pode superar seu tempo.",
  "challenge.placeSoFar": ({ rank, players }) =>
    `Por enquanto, você está em ${number(rank)}º lugar de ${number(players)} neste desafio.`,
  "rematch.button": "Revanche",
  "rematch.join": "Entrar na revanche",
  "rematch.open": "Abrir a revanche",
  "rematch.needsRival": "Esperando um rival apertar Revanche.",
  "rematch.startsHere": "Seu tabuleiro abre aqui quando quem criou a corrida apertar Começar.",
  "rematch.gone":
    "Essa corrida é antiga demais para uma revanche. Crie outra com o comando “race” de um puzzle.",
  "rematch.notRacer":
    "A revanche é para quem correu. Quando a sala abrir, qualquer pessoa pode entrar por lá.",
};
