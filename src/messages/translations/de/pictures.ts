import { sizeName } from "../../../shared/grid.ts";
import type { pictures as english } from "../../en/pictures.ts";
import type { Translation } from "../../message.ts";
import { dateFormat, LEVELS, list, number } from "./grammar.ts";

const shortWeekday = dateFormat({ weekday: "short" });
const shortMonth = dateFormat({ month: "short" });

export const pictures: Translation<typeof english> = {
  "picture.number": ({ value }) => number(value),
  "picture.cover.brand": "dailygrid",
  "picture.stats.heading": "Statistik",
  "picture.stats.streak": "Serie",
  "picture.stats.longest": "Rekord",
  "picture.stats.freezes": "Joker",
  "picture.stats.points": "Punkte",
  "picture.stats.puzzle": "Rätsel",
  "picture.stats.solved": "Gelöst",
  "picture.stats.times": "Median, dahinter die Bestzeit",
  "picture.stats.dailiesSolved": "Rätsel gelöst",
  "picture.stats.freezeUsed": "Joker genutzt",
  "picture.stats.weekday": ({ date }) => shortWeekday(date),
  "picture.stats.month": ({ date }) => shortMonth(date),
  "picture.noBoards": "Ein Bild braucht mindestens ein Spielfeld.",
  "picture.notPixels":
    "Übergib das Bild wie in einem ImageData: mit width, height und data mit vier Bytes pro Pixel.",
  "picture.badFormat": ({ formats }) => `Das Format muss ${list(formats, "oder")} sein.`,
  "picture.badScale": ({ min, max }) =>
    `Der Maßstab muss eine Zahl von ${min} bis ${max} sein, etwa 2 oder 0.5.`,
  "picture.tooManyPixels": ({ size, max }) =>
    `In diesem Maßstab wäre das Bild ${sizeName(size)} groß, erlaubt sind ${number(max)} Pixel pro Seite. Wähle einen kleineren Maßstab oder SVG.`,
  "booklet.title": "Logikrätsel",
  "booklet.answersTitle": ({ title }) => `Lösungen: ${title}`,
  "booklet.caption": ({ number, kind, size, level }, { title }) =>
    `${number}. ${title(kind)} ${size.width}×${size.height}${level ? `, ${LEVELS[level]}` : ""}`,
  "booklet.answerCaption": ({ number, kind }, { title }) => `${number}. ${title(kind)}`,
  "booklet.page": ({ number, total }) => `Seite ${number} von ${total}`,
  "booklet.empty": "Es gibt keine Rätsel zum Drucken.",
  "booklet.tooMany": ({ max }) => `Ein Heft fasst höchstens ${max} Rätsel.`,
  "booklet.longTitle": ({ max }) => `Ein Titel darf höchstens ${max} Zeichen haben.`,
  "booklet.cannotDraw": ({ character }) =>
    `Die Schrift des Hefts hat kein „${character}“. Lass es im Titel weg.`,
  "booklet.badPaper": ({ papers }) => `Das Papierformat muss ${list(papers, "oder")} sein.`,
  "booklet.badPerPage": ({ max }) => `Auf eine Seite passen 1 bis ${max} Rätsel.`,
  "booklet.tooCrowded": ({ kind, size, max }, { title }) =>
    `Bei ${title(kind)} ${sizeName(size)} wären die Felder zu klein zum Ausfüllen. Drucke höchstens ${max} pro Seite.`,
  "booklet.tooLarge": ({ kind, size }, { title }) =>
    `${title(kind)} ${sizeName(size)} ist zu groß für eine Seite. Wähle eine kleinere Größe oder speichere es als Bild.`,
};
