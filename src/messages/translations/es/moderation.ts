import type { moderation as english } from "../../en/moderation.ts";
import type { Translation } from "../../message.ts";
import { amount, list, number, plural } from "./grammar.ts";

const ONLY_HERE = "Tus estadísticas y los demás servidores no cambian.";

export const moderation: Translation<typeof english> = {
  "command.moderate": "Cuida el juego limpio en las clasificaciones de este servidor",
  "command.moderateReview": "Mira cómo se logró el resultado de un puzle diario, con su repetición",
  "command.moderateStrike": "Anula el resultado de un puzle diario o el tiempo de un reto en este servidor",
  "command.moderateRestore": "Restablece un resultado anulado",
  "command.moderateBar": "Veta a un jugador de las clasificaciones de este servidor",
  "command.moderateUnbar": "Levanta el veto a un jugador, que recupera todos sus resultados",
  "command.moderateLog": "Mira quién anuló, restableció, vetó o levantó un veto",
  "command.moderatePlayer": "Qué jugador",
  "command.moderatePuzzle": "Qué puzle, si ese día resolvió varios",
  "command.moderateDate": "Qué día. Por defecto, el de su último resultado",
  "command.moderateChallenge": "Qué reto, si se trata de un tiempo en uno",

  "moderate.needsPermission":
    "Para eso necesitas el permiso Moderar miembros, también llamado Aislar temporalmente a miembros.",
  "moderate.noResult":
    "Ese jugador no tiene ese resultado diario en este servidor. Prueba con otro puzle u otra fecha, u omite ambos.",
  "moderate.noStruckResult": "Ese jugador no tiene ningún resultado anulado que coincida en este servidor.",
  "moderate.noTime": "Ese jugador no tiene tiempo en ningún reto que coincida en este servidor.",
  "moderate.struckAlready": "Ese resultado ya está anulado.",
  "moderate.notStruck": "Ese resultado no está anulado.",
  "moderate.barredAlready": "Ese jugador ya está vetado.",
  "moderate.notBarred": "Ese jugador no está vetado.",
  "moderate.which": "Ese jugador tiene varios resultados. Elige uno.",
  "moderate.findOthers": "Para uno anterior, usa la opción `date` o `challenge`.",

  "moderate.done.strike": ({ player, puzzle }) =>
    `Anulé el resultado de ${player} en **${puzzle}** para las clasificaciones de este servidor.`,
  "moderate.done.restore": ({ player, puzzle }) => `Restablecí el resultado de ${player} en **${puzzle}**.`,
  "moderate.done.bar": ({ player }) =>
    `Veté a ${player} de las clasificaciones de este servidor. Puede seguir jugando, y sus resultados se conservan.`,
  "moderate.done.unbar": ({ player }) =>
    `Levanté el veto a ${player}, así que sus resultados vuelven a contar aquí.`,
  "moderate.button.strike": ({ puzzle }) => `Anular ${puzzle}`,
  "moderate.button.restore": ({ puzzle }) => `Restablecer ${puzzle}`,

  "moderate.review": ({ player, puzzle }) => `**${puzzle}** de ${player}`,
  "moderate.time": ({ time }) => `**Tiempo:** ${time}`,
  "moderate.timeTooQuick": ({ time }) => `**Tiempo:** ${time}, demasiado rápido para que cuente`,
  "moderate.timeUnopened": "**Tiempo:** ninguno, porque envió la respuesta sin abrir el tablero",
  "moderate.method.pasted": "**Pegado:** la mayor parte de la respuesta llegó en un solo texto.",
  "moderate.method.pad": "**Jugado** paso a paso en Discord.",
  "moderate.method.touch board": "**Jugado** en el tablero táctil.",
  "moderate.moves": ({ count, percent }) =>
    count === 1
      ? "Bastó una jugada."
      : `Fueron ${amount(count, "jugada")}, y la más grande completó el ${percent}% de la respuesta.`,
  "moderate.isStruck": "Este resultado está anulado.",
  "moderate.isBarred": "Este jugador está vetado.",
  "moderate.aboutPasting":
    "Hay quien lo resuelve en papel a partir de la publicación diaria y luego pega la respuesta.",
  "moderate.replayWithheld": ({ time }) =>
    `🙈 La repetición te revelaría este puzle diario. Termínalo o ríndete primero, o vuelve ${time}.`,
  "moderate.frame": ({ move, moves, time }) =>
    move === 0
      ? "Antes de la primera jugada"
      : `Jugada ${number(move)} de ${number(moves)}${time ? `, en el minuto ${time}` : ""}`,

  "log.title": "Registro de moderación",
  "log.empty": "Aquí nadie ha anulado un resultado ni vetado a un jugador.",
  "log.note":
    "La persona ve la anulación o el veto, pero no quién lo hizo. Sus estadísticas y los demás servidores no cambian.",
  "log.deletedPlayer": "alguien que eliminó sus datos",
  "log.closedChallenge": ({ puzzle }) => `Reto de ${puzzle} (cerrado)`,
  "log.strike": ({ moderator, player, puzzle }) =>
    `${moderator} anuló el resultado de ${player} en **${puzzle}**.`,
  "log.restore": ({ moderator, player, puzzle }) =>
    `${moderator} restableció el resultado de ${player} en **${puzzle}**.`,
  "log.bar": ({ moderator, player }) => `${moderator} vetó a ${player}.`,
  "log.unbar": ({ moderator, player }) => `${moderator} levantó el veto a ${player}.`,

  "sanction.barred": `Un moderador te vetó de las clasificaciones de este servidor. Puedes seguir jugando. ${ONLY_HERE}`,
  "sanction.resultStruck": `Un moderador anuló este resultado en las clasificaciones de este servidor. ${ONLY_HERE}`,
  "sanction.struck": ({ puzzles }) =>
    `Un moderador anuló ${plural(puzzles.length, "tu resultado", "tus resultados")} de ${list(puzzles)} en las clasificaciones de este servidor. ${ONLY_HERE}`,
  "share.struck": "Un moderador anuló este resultado, así que no se puede compartir en este servidor.",
  "share.barred":
    "Un moderador te vetó de las clasificaciones de este servidor, así que no puedes compartir resultados aquí.",
};
