import { cellName, sizeName } from "../../../shared/grid.ts";
import type { scan as english } from "../../en/scan.ts";
import type { Translation } from "../../message.ts";
import { number } from "./grammar.ts";

const MILLION = 1_000_000;
const FORMATS = "Usa un PNG, JPEG o WebP; basta con una captura de pantalla.";
const PICTURE_ADVICE = "La cuadrícula debe verse entera, derecha, enfocada y con luz uniforme.";

/** By the system's error code. */
const READING_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "Ese archivo no existe.",
  EISDIR: "Eso es una carpeta. Indica las imágenes que contiene.",
  EACCES: "No hay permiso para leer ese archivo.",
};

/** "a, b ni c". */
const nor = (items: readonly string[]): string =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" ni ");

export const scan: Translation<typeof english> = {
  "scan.tooManyBytes": ({ max }) =>
    `Ese archivo pesa más de ${number(max / MILLION)} MB. Usa una copia más pequeña o una captura de pantalla.`,
  "scan.tooManyPixels": ({ size, max }) =>
    `Esa imagen mide ${sizeName(size)}, más de ${number(max / MILLION)} megapíxeles. Usa una copia más pequeña.`,
  "scan.notAPicture": `Ese archivo no es una imagen que se pueda leer. ${FORMATS}`,
  "scan.otherFormat": ({ format }) => `Esa imagen está en formato ${format}. ${FORMATS}`,
  "scan.damaged": "Esa imagen está dañada y no se pudo abrir.",
  "scan.noPuzzle": ({ kinds }, { noun }) =>
    `No se encontró ningún ${nor(kinds.map(noun))} en esa imagen. ${PICTURE_ADVICE}`,
  "scan.noReader": ({ kind }, { noun }) => `No puedo leer un ${noun(kind)} de una imagen. Escribe su código.`,
  "scan.noSuchPuzzle": ({ kind }, { noun }) =>
    `No se encontró ningún ${noun(kind)} en esa imagen. ${PICTURE_ADVICE}`,

  "scan.doubt.cell": ({ cell }) => `Revisa ${cellName(cell)}, que no se leía bien.`,
  "scan.doubt.size": ({ size }) =>
    `Revisa que no falte parte de la cuadrícula. Se leyó como de ${sizeName(size)}.`,
  "scan.doubt.givens": "Revisa las casillas fijas: costaba distinguirlas de las que llenó el jugador.",
  "scan.doubt.unsound":
    "No se resuelve como un puzle bien hecho, así que probablemente se leyó mal algún dato.",

  "scan.cli.help": "Lee puzles de capturas de pantalla o fotos",
  "scan.cli.help.files": "imágenes PNG, JPEG o WebP",
  "scan.cli.help.kind": "el tipo de puzle que se espera",
  "scan.cli.help.overlay": "guarda la imagen con la solución dibujada encima",
  "scan.cli.caption": ({ kind }, { title }) => `${title(kind)}, según se leyó`,
  "scan.cli.about": ({ file, text }) => `${file}: ${text}`,
  "scan.cli.cannotOpen": ({ code }) => READING_PROBLEMS[code] ?? `No se pudo leer ese archivo (${code}).`,
  "scan.cli.oneOverlay": "--overlay guarda una sola imagen, así que indica solo una para leer.",
  "scan.cli.overlayName": ({ file }) => `El nombre ${file} debe terminar en .png, .jpg o .webp.`,
  "scan.cli.nothingToDraw": ({ file }) =>
    `No hay una solución única que dibujar, así que no se guardó ${file}.`,
};
