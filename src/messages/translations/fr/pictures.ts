import { sizeName } from "../../../shared/grid.ts";
import type { pictures as english } from "../../en/pictures.ts";
import type { Translation } from "../../message.ts";
import { dateFormat, LEVELS, list, number } from "./grammar.ts";

const shortWeekday = dateFormat({ weekday: "short" });
const shortMonth = dateFormat({ month: "short" });

export const pictures: Translation<typeof english> = {
  "picture.number": ({ value }) => number(value),
  "picture.cover.brand": "dailygrid",
  "picture.stats.heading": "Statistiques",
  "picture.stats.streak": "Série",
  "picture.stats.longest": "Record",
  "picture.stats.freezes": "Gels",
  "picture.stats.points": "Points",
  "picture.stats.puzzle": "Jeu",
  "picture.stats.solved": "Résolus",
  "picture.stats.times": "Temps médian et record",
  "picture.stats.dailiesSolved": "Grilles finies",
  "picture.stats.freezeUsed": "Gel utilisé",
  "picture.stats.weekday": ({ date }) => shortWeekday(date),
  "picture.stats.month": ({ date }) => shortMonth(date),
  "picture.noBoards": "Une image doit contenir au moins une grille.",
  "picture.notPixels":
    "Donnez l’image sous la forme d’un ImageData\u00a0: une largeur, une hauteur et des données à quatre octets par pixel.",
  "picture.badFormat": ({ formats }) => `Le format doit être ${list(formats, "ou")}.`,
  "picture.badScale": ({ min, max }) =>
    `L’échelle doit être un nombre de ${min} à ${max}, par exemple 2 ou 0.5.`,
  "picture.tooManyPixels": ({ size, max }) =>
    `À cette échelle, l’image ferait ${sizeName(size)}, et la limite est de ${number(max)} pixels de côté. Choisissez une échelle plus petite, ou le format SVG.`,
  "booklet.title": "Jeux de logique",
  "booklet.answersTitle": ({ title }) => `Solutions\u00a0: ${title}`,
  "booklet.caption": ({ number, kind, size, level }, { title }) =>
    `${number}. ${title(kind)} ${size.width}×${size.height}${level ? `, ${LEVELS[level]}` : ""}`,
  "booklet.answerCaption": ({ number, kind }, { title }) => `${number}. ${title(kind)}`,
  "booklet.page": ({ number, total }) => `Page ${number} sur ${total}`,
  "booklet.empty": "Il n’y a aucune grille à imprimer.",
  "booklet.tooMany": ({ max }) => `Un livret contient au plus ${max} grilles.`,
  "booklet.longTitle": ({ max }) => `Un titre compte au plus ${max} caractères.`,
  "booklet.cannotDraw": ({ character }) =>
    `La police du livret n’a pas le caractère «\u00a0${character}\u00a0». Retirez-le du titre.`,
  "booklet.badPaper": ({ papers }) => `Le format de papier doit être ${list(papers, "ou")}.`,
  "booklet.badPerPage": ({ max }) => `Une page contient de 1 à ${max} grilles.`,
  "booklet.tooCrowded": ({ kind, size, max }, { noun }) =>
    `Les cases d’un ${noun(kind)} ${sizeName(size)} seraient trop petites pour y écrire. Imprimez-en au plus ${max} par page.`,
  "booklet.tooLarge": ({ kind, size }, { noun }) =>
    `Un ${noun(kind)} ${sizeName(size)} ne tient pas sur une page. Choisissez une taille plus petite, ou enregistrez-le comme image.`,
};
