import { cellName } from "../../../shared/grid.ts";
import type { page as english } from "../../en/page.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, lineTitle, number, plural } from "./grammar.ts";

export const page: Translation<typeof english> = {
  "page.loading": "Cargando",
  "page.noLink": ({ kind }) =>
    `Para ver los puzles de hoy y tus partidas, usa /${kind} daily o /resume en Discord y abre el enlace.`,
  "page.unreachable": "No puedo conectarme con el servidor. Revisa tu conexión.",
  "page.moved":
    "Puede que la dirección del bot haya cambiado. Usa /resume en Discord para obtener otro enlace. Las jugadas sin enviar se perderán.",
  "page.outOfDate": "Esta página está desactualizada. Vuelve a abrirla para leer esto.",
  "page.saving": "guardando…",
  "page.notSaved": "sin guardar",
  "page.unsent": ({ count }) =>
    `${amount(count, "jugada")} sin enviar. Sigue jugando: se ${plural(count, "enviará", "enviarán")} cuando vuelva la conexión.`,
  "page.movesWaiting":
    "No puedo conectarme con el servidor. Tus jugadas se conservan y se enviarán cuando vuelva la conexión.",
  "page.hintOffline": "Necesitas conexión para pedir una pista. Vuelve a presionar Pista cuando la tengas.",
  "page.solveUnsent":
    "Tu solución aún no se ha enviado. Contará cuando vuelva la conexión, así que no cierres esta página.",

  "page.home": "Todos los puzles",
  "page.menu": "Reglas y ajustes",
  "page.close": "Cerrar",
  "page.clock": "Tiempo transcurrido",
  "page.paused": "En pausa",
  "page.redo": "Rehacer",
  "keypad.name": "Teclado",
  "keypad.notes": "Notas",
  "keypad.erase": "Borrar",
  "keypad.key": ({ symbol, left }) => `${symbol}, por colocar: ${left}`,
  "keypad.choose": ({ cell }) => `¿Qué va en ${cellName(cell)}?`,
  "page.pencil": "Lápiz",
  "page.goBack": "Quitar",
  "page.keep": "Aceptar",
  "page.trying":
    "Lápiz activado para probar una idea. Luego acéptala, o quítala para volver a donde estabas.",
  "page.hint": "Pista",
  "page.showMe": "Mostrar",
  "page.takeItBack": "Quitar el error",
  "page.goBackToCorrect": "Volver a antes del error",
  "page.zoomIn": "Acercar",
  "page.zoomOut": "Alejar",
  "page.panning": "Arrastra con dos dedos o usa la rueda del mouse para moverte por el tablero.",
  "page.gestures": ({ kind }, { controls }) => controls(kind).gestures,
  "page.keys": ({ kind }, { controls }) =>
    `${controls(kind).keys} Z deshace, Y rehace, H da una pista y C activa el lápiz o quita sus marcas.`,

  "page.showClock": "Mostrar el reloj",
  "page.showFaults": "Avisar si rompo una regla",
  "page.language": "Idioma",
  "page.languageAuto": "Automático",
  "page.appearance": "Tema",
  "appearance.auto": "Automático",
  "appearance.light": "Claro",
  "appearance.dark": "Oscuro",
  "page.giveUpQuestion": "Verás la solución y no ganarás puntos con este puzle. No se puede deshacer.",
  "page.giveUpYes": "Sí, me rindo",
  "page.keepPlaying": "Seguir jugando",

  "page.gaveUp": "Te rendiste",
  "page.solutionShown": "El tablero muestra ahora la solución.",
  "page.next": ({ kind }, { title }) => `Siguiente: ${title(kind)}`,
  "page.review": "Cómo se resuelve",
  "page.copy": "Copiar resultado",
  "page.copied": "Copiado. Pégalo donde quieras.",
  "page.shared": "Compartido en Discord.",
  "page.racers": "Participantes",
  "page.you": "Tú",
  "page.rival": ({ number }) => `Rival ${number}`,
  "page.racerGaveUp": "se rindió",

  "review.close": "Volver al resultado",
  "review.reasoning": "Pasos",
  "review.replay": "Repetición",
  "review.keyStep": ({ step, steps }) => `Paso clave ${step} de ${steps}`,
  "review.all": ({ count }) => plural(count, "Ver el único paso", `Ver los ${number(count)} pasos`),
  "review.keyOnly": "Ver solo los pasos clave",
  "review.play": "Reproducir",
  "review.pause": "Pausar",
  "review.move": ({ move, moves, time }) => `Jugada ${move} de ${moves} (${time})`,
  "review.longestPause": ({ time, move }) => `Pausa más larga: ${time}, antes de la jugada ${move}`,

  "home.subtitle": ({ number, level }) => `#${number} · ${LEVELS[level]}`,
  "home.state": ({ state }) =>
    ({ new: "Jugar", begun: "Continuar", solved: "Resuelto", "gave up": "Te rendiste" })[state],
  "home.solvedCount": ({ solved, count }) => `${solved} de ${count} resueltos`,
  "home.unfinished": "Sin terminar",
  "home.more": "Más opciones",
  "home.playedOn": ({ date }) => `Última jugada: ${date}`,
  "home.practice": "Práctica",
  "home.aboutReading": "¿No te sale un puzle del periódico o de una app? Tómale una foto y recibe una pista.",
  "home.aboutLearning": "Lecciones cortas para ganar rapidez.",
  "home.aboutTogether": "Un solo tablero para todos.",
  "home.aboutPractice": "Puzles nuevos de cualquier tamaño y nivel.",
  "home.archive": "Calendario",
  "home.days": "Días",
  "home.fromCode": "Usar un código",
  "home.puzzle": "Puzle",
  "home.size": "Tamaño",
  "home.level": "Nivel",
  "home.code": "Código o filas",
  "home.play": "Jugar",
  "cell.withFlags": ({ contents, isHinted, isFaulty }) =>
    facts(contents, isHinted && "en la pista", isFaulty && "rompe una regla"),
  "cell.counts": "Números",
  "cell.count": ({ line, wanted, state }) =>
    facts(
      `${lineTitle(line)} necesita ${wanted}`,
      state === "met" && "completa",
      state === "over" && "tiene de más",
    ),
};
