import { sizeName } from "../../../shared/grid.ts";
import type { game as english } from "../../en/game.ts";
import type { Translation } from "../../message.ts";
import { dateFormat, fullDate, list, longDate, monthAndYear, number } from "./grammar.ts";

/** "9 de junio". */
const dayAndMonth = dateFormat({ day: "numeric", month: "long" });

export const game: Translation<typeof english> = {
  "flood.slowDown": "Vas un poco rápido para mí. Espera unos segundos e inténtalo de nuevo.",
  "pool.busy": "Estoy trabajando en muchos puzles a la vez. Inténtalo de nuevo en un momento.",
  "pool.tooOpen":
    "Ese puzle tiene muy pocos datos para que pueda resolverlo rápido. Revisa que no falte ninguno.",

  "date.unreadable": ({ text, example, number }) =>
    `No entiendo «${text}» como fecha. Prueba con ${example}, ${dayAndMonth(example)}, ayer o #${number}.`,
  "date.tooEarly": ({ first }) => `El primer puzle diario fue el del ${fullDate(first)}.`,
  "date.tooLate": ({ last }) => `El calendario termina el ${fullDate(last)}.`,
  "when.unreadable": ({ text, example }) =>
    `No entiendo «${text}» como día, semana, mes o intervalo. Prueba con ayer, ${dayAndMonth(example)}, la semana pasada, ${monthAndYear(example)} o del 4 al 10 de enero.`,
  "when.inFuture": ({ today }) => `Esa fecha aún no ha llegado. Aquí, hoy es ${longDate(today)}.`,
  "time.unreadable": ({ text }) =>
    `No entiendo «${text}» como hora. Prueba con 9, 09:00, 21:30 u 8 de la noche.`,
  "zone.unknown": ({ text }) =>
    `No conozco la zona horaria «${text}». Empieza a escribir una ciudad y elígela de la lista, como America/Mexico_City.`,
  "size.tooBigForChat": ({ size, max }) =>
    `${sizeName(size)} es demasiado grande para Discord, donde el máximo es ${max}x${max}.`,
  "daily.inFuture": ({ today }) => `Ese puzle aún no ha salido. Aquí, hoy es ${longDate(today)}.`,

  "held.games": ({ max }) =>
    `Tienes ${number(max)} partidas sin terminar, que es lo máximo que guardo. Primero termina alguna o ríndete. Puedes verlas con /resume.`,
  "held.races": ({ max }) =>
    `Ya participaste en ${number(max)} carreras en 30 días, que es lo máximo que guardo. Inténtalo de nuevo otro día.`,
  "held.challenges": ({ max }) =>
    `Ya jugaste ${number(max)} retos en 30 días, que es lo máximo que guardo. Inténtalo de nuevo otro día.`,

  "attempt.gone": "Esa partida ya no está guardada. Empieza otra con su comando.",
  "attempt.notYours": "Esa partida es de otra persona.",
  "attempt.cannotPause": "Aquí tu tiempo compite con el de otros, así que no se puede pausar.",
  "hint.boardChanged": "El tablero cambió mientras yo pensaba. Vuelve a presionar Pista.",
  "hint.stillOpen": "No veo ningún error nuevo y esta pista todavía sirve, así que no te cuesta nada.",
  "hint.removesRight": ({ count }) =>
    `Al volver también ${count === 1 ? "se borra una marca correcta" : `se borran ${count} marcas correctas`} que hiciste después.`,
  "hint.wrongHere": "Esto está mal. Te explico por qué.",
  "hint.removesAll": "Al volver se borra todo lo que marcaste después, también lo correcto.",
  "hint.none": "No encuentro ninguna pista desde aquí, así que no te cuesta nada.",
  "share.notSolved": "No hay nada que compartir hasta que lo resuelvas.",
  "share.already": "Ya lo compartiste aquí.",
  "share.alreadyInThread": "Ya lo compartiste en el hilo del día.",
  "submit.unknownPuzzle":
    "No sé a qué puzle te refieres. Elige uno de la lista, o indica su fecha o su código.",
  "submit.tooLikeLive":
    "Parece un puzle que otras personas siguen jugando. Para responderlo, no incluyas el código.",
  "solve.mayHaveSeveral":
    "Este puzle puede tener más de una solución. Sirve cualquiera que cumpla las reglas.",

  "race.begun": "Esa carrera ya empezó.",
  "race.over": "Esa carrera ya terminó.",
  "race.full": ({ max }) => `Esa carrera está llena: ya tiene ${max} jugadores.`,
  "race.notJoined": "No estás en esa carrera.",
  "race.notEntrant": "No estás en esa carrera. Organiza la próxima con el comando «race» de un puzle.",
  "race.onlyHost": "Solo el anfitrión puede empezar la carrera.",
  "race.needsTwo": "Una carrera necesita dos jugadores. Pide a alguien que presione Unirme.",

  "setup.needed": "Este servidor aún no tiene publicación diaria. Elige un canal con /dailygrid setup.",
  "setup.unknownPuzzle": ({ text, names }) =>
    `No conozco ningún puzle llamado «${text}». Elige entre ${list(names)}, o escribe «todos».`,

  "post.dayEnded": "El día terminó antes de que pudiera enviarla.",
  "post.removed": "Me habían quitado del servidor.",
  "post.stopped": "Las publicaciones se detuvieron antes de enviarla.",
  "post.noChannel": "No hay ningún canal elegido.",
  "post.channelGone": "El canal ya no existe. Elige otro con /dailygrid setup.",
  "post.deleted": "La publicación se eliminó. /dailygrid post la envía de nuevo.",
  "post.noAccess": "No puedo ver el canal. Dame ahí el permiso Ver canal.",
  "post.noPermission":
    "Me falta un permiso en el canal. Necesito Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos.",
  "post.noThread": "No pude abrir su hilo. Revisa que tenga ahí el permiso Crear hilos públicos.",
  "post.noForumPermission":
    "Me falta un permiso en el foro. Necesito Ver canal, Crear publicaciones, Insertar enlaces y Adjuntar archivos, y también Administrar hilos si la etiqueta es de moderadores.",
  "post.noThreadPermission":
    "Me falta un permiso en el canal del hilo. Necesito Ver canal, Enviar mensajes en hilos, Insertar enlaces y Adjuntar archivos.",
  "post.threadLocked": "El hilo está bloqueado. Desbloquéalo o elige otro canal con /dailygrid setup.",
  "post.needsTag": "El foro exige una etiqueta. Elige una con /dailygrid setup.",
  "post.noAnswer": "Discord no respondió, o no pude preparar la publicación.",
  "post.refused": ({ code }) => `Discord la rechazó con el error ${code}.`,
};
