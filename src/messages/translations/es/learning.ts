import { cellName } from "../../../shared/grid.ts";
import type { learning as english } from "../../en/learning.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const learning: Translation<typeof english> = {
  "learn.title": "Aprender",
  "learn.intro": "Cada técnica tiene una lección corta y ejercicios ilimitados. Nada de esto da puntos.",
  "learn.back": "Atrás",
  "learn.lesson": "Lección",
  "learn.drill": "Ejercicio",
  "learn.drillOf": ({ technique }, { techniqueName }) => `Ejercicio: ${techniqueName(technique)}`,
  "learn.lessonOn": ({ technique }, { techniqueName }) => `Lección: ${techniqueName(technique)}`,
  "learn.howTo": "Cómo se juega",
  "learn.fillLit": "Marca una casilla de borde continuo y presiona Comprobar.",
  "learn.drawOn": "Traza el camino por el lado correcto y presiona Comprobar.",
  "learn.findOne": "Marca algo que puedas deducir y presiona Comprobar.",
  "learn.check": "Comprobar",
  "learn.clear": "Borrar",
  "learn.right": "¡Correcto!",
  "learn.wrong": "No es así.",
  "learn.unproven": "No es un error, pero aún no se deduce con esta técnica. Mira otra vez.",
  "learn.unmarked": "Primero haz una marca en el tablero.",
  "learn.tryAgain": "Reintentar",
  "learn.next": "Siguiente",
  "learn.nextLesson": "Otra lección",
  "learn.drillIt": "Practicar",
  "learn.inARow": ({ count }) => `Aciertos seguidos: ${count}`,
  "learn.noDrill": "No encontré ningún ejercicio para esa técnica. Inténtalo de nuevo.",
  "learn.noSuchTechnique": ({ kind, text, techniques }, { title }) =>
    `${title(kind)} no tiene lección sobre «${text}». Elige entre: ${techniques.join(", ")}.`,
  "learn.earlier": "Parte anterior del razonamiento",
  "learn.later": "Parte siguiente del razonamiento",
  "learn.whatGoesIn": ({ cell }) => `¿Qué va en ${cellName(cell)}?`,
  "learn.whichWay": "¿Por dónde sigue el camino?",
  "learn.choose": "Elige una técnica",
  "learn.choosePuzzle": "Elige un puzle.",
  "learn.onBoard": "Abrir en el navegador",
  "learn.weakest": "Practicar lo que te costó",
  "learn.command": "Aprende una técnica y practícala",
  "learn.commandPuzzle": "Qué puzle",
  "learn.commandTechnique": "Qué técnica",
  "run.title": "Contrarreloj: 3 min",
  "run.rules":
    "Haz una marca correcta en cada tablero. La dificultad va subiendo, y con tres errores se acaba.",
  "run.score": ({ score }) => `Aciertos: ${score}`,
  "run.mistakes": ({ count, max }) => `${count} de ${max} errores`,
  "run.best": ({ score }) => `Récord: ${score}`,
  "run.newBest": "¡Nuevo récord!",
  "run.outOfLives": "Ese fue tu tercer error.",
  "run.start": "Empezar",
  "run.again": "Otra vez",
  "progress.title": "Tu progreso",
  "progress.none": "Resuelve algunos puzles y aquí verás tus tiempos.",
  "progress.times": ({ weeks }) =>
    `Tu tiempo habitual en cada una de las últimas ${weeks} semanas. Cuanto más bajo, mejor.`,
  "progress.stumbles": "Lo que te cuesta",
  "progress.cost": ({ hints, pauses, time }) =>
    [
      hints > 0 && amount(hints, "pista"),
      pauses > 0 && `${amount(pauses, "pausa larga", "pausas largas")} (${time})`,
    ]
      .filter(Boolean)
      .join(" · "),
  "cli.help.drill": "Enumera las técnicas, o crea posiciones que necesitan una",
  "cli.help.drillTechnique": "tal como aparece en la lista",
  "learn.unknownTechnique": ({ text }) =>
    `Ningún puzle tiene lección sobre «${text}». Elige un puzle para ver sus técnicas.`,
};
