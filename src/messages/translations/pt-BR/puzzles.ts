import { sizeName } from "../../../shared/grid.ts";
import type { puzzles as english } from "../../en/puzzles.ts";
import { capitalised } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { either, LEVELS, number, ROUTE } from "./grammar.ts";

const ROUTE_EXAMPLE = `Escreva a rota com cima, baixo, esquerda e direita, como em ${ROUTE}.`;

export const puzzles: Translation<typeof english> = {
  sentences: ({ parts }) => parts.join(" "),

  "kind.title": ({ kind }, { title }) => title(kind),
  "kind.noun": ({ kind }, { noun }) => noun(kind),
  "kind.rules": ({ kind }, { about }) => about(kind).rules,
  "kind.tagline": ({ kind }, { about }) => about(kind).tagline,
  "kind.padHelp": ({ kind }, { about }) => about(kind).padHelp,
  "level.name": ({ level }) => LEVELS[level],
  "technique.name": ({ technique }, { techniqueName }) => capitalised(techniqueName(technique)),

  "request.noSeed": "Informe uma semente, como a data de hoje ou um UUID aleatório.",
  "request.notASize": ({ text }) => `"${text}" não é um tamanho. Informe colunas por linhas, como 8x8.`,
  "request.notWhole": ({ size }) => `${sizeName(size)} não é um tamanho. Use números inteiros, como 8x8.`,
  "request.notALevel": ({ text, levels }) => `"${text}" não é um nível. Escolha ${either(levels)}.`,
  "request.tooSmall": ({ size, level, levels }) =>
    `${sizeName(size)} é pequeno demais para o nível ${LEVELS[level]}. Escolha ${either(levels.map((each) => LEVELS[each]))}, ou um tamanho maior.`,

  "code.notCanonical": ({ text }) => `"${text}" não é um código no formato que o dailygrid escreve.`,
  "clues.malformed": ({ field }) => `O campo ${field} das pistas está faltando ou tem o formato errado.`,
  "clues.offTheBoard": ({ cell, size }) =>
    `A pista em ${cell.x},${cell.y} fica fora do tabuleiro ${sizeName(size)}.`,
  "move.illegal": ({ move }) => `"${move}" não é uma jogada deste puzzle.`,

  "input.example": ({ example }) => `Por exemplo: ${example}`,
  "input.unknownForm": ({ example }) =>
    `Não reconheço o formato desse texto para este puzzle. Informe o código ou as linhas dele. ${example}`,
  "input.severalPuzzles": ({ count }) => `Esse texto tem ${number(count)} puzzles. Envie um de cada vez.`,
  "input.tooLong": ({ length, max }) => `São ${number(length)} caracteres, e o limite é ${number(max)}.`,

  "route.notADirection": ({ text, at }) =>
    `"${text}", no caractere ${number(at + 1)}, não é uma direção. ${ROUTE_EXAMPLE}`,
  "route.looseCount": ({ text }) => `O número "${text}" está sem direção. ${ROUTE_EXAMPLE}`,
  "route.tooShort": `Isso é curto demais para ser uma rota inteira. ${ROUTE_EXAMPLE}`,
  "route.zeroCount": `O número de passos não pode ser 0. ${ROUTE_EXAMPLE}`,
  "route.tooLong": ({ max }) => `Neste tabuleiro, uma rota pode ter no máximo ${number(max)} passos.`,
  "technique.what if": "hipótese",
  "technique.guess": "palpite",
  "technique.mistake": "erro",
};
