import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import { lineName, numberWord, plural } from "../../../../messages/translations/es/grammar.ts";
import { cellName } from "../../../../shared/grid.ts";
import type * as english from "../en/hints.ts";
import { clauseOf, named } from "./boards.ts";

const MAX_NAMED_FIRST = 3;

function areWrong({ kind, cells }: Args<"tracks.notForced">): string {
  const isOne = kind === "track" || (kind === "empty" && cells.length === 1);
  const yours = {
    track: "Tu vía",
    empty: plural(cells.length, "Tu cruz", "Tus cruces"),
    rails: "Tus rieles",
    marks: "Tus marcas",
  }[kind];
  return `${yours} en ${named(cells)} ${isOne ? "está" : "están"} mal`;
}

const SOUGHT_IN_A_LINE: Readonly<Record<Args<"tracks.nudgeLine">["sought"], string>> = {
  "full line": "Compara su número con los tramos que ya tiene.",
  "fill line": "Compara su número con las casillas que aún pueden llevar vía.",
  "straight on": "¿Dónde puede ir su último tramo, si la vía no puede atravesarla de lado a lado?",
  "last piece": "¿En qué casillas su último tramo necesitaría otro al lado?",
  "last gap":
    "Cuenta las casillas que le sobran. ¿Cuál, si quedara vacía, convertiría la de al lado en una vía muerta?",
};

const SOUGHT_IN_A_BLOCK: Readonly<Record<Args<"tracks.nudgeBlock">["sought"], string>> = {
  "follow rails": "un riel que apunte a una casilla sin marcar",
  "only way": "un cabo suelto que solo pueda seguir por un lado",
  "two sides": "un tramo que solo tenga dos casillas vecinas a las que unirse",
  "dead end": "una casilla en la que la vía podría entrar, pero no salir",
  "no loop": "dos cabos sueltos que cerrarían un bucle al unirse",
  "no early finish": "una unión que conectaría A con B antes de tiempo",
  "cut off": "casillas a las que no pueda llegar ningún cabo suelto",
  parity: "la única salida de una zona cerrada y cuenta los cabos sueltos que hay dentro",
  "what if": "una casilla con pocas opciones. Prueba una y mira si enseguida rompe una regla",
  guess: "una casilla con pocas opciones. Ningún razonamiento corto la decide, así que prueba una",
  junction: "tramos que se puedan unir de más de una forma",
  mistake: "una marca tuya que no pueda estar bien",
};

export const hints: Translation<typeof english.hints> = {
  "tracks.nudgeLine": ({ line, sought }) => `Fíjate en ${lineName(line)}. ${SOUGHT_IN_A_LINE[sought]}`,
  "tracks.nudgeBlock": ({ from, to, sought }) =>
    `En el bloque de ${cellName(from)} a ${cellName(to)}, busca ${SOUGHT_IN_A_BLOCK[sought]}.`,

  "tracks.markFirst": ({ cells }) =>
    cells.length > MAX_NAMED_FIRST
      ? "Marca cada casilla a la que llegue un riel."
      : `Marca ${named(cells)}, adonde ${plural(cells.length, "llega un riel", "llegan rieles")}.`,
  "tracks.mark": ({ cells, isTrack }) => `${isTrack ? "Marca vía en" : "Tacha"} ${named(cells)}.`,
  "tracks.junction": ({ piece }) =>
    `Tu vía se puede unir de más de una forma. En una que funciona, ${cellName(piece.cell)} es ${piece.glyph}. Arrastra a través de esa casilla, o tócala hasta que vuelva a ser vía y presiona Unir.`,

  "tracks.wrongMarks": (wrong) =>
    `${areWrong(wrong)}${wrong.others > 0 ? ` (igual que ${plural(wrong.others, "otra marca", `otras ${numberWord(wrong.others)} marcas`)})` : ""}.`,
  "tracks.fatalMark": ({ cell }) =>
    `Junto con tus otras marcas, la de ${cellName(cell)} hace imposible terminar la vía.`,
  "tracks.leadsTo": ({ steps, contradiction }) =>
    steps.length > 0
      ? `Veamos por qué. ${steps.join(" ")} Pero entonces ${clauseOf(contradiction)}.`
      : `${capitalised(clauseOf(contradiction))}.`,
  "tracks.notForced": (wrong) =>
    `${areWrong(wrong)}: nada obligaba a marcar eso. Vuelve a la última posición correcta.`,
  "tracks.backThere": ({ step }) => `Desde ahí se deduce lo siguiente. ${step}`,
};
