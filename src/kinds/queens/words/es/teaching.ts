import type { Args, Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last place": "Cada fila, columna y región necesita una reina. Si solo le queda una casilla, ahí va.",
  overlap:
    "Si todos los lugares de una región están en una línea, la reina de esa línea va ahí: tacha el resto de la línea. También vale al revés.",
  blocking:
    "Tacha toda casilla desde la que una reina atacaría todos los lugares de una fila, columna o región.",
  confinement:
    "Si dos regiones caben en dos líneas, se quedan con sus dos reinas: tacha el resto. Igual con tres o más.",
  "what if":
    "Imagina una reina en una casilla y sigue sus consecuencias. Si una fila, columna o región se queda sin lugar, tacha esa casilla.",
};

const UNITS = { row: "fila", column: "columna", region: "región" };
const MANY = { row: "filas", column: "columnas", region: "regiones" };

function frames({ unit, within, count }: Args<"queens.frame">) {
  return {
    suppose: "Supón que aquí va una reina.",
    "last place": `Entonces este es el único lugar de esta ${UNITS[unit]}, y ahí va su reina.`,
    overlap: `Los lugares de esta ${UNITS[unit]} están en una sola ${UNITS[within]}, y eso descarta el resto de ella.`,
    blocking: `Una reina aquí dejaría sin lugar a esta ${UNITS[unit]}.`,
    confinement: `Estas ${count} ${MANY[unit]} tienen todos sus lugares en solo ${count} ${MANY[within]}.`,
    "none to spare": `A estas ${MANY[unit]} no les sobra ninguna reina. Tacha el resto.`,
    "no room": `Pero ahora esta ${UNITS[unit]} se queda sin lugar.`,
    conclude: "Así que tacha esta casilla.",
  };
}

export const teaching: Translation<typeof english> = {
  "queens.lesson": ({ technique }) => LESSONS[technique],
  "queens.frame": (frame) => frames(frame)[frame.says],
};
