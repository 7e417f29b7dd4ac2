import { cellName } from "../../../shared/grid.ts";
import type { learning as english } from "../../en/learning.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const learning: Translation<typeof english> = {
  "learn.title": "Aprender",
  "learn.intro": "Cada técnica tiene una lección corta y ejercicios sin fin. Nada de esto da puntos.",
  "learn.back": "Atrás",
  "learn.lesson": "Lección",
  "learn.drill": "Ejercicio",
  "learn.drillOf": ({ technique }, { techniqueName }) => `Practicar: ${techniqueName(technique)}`,
  "learn.lessonOn": ({ technique }, { techniqueName }) => `Lección: ${techniqueName(technique)}`,
  "learn.howTo": "Cómo se juega",
  "learn.fillLit": "Marca una casilla de borde continuo y pulsa Comprobar.",
  "learn.drawOn": "Sigue el camino por donde toca y pulsa Comprobar.",
  "learn.findOne": "Haz cualquier marca que se deduzca y pulsa Comprobar.",
  "learn.check": "Comprobar",
  "learn.clear": "Borrar",
  "learn.right": "¡Correcto!",
  "learn.wrong": "No del todo.",
  "learn.unproven": "No es un error, pero aún no se deduce con esta técnica. Mira otra vez.",
  "learn.unmarked": "Primero haz una marca en el tablero.",
  "learn.tryAgain": "Reintentar",
  "learn.next": "Siguiente",
  "learn.nextLesson": "Otra lección",
  "learn.drillIt": "Practicar",
  "learn.inARow": ({ count }) => `Racha de aciertos: ${count}`,
  "learn.noDrill": "No salió ninguna posición para esa técnica. Inténtalo de nuevo.",
  "learn.noSuchTechnique": ({ kind, text, techniques }, { title }) =>
    `${title(kind)} no tiene lección sobre «${text}». Elige entre: ${techniques.join(", ")}.`,
  "learn.earlier": "Parte anterior del razonamiento",
  "learn.later": "Parte siguiente del razonamiento",
  "learn.whatGoesIn": ({ cell }) => `¿Qué va en ${cellName(cell)}?`,
  "learn.whichWay": "¿Por dónde sigue el camino?",
  "learn.choose": "Elige una técnica",
  "learn.choosePuzzle": "Elige un puzle.",
  "learn.onBoard": "Abrir en el navegador",
  "learn.weakest": "Practicar lo que te frenó",
  "learn.command": "Aprende una técnica y practícala",
  "learn.commandPuzzle": "Qué puzle",
  "learn.commandTechnique": "Qué técnica",
  "run.title": "Reto de tres minutos",
  "run.rules": "Haz una marca correcta en cada tablero. Se van complicando, y tres errores terminan el reto.",
  "run.score": ({ score }) => `Aciertos: ${score}`,
  "run.mistakes": ({ count, max }) => `${count} de ${max} errores`,
  "run.best": ({ score }) => `Mejor marca: ${score}`,
  "run.newBest": "¡Tu mejor marca!",
  "run.outOfLives": "Ese fue tu tercer error.",
  "run.start": "Empezar",
  "run.again": "Otra vez",
  "progress.title": "Tu progreso",
  "progress.none": "Resuelve algunos puzles y aquí verás tus tiempos.",
  "progress.times": ({ weeks }) =>
    `Tu tiempo típico de cada semana, en las últimas ${weeks}. Más bajo es más rápido.`,
  "progress.stumbles": "Lo que te frena",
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
