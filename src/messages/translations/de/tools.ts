import { sizeName } from "../../../shared/grid.ts";
import type { tools as english } from "../../en/tools.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, list, number, numberWord } from "./grammar.ts";

const dative = (phrase: string): string => phrase.replace(/^ein /, "einem ");

export const tools: Translation<typeof english> = {
  "tools.tagline": "Jeden Tag neue Logikrätsel, mit Tipps zum Dazulernen. Lass deine Serie nicht reißen.",
  "tools.read": "Bild scannen",
  "tools.edit": "Rätsel-Editor",
  "tools.print": "Rätsel drucken",
  "tools.openInEditor": "Im Editor öffnen",
  "tools.anyKind": "Beliebig",
  "tools.notLoaded":
    "Dieser Teil der Seite ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.",
  "tools.tooLarge": ({ size, max }) =>
    `${sizeName(size)} ist zu groß für diese Seite, hier geht höchstens ${max}x${max}.`,
  "tools.badLink": "Dieser Link enthält kein Rätsel. Vielleicht wurde er abgeschnitten.",
  "tools.gameGone": "Dieses Spiel ist in diesem Browser nicht gespeichert.",
  "tools.giveUpQuestion": "Du siehst dann die Lösung, und dieses Spiel ist beendet.",
  "editor.title": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)}`,
  "editor.notOffered": ({ kind }, { title }) => `Der Editor kann ${title(kind)} weder erstellen noch ändern.`,
  "editor.fromPicture": "Aus deinem Bild",
  "editor.brushes": "Werkzeug",
  "editor.brush.marks": "Meine Züge",
  "editor.tip.clues": ({ kind }, { controls }) => controls(kind).editorTip,
  "editor.tip.marks": "Das sind deine eigenen Einträge. Du änderst sie wie im Spiel.",
  "editor.keys": ({ kind }, { controls }) =>
    `${controls(kind).editorKeys} Z macht rückgängig, Y stellt wieder her.`,
  "editor.cell": ({ contents, isStart, isDoubted, differs }) =>
    facts(
      contents,
      isStart && "Start",
      isDoubted && "schwer zu lesen",
      differs && "je nach Lösung verschieden",
    ),
  "editor.checking": "Suche nach Lösungen …",
  "editor.noneButAlternative": ({ alternative }) => `So hat das Rätsel keine Lösung. ${alternative}`,
  "editor.takeAlternative": "Übernehmen",
  "editor.compare":
    "Vergleiche es mit deinem Bild: Schon eine falsch erkannte Vorgabe kann zu einer falschen Lösung führen.",
  "editor.checked": ({ left }) => (left > 0 ? `Geprüft (noch ${number(left)})` : "Geprüft"),
  "editor.picture": "Bild",
  "editor.yourPicture": "Dein Bild",
  "editor.doubtInPicture": "Diese Stelle in deinem Bild",
  "editor.solvedPicture": "Dein Bild mit eingezeichneter Lösung",
  "editor.unchecked":
    "Einige Vorgaben waren schwer zu lesen. Ist eine davon falsch, ist es auch diese Lösung.",
  "editor.back": "Zum Editor",
  "editor.new": "Neu",
  "editor.newTitle": "Ein anderes Rätsel",
  "editor.columns": "Spalten",
  "editor.rows": "Zeilen",
  "editor.startBlank": "Leeres Spielfeld",
  "editor.text": "Oder füge einen Code, einen Link oder Zeilen ein",
  "editor.load": "Laden",
  "editor.openFile": "Datei öffnen",
  "editor.counts": "Zahlen",
  "editor.columnCounts": "Spalten, von links",
  "editor.rowCounts": "Zeilen, von oben",
  "editor.setCounts": "Zahlen übernehmen",
  "editor.shareTitle": "Dieses Rätsel teilen",
  "editor.link": "Link zum Rätsel",
  "editor.code": "Code",
  "editor.challenge": "Um es als Challenge zu posten, sende das in Discord",
  "editor.copy": "Kopieren",
  "editor.copyByHand": "Der Text ist markiert. Du kannst ihn jetzt kopieren.",
  "editor.printIt": "Drucken",
  "reader.intro": ({ kinds }, { about }) => {
    const puzzles = list(
      kinds.map((kind) => dative(about(kind).anyOne)),
      "oder",
    );
    return `Nimm einen Screenshot oder ein Foto von ${puzzles}. Das Bild wird auf diesem Gerät ausgewertet und nirgendwohin gesendet.`;
  },
  "reader.choose": "Bild auswählen",
  "reader.camera": "Kamera verwenden",
  "reader.paste": "Bild einfügen",
  "reader.formats": ({ megabytes }) =>
    `PNG, JPEG oder WebP, bis ${number(megabytes)} MB. Du kannst es auch auf diese Seite ziehen.`,
  "reader.reading": "Bild wird gescannt …",
  "reader.nothingToPaste": "Es gibt kein Bild zum Einfügen. Kopiere zuerst eines oder wähle die Datei aus.",
  "reader.pasteRefused":
    "Der Browser erlaubt dieser Seite das Einfügen nicht. Wähle stattdessen die Bilddatei aus.",
  "reader.back": "Zur Bildauswahl",
  "camera.title": "Kamera",
  "camera.view": "Das Kamerabild",
  "camera.refused":
    "Diese Seite darf die Kamera nicht verwenden. Erlaube es in den Browsereinstellungen oder wähle ein Bild aus.",
  "camera.missing": "Es ließ sich keine Kamera starten. Mach ein Foto und wähle es stattdessen aus.",
  "camera.looking": "Halte das ganze Rätsel gerade ins Bild und achte auf gleichmäßiges Licht.",
  "camera.doubts": ({ count }) =>
    `${amount(count, "Stelle ist", "Stellen sind")} unsicher, das Ergebnis kann also falsch sein.`,
  "camera.showSolution": "Lösung zeigen",
  "camera.hideSolution": "Lösung ausblenden",
  "camera.take": "Foto verwenden",
  "print.one": "Dieses Rätsel drucken",
  "print.everyKind": ({ count }) => `Alle ${numberWord(count)}`,
  "print.count": "Anzahl je Art",
  "print.title": "Titel",
  "print.paper": "Papier",
  "print.paper.a4": "A4",
  "print.paper.letter": "US Letter",
  "print.make": "Seiten erstellen",
  "print.making": ({ done, count }) => `Rätsel ${done + 1} von ${count} wird erstellt …`,
  "print.ready": ({ pages }) => `Das ergibt ${amount(pages, "Seite", "Seiten")}, mit den Lösungen am Ende.`,
  "print.print": "Drucken oder als PDF speichern",
  "site.cli.help": "Eine statische Website mit Tagesrätseln schreiben, die keinen Bot braucht",
  "site.cli.help.out": "der Ordner: ein neuer, ein leerer oder einer, den dieser Befehl geschrieben hat",
  "site.cli.help.title": "der Name der Website; bleibt bei Updates erhalten",
  "site.cli.help.url": "ihre Adresse, damit Links ein Vorschaubild zeigen; bleibt bei Updates erhalten",
  "site.cli.notEmpty": ({ folder }) =>
    `${folder} enthält andere Dateien und bleibt unverändert. Gib einen neuen oder leeren Ordner an.`,
  "site.cli.notAFolder": ({ folder }) => `${folder} ist eine Datei. Gib einen neuen oder leeren Ordner an.`,
  "site.cli.notBuilt": "Die Spielfeld-Seite ist noch nicht gebaut. Führ zuerst `npm run build` aus.",
  "site.cli.damaged": ({ file }) =>
    `${file} ist beschädigt, darum wurde nichts geschrieben. Kopiere die Datei von deinem Webserver zurück, oder lösche sie: Dann können vergangene Tage andere Rätsel bekommen.`,
  "site.cli.badUrl": ({ text }) => `„${text}“ ist keine Webadresse wie https://example.org/puzzles/`,
  "site.cli.written": ({ folder, count }) =>
    `${amount(count, "Datei", "Dateien")} nach ${folder} geschrieben. Leg diesen Ordner auf einen beliebigen Webserver mit https.`,
};
