import { sizeName } from "../../../shared/grid.ts";
import type { game as english } from "../../en/game.ts";
import type { Translation } from "../../message.ts";
import { dateFormat, dateWithYear, dayAndMonth, list, longDate, monthAndYear, number } from "./grammar.ts";

const dateInDigits = dateFormat({ day: "numeric", month: "numeric", year: "numeric" });

export const game: Translation<typeof english> = {
  "flood.slowDown":
    "Das geht mir etwas zu schnell. Bitte warte ein paar Sekunden und versuch es noch einmal.",
  "pool.busy": "Ich sitze gerade an sehr vielen Rätseln. Bitte versuch es gleich noch einmal.",
  "pool.tooOpen": "Dieses Rätsel hat zu wenige Vorgaben, um es schnell zu lösen. Prüfe, ob eine fehlt.",
  "date.unreadable": ({ text, example, number }) =>
    `„${text}“ verstehe ich nicht als Datum. Versuch es mit ${dateInDigits(example)}, ${dayAndMonth(example)}, gestern oder #${number}.`,
  "date.tooEarly": ({ first }) => `Das erste Tagesrätsel gab es am ${dateWithYear(first)}.`,
  "date.tooLate": ({ last }) => `Der Kalender endet am ${dateWithYear(last)}.`,
  "when.unreadable": ({ text, example }) =>
    `„${text}“ verstehe ich nicht als Tag, Woche, Monat oder Zeitraum. Versuch es mit „gestern“, „${dayAndMonth(example)}“, „letzte Woche“, „${monthAndYear(example)}“ oder „4. bis 10. Januar“.`,
  "when.inFuture": ({ today }) => `Das liegt noch in der Zukunft. Hier ist heute ${longDate(today)}.`,
  "time.unreadable": ({ text }) =>
    `„${text}“ verstehe ich nicht als Uhrzeit. Versuch es mit 9, 9 Uhr, 09:00 oder 21.30.`,
  "zone.unknown": ({ text }) =>
    `Die Zeitzone „${text}“ kenne ich nicht. Gib eine Stadt ein und wähle aus der Liste, etwa Europe/Berlin.`,
  "size.tooBigForChat": ({ size, max }) =>
    `${sizeName(size)} ist zu groß für Discord, dort geht höchstens ${max}x${max}.`,
  "daily.inFuture": ({ today }) =>
    `Dieses Rätsel liegt noch in der Zukunft. Hier ist heute ${longDate(today)}.`,
  "held.games": ({ max }) =>
    `Du hast ${number(max)} angefangene Spiele, und mehr speichere ich nicht. Beende erst eines oder gib es auf: /resume listet sie auf.`,
  "held.races": ({ max }) =>
    `Du hast in 30 Tagen an ${number(max)} Rennen teilgenommen, und mehr speichere ich nicht. Versuch es an einem anderen Tag wieder.`,
  "held.challenges": ({ max }) =>
    `Du hast in 30 Tagen ${number(max)} Challenges gespielt, und mehr speichere ich nicht. Versuch es an einem anderen Tag wieder.`,

  "attempt.gone": "Dieses Spiel ist nicht mehr gespeichert. Starte mit dem Befehl des Rätsels ein neues.",
  "attempt.notYours": "Dieses Spiel gehört jemand anderem.",
  "attempt.cannotPause": "Hier zählt deine Zeit gegen andere, darum gibt es keine Pause.",
  "hint.boardChanged":
    "Das Spielfeld hat sich geändert, während ich überlegt habe. Drück noch einmal „Tipp“.",
  "hint.stillOpen":
    "Ich sehe keinen neuen Fehler, und dieser Tipp gilt noch. Das hat dich also nichts gekostet.",
  "hint.removesRight": ({ count }) =>
    `Dabei ${count === 1 ? "verschwindet auch ein richtiger Eintrag, den" : `verschwinden auch ${count} richtige Einträge, die`} du seitdem gemacht hast.`,
  "hint.wrongHere": "Das ist falsch. Hier siehst du, warum.",
  "hint.removesAll": "Dabei verschwindet alles, was du seitdem eingetragen hast, auch Richtiges.",
  "hint.none": "Von hier aus finde ich keinen Tipp, das hat dich also nichts gekostet.",
  "share.notSolved": "Teilen kannst du erst, wenn du das Rätsel gelöst hast.",
  "share.already": "Das hast du hier schon geteilt.",
  "share.alreadyInThread": "Das hast du schon im Thread des Tages geteilt.",
  "submit.unknownPuzzle":
    "Ich weiß nicht, welches Rätsel du meinst. Wähle eines aus der Liste oder gib sein Datum oder seinen Code an.",
  "submit.tooLikeLive":
    "Das sieht nach einem Rätsel aus, das andere noch spielen. Lass den Code weg, um deine Antwort abzugeben.",
  "solve.mayHaveSeveral":
    "Dieses Rätsel hat vielleicht mehrere Lösungen. Jede, die die Regeln einhält, zählt.",
  "race.begun": "Dieses Rennen hat schon begonnen.",
  "race.over": "Dieses Rennen ist vorbei.",
  "race.full": ({ max }) => `Dieses Rennen ist voll, alle ${max} Plätze sind belegt.`,
  "race.notJoined": "Du bist bei diesem Rennen nicht dabei.",
  "race.notEntrant": "Du bist bei diesem Rennen nicht dabei. Eröffne das nächste mit dem Befehl „race“.",
  "race.onlyHost": "Nur der Host kann das Rennen starten.",
  "race.needsTwo": "Zu einem Rennen gehören mindestens zwei. Bitte jemanden, „Mitmachen“ zu drücken.",
  "setup.needed": "Dieser Server hat noch keinen täglichen Post. Wähle mit /dailygrid setup einen Kanal.",
  "setup.unknownPuzzle": ({ text, names }, { title }) =>
    `Ein Rätsel namens „${text}“ kenne ich nicht. Wähle aus ${list(names.map(title))} oder schreib „alle“.`,
  "post.dayEnded": "Der Tag war vorbei, bevor der Post gesendet werden konnte.",
  "post.removed": "Ich war vom Server entfernt worden.",
  "post.stopped": "Der tägliche Post wurde vor dem Senden gestoppt.",
  "post.noChannel": "Es ist kein Kanal festgelegt.",
  "post.channelGone": "Den Kanal gibt es nicht mehr. Wähle mit /dailygrid setup einen anderen.",
  "post.deleted": "Der Post wurde gelöscht. /dailygrid post sendet ihn erneut.",
  "post.noAccess": "Ich kann den Kanal nicht sehen. Gib mir dort die Berechtigung „Kanal anzeigen“.",
  "post.noPermission":
    "Mir fehlt eine Berechtigung im Kanal. Ich brauche „Kanal anzeigen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“.",
  "post.noThread":
    "Ich konnte den Thread nicht erstellen. Prüfe, ob ich dort die Berechtigung „Öffentliche Threads erstellen“ habe.",
  "post.noForumPermission":
    "Mir fehlt eine Berechtigung im Forum. Ich brauche „Kanal anzeigen“, „Posts erstellen“, „Links einbetten“ und „Dateien anhängen“, für Moderatoren-Tags auch „Threads verwalten“.",
  "post.noThreadPermission":
    "Mir fehlt eine Berechtigung im Kanal des Threads. Ich brauche „Kanal anzeigen“, „Nachrichten in Threads senden“, „Links einbetten“ und „Dateien anhängen“.",
  "post.threadLocked":
    "Der Thread ist gesperrt. Entsperre ihn oder wähle mit /dailygrid setup einen anderen Kanal.",
  "post.needsTag": "Das Forum verlangt ein Forum-Tag. Wähle eines mit /dailygrid setup.",
  "post.noAnswer": "Discord hat nicht geantwortet, oder ich konnte den Post nicht vorbereiten.",
  "post.refused": ({ code }) => `Discord hat den Post mit Fehler ${code} abgelehnt.`,
};
