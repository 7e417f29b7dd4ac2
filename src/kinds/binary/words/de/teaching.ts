import type { Args, Translation } from "../../../../messages/message.ts";
import { LINES, plural } from "../../../../messages/translations/de/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";
import { OTHER } from "../symbols.ts";
import { aSymbol, NOMINATIVE, SYMBOLS } from "./boards.ts";

const LESSONS = {
  sign: "Felder mit = sind gleich, Felder mit × verschieden. Ist eine Seite gefüllt, steht die andere fest.",
  pair: "Drei gleiche dürfen nicht aufeinanderfolgen. Neben zwei gleichen steht also auf beiden Seiten das andere Symbol.",
  gap: "Drei gleiche dürfen nicht aufeinanderfolgen. Zwischen zwei gleiche gehört also das andere Symbol.",
  count:
    "Jede Reihe hat beide Symbole gleich oft. Ist eines vollzählig, bekommen alle freien Felder das andere.",
  "distinct lines":
    "Keine zwei Zeilen oder Spalten sind gleich. Würde ein Symbol eine fertige Reihe kopieren, gehört das andere dorthin.",
  "equal pair":
    "Zwei freie Felder mit = enthalten dasselbe Symbol. Ergäbe das drei in Folge oder eines zu viel, ist es das andere.",
  "opposite pair":
    "Zwei freie Felder mit × enthalten jedes Symbol einmal. Zähl sie mit, dann ist eines vielleicht schon vollzählig.",
  "impossible combination":
    "Fehlt ein Symbol nur noch einmal, muss es drei vom anderen trennen. Anderswo kann es also nicht stehen.",
  "framed pair":
    "Ein =-Paar hat auf beiden Seiten das andere Symbol: Die vier Felder enthalten jedes zweimal. Zähl sie mit und fülle den Rest.",
  "last two":
    "Nähme ein =-Paar die letzten zwei eines Symbols, bliebe nur das andere. Ergibt das drei in Folge, ist das Paar das andere.",
  "no double":
    "Zwei gleiche nebeneinander können dem Nachbarfeld und dem =-Paar dahinter das andere Symbol aufzwingen. Das wären drei, also sind sie verschieden.",
  elimination:
    "Denk dir ein Symbol in ein freies Feld und fülle die Reihe im Kopf. Geht das nicht, gehört das andere dorthin.",
  "what if":
    "Denk dir ein Symbol in ein freies Feld und verfolge, was es anderswo erzwingt. Verletzt das eine Regel, gehört das andere dorthin.",
};

function frames({ direction, count, symbol }: Args<"binary.frame">) {
  const [line, many, others] = [LINES[direction], SYMBOLS[symbol].many, SYMBOLS[OTHER[symbol]].many];
  const stands = plural(count, `steht ${aSymbol(symbol, NOMINATIVE)}`, `stehen ${many}`);
  return {
    suppose: `Angenommen, hier ${stands}.`,
    sign: `Wegen des Zeichens: Hier ${stands}.`,
    "three alike": `Hier ${stands}, sonst wären es drei ${others} in Folge.`,
    count: `Diese ${line} hat alle ${others}. Hier ${stands}.`,
    "distinct lines": `Hier ${stands}, sonst wäre diese ${line} eine Kopie.`,
    "equal pair": `Zwei ${others} passen nicht auf dieses =-Paar. Hier ${stands}.`,
    "impossible combination": `Diese ${line} braucht das andere Symbol anderswo. Hier ${stands}.`,
    "breaks three alike": `Dann folgen aber drei ${many} aufeinander.`,
    "breaks count": `Jetzt hat diese ${line} aber zu viele ${many}.`,
    "breaks sign": "Das verletzt aber dieses Zeichen.",
    "breaks distinct lines": `Jetzt ist diese ${line} aber eine Kopie der anderen.`,
    "breaks copies": `Jetzt kann diese ${line} aber nur als Kopie einer anderen enden.`,
    "breaks shortage": `Jetzt bleiben dieser ${line} aber zu wenige ${many} für die gestreiften Felder.`,
    "breaks totals": `Jetzt lässt sich diese ${line} aber nicht mehr halb und halb füllen.`,
    conclude: `Also: Hier ${stands}.`,
  };
}

export const teaching: Translation<typeof english> = {
  "binary.lesson": ({ technique }) => LESSONS[technique],
  "binary.frame": (frame) => frames(frame)[frame.says],
};
