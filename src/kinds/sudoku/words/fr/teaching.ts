import type { Args, Translation } from "../../../../messages/message.ts";
import { list } from "../../../../messages/translations/fr/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last blank":
    "Une ligne, une colonne ou un bloc contient chaque chiffre une fois. Sa dernière case prend celui qui manque.",
  "hidden single":
    "Choisissez un chiffre qui manque à un bloc ou une rangée. Si ceux déjà placés ne lui laissent qu’une case, c’est la sienne.",
  "naked single":
    "Choisissez une case, et excluez les chiffres de sa ligne, de sa colonne et de son bloc. S’il n’en reste qu’un, c’est le bon.",
  pointing:
    "Si les places d’un chiffre dans un bloc sont alignées, il n’est pas ailleurs sur cette rangée. Placez le chiffre qui en découle.",
  claiming:
    "Si les places d’un chiffre sur une rangée sont dans un seul bloc, il n’est pas ailleurs dans ce bloc. Placez le chiffre qui en découle.",
  "naked pair":
    "Deux cases qui n’admettent que les deux mêmes chiffres les gardent\u00a0: ils ne sont pas ailleurs dans leur rangée ou bloc. Placez ensuite un chiffre.",
  "x-wing":
    "Si, sur deux lignes, un chiffre ne peut aller que dans les deux mêmes colonnes, il n’y est pas ailleurs. Et inversement. Placez ensuite un chiffre.",
  "hidden pair":
    "Si deux chiffres ne peuvent aller que dans les deux mêmes cases d’une rangée ou d’un bloc, rien d’autre n’y va. Placez ensuite un chiffre.",
  "naked triple":
    "Trois cases qui se partagent trois chiffres les gardent\u00a0: ils ne sont pas ailleurs dans leur rangée ou bloc. Placez ensuite un chiffre.",
  swordfish:
    "Si, sur trois lignes, un chiffre ne peut aller que dans les trois mêmes colonnes, il n’y est pas ailleurs. Et inversement. Placez ensuite un chiffre.",
  "hidden triple":
    "Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’une rangée ou d’un bloc, rien d’autre n’y va. Placez ensuite un chiffre.",
  "xy-wing":
    "Une case a deux choix, et chacun impose le même chiffre à une autre case. Celle qui voit les deux ne peut pas l’avoir. Placez ensuite un chiffre.",
  "what if":
    "Imaginez un chiffre dans une case, et suivez ce qu’il impose. Si c’est une impasse, excluez-le. Placez ensuite un chiffre.",
};

function frames({ digits, house }: Args<"sudoku.frame">) {
  const [all, any] = [list(digits.map(String)), list(digits.map(String), "ou")];
  const place = { box: "ce bloc", row: "cette ligne", column: "cette colonne" }[house];
  return {
    "only place": `C’est maintenant la seule place du ${all} dans ${place}.`,
    "only digit": `Il ne reste que le ${all} pour cette case.`,
    "fits only": `Dans ${place}, il n’y a de place qu’ici pour ${all}.`,
    "holds only": `Ces cases n’admettent que ${all}.`,
    fish: `Dans ces rangées, le ${all} ne peut aller que dans ces cases.`,
    "nowhere else": `Aucune autre case de ${place} ne peut donc valoir ${any}.`,
    "nothing else": "Ces cases ne prennent donc rien d’autre.",
    "not in those": `Chacune de ces rangées a ainsi son ${all}, qui n’y est pas ailleurs.`,
    pivot: `Cette case vaut ${any}.`,
    wing: `Si c’est ${digits[0]}, celle-ci vaut ${digits[1]}.`,
    "sees both": `Dans tous les cas, une case qui voit les deux ne vaut pas ${all}.`,
    suppose: `Supposons un ${all} ici.`,
    "no digit": "Mais il ne reste aucun chiffre pour cette case.",
    "no place": `Mais le ${all} n’a plus de place dans ${place}.`,
    conclude: `Ce n’est donc pas un ${all}.`,
  };
}

export const teaching: Translation<typeof english> = {
  "sudoku.lesson": ({ technique }) => LESSONS[technique],
  "sudoku.frame": (frame) => frames(frame)[frame.says],
};
