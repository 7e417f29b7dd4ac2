import { cellName, sizeName } from "../../../shared/grid.ts";
import type { together as english } from "../../en/together.ts";
import type { Translation } from "../../message.ts";
import { amount, list, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const together: Translation<typeof english> = {
  "command.together": ({ kind }, { noun }) => `Ein ${noun(kind)} gemeinsam mit Freunden lösen`,
  "name.together": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} im Team`,
  "together.seated": ({ players }) => `Dabei: ${list(players)}`,
  "together.nobody": "Gerade spielt niemand mit.",
  "together.rules": ({ max }) =>
    `Bis zu ${max} von euch lösen gemeinsam ein Rätsel. Ihr könnt jederzeit ein- und aussteigen. Keine Punkte.`,
  "together.solved": ({ time }) => `Gemeinsam gelöst in ${time}`,
  "together.gaveUp": "Dieses Rätsel wurde aufgegeben. Das Spielfeld zeigt die Lösung.",
  "together.givenUp": "Aufgegeben",
  "together.cells": ({ count }) => `${amount(count, "Feld", "Felder")}`,
  "together.more": ({ count }) => `und ${number(count)} weitere`,
  "together.someone": "Jemand",
  "together.again": "Noch eins",
  "together.joinNext": "Zur nächsten Runde",
  "together.left":
    "Du hast die Runde verlassen. Deine Einträge bleiben, und mit „Mitmachen“ kommst du zurück.",
  "together.opening":
    "Alle, die mitmachen, spielen auf diesem Spielfeld. Der Link ist nur für dich und gilt einen Tag lang.",
  "together.start": "Du teilst dieses Spielfeld mit allen, die mitmachen. Drück „Start“, um es zu sehen.",
  "together.calls": ({ player, cell }) => `${player} sagt: Schau dir ${cellName(cell)} an.`,
  "together.youCall": ({ cell }) => `Du zeigst den anderen ${cellName(cell)}.`,
  "together.justMarked": ({ cell }) =>
    `Seit deinem letzten Zug hat jemand etwas in ${cellName(cell)} eingetragen. Tippe noch einmal darauf, um es zu ändern.`,
  "together.proposes": ({ player, action }) =>
    `${player} möchte ${action === "restart" ? "das Spielfeld leeren und neu anfangen" : "aufgeben und die Lösung sehen"}.`,
  "together.waiting": ({ action }) =>
    `Du möchtest ${action === "restart" ? "neu anfangen" : "aufgeben"}. Dafür muss noch jemand zustimmen.`,
  "together.refused": ({ player }) => `${player} möchte weiterspielen.`,
  "together.tooLate": "Diese Frage ist schon geklärt oder abgelaufen.",
  "together.giveUpQuestion": "Aufgeben und die Lösung sehen? Damit endet das Spiel für alle.",
  "together.needsYes": "Noch jemand muss zustimmen.",
  "together.answer": "Antworten",
  "together.withdraw": "Doch nicht",
  "together.players": "Mitspielende",
  "together.gestures": "Halte ein Feld gedrückt, um es den anderen zu zeigen.",
  "together.keys": "L zeigt den anderen das Feld.",
  "together.markedBy": ({ contents, player }) => `${contents} (${player})`,
  "together.leave": "Runde verlassen",
  "together.begin": "Gemeinsam lösen",
  "together.invite": "Einladen",
  "together.inviteFailed":
    "Discord lässt dich hier niemanden einladen. Alle in diesem Chat können der Aktivität trotzdem beitreten.",
  "together.onePath":
    "Dieses Rätsel besteht aus einem einzigen Weg, den nur eine Person zeichnen kann. Versuch es mit einem Rennen.",
  "together.needsPlayers":
    "Zum gemeinsamen Lösen brauchst du Mitspielende. Starte auf einem Server oder in einem Gruppenchat.",
  "together.wouldBePrivate": `Hier könnte niemand sonst die Einladung sehen, ${NO_EXTERNAL_APPS}`,
  "together.full": ({ max }) =>
    `In dieser Runde sind alle ${max} Plätze belegt. Versuch es wieder, wenn jemand gegangen ist.`,
  "together.notJoined": "Du bist in dieser Runde nicht dabei.",
  "together.hasLeft":
    "Du bist in dieser Runde nicht mehr dabei. Mit „Mitmachen“ in der Einladung kommst du zurück.",
  "together.over": "Dieses Spiel ist vorbei. „Noch eins“ in der Einladung startet ein neues.",
  "together.gone": "Diese Runde ist abgelaufen. Starte eine neue mit dem Befehl „together“ eines Rätsels.",
  "together.tooMany": ({ max }) =>
    `In 24 Stunden kannst du ${number(max)} gemeinsame Runden starten. Bei anderen kannst du weiter mitmachen.`,
  "held.seats": ({ max }) =>
    `Du hast in 30 Tagen ${number(max)} gemeinsame Runden gespielt, und mehr speichere ich nicht. Versuch es an einem anderen Tag wieder.`,
};
