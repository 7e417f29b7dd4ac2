import { cellName, sizeName } from "../../../shared/grid.ts";
import type { discord as english } from "../../en/discord.ts";
import type { Translation } from "../../message.ts";
import {
  amount,
  dateFormat,
  LEVELS,
  list,
  longDate,
  NO_EXTERNAL_APPS,
  number,
  place,
  plural,
} from "./grammar.ts";

/** "9 jun 2026". */
const dateWithYear = dateFormat({ day: "numeric", month: "short", year: "numeric" });

const streak = (days: number): string => `🔥 Racha de ${amount(days, "día")}`;
const inTime = (time: string | undefined): string => (time ? ` en ${time}` : "");

export const discord: Translation<typeof english> = {
  "reply.apology":
    "Lo siento, no pude hacerlo. Tus jugadas y puntos anteriores están a salvo. Inténtalo de nuevo en un momento.",
  "reply.unknownButton":
    "Ese botón o menú ya venció. Vuelve a usar el comando, o usa /resume para ver tus partidas. /help muestra los comandos.",
  "reply.unknownCommand": "No reconozco ese comando.",
  "reply.onlyInGuild": "Eso solo funciona en un servidor al que me hayan agregado.",
  "reply.botNotAdded":
    "Este servidor tiene mis comandos, pero no soy miembro, así que no hay publicación diaria ni clasificación. Alguien con el permiso Administrar servidor puede agregarme con este enlace:",
  "reply.formTooLate": "Tardó demasiado en abrirse. Vuelve a presionar el botón.",

  "amount.number": ({ count }) => number(count),
  "amount.points": ({ points }) => amount(points, "punto"),
  "amount.moves": ({ count }) => amount(count, "jugada"),
  "amount.hints": ({ count }) => amount(count, "pista"),
  "amount.wrongAnswers": ({ count }) => amount(count, "respuesta incorrecta", "respuestas incorrectas"),
  "amount.freezes": ({ count }) => amount(count, "protector", "protectores"),
  "amount.streak": ({ days }) => streak(days),

  "name.daily": ({ kind, number }, { title }) => `${title(kind)} #${number}`,
  "name.practice": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} de práctica`,
  "name.loaded": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} de un código`,
  "name.race": ({ kind, size }, { title }) => `Carrera de ${title(kind)} ${sizeName(size)}`,

  "button.play": ({ kind }, { title }) => `Jugar ${title(kind)}`,
  "button.playToday": "Jugar el de hoy",
  "button.openClosed": "Abrir sin puntos",
  "button.openBoard": "Abrir el tablero",
  "button.openMyBoard": "Abrir mi tablero",
  "button.newPuzzle": ({ kind }, { noun }) => `Otro ${noun(kind)}`,
  "button.share": "Compartir",
  "button.copy": "Copiar",
  "button.review": "Cómo se resuelve",
  "button.previous": "Anterior",
  "button.next": "Siguiente",
  "button.join": "Unirme",
  "button.leave": "Salir",
  "button.start": "Empezar",
  "button.refresh": "Actualizar",

  "board.noPoints": "sin puntos",
  "board.closedDaily": ({ date }) => `${dateWithYear(date)}, aquí sin puntos`,
  "board.pointsUntil": ({ points, time }) => `${amount(points, "punto")} hasta las ${time}`,

  "opening.note": "El reloj ya está corriendo. El enlace es solo para ti y dura un día.",
  "opening.boardAway":
    "El tablero no está disponible ahora. Usa /resume o el comando de un puzle para jugar aquí con botones.",
  "opening.usePad": "Usar botones aquí",

  "pad.undo": "Deshacer",
  "pad.type": "Escribir",
  "pad.more": "Más",
  "pad.hint": ({ cost }) => `Pista (−${cost} pts)`,
  "pad.hintInRace": ({ seconds }) => `Pista (+${seconds} s)`,
  "pad.hintAgain": "Repetir pista",
  "pad.showHint": "Mostrar",
  "pad.takeBack": "Quitar",
  "pad.goBack": "Volver",
  "pad.trialNote": "Las marcas numeradas son solo de prueba.",
  "pad.arrows": "Las flechas llevan el panel a otras casillas.",
  "pad.given": ({ cell }) => `${cellName(cell)} es una casilla fija, así que no se puede cambiar.`,
  "pad.cancel": "Cancelar",
  "pad.restarted": "Se borró el tablero. Con Deshacer lo recuperas todo.",
  "pad.freeHint": "Pista gratis",
  "pad.back": "Volver al tablero",
  "pad.restart": "Reiniciar",
  "pad.restartQuestion":
    "**¿Borrar el tablero y empezar de nuevo?** Puedes recuperarlo con Deshacer. El reloj no se detiene y las pistas usadas siguen contando.",
  "pad.restartYes": "Sí, reiniciar",
  "pad.giveUp": "Rendirme",
  "pad.giveUpQuestion": "**¿Quieres rendirte y ver la solución?** No ganarás puntos con este puzle.",
  "pad.giveUpYes": "Sí, me rindo",
  "pad.startsAt": ({ cell }) => `El panel empieza en ${cellName(cell)}.`,
  "pad.formLabel": "Tu tablero",
  "pad.formHelp": ({ moves }) => `Edita este texto o cámbialo por jugadas como ${moves}`,
  "pad.typingKept": ({ problem }) =>
    `${problem} Guardé lo que escribiste: presiona Escribir para corregirlo.`,
  "pad.formHelpKept": "Esto es lo último que escribiste. Corrígelo, o envíalo vacío para partir del tablero.",
  "pad.typingDropped": "Descarté lo que escribiste, y Escribir volverá a mostrar el tablero.",
  "pad.nothingChanged": "Eso no cambió nada en el tablero.",

  "result.solved": ({ time }) => `Resuelto${inTime(time)}`,
  "result.tooQuick":
    "Nadie puede llenar el tablero tan rápido, así que el tiempo no se registra. Si daba puntos, los conservas.",
  "result.fasterToday": ({ percent }) => `Tardaste menos que el ${percent}% de quienes jugaron hoy aquí.`,
  "result.fasterThatDay": ({ percent }) =>
    `Tardaste menos que el ${percent}% de quienes jugaron aquí ese día.`,
  "result.gaveUp": "Te rendiste, así que este no da puntos.",
  "result.gaveUpShown": "Te rendiste, así que este no da puntos. Aquí tienes la solución.",
  "result.noPoints": ({ mode, side, perDay }) =>
    ({
      daily: "Sin puntos: un puzle diario solo da puntos en su día y en tu primer intento.",
      practice: `Sin puntos: la práctica da puntos a partir de ${side}x${side}, sin pistas y ${amount(perDay, "vez", "veces")} al día.`,
      loaded: "Los puzles cargados desde un código no dan puntos.",
      challenge: "Los retos no dan puntos.",
      race: "Las carreras no dan puntos.",
      together: "Los tableros compartidos no dan puntos.",
    })[mode],
  "result.arithmetic": (sum) =>
    [
      `${sum.base} por ${sum.level ? `el puzle diario de nivel ${LEVELS[sum.level]}` : "practicar"}`,
      sum.hintCost > 0 && `− ${sum.hintCost} por ${amount(sum.hints, "pista")}`,
      sum.wrongCost > 0 &&
        `− ${sum.wrongCost} por ${amount(sum.wrongAnswers, "respuesta incorrecta", "respuestas incorrectas")}`,
      sum.streakBonus > 0 && `+ ${sum.streakBonus} por tu racha`,
    ]
      .filter(Boolean)
      .join(" "),
  "share.solved": ({ player, puzzle, time }) => `${player} resolvió **${puzzle}**${inTime(time)}`,
  "share.text": (solve) =>
    [
      `${solve.emoji} ${solve.puzzle}${inTime(solve.time) || " resuelto"}`,
      solve.line,
      `${solve.hints > 0 ? amount(solve.hints, "pista") : "Sin pistas"}${solve.streak > 0 ? ` · ${streak(solve.streak)}` : ""}`,
    ].join("\n"),
  "share.howToCopy":
    "Para copiar el texto de arriba, mantenlo presionado y elige Copiar texto. En una computadora, selecciónalo.",
  "share.inThread": ({ thread }) => `Tu resultado está en el hilo del día: ${thread}`,
  "share.flawless": "perfecto",
  "share.refused": "No puedo publicar en ese canal. Abre el puzle en Discord y presiona ahí Compartir.",
  "share.nowhere": "Este enlace no viene de un servidor. Abre el puzle en Discord y presiona ahí Compartir.",

  "review.back": "Volver a mi resultado",
  "review.notFinished": "Podrás ver el razonamiento cuando resuelvas el puzle o te rindas.",
  "review.noSteps": "No tengo pasos que mostrar para este puzle.",

  "submit.wrong": ({ puzzle }) => `❌ Eso no resuelve **${puzzle}**.`,
  "submit.incomplete": ({ puzzle }) => `Esa respuesta a **${puzzle}** está incompleta.`,
  "submit.unreadable": ({ puzzle }) => `No entendí eso como una respuesta a **${puzzle}**.`,
  "submit.finishedAlready": ({ puzzle, gaveUp }) =>
    `Esa es la respuesta correcta a **${puzzle}**, pero ya ${gaveUp ? "te habías rendido" : "lo habías resuelto"}, así que no cambia nada.`,
  "submit.ambiguous": ({ puzzles }) =>
    `Eso no resuelve ninguno de tus puzles, y no sé si es para ${list(
      puzzles.map((puzzle) => `**${puzzle}**`),
      "o",
    )}. Para saber qué falla, envíalo de nuevo y elige uno en la opción \`puzzle\`, o abre su tablero.`,
  "submit.cost": ({ points }) => (points > 0 ? `Te costó ${amount(points, "punto")}.` : "No te costó nada."),

  "solve.puzzle": "Puzle",
  "solve.solution": "Solución",
  "solve.oneSolution": "Una solución",
  "solve.another": "Otra",
  "solve.showSteps": ({ count }) => plural(count, "Ver el paso", `Ver los ${number(count)} pasos`),
  "solve.showKeySteps": ({ count }) => (count > 1 ? `Ver los ${count} pasos clave` : "Ver el paso clave"),
  "solve.keySteps": ({ techniques }, { techniqueName }) =>
    `Técnicas que lo resuelven: ${list(techniques.map((technique) => `**${techniqueName(technique)}**`))}.`,
  "solve.keyStep": ({ step, steps }) => `Paso clave ${step} de ${steps}`,
  "solve.step": ({ step, steps }) => `Paso ${step} de ${steps}`,
  "solve.back": "Volver a la solución",
  "solve.othersPlaying":
    "🙈 Parece un puzle que otras personas siguen jugando, así que por ahora no lo voy a revelar.",
  "solve.spoilsDaily": ({ puzzle }) =>
    `🙈 Parece el puzle diario en curso, **${puzzle}**, que aún no has terminado. Puedes rendirte, sin ganar puntos, o seguir jugando.`,
  "solve.spoilsOwn": ({ mode }) =>
    mode === "challenge"
      ? "🙈 Parece un reto que aún no has terminado. Puedes rendirte, sin registrar tiempo, o seguir jugando."
      : `🙈 Parece tu puzle de ${mode === "race" ? "carrera" : "práctica"}, que aún no has terminado. Puedes rendirte, sin ganar puntos, o seguir jugando.`,
  "solve.playIt": "Jugarlo",
  "solve.reveal": "Rendirme y verlo",

  "post.title": ({ date }) => `Puzles del ${longDate(date)}`,
  "post.threadName": ({ date }) => `Puzles del ${longDate(date)}`,
  "post.groupStreak": ({ days }) => `🔥 racha del servidor: ${amount(days, "día")}`,
  "post.stakes": ({ number, level, points }) =>
    `#${number} · ${LEVELS[level]} · ${amount(points, "punto")} por puzle`,
  "post.gridsAlt": ({ kinds }, { title }) =>
    `Puzles de hoy: ${list(kinds.map(title))}. Presiona Jugar para abrir uno, con su descripción.`,
  "post.coversAlt": ({ kinds }, { title }) =>
    `Una portada tapa los puzles de hoy: ${list(kinds.map(title))}. Presiona Jugar para ver qué hay debajo.`,
  "post.closed": ({ puzzle, date }) => `**${puzzle}**, del ${longDate(date)}, ya cerró. El de hoy te espera.`,

  "reminder.waiting": ({ time }) => `Los puzles de hoy te esperan, y cierran ${time}.`,
  "reminder.streak": ({ days }) => `${streak(days)}: resuelve cualquiera para mantenerla.`,
  "reminder.footer": "`/settings reminder:off` desactiva estos mensajes.",

  "race.title": ({ kind }, { title }) => `Carrera de ${title(kind)}`,
  "race.startLine": ({ players }) => `En la línea de salida: ${list(players)}`,
  "race.waiting": ({ host, time }) =>
    `Todos recibirán el mismo puzle cuando ${host ?? "el anfitrión"} presione Empezar. Esta sala se cierra ${time}.`,
  "race.running": ({ seconds }) => `La carrera está en marcha. Cada pista suma ${seconds} segundos.`,
  "race.mayFallBehind": "Si este mensaje deja de actualizarse, presiona Actualizar.",
  "race.noTime": "sin tiempo",
  "race.place": ({ rank, players }) => `Terminaste en el ${place(rank, players)}.`,
  "race.placeSoFar": ({ rank, players }) => `Por ahora vas en el ${place(rank, players)}.`,
  "race.finished": "La carrera terminó.",
  "race.neverStarted": "Esta sala se cerró sin que hubiera carrera.",
  "race.gaveUp": ({ player }) => `${player} se rindió`,
  "race.didNotFinish": ({ player }) => `${player} no terminó`,
  "race.joined": "Ya te uniste. No cierres este mensaje: tu tablero aparecerá aquí al empezar.",
  "race.left": "Saliste de la carrera.",
  "race.wouldBePrivate": `Aquí nadie más vería la carrera, ${NO_EXTERNAL_APPS}`,
  "race.needsRivals": "Una carrera necesita rivales. Organízala en un servidor o en un chat de grupo.",
};
