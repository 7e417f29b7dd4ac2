import type { reading as english } from "../../en/reading.ts";
import type { Translation } from "../../message.ts";
import { amount, KINDS, plural } from "./grammar.ts";

const POSITION_HELP = "En forma x,y, contando desde 0,0 (arriba a la izquierda).";

export const reading: Translation<typeof english> = {
  "field.grid": "Casillas fijas",
  "field.signs": "Signos",
  "field.columns": "Números de las columnas",
  "field.rows": "Números de las filas",
  "field.pieces": "Tramos fijos",
  "field.code": "Código",
  "field.from": "Inicio",
  "field.to": "Meta",
  "field.walls": "Paredes que están mal",
  "field.marks": "Tus propias marcas",
  "reading.fieldHelp": ({ field, kind, moves }) =>
    ({
      grid: `Solo las que trae el puzle: ${kind === "tango" ? "S para un sol, M para una luna y un punto" : "0, 1 y _"} para una casilla en blanco.`,
      signs: "a1=b1 si dos casillas son iguales, y a1xa2 si son distintas.",
      columns: "De izquierda a derecha.",
      rows: "De arriba abajo.",
      pieces: "Cada casilla con los dos lados que une (N, E, S, W), como a4 EW. Incluye ambos extremos.",
      code: "El puzle entero, en cualquier formato que acepte el comando solve.",
      from: POSITION_HELP,
      to: POSITION_HELP,
      walls: "Cada una se añade, o se quita si ya está. Indica casilla y lado: 3,0 derecha; 2,5 abajo",
      marks: `Lo que llevas hecho, si ya empezaste. También sirven jugadas: ${moves}`,
    })[field],
  "reading.formTitle": ({ kind }) => `Corregir el ${KINDS[kind].noun}`,
  "reading.notAWall": ({ text }) =>
    `«${text}» no es una pared entre dos casillas. Escribe la casilla como x,y y luego arriba, abajo, izquierda o derecha, como en 3,0 derecha.`,
  "reading.typingKept": ({ problem }) =>
    `${problem} Guardé lo que escribiste: pulsa Corregir para arreglarlo.`,

  "reading.check": ({ from }) =>
    `Esto es lo que leí. Compáralo con ${{ picture: "la imagen", message: "el mensaje", code: "el código" }[from]}, porque un solo dato equivocado puede dar una solución incorrecta.`,
  "reading.corrected": "Este es el puzle con tus correcciones.",
  "reading.moreDoubts": ({ count }) =>
    `❓ Tengo ${amount(count, "duda")} más, ${plural(count, "resaltada")} arriba.`,
  "reading.sound": ({ isUnique }) => (isUnique ? "Tiene una sola solución." : "Hay un camino hasta la meta."),
  "reading.multiple": "⚠️ Tiene más de una solución, así que quizá falte algún dato.",
  "reading.unsettled": "⚠️ Es demasiado abierto para que pueda decidirlo, así que quizá falte algún dato.",
  "reading.none": ({ reason }) => `Tal como está, no tiene solución. ${reason}`,
  "reading.guarded": "🙈 Parece un puzle que sigue en juego.",

  "reading.hint": "Pista",
  "reading.play": "Jugar",
  "reading.solve": "Solución",
  "reading.correct": "Corregir",
  "reading.back": "Volver a lo que leí",
  "reading.draw": "Dibujarla en mi imagen",
  "reading.drawnAlt": "Tu imagen, con la solución dibujada encima.",
  "reading.alternative": "Leerlo así",

  "reading.codeOrPicture": "Envía el puzle como código o como imagen: completa una de esas dos opciones.",
  "reading.notBoth": "Envía un código o una imagen, pero no ambos.",
  "reading.nothing":
    "No encontré ningún puzle en ese mensaje. Puedo leer su imagen, su código o sus filas. Para saber qué falla en un código, pásaselo al comando solve de ese puzle.",
  "reading.noHint": "No encuentro ninguna pista desde ahí.",

  "picture.notOnDiscord":
    "Esa imagen está en otro sitio web, y yo solo descargo de Discord. Guárdala y adjúntala aquí.",
  "picture.expired":
    "El enlace de Discord a esa imagen caducó o la imagen se eliminó, y yo no guardo copias. Envíala de nuevo.",
  "picture.notFetched": "No pude descargar esa imagen de Discord. Inténtalo de nuevo.",
  "picture.tooSlow":
    "Tardé demasiado en leer esa imagen. Recórtala para dejar solo el puzle e inténtalo de nuevo.",
};
