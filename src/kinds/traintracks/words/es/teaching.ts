import type { Args, Translation } from "../../../../messages/message.ts";
import { LINES } from "../../../../messages/translations/es/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "only way": "Un cabo suelto tiene que seguir. Si solo una vecina puede recibirlo, esa casilla lleva vía.",
  "two sides": "Cada tramo une a dos vecinas. Si solo tiene dos posibles, ambas llevan vía.",
  "full line": "Cada número cuenta las casillas con vía de su línea. Si ya las tiene, el resto está vacío.",
  "fill line":
    "Cada número cuenta las casillas con vía de su línea. Si necesita todas las libres, todas llevan vía.",
  "dead end":
    "La vía que entra en una casilla tiene que salir. Una casilla con menos de dos lados abiertos está vacía.",
  "no loop":
    "La vía no tiene bucles, así que los dos extremos de un mismo trazo no pueden unirse. Mira adónde deben ir.",
  "no early finish":
    "A no puede llegar a B mientras sobren tramos, así que sus extremos aún no se unen. Mira adónde deben ir.",
  "straight on":
    "El último tramo de una línea la cruza o se une a vía de esa línea. Si no puede cruzar, sigue al cabo suelto.",
  "last piece":
    "Si a una línea solo le falta un tramo, queda vacía toda casilla que necesitaría otro en esa línea.",
  "last gap": "Si a una línea solo le sobra una casilla, no puede ser una que deje a su vecina sin salida.",
  "cut off": "Solo hay una vía. Las casillas a las que no llega ningún cabo suelto están vacías.",
  parity:
    "Los cabos sueltos se unen de dos en dos. Si una zona tiene una sola salida, la vía la usa solo si son impares.",
  "what if":
    "Imagina una casilla con vía, o vacía, y sigue sus consecuencias. Si se rompe una regla, es lo contrario.",
};

function frames({ direction, count }: Args<"tracks.frame">) {
  const line = LINES[direction].one;
  return {
    "follow rails": "Aquí llega un riel, así que hay vía.",
    "only way": "Este cabo suelto solo tiene un camino.",
    "two sides": "Este tramo solo tiene dos vecinas posibles.",
    "full line": `Esta ${line} ya tiene sus tramos: el resto está vacío.`,
    "full lines": "Estas líneas ya tienen sus tramos: el resto está vacío.",
    "fill line": `Esta ${line} necesita vía en todas las casillas libres.`,
    "dead end": "Aquí la vía quedaría sin salida, así que no hay vía.",
    "no loop": "Unir estas dos cerraría un bucle.",
    "no early finish": "Unir estas dos llevaría de A a B antes de tiempo.",
    "straight on": `El último tramo de esta ${line} no puede cruzarla, así que sigue al cabo suelto.`,
    "last piece": `A esta ${line} le falta un tramo. Aquí haría falta otro más, así que no hay vía.`,
    "one to spare": `En esta ${line} solo puede quedar vacía una casilla más.`,
    "empty too": "Entonces esta queda sin salida, y vacía también. Sería una vacía de más.",
    "cut off": "Aquí no llega ningún cabo suelto, así que no hay vía.",
    "one gap": `La zona marcada tiene una sola salida, hacia el ${count}.`,
    "no ends": "No tiene cabos sueltos. La vía que entrara no podría salir.",
    "odd ends": `Cabos sueltos dentro: ${count}. Se unen de dos en dos, así que uno debe salir.`,
    "even ends": `Cabos sueltos dentro: ${count}. Se unen de dos en dos, así que ninguno sale.`,
    guess: "Aquí no se puede deducir nada, así que hay que tantear.",
    "suppose track": "Supón que aquí hay vía.",
    "suppose empty": "Supón que esta está vacía.",
    "suppose rail": "Supón que estas dos se unen.",
    "suppose no rail": "Supón que estas dos no se unen.",
    "breaks too many": `Pero ahora a esta ${line} le sobran tramos.`,
    "breaks too few": `Pero ahora en esta ${line} no caben sus tramos.`,
    "breaks dead end": "Pero ahora la vía queda aquí sin salida.",
    "breaks blocked": "Pero ahora esta vía no encaja con sus vecinas.",
    "breaks loop": "Pero eso cierra un bucle.",
    "breaks early finish": "Pero ahora A llega a B y sobran tramos.",
    "breaks cut off": "Pero ahora aquí queda vía aislada del resto.",
    "conclude track": "Por tanto, aquí hay vía.",
    "conclude empty": "Por tanto, esta está vacía.",
    "conclude rail": "Por tanto, estas dos se unen.",
    "conclude no rail": "Por tanto, estas dos no se unen.",
    "mark track": "Así que marca vía aquí.",
    "mark empty": "Así que tacha esto.",
  };
}

export const teaching: Translation<typeof english> = {
  "tracks.lesson": ({ technique }) => LESSONS[technique],
  "tracks.frame": (frame) => frames(frame)[frame.says],
};
