import { cellName, sizeName } from "../../../shared/grid.ts";
import type { scan as english } from "../../en/scan.ts";
import type { Translation } from "../../message.ts";
import { list, number } from "./grammar.ts";

const MILLION = 1_000_000;
const PICTURE_FORMATS = "Nimm ein PNG, JPEG oder WebP; ein Screenshot davon genügt.";
const PICTURE_ADVICE = "Das ganze Rätsel muss zu sehen sein: gerade, scharf und gleichmäßig beleuchtet.";

/** By the system's error code. */
const READ_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "Diese Datei gibt es nicht.",
  EISDIR: "Das ist ein Ordner. Gib die Bilder darin an.",
  EACCES: "Die Berechtigung zum Lesen dieser Datei fehlt.",
};

const neither = ([first, ...others]: readonly string[]): string =>
  `weder ${first} noch ${list(others, "oder")}`;

export const scan: Translation<typeof english> = {
  "scan.tooManyBytes": ({ max }) =>
    `Die Datei ist größer als ${number(max / MILLION)} MB. Nimm eine kleinere Kopie oder einen Screenshot davon.`,
  "scan.tooManyPixels": ({ size, max }) =>
    `Das Bild misst ${sizeName(size)} und hat damit mehr als ${number(max / MILLION)} Megapixel. Nimm eine kleinere Kopie.`,
  "scan.notAPicture": `Die Datei ist kein lesbares Bild. ${PICTURE_FORMATS}`,
  "scan.otherFormat": ({ format }) => `Das Bild hat das Format ${format}. ${PICTURE_FORMATS}`,
  "scan.damaged": "Das Bild ist beschädigt und ließ sich nicht öffnen.",
  "scan.noPuzzle": ({ kinds }, { about }) => {
    const puzzles = neither(kinds.map((kind) => about(kind).anyOne));
    return `Auf dem Bild war ${puzzles} zu finden. ${PICTURE_ADVICE}`;
  },
  "scan.noReader": ({ kind }, { noun }) =>
    `Ein ${noun(kind)} kann ich auf Bildern nicht erkennen. Gib stattdessen seinen Code an.`,
  "scan.noSuchPuzzle": ({ kind }, { noun }) =>
    `Auf dem Bild war kein ${noun(kind)} zu finden. ${PICTURE_ADVICE}`,
  "scan.doubt.cell": ({ cell }) => `Prüfe ${cellName(cell)}: Das Feld war schwer zu lesen.`,
  "scan.doubt.size": ({ size }) =>
    `Prüfe, ob das Rätsel vollständig ist. Erkannt wurde die Größe ${sizeName(size)}.`,
  "scan.doubt.givens": "Prüfe die Vorgaben: Sie waren schwer von späteren Einträgen zu unterscheiden.",
  "scan.doubt.unsound":
    "Das geht nicht so auf, wie ein veröffentlichtes Rätsel sollte. Vermutlich wurde eine Vorgabe falsch erkannt.",
  "scan.cli.help": "Rätsel auf Screenshots oder Fotos erkennen",
  "scan.cli.help.files": "Bilder als PNG, JPEG oder WebP",
  "scan.cli.help.kind": "die erwartete Rätselart",
  "scan.cli.help.overlay": "das Bild mit eingezeichneter Lösung speichern",
  "scan.cli.caption": ({ kind }, { title }) => `${title(kind)}, wie erkannt`,
  "scan.cli.about": ({ file, text }) => `${file}: ${text}`,
  "scan.cli.cannotOpen": ({ code }) => READ_PROBLEMS[code] ?? `Die Datei ließ sich nicht lesen (${code}).`,
  "scan.cli.oneOverlay": "--overlay speichert ein einzelnes Bild, gib also nur eines zum Lesen an.",
  "scan.cli.overlayName": ({ file }) => `Der Name ${file} muss auf .png, .jpg oder .webp enden.`,
  "scan.cli.nothingToDraw": ({ file }) =>
    `Es gibt keine eindeutige Lösung zum Einzeichnen, deshalb wurde ${file} nicht gespeichert.`,
};
