import { cellName, sizeName } from "../../../shared/grid.ts";
import type { scan as english } from "../../en/scan.ts";
import type { Translation } from "../../message.ts";
import { amount, number } from "./grammar.ts";

const MILLION = 1_000_000;
const FORMATS = "Utilisez un PNG, un JPEG ou un WebP\u00a0; une capture d’écran suffit.";
const FRAMING = "Montrez la grille entière, droite, nette et bien éclairée.";

/** By the system's error code. */
const READ_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "Ce fichier n’existe pas.",
  EISDIR: "C’est un dossier. Indiquez les images qu’il contient.",
  EACCES: "La lecture de ce fichier n’est pas autorisée.",
};

/** "a, b ni c". */
const nor = (items: readonly string[]): string =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" ni ");

export const scan: Translation<typeof english> = {
  "scan.tooManyBytes": ({ max }) =>
    `Ce fichier dépasse ${number(max / MILLION)} Mo. Utilisez une copie plus légère, ou une capture d’écran.`,
  "scan.tooManyPixels": ({ size, max }) =>
    `Cette image fait ${sizeName(size)}, soit plus de ${amount(max / MILLION, "mégapixel")}. Utilisez une copie plus petite.`,
  "scan.notAPicture": `Ce fichier n’est pas une image lisible. ${FORMATS}`,
  "scan.otherFormat": ({ format }) => `Cette image est au format ${format}. ${FORMATS}`,
  "scan.damaged": "Cette image est endommagée et n’a pas pu être ouverte.",
  "scan.noPuzzle": ({ kinds }, { noun }) =>
    `Aucun ${nor(kinds.map(noun))} n’a été trouvé dans cette image. ${FRAMING}`,
  "scan.noReader": ({ kind }, { noun }) =>
    `Je ne sais pas lire un ${noun(kind)} dans une image. Donnez plutôt son code.`,
  "scan.noSuchPuzzle": ({ kind }, { noun }) =>
    `Aucun ${noun(kind)} n’a été trouvé dans cette image. ${FRAMING}`,
  "scan.doubt.cell": ({ cell }) => `Vérifiez la case ${cellName(cell)}, qui était difficile à lire.`,
  "scan.doubt.size": ({ size }) =>
    `Vérifiez que toute la grille a été lue. La taille retenue est ${sizeName(size)}.`,
  "scan.doubt.givens":
    "Vérifiez les cases préremplies, difficiles à distinguer de celles remplies en jouant.",
  "scan.doubt.unsound":
    "Cette grille ne se résout pas comme le devrait une grille publiée\u00a0: un élément a sans doute été mal lu.",
  "scan.cli.help": "Lire des grilles sur des captures d’écran ou des photos",
  "scan.cli.help.files": "des images PNG, JPEG ou WebP",
  "scan.cli.help.kind": "le jeu attendu",
  "scan.cli.help.overlay": "enregistrer l’image avec sa solution dessinée dessus",
  "scan.cli.caption": ({ kind }, { title }) => `${title(kind)}, tel que lu`,
  "scan.cli.about": ({ file, text }) => `${file}\u00a0: ${text}`,
  "scan.cli.cannotOpen": ({ code }) => READ_PROBLEMS[code] ?? `Ce fichier n’a pas pu être lu (${code}).`,
  "scan.cli.oneOverlay": "--overlay enregistre une seule image\u00a0: ne lui en donnez qu’une à lire.",
  "scan.cli.overlayName": ({ file }) => `Le nom ${file} doit se terminer par .png, .jpg ou .webp.`,
  "scan.cli.nothingToDraw": ({ file }) =>
    `Il n’y a pas de solution unique à dessiner\u00a0: le fichier ${file} n’a donc pas été enregistré.`,
};
