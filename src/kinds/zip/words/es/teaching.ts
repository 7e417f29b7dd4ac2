import type { Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "two exits":
    "El camino entra en cada casilla y vuelve a salir. Una casilla con solo dos salidas usa las dos.",
  "no loop": "El camino nunca se cierra. Descarta el paso que formaría un bucle y mira qué queda.",
  "number order":
    "El camino pasa por los números en orden. Descarta el paso que se saltaría uno y mira qué queda.",
  "no early finish":
    "El camino no puede llegar al último número si quedan casillas. Descarta ese paso y mira qué queda.",
  "dead end":
    "Cada casilla necesita entrada y salida. Descarta el paso que dejaría a una vecina con solo una.",
  "cut off": "Descarta el paso que aislaría unas casillas o separaría un número del siguiente.",
  bottleneck: "Si a unas casillas, o al siguiente número, solo se llega por un hueco, el camino pasa por él.",
  crossing:
    "Un tramo de borde a borde parte el tablero en dos. Descarta el paso que dejaría dos números seguidos en lados opuestos.",
  "what if": "Imagina un paso y sigue sus consecuencias. Si se rompe una regla, ve por otro lado.",
};

const FRAMES = {
  "only way": "Hasta aquí solo hay un camino.",
  "two exits": "A esta casilla no le sobra ninguna salida.",
  "all forced": "A ninguna de estas casillas le sobra una salida.",
  "no loop": "Un paso desde aquí cerraría un bucle, y no queda otra opción.",
  "number order": "Un paso desde aquí desordenaría los números, y no queda otra opción.",
  "no early finish": "Un paso desde aquí acabaría el camino antes de tiempo, y no queda otra opción.",
  suppose: "Supón que estas dos se unen.",
  "suppose not": "Supón que estas dos no se unen.",
  stranded: "Entonces esta casilla queda sin salida.",
  sealed: "Entonces el camino ya no puede pasar por aquí entre un número y el siguiente.",
  conclude: "Por tanto, estas dos se unen.",
  "conclude not": "Por tanto, estas dos no se unen.",
  guess: "No hay ningún paso obligado: prueba a unir estas dos.",
  "go on": "Así que sigue por estas casillas.",
  "wrong turn": "Aquí te equivocaste de camino. Te explico por qué.",
};

export const teaching: Translation<typeof english> = {
  "zip.lesson": ({ technique }) => LESSONS[technique],
  "zip.frame": ({ says }) => FRAMES[says],
};
