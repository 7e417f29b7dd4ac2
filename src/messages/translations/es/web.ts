import type { web as english } from "../../en/web.ts";
import type { Translation } from "../../message.ts";
import { list, number } from "./grammar.ts";

const TRY_AGAIN = "Sal y vuelve a presionar Jugar, o usa el enlace que te envié en el chat.";

export const web: Translation<typeof english> = {
  "link.expired":
    "Este enlace venció. Usa /resume en Discord para obtener otro. Tus jugadas están guardadas.",
  "link.cancelled":
    "Este enlace se canceló con /privacy cancel-links o /privacy delete. Usa /resume en Discord para obtener otro.",
  "link.invalid": "Este enlace está incompleto o se modificó. Usa /resume en Discord para obtener otro.",
  "activity.off": ({ kind }) =>
    `Este bot no tiene tablero dentro de Discord. Usa el comando de un puzle, como /${kind} daily.`,
  "activity.orByLink":
    "Si el tablero no se abre aquí, este enlace lo abre en tu navegador. Quien lo tenga juega en tu nombre, así que no lo compartas.",
  "activity.notRunning": `Discord dice que esta actividad terminó. ${TRY_AGAIN}`,
  "activity.notVerified": `Discord no pudo confirmar que estás en esta actividad. ${TRY_AGAIN}`,
  "activity.notAllowed": `El tablero necesita tu nombre de Discord para guardar tus partidas y puntos. ${TRY_AGAIN}`,
  "activity.noAnswer": `Discord no respondió, así que no pude iniciar tu sesión. ${TRY_AGAIN}`,
  "activity.unreachable": `El tablero no pudo conectarse con el bot. ${TRY_AGAIN}`,
  "activity.busy": `Hay demasiada gente iniciando sesión en este momento. ${TRY_AGAIN}`,
  "web.badRequest": "No pude leer esa solicitud. Recarga la página e inténtalo de nuevo.",
  "web.oldBrowser": ({ browsers }) =>
    `Este navegador es demasiado antiguo para mostrar los puzles. Actualízalo o abre esta página en otro. Necesitas como mínimo ${list(browsers, "o")}.`,
  "web.usePad": ({ button }) =>
    `Aún puedes jugar en Discord. Vuelve al mensaje con el enlace y presiona «${button}».`,
  "web.tooLarge": ({ max }) => `Eso supera los ${number(max)} bytes que acepto de una vez.`,
  "web.tooLikeLive":
    "Parece un puzle que otras personas siguen jugando, así que por ahora no lo voy a revelar.",
};
