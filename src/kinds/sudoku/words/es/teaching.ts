import type { Args, Translation } from "../../../../messages/message.ts";
import { list } from "../../../../messages/translations/es/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last blank": "Cada fila, columna y caja tiene cada número una vez. En su última casilla va el que falta.",
  "hidden single":
    "Elige un número que falte en una caja o línea. Si los que ya están puestos descartan todas las casillas menos una, va ahí.",
  "naked single":
    "Elige una casilla y descarta los números de su fila, columna y caja. Si solo queda uno, va ahí.",
  pointing:
    "Si los lugares de un número en una caja están en una línea, no va en el resto de esa línea. Luego pon un número.",
  claiming:
    "Si los lugares de un número en una línea están en una caja, no va en el resto de esa caja. Luego pon un número.",
  "naked pair":
    "Dos casillas que solo admiten los mismos dos números se quedan con ellos: no van en el resto de su línea o caja. Luego pon un número.",
  "x-wing":
    "Si en dos filas un número solo cabe en las mismas dos columnas, no va en el resto de ellas. También al revés. Luego pon un número.",
  "hidden pair":
    "Si dos números solo caben en las mismas dos casillas de una línea o caja, ahí no va otro. Luego pon un número.",
  "naked triple":
    "Tres casillas con solo tres números entre todas se quedan con ellos: no van en el resto de su línea o caja. Luego pon un número.",
  swordfish:
    "Si en tres filas un número solo cabe en las mismas tres columnas, no va en el resto de ellas. También al revés. Luego pon un número.",
  "hidden triple":
    "Si tres números solo caben en las mismas tres casillas de una línea o caja, ahí no va otro. Luego pon un número.",
  "xy-wing":
    "Una casilla tiene dos opciones y cada una obliga a poner el mismo número en otra casilla. La que ve a ambas no puede llevarlo. Luego pon un número.",
  "what if":
    "Imagina un número en una casilla y sigue sus consecuencias. Si no hay salida, descártalo. Luego pon un número.",
};

function frames({ digits, house }: Args<"sudoku.frame">) {
  const [all, any] = [list(digits.map(String)), list(digits.map(String), "o")];
  const place = { box: "caja", row: "fila", column: "columna" }[house];
  return {
    "only place": `Ahora este es el único lugar para el ${all} en esta ${place}.`,
    "only digit": `Ahora a esta casilla solo le queda el ${all}.`,
    "fits only": `En esta ${place}, solo aquí hay lugar para ${all}.`,
    "holds only": `Estas casillas solo admiten ${all}.`,
    fish: `En estas líneas, el ${all} solo cabe en estas casillas.`,
    "nowhere else": `Así que ninguna otra casilla de esta ${place} es ${any}.`,
    "nothing else": "Así que en esas casillas no va otro número.",
    "not in those": `Así cada una de estas líneas ya tiene su ${all}, y no va en el resto.`,
    pivot: `Esta casilla es ${any}.`,
    wing: `Si es ${digits[0]}, esta otra es ${digits[1]}.`,
    "sees both": `En ambos casos, una casilla que ve a las dos no es ${all}.`,
    suppose: `Supón que aquí va el ${all}.`,
    "no digit": "Pero ahora a esta casilla no le queda ningún número.",
    "no place": `Pero ahora el ${all} no tiene lugar en esta ${place}.`,
    conclude: `Por tanto, aquí no va el ${all}.`,
  };
}

export const teaching: Translation<typeof english> = {
  "sudoku.lesson": ({ technique }) => LESSONS[technique],
  "sudoku.frame": (frame) => frames(frame)[frame.says],
};
