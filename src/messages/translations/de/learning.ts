import { cellName } from "../../../shared/grid.ts";
import type { learning as english } from "../../en/learning.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const learning: Translation<typeof english> = {
  "learn.title": "Lernen",
  "learn.intro":
    "Zu jeder Technik gibt es eine kurze Lektion und endlos Übungen. Punkte gibt es dafür nicht.",
  "learn.back": "Zurück",
  "learn.lesson": "Lektion",
  "learn.drill": "Übung",
  "learn.drillOf": ({ technique }, { techniqueName }) => `Üben: ${techniqueName(technique)}`,
  "learn.lessonOn": ({ technique }, { techniqueName }) => `Lektion: ${techniqueName(technique)}`,
  "learn.howTo": "So wird gespielt",
  "learn.fillLit": "Markiere ein fest umrandetes Feld und drück auf Prüfen.",
  "learn.drawOn": "Zeichne den Weg richtig weiter und drück auf Prüfen.",
  "learn.findOne": "Setz eine Markierung, die daraus folgt, und drück auf Prüfen.",
  "learn.check": "Prüfen",
  "learn.clear": "Löschen",
  "learn.right": "Richtig!",
  "learn.wrong": "Nicht ganz.",
  "learn.unproven": "Das ist kein Fehler, folgt aber noch nicht aus dieser Technik. Sieh noch einmal hin.",
  "learn.unmarked": "Setz zuerst eine Markierung.",
  "learn.tryAgain": "Noch einmal",
  "learn.next": "Weiter",
  "learn.nextLesson": "Nächste Lektion",
  "learn.drillIt": "Üben",
  "learn.inARow": ({ count }) => `${count} in Folge richtig`,
  "learn.noDrill": "Für diese Technik hat sich keine Stellung gefunden. Versuch es noch einmal.",
  "learn.noSuchTechnique": ({ kind, text, techniques }, { title }) =>
    `${title(kind)} hat keine Lektion zu „${text}“. Zur Wahl stehen: ${techniques.join(", ")}.`,
  "learn.earlier": "Voriger Teil der Begründung",
  "learn.later": "Nächster Teil der Begründung",
  "learn.whatGoesIn": ({ cell }) => `Was gehört auf ${cellName(cell)}?`,
  "learn.whichWay": "Wo geht der Weg weiter?",
  "learn.choose": "Technik wählen",
  "learn.choosePuzzle": "Wähle ein Rätsel.",
  "learn.onBoard": "Im Browser öffnen",
  "learn.weakest": "Üben, was dich aufhielt",
  "learn.command": "Eine Lösungstechnik lernen und üben",
  "learn.commandPuzzle": "Welches Rätsel",
  "learn.commandTechnique": "Welche Technik",
  "run.title": "Drei-Minuten-Lauf",
  "run.rules":
    "Setz auf jedem Brett eine richtige Markierung. Es wird schwerer, und nach drei Fehlern ist Schluss.",
  "run.score": ({ score }) => `Treffer: ${score}`,
  "run.mistakes": ({ count, max }) => `${count} von ${max} Fehlern`,
  "run.best": ({ score }) => `Bester Lauf: ${score}`,
  "run.newBest": "Dein bester Lauf!",
  "run.outOfLives": "Das war dein dritter Fehler.",
  "run.start": "Start",
  "run.again": "Neuer Lauf",
  "progress.title": "Dein Fortschritt",
  "progress.none": "Löse ein paar Rätsel, dann erscheinen hier deine Zeiten.",
  "progress.times": ({ weeks }) =>
    `Deine typische Zeit pro Woche, in den letzten ${weeks} Wochen. Niedriger ist schneller.`,
  "progress.stumbles": "Was dich aufhält",
  "progress.cost": ({ hints, pauses, time }) =>
    [
      hints > 0 && amount(hints, "Tipp", "Tipps"),
      pauses > 0 && `${amount(pauses, "lange Pause", "lange Pausen")} (${time})`,
    ]
      .filter(Boolean)
      .join(" · "),
  "cli.help.drill": "Techniken auflisten oder Stellungen erzeugen, die eine verlangen",
  "cli.help.drillTechnique": "wie in der Liste genannt",
  "learn.unknownTechnique": ({ text }) =>
    `Kein Rätsel hat eine Lektion zu „${text}“. Wähle ein Rätsel, um seine Techniken zu sehen.`,
};
