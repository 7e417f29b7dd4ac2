import type { Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "dead end": "En un cruce, sigue cada desvío con la vista antes de entrar. Toma el que no se corta.",
  "sealed region":
    "Sigue la pared que rodea un desvío. Si encierra una zona sin la meta, nada de ahí importa.",
  "work back": "Si los desvíos son largos, empieza en la meta y retrocede hasta donde estás.",
};

export const teaching: Translation<typeof english> = {
  "maze.lesson": ({ technique }) => LESSONS[technique],
};
