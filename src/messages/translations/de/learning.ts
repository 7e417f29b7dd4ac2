import { cellName } from "../../../shared/grid.ts";
import type { learning as english } from "../../en/learning.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const learning: Translation<typeof english> = {
  "learn.title": "Lernen",
  "learn.intro":
    "Zu jeder Technik gibt es eine kurze Lektion und Training, so viel du willst. Punkte gibt es dafür nicht.",
  "learn.back": "Zurück",
  "learn.lesson": "Lektion",
  "learn.drill": "Training",
  "learn.drillOf": ({ technique }, { techniqueName }) => `Training: ${techniqueName(technique)}`,
  "learn.lessonOn": ({ technique }, { techniqueName }) => `Lektion: ${techniqueName(technique)}`,
  "learn.howTo": "So geht’s",
  "learn.fillLit": "Fülle ein Feld mit durchgezogenem Rand und drück „Prüfen“.",
  "learn.drawOn": "Zeichne den Weg richtig weiter und drück „Prüfen“.",
  "learn.findOne": "Trag etwas ein, das logisch folgt, und drück „Prüfen“.",
  "learn.check": "Prüfen",
  "learn.clear": "Löschen",
  "learn.right": "Richtig!",
  "learn.wrong": "Nicht ganz.",
  "learn.unproven": "Das ist kein Fehler, folgt aber noch nicht aus dieser Technik. Sieh noch einmal hin.",
  "learn.unmarked": "Trag zuerst etwas ins Spielfeld ein.",
  "learn.tryAgain": "Noch einmal",
  "learn.next": "Weiter",
  "learn.nextLesson": "Nächste Lektion",
  "learn.drillIt": "Training",
  "learn.inARow": ({ count }) => `${count} in Folge richtig`,
  "learn.noDrill": "Zu dieser Technik habe ich keine Aufgabe gefunden. Versuch es noch einmal.",
  "learn.noSuchTechnique": ({ kind, text, techniques }, { title }) =>
    `${title(kind)} hat keine Lektion zu „${text}“. Zur Wahl stehen: ${techniques.join(", ")}.`,
  "learn.earlier": "Voriger Teil der Begründung",
  "learn.later": "Nächster Teil der Begründung",
  "learn.whatGoesIn": ({ cell }) => `Was gehört auf ${cellName(cell)}?`,
  "learn.whichWay": "Wo geht der Weg weiter?",
  "learn.choose": "Technik wählen",
  "learn.choosePuzzle": "Wähle ein Rätsel.",
  "learn.onBoard": "Im Browser öffnen",
  "learn.weakest": "Schwächen trainieren",
  "learn.command": "Eine Lösungstechnik lernen und trainieren",
  "learn.commandPuzzle": "Welches Rätsel",
  "learn.commandTechnique": "Welche Technik",
  "run.title": "3-Minuten-Sprint",
  "run.rules":
    "Finde auf jedem Spielfeld einen richtigen Zug. Es wird immer schwerer, und nach drei Fehlern ist Schluss.",
  "run.score": ({ score }) => `Treffer: ${score}`,
  "run.mistakes": ({ count, max }) => `${count} von ${max} Fehlern`,
  "run.best": ({ score }) => `Rekord: ${score}`,
  "run.newBest": "Neuer Rekord!",
  "run.outOfLives": "Das war dein dritter Fehler.",
  "run.start": "Start",
  "run.again": "Nochmal",
  "progress.title": "Dein Fortschritt",
  "progress.none": "Löse ein paar Rätsel, dann erscheinen hier deine Zeiten.",
  "progress.times": ({ weeks }) =>
    `Deine übliche Zeit je Woche, für die letzten ${weeks} Wochen. Je niedriger, desto schneller.`,
  "progress.stumbles": "Was dich aufhält",
  "progress.cost": ({ hints, pauses, time }) =>
    [
      hints > 0 && amount(hints, "Tipp", "Tipps"),
      pauses > 0 && `${amount(pauses, "lange Pause", "lange Pausen")} (${time})`,
    ]
      .filter(Boolean)
      .join(" · "),
  "cli.help.drill": "Techniken auflisten oder Aufgaben zu einer Technik erstellen",
  "cli.help.drillTechnique": "wie in der Liste genannt",
  "learn.unknownTechnique": ({ text }) =>
    `Kein Rätsel hat eine Lektion zu „${text}“. Wähle ein Rätsel, um seine Techniken zu sehen.`,
};
