import { sizeName } from "../../../shared/grid.ts";
import type { pictures as english } from "../../en/pictures.ts";
import type { Translation } from "../../message.ts";
import { dateFormat, LEVELS, list, number } from "./grammar.ts";

const shortWeekday = dateFormat({ weekday: "short" });
const shortMonth = dateFormat({ month: "short" });

export const pictures: Translation<typeof english> = {
  "picture.number": ({ value }) => number(value),
  "picture.cover.brand": "dailygrid",

  "picture.stats.heading": "Estadísticas",
  "picture.stats.streak": "Racha",
  "picture.stats.longest": "Récord",
  "picture.stats.freezes": "Protectores",
  "picture.stats.points": "Puntos",
  "picture.stats.puzzle": "Puzle",
  "picture.stats.solved": "Hechos",
  "picture.stats.times": "Tiempo habitual y mejor tiempo",
  "picture.stats.dailiesSolved": "Resueltos",
  "picture.stats.freezeUsed": "Con protector",
  "picture.stats.weekday": ({ date }) => shortWeekday(date),
  "picture.stats.month": ({ date }) => shortMonth(date),
  "picture.noBoards": "Una imagen necesita al menos un tablero.",
  "picture.notPixels":
    "Pasa la imagen como la guarda un ImageData: width, height y data, con cuatro bytes por píxel.",
  "picture.badFormat": ({ formats }) => `El formato debe ser ${list(formats, "o")}.`,
  "picture.badScale": ({ min, max }) => `La escala debe ser un número de ${min} a ${max}, como 2 o 0.5.`,
  "picture.tooManyPixels": ({ size, max }) =>
    `A esa escala la imagen mediría ${sizeName(size)}, y el límite es de ${number(max)} píxeles por lado. Elige una escala menor o SVG.`,

  "booklet.title": "Puzles de lógica",
  "booklet.answersTitle": ({ title }) => `Soluciones: ${title}`,
  "booklet.caption": ({ number, kind, size, level }, { title }) =>
    `${number}. ${title(kind)} ${size.width}×${size.height}${level ? `, ${LEVELS[level]}` : ""}`,
  "booklet.answerCaption": ({ number, kind }, { title }) => `${number}. ${title(kind)}`,
  "booklet.page": ({ number, total }) => `Página ${number} de ${total}`,

  "booklet.empty": "No hay puzles que imprimir.",
  "booklet.tooMany": ({ max }) => `En un cuadernillo caben ${max} puzles como máximo.`,
  "booklet.longTitle": ({ max }) => `El título puede tener ${max} caracteres como máximo.`,
  "booklet.cannotDraw": ({ character }) =>
    `La fuente del cuadernillo no tiene el carácter «${character}». Quítalo del título.`,
  "booklet.badPaper": ({ papers }) => `El papel debe ser ${list(papers, "o")}.`,
  "booklet.badPerPage": ({ max }) => `En una página caben de 1 a ${max} puzles.`,
  "booklet.tooCrowded": ({ kind, size, max }, { noun }) =>
    `Un ${noun(kind)} de ${sizeName(size)} tendría casillas demasiado pequeñas para escribir en ellas. Imprime ${max} por página como máximo.`,
  "booklet.tooLarge": ({ kind, size }, { noun }) =>
    `Un ${noun(kind)} de ${sizeName(size)} no cabe en una página. Elige un tamaño menor o guárdalo como imagen.`,
};
