import type { Args, Translation } from "../../../../messages/message.ts";
import { list } from "../../../../messages/translations/es/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last blank": "Cada fila, columna y caja tiene cada cifra una vez. En su última casilla va la que falta.",
  "hidden single":
    "Elige una cifra que falte en una caja o línea. Si sus iguales descartan todas las casillas menos una, va ahí.",
  "naked single":
    "Elige una casilla y descarta las cifras de su fila, columna y caja. Si solo queda una, va ahí.",
  pointing:
    "Si los sitios de una cifra en una caja están en una línea, no va en el resto de esa línea. Pon la cifra que eso decide.",
  claiming:
    "Si los sitios de una cifra en una línea están en una caja, no va en el resto de esa caja. Pon la cifra que eso decide.",
  "naked pair":
    "Dos casillas que solo admiten las mismas dos cifras se las quedan: no van en el resto de su línea o caja. Luego pon una cifra.",
  "x-wing":
    "Si en dos filas una cifra solo cabe en las mismas dos columnas, no va en el resto de ellas. También al revés. Luego pon una cifra.",
  "hidden pair":
    "Si dos cifras solo caben en las mismas dos casillas de una línea o caja, ahí no va otra. Luego pon una cifra.",
  "naked triple":
    "Tres casillas con solo tres cifras entre ellas se las quedan: no van en el resto de su línea o caja. Luego pon una cifra.",
  swordfish:
    "Si en tres filas una cifra solo cabe en las mismas tres columnas, no va en el resto de ellas. También al revés. Luego pon una cifra.",
  "hidden triple":
    "Si tres cifras solo caben en las mismas tres casillas de una línea o caja, ahí no va otra. Luego pon una cifra.",
  "xy-wing":
    "Una casilla tiene dos opciones y cada una impone la misma cifra en otra casilla. La que ve a ambas no puede llevarla. Luego pon una cifra.",
  "what if":
    "Imagina una cifra en una casilla y sigue lo que impone. Si no lleva a nada, descártala. Luego pon una cifra.",
};

function frames({ digits, house }: Args<"sudoku.frame">) {
  const [all, any] = [list(digits.map(String)), list(digits.map(String), "o")];
  const place = { box: "caja", row: "fila", column: "columna" }[house];
  return {
    "only place": `Ahora este es el único sitio para el ${all} en esta ${place}.`,
    "only digit": `Ahora a esta casilla solo le queda el ${all}.`,
    "fits only": `En esta ${place}, solo aquí hay sitio para ${all}.`,
    "holds only": `Estas casillas solo admiten ${all}.`,
    fish: `En estas líneas, el ${all} solo cabe en estas casillas.`,
    "nowhere else": `Así que ninguna otra casilla de esta ${place} es ${any}.`,
    "nothing else": "Así que en esas casillas no va otra cifra.",
    "not in those": `Así cada una de estas líneas ya tiene su ${all}, y no va en el resto.`,
    pivot: `Esta casilla es ${any}.`,
    wing: `Si es ${digits[0]}, esta otra es ${digits[1]}.`,
    "sees both": `En ambos casos, una casilla que ve a las dos no es ${all}.`,
    suppose: `Supón que aquí va el ${all}.`,
    "no digit": "Pero ahora a esta casilla no le queda ninguna cifra.",
    "no place": `Pero ahora el ${all} no tiene sitio en esta ${place}.`,
    conclude: `Por tanto, aquí no va el ${all}.`,
  };
}

export const teaching: Translation<typeof english> = {
  "sudoku.lesson": ({ technique }) => LESSONS[technique],
  "sudoku.frame": (frame) => frames(frame)[frame.says],
};
