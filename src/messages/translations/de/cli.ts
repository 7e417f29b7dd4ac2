import { sizeName } from "../../../shared/grid.ts";
import type { cli as english } from "../../en/cli.ts";
import type { Translation } from "../../message.ts";
import { LEVELS, list, number } from "./grammar.ts";

const WRITE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "Der Ordner existiert nicht",
  ENOTDIR: "Der Ordner existiert nicht",
  EISDIR: "Das ist ein Ordner",
  EACCES: "Der Zugriff wurde verweigert",
  EPERM: "Der Zugriff wurde verweigert",
  EROFS: "Der Datenträger ist schreibgeschützt",
  ENOSPC: "Der Datenträger ist voll",
  ELOCKED: "Ein anderer Aufruf benutzt die Datei gerade",
};
const untouched = (file: string): string => `${file} bleibt unverändert`;

export const cli: Translation<typeof english> = {
  "cli.help.kind": ({ kind }, { title }) => `${title(kind)}: Rätsel lösen, erstellen und prüfen`,
  "cli.help.solve": "Rätsel und Lösung nebeneinander ausgeben (Standard)",
  "cli.help.new": "Ein neues Rätsel erstellen",
  "cli.help.check": "Eine Antwort oder einen Spielstand anhand der Regeln prüfen",
  "cli.help.hint": "Den nächsten Schritt zu einem Spielstand nennen, ohne die Lösung",
  "cli.help.grids": "Einer Sammlung volle Gitter hinzufügen, nie dasselbe zweimal",
  "cli.heading.usage": "Aufruf:",
  "cli.heading.arguments": "Argumente:",
  "cli.heading.options": "Optionen:",
  "cli.heading.commands": "Befehle:",
  "cli.heading.default": "Standard:",
  "cli.heading.choices": "Auswahl:",
  "cli.help.program": ({ kinds }, { about }) => {
    const puzzles = list(kinds.map((kind) => about(kind).plural));
    return `Ein Discord-Bot zum Selbsthosten, eine Kommandozeile und eine Bibliothek für tägliche Logikrätsel: ${puzzles}.`;
  },
  "cli.help.version": "die Versionsnummer ausgeben",
  "cli.addHelp": "Mit --help siehst du die Hilfe dazu.",
  "cli.help.help": "Hilfe zum Befehl anzeigen",
  "cli.help.lang": ({ languages }) => `die Sprache der Ausgabe: ${languages.join(", ")}`,
  "cli.unknownLanguage": ({ text, languages }) =>
    `„${text}“ spreche ich nicht. Wähle ${list(languages, "oder")}.`,
  "cli.help.json": "ein JSON-Objekt pro Zeile ausgeben",
  "cli.help.solveCode": "das Rätsel; fehlt es, wird die Standardeingabe gelesen",
  "cli.help.explain": "jeden Schritt mit Begründung ausgeben",
  "cli.help.animate": "das Lösen als Animation zeigen",
  "cli.help.solvePng": "auch ein Bild speichern: .png, .svg, .pdf, .jpg oder .webp",
  "cli.help.scale": "das Bild vergrößern, um einen Faktor von 0.1 bis 20",
  "cli.help.batch": "jede Zeile der Standardeingabe beantworten",
  "cli.help.newSeed": "derselbe Startwert ergibt dieselben Rätsel",
  "cli.help.newCount": "wie viele erstellt werden",
  "cli.help.newPng": "auch ein Bild speichern: .png, .svg, .pdf, .jpg oder .webp; mehrere werden nummeriert",
  "cli.help.checkCode": "das Rätsel, oder - für die Standardeingabe",
  "cli.help.checkAnswer": "die Antwort, oder - für die Standardeingabe",
  "cli.help.hintPosition":
    "ein teilweise gefülltes Gitter, eine Route oder Züge, oder - für die Standardeingabe",
  "cli.help.gridsCount": "wie viele hinzukommen",
  "cli.help.gridsOut": "die Sammlung, eine JSON-Datei, die bei Bedarf angelegt wird",
  "cli.help.gridsSeed": "derselbe Startwert fügt dieselben Gitter hinzu",
  "cli.help.print": "Ein Rätselheft mit Lösungsteil als PDF erstellen",
  "cli.help.printMore":
    "Ein Heft mit neuen Rätseln und Lösungsteil als PDF erstellen. Ohne --count, --level, --size und --seed druckt es die Codes aus der Standardeingabe, einen pro Zeile.",
  "cli.help.printKinds": ({ kinds }) => `eine Auswahl aus ${kinds.join(", ")}`,
  "cli.help.printOut": "das PDF; eine gleichnamige Datei bleibt als nummerierte Kopie erhalten",
  "cli.help.printCount": "wie viele von jeder Art, auf die Stufen verteilt (Standard: 4, oder eins je Stufe)",
  "cli.help.printLevels":
    "eine Stufe, oder mehrere für steigende Schwierigkeit, etwa easy,medium,hard (Standard: medium, wenn die Größe es zulässt)",
  "cli.help.printSize": "Spalten mal Zeilen (Standard: die übliche Größe jeder Art)",
  "cli.help.printPaper": "a4 oder letter",
  "cli.help.printPerPage": "1 bis 12 (Standard: 4, bei großen Rätseln weniger)",
  "cli.help.printTitle": "die Überschrift jeder Seite",
  "cli.help.size": ({ size }) => `Spalten mal Zeilen (Standard: ${sizeName(size)})`,
  "cli.help.level": "easy, medium, hard oder expert (Standard: medium, wenn die Größe es zulässt)",
  "cli.help.footer": ({ example }) =>
    `Beispiel:\n  ${example}\n\nExit-Status: 0 fertig, 1 keine Lösung oder falsche Antwort, 2 ungültige Eingabe.`,
  "cli.puzzleCaption": "Rätsel",
  "cli.positionCaption": "Spielstand",
  "cli.solutionCaption": "Lösung",
  "cli.oneSolutionCaption": "Eine Lösung",
  "cli.otherSolutionCaption": "Eine andere",
  "cli.stuckCaption": "Hier hakt es",
  "cli.stepCaption": ({ number, total, technique }, { techniqueName }) =>
    `Schritt ${number} von ${total}: ${techniqueName(technique)}`,
  "cli.newCaption": ({ kind, size, level }, { title }) =>
    `${title(kind)} ${sizeName(size)}, ${LEVELS[level]}`,
  "cli.techniqueTag": ({ technique }, { techniqueName }) => `[${techniqueName(technique)}]`,
  "cli.line": ({ number }) => `Zeile ${number}`,
  "cli.answer": ({ answer }) => `Antwort: ${answer}`,
  "cli.code": ({ code }) => `Code: ${code}`,
  "cli.progress": ({ done, total }) => `${done} von ${total}`,
  "cli.pastePrompt": "Füge das Rätsel ein und drück dann in einer leeren Zeile Strg+D.",
  "cli.solved": "Gelöst.",
  "cli.wrong": ({ reason }) => `Falsch. ${reason}`,
  "cli.incomplete": ({ reason }) => `Unvollständig. ${reason}`,
  "cli.unfinished": "Mit diesen Zügen ist das Rätsel noch nicht fertig.",
  "cli.nothingBroken": "Bisher ist keine Regel verletzt.",
  "cli.alreadyBroken": ({ reason }) => `Eine Regel ist schon verletzt. ${reason}`,
  "cli.gridsAdded": ({ file, added, total, left }) => {
    const held =
      left > 0 ? `${number(total)} von ${number(total + left)}` : `alle ${number(total)}, mehr gibt es nicht`;
    return `${number(added)} Gitter hinzugefügt. ${file} enthält ${held}.`;
  },
  "cli.notACollection": ({ file, example }) =>
    `${untouched(file)}: Die Datei ist kein JSON-Array aus Gittern wie ${JSON.stringify([example])}.`,
  "cli.invalidGrid": ({ file, at, example }) =>
    `${untouched(file)}: Gitter ${at + 1} ist kein volles, regelgerechtes Gitter wie ${JSON.stringify(example)}.`,
  "cli.repeatedGrid": ({ file, at }) => `${untouched(file)}: Gitter ${at + 1} wiederholt ein früheres.`,
  "cli.cannotUseFile": ({ file, code }) =>
    `${file} lässt sich nicht verwenden: ${WRITE_PROBLEMS[code] ?? code}.`,
  "cli.otherPictureFormat": ({ extension, extensions }) =>
    `Ein Bild lässt sich nicht als ${extension} speichern. Der Name muss auf ${list(extensions, "oder")} enden.`,
  "cli.scaleNeedsPicture": "Fehler: --scale gilt nur für Bilder. Ergänze --picture und einen Dateinamen.",
  "cli.printed": ({ file, count, kept }) =>
    `${number(count)} Rätsel samt Lösungsteil in ${file} gespeichert.${kept ? ` Der bisherige Inhalt der Datei liegt jetzt in ${kept}.` : ""}`,
  "cli.notAPdfName": ({ file }) =>
    `Ein Heft ist ein PDF, sein Name muss also auf .pdf enden. „${file}“ tut das nicht.`,
  "cli.notAKind": ({ text, kinds }) => `„${text}“ ist keine Rätselart. Wähle ${list(kinds, "oder")}.`,
  "cli.nothingToPrint": ({ kinds }) =>
    `Gib an, was gedruckt werden soll: ${list(kinds, "oder")}. Oder übergib Codes über die Standardeingabe, ohne --count, --level, --size und --seed.`,
  "cli.cannotPrintLine": ({ line, reason }) =>
    `Zeile ${line} lässt sich nicht drucken, deshalb wurde nichts gespeichert. ${reason}`,
  "cli.whichKind": ({ text, kind }) =>
    `Es ist unklar, welche Art von Rätsel „${text}“ ist. Gib eine Art an, etwa: dailygrid print ${kind}`,
  "cli.unknownOption": ({ option }) => `Fehler: unbekannte Option „${option}“`,
  "cli.unknownCommand": ({ text, commands }) =>
    `Fehler: unbekannter Befehl „${text}“. Verwende ${list(commands, "oder")}, oder gib den Code eines Rätsels an, um es zu lösen.`,
  "cli.badLevel": ({ text, levels }) => `--level erwartet ${list(levels, "oder")}, nicht „${text}“.`,
  "cli.badCount": ({ text, max }) =>
    `--count erwartet eine ganze Zahl von 1 bis ${number(max)}, nicht „${text}“.`,
  "cli.fewerThanLevels": ({ count }) =>
    `Das sind ${count} Stufen, also muss --count mindestens ${count} sein.`,
  "cli.tooLargeToAnimate": ({ max }) =>
    `--animate zeigt Spielfelder bis ${max}x${max}. Nimm für dieses --explain.`,
  "cli.batchTakesNoCode": "--batch liest die Codes aus der Standardeingabe, einen pro Zeile.",
  "cli.bothFromInput": "Aus der Standardeingabe kann nur der Code oder die Antwort kommen, nicht beides.",
  "cli.inputTooLong": ({ max }) => `Die Eingabe ist länger als ${number(max)} Zeichen.`,
  "cli.severalPuzzles": "Das sind mehrere Rätsel. Übergib ihre Codes an --batch, einen pro Zeile.",
};
