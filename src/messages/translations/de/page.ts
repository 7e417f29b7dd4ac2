import { cellName } from "../../../shared/grid.ts";
import type { page as english } from "../../en/page.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { LEVELS, lineName, moveCount, number } from "./grammar.ts";

export const page: Translation<typeof english> = {
  "page.loading": "Wird geladen",
  "page.noLink": ({ kind }) =>
    `Gib in Discord /${kind} daily oder /resume ein und öffne den Link. So kommst du zu den heutigen Rätseln und deinen Spielen.`,
  "page.unreachable": "Ich erreiche den Server nicht. Prüfe deine Verbindung.",
  "page.moved":
    "Die Adresse des Bots hat sich vielleicht geändert. Mit /resume bekommst du in Discord einen neuen Link. Nicht gesendete Züge fehlen dort.",
  "page.outOfDate": "Diese Seite ist veraltet. Öffne sie neu, um das hier zu lesen.",
  "page.saving": "speichert …",
  "page.notSaved": "nicht gespeichert",
  "page.unsent": ({ count }) =>
    `${moveCount(count)} noch nicht gesendet. Spiel weiter: Das wird nachgeholt, sobald die Verbindung wieder steht.`,
  "page.movesWaiting":
    "Ich erreiche den Server nicht. Deine Züge bleiben erhalten und werden gesendet, sobald die Verbindung wieder da ist.",
  "page.hintOffline":
    "Für einen Tipp brauchst du eine Verbindung. Drück noch einmal „Tipp“, sobald sie wieder da ist.",
  "page.solveUnsent":
    "Deine Lösung ist noch nicht gesendet. Sie zählt, sobald die Verbindung wieder steht. Lass diese Seite also offen.",
  "page.home": "Alle Rätsel",
  "page.menu": "Regeln und Einstellungen",
  "page.close": "Schließen",
  "page.clock": "Spielzeit",
  "page.paused": "Pausiert",
  "page.redo": "Vor",
  "keypad.name": "Tastenfeld",
  "keypad.notes": "Notizen",
  "keypad.erase": "Löschen",
  "keypad.key": ({ symbol, left }) => `${symbol}, noch ${left}`,
  "keypad.choose": ({ cell }) => `Was gehört auf ${cellName(cell)}?`,
  "page.pencil": "Bleistift",
  "page.goBack": "Radieren",
  "page.keep": "Behalten",
  "page.trying":
    "Mit dem Bleistift probierst du eine Idee aus. Behalte sie danach oder radiere alles wieder weg.",
  "page.hint": "Tipp",
  "page.showMe": "Zeigen",
  "page.takeItBack": "Zurücknehmen",
  "page.goBackToCorrect": "Zurück vor den Fehler",
  "page.zoomIn": "Vergrößern",
  "page.zoomOut": "Verkleinern",
  "page.panning": "Zieh mit zwei Fingern oder scrolle, um das Spielfeld zu verschieben.",
  "page.gestures": ({ kind }, { controls }) => controls(kind).gestures,
  "page.keys": ({ kind }, { controls }) =>
    `${controls(kind).keys} Z macht rückgängig, Y stellt wieder her, H gibt einen Tipp, und C schaltet den Bleistift ein oder radiert.`,
  "page.showClock": "Uhr anzeigen",
  "page.showFaults": "Regelverstöße sofort anzeigen",
  "page.language": "Sprache",
  "page.languageAuto": "Automatisch",
  "page.appearance": "Design",
  "appearance.auto": "Automatisch",
  "appearance.light": "Hell",
  "appearance.dark": "Dunkel",
  "page.giveUpQuestion":
    "Du siehst die Lösung und bekommst für dieses Rätsel keine Punkte. Das lässt sich nicht rückgängig machen.",
  "page.giveUpYes": "Ja, aufgeben",
  "page.keepPlaying": "Weiterspielen",
  "page.gaveUp": "Du hast aufgegeben",
  "page.solutionShown": "Das Spielfeld zeigt jetzt die Lösung.",
  "page.next": ({ kind }, { title }) => `Weiter: ${title(kind)}`,
  "page.review": "Lösungsweg",
  "page.copy": "Ergebnis kopieren",
  "page.copied": "Kopiert. Du kannst es überall einfügen.",
  "page.shared": "In Discord geteilt.",
  "page.racers": "Im Rennen",
  "page.you": "Du",
  "page.rival": ({ number }) => `Gegner ${number}`,
  "page.racerGaveUp": "aufgegeben",
  "review.close": "Zum Ergebnis",
  "review.reasoning": "Schritte",
  "review.replay": "Verlauf",
  "review.keyStep": ({ step, steps }) => `Schlüsselschritt ${step} von ${steps}`,
  "review.all": ({ count }) => (count === 1 ? "Den Schritt zeigen" : `Alle ${number(count)} Schritte zeigen`),
  "review.keyOnly": "Nur Schlüsselschritte zeigen",
  "review.play": "Abspielen",
  "review.pause": "Pause",
  "review.move": ({ move, moves, time }) => `Zug ${move} von ${moves}, bei ${time}`,
  "review.longestPause": ({ time, move }) => `Längste Pause: ${time}, vor Zug ${move}`,
  "home.subtitle": ({ number, level }) => `#${number} · ${LEVELS[level]}`,
  "home.state": ({ state }) =>
    ({ new: "Spielen", begun: "Fortsetzen", solved: "Gelöst", "gave up": "Aufgegeben" })[state],
  "home.solvedCount": ({ solved, count }) => `${solved} von ${count} gelöst`,
  "home.unfinished": "Angefangen",
  "home.more": "Noch mehr Rätsel",
  "home.playedOn": ({ date }) => `Zuletzt gespielt: ${date}`,
  "home.practice": "Üben",
  "home.aboutReading":
    "Du hängst bei einem Rätsel aus Zeitung oder App fest? Mach ein Foto und hol dir einen Tipp.",
  "home.aboutLearning": "Kurze Lektionen, die dich schneller machen.",
  "home.aboutTogether": "Ein Spielfeld für alle hier.",
  "home.aboutPractice": "Neue Rätsel in jeder Größe und Stufe.",
  "home.archive": "Archiv",
  "home.days": "Tage",
  "home.fromCode": "Code eingeben",
  "home.puzzle": "Rätsel",
  "home.size": "Größe",
  "home.level": "Stufe",
  "home.code": "Code oder Zeilen",
  "home.play": "Spielen",
  "cell.withFlags": ({ contents, isHinted, isFaulty }) =>
    facts(contents, isHinted && "Teil des Tipps", isFaulty && "verletzt eine Regel"),
  "cell.counts": "Randzahlen",
  "cell.count": ({ line, wanted, state }) =>
    facts(
      `${lineName(line)} braucht ${wanted}`,
      state === "met" && "erfüllt",
      state === "over" && "zu viele",
    ),
};
