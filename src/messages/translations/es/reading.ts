import type { reading as english } from "../../en/reading.ts";
import type { Translation } from "../../message.ts";
import { amount, plural } from "./grammar.ts";

export const reading: Translation<typeof english> = {
  "field.code": "Código",
  "field.marks": "Tus propias marcas",
  "fieldHelp.code": "El puzle entero, en cualquier formato que acepte el comando «solve».",
  "fieldHelp.marks": ({ moves }) => `Lo que llevas hecho, si ya empezaste. También sirven jugadas: ${moves}`,
  "reading.formTitle": ({ kind }, { noun }) => `Corregir el ${noun(kind)}`,
  "reading.typingKept": ({ problem }) =>
    `${problem} Guardé lo que escribiste: presiona Corregir para arreglarlo.`,

  "reading.check": ({ from }) =>
    `Esto es lo que leí. Compáralo con ${{ picture: "la imagen", message: "el mensaje", code: "el código" }[from]}, porque un solo dato equivocado puede dar una solución incorrecta.`,
  "reading.corrected": "Este es el puzle con tus correcciones.",
  "reading.moreDoubts": ({ count }) =>
    `❓ Tengo ${amount(count, "duda")} más, ${plural(count, "resaltada")} arriba.`,
  "reading.sound": ({ isUnique }) => (isUnique ? "Tiene una sola solución." : "Hay un camino hasta la meta."),
  "reading.multiple": "⚠️ Tiene más de una solución, así que quizá falte algún dato.",
  "reading.unsettled":
    "⚠️ Tiene demasiadas posibilidades para que pueda resolverlo, así que quizá falte algún dato.",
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
    "No encontré ningún puzle en ese mensaje. Puedo leer su imagen, su código o sus filas. Para saber qué falla en un código, envíalo con el comando «solve» de ese puzle.",
  "reading.noHint": "No encuentro ninguna pista desde ahí.",

  "picture.notOnDiscord":
    "Esa imagen está en otro sitio web, y yo solo descargo de Discord. Guárdala y adjúntala aquí.",
  "picture.expired":
    "El enlace de Discord a esa imagen venció o la imagen se eliminó, y yo no guardo copias. Envíala de nuevo.",
  "picture.notFetched": "No pude descargar esa imagen de Discord. Inténtalo de nuevo.",
  "picture.tooSlow":
    "Tardé demasiado en leer esa imagen. Recórtala para dejar solo el puzle e inténtalo de nuevo.",
};
