import { cellName, sizeName } from "../../../shared/grid.ts";
import type { together as english } from "../../en/together.ts";
import type { Translation } from "../../message.ts";
import { amount, list, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const together: Translation<typeof english> = {
  "command.together": ({ kind }, { noun }) => `Ein ${noun(kind)} gemeinsam mit Freunden lösen`,
  "name.together": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} im Team`,
  "together.seated": ({ players }) => `Am Brett: ${list(players)}`,
  "together.nobody": "Gerade ist niemand am Brett.",
  "together.rules": ({ max }) =>
    `Bis zu ${max} von euch füllen ein Brett und können kommen und gehen. Keine Punkte.`,
  "together.solved": ({ time }) => `Gemeinsam gelöst in ${time}`,
  "together.gaveUp": "Dieses Rätsel wurde aufgegeben. Das Brett zeigt die Lösung.",
  "together.givenUp": "Aufgegeben",
  "together.cells": ({ count }) => `${amount(count, "Feld", "Felder")}`,
  "together.more": ({ count }) => `und ${number(count)} weitere`,
  "together.someone": "Jemand",
  "together.again": "Noch eins",
  "together.joinNext": "Zum nächsten Brett",
  "together.left":
    "Du hast das Brett verlassen. Deine Einträge bleiben, und mit „Mitmachen“ kommst du zurück.",
  "together.opening":
    "Alle, die mitmachen, spielen auf diesem Brett. Der Link ist nur für dich und gilt einen Tag lang.",
  "together.start": "Du teilst dieses Brett mit allen, die mitmachen. „Start“ zeigt es dir.",
  "together.calls": ({ player, cell }) => `${player} sagt: Schau dir ${cellName(cell)} an.`,
  "together.youCall": ({ cell }) => `Du zeigst den anderen ${cellName(cell)}.`,
  "together.justMarked": ({ cell }) =>
    `Seit deinem letzten Zug hat jemand etwas in ${cellName(cell)} eingetragen. Tippe noch einmal darauf, um es zu ändern.`,
  "together.proposes": ({ player, action }) =>
    `${player} möchte ${action === "restart" ? "das Brett leeren und neu anfangen" : "aufgeben und die Lösung sehen"}.`,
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
  "together.leave": "Dieses Brett verlassen",
  "together.begin": "Gemeinsam lösen",
  "together.invite": "Einladen",
  "together.inviteFailed":
    "Discord lässt dich hier niemanden einladen. Alle in diesem Chat können der Aktivität trotzdem beitreten.",
  "together.onePath":
    "Dieses Rätsel ist ein einziger Weg, da ist nur Platz für eine Hand. Versuch es mit einem Rennen.",
  "together.needsPlayers":
    "Zum gemeinsamen Lösen braucht es andere. Starte auf einem Server oder in einem Gruppenchat.",
  "together.wouldBePrivate": `Hier könnte niemand sonst die Einladung sehen, ${NO_EXTERNAL_APPS}`,
  "together.full": ({ max }) =>
    `An diesem Brett sind alle ${max} Plätze belegt. Versuch es wieder, wenn jemand gegangen ist.`,
  "together.notJoined": "Du bist nicht an diesem Brett.",
  "together.hasLeft":
    "Du bist nicht mehr an diesem Brett. Mit „Mitmachen“ in der Einladung kommst du zurück.",
  "together.over": "Dieses Spiel ist vorbei. „Noch eins“ in der Einladung startet ein neues.",
  "together.gone": "Dieses Brett ist zu alt. Starte mit dem Befehl together eines Rätsels ein neues.",
  "together.tooMany": ({ max }) =>
    `In 24 Stunden kannst du ${number(max)} gemeinsame Bretter starten. Bei anderen kannst du weiter mitmachen.`,
  "held.seats": ({ max }) =>
    `Du warst in 30 Tagen an ${number(max)} gemeinsamen Brettern, und mehr speichere ich nicht. Versuch es an einem anderen Tag wieder.`,
};
