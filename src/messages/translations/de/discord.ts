import { cellName, sizeName } from "../../../shared/grid.ts";
import type { discord as english } from "../../en/discord.ts";
import type { Translation } from "../../message.ts";
import {
  amount,
  dateWithYear,
  dayAndMonth,
  dayCount,
  LEVELS,
  list,
  longDate,
  moveCount,
  NO_EXTERNAL_APPS,
  number,
  percentage,
  pointCount,
} from "./grammar.ts";

const hintCount = (count: number): string => amount(count, "Tipp", "Tipps");
const streak = ({ days }: { days: number }): string => `🔥 ${dayCount(days)} in Serie`;
const inTime = (time: string | undefined): string => (time ? ` in ${time}` : "");

export const discord: Translation<typeof english> = {
  "reply.apology":
    "Tut mir leid, das hat gerade nicht geklappt. Deine bisherigen Züge und Punkte sind sicher. Bitte versuch es gleich noch einmal.",
  "reply.unknownButton":
    "Dieser Button oder dieses Menü ist abgelaufen. Führ den Befehl noch einmal aus. Mit /resume findest du deine Spiele, mit /help alle Befehle.",
  "reply.unknownCommand": "Diesen Befehl kenne ich nicht.",
  "reply.onlyInGuild": "Das geht nur auf einem Server, zu dem ich hinzugefügt wurde.",
  "reply.botNotAdded":
    "Dieser Server hat meine Befehle, aber ich bin kein Mitglied. Deshalb gibt es hier keinen täglichen Post und keine Rangliste. Wer die Berechtigung „Server verwalten“ hat, kann mich mit diesem Link hinzufügen:",
  "reply.formTooLate": "Das Öffnen hat zu lange gedauert. Bitte drück noch einmal.",
  "amount.number": ({ count }) => number(count),
  "amount.points": ({ points }) => pointCount(points),
  "amount.moves": ({ count }) => moveCount(count),
  "amount.hints": ({ count }) => hintCount(count),
  "amount.wrongAnswers": ({ count }) => amount(count, "falsche Antwort", "falsche Antworten"),
  "amount.freezes": ({ count }) => `${number(count)} Joker`,
  "amount.streak": streak,
  "name.daily": ({ kind, number }, { title }) => `${title(kind)} #${number}`,
  "name.practice": ({ kind, size }, { title }) => `${title(kind)}-Übung ${sizeName(size)}`,
  "name.loaded": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} aus einem Code`,
  "name.race": ({ kind, size }, { title }) => `${title(kind)}-Rennen ${sizeName(size)}`,
  "button.play": ({ kind }, { title }) => `${title(kind)} spielen`,
  "button.playToday": "Rätsel von heute",
  "button.openClosed": "Ohne Punkte öffnen",
  "button.openBoard": "Spielfeld öffnen",
  "button.openMyBoard": "Mein Spielfeld",
  "button.newPuzzle": ({ kind }, { noun }) => `Neues ${noun(kind)}`,
  "button.share": "Teilen",
  "button.copy": "Kopieren",
  "button.review": "Lösungsweg",
  "button.previous": "Zurück",
  "button.next": "Weiter",
  "button.join": "Mitmachen",
  "button.leave": "Verlassen",
  "button.start": "Start",
  "button.refresh": "Aktualisieren",
  "board.noPoints": "keine Punkte",
  "board.closedDaily": ({ date }) => `${dateWithYear(date)}, hier ohne Punkte`,
  "board.pointsUntil": ({ points, time }) => `${pointCount(points)} bis ${time}`,
  "opening.note": "Die Zeit läuft. Der Link ist nur für dich und gilt einen Tag lang.",
  "opening.boardAway":
    "Das Spielfeld ist gerade nicht erreichbar. Mit /resume oder dem Befehl eines Rätsels spielst du hier mit Buttons.",
  "opening.usePad": "Hier mit Buttons spielen",
  "pad.undo": "Zurück",
  "pad.type": "Eingabe",
  "pad.more": "Mehr",
  "pad.hint": ({ cost }) => `Tipp (−${cost} Pkt.)`,
  "pad.hintInRace": ({ seconds }) => `Tipp (+${seconds} s)`,
  "pad.hintAgain": "Tipp erneut",
  "pad.showHint": "Zeigen",
  "pad.takeBack": "Entfernen",
  "pad.goBack": "Zurückgehen",
  "pad.trialNote": "Nummerierte Einträge sind nur zum Ausprobieren.",
  "pad.arrows": "Mit den Pfeilen verschiebst du das Tastenfeld zu anderen Feldern.",
  "pad.given": ({ cell }) => `${cellName(cell)} ist vorgegeben und lässt sich nicht ändern.`,
  "pad.cancel": "Abbrechen",
  "pad.restarted": "Das Spielfeld ist geleert. „Zurück“ stellt alles wieder her.",
  "pad.freeHint": "Gratistipp",
  "pad.back": "Zum Spielfeld",
  "pad.restart": "Neustart",
  "pad.restartQuestion":
    "**Spielfeld leeren und von vorn anfangen?** Mit „Zurück“ holst du alles wieder. Die Zeit läuft weiter, und genutzte Tipps zählen weiterhin.",
  "pad.restartYes": "Ja, neu starten",
  "pad.giveUp": "Aufgeben",
  "pad.giveUpQuestion":
    "**Aufgeben und die Lösung ansehen?** Für dieses Rätsel bekommst du dann keine Punkte.",
  "pad.giveUpYes": "Ja, aufgeben",
  "pad.startsAt": ({ cell }) => `Das Tastenfeld beginnt bei ${cellName(cell)}.`,
  "pad.formLabel": "Dein Spielfeld",
  "pad.formHelp": ({ moves }) => `Bearbeite den Text oder ersetze ihn durch Züge wie ${moves}`,
  "pad.typingKept": ({ problem }) =>
    `${problem} Dein Text bleibt erhalten: Drück „Eingabe“, um ihn zu korrigieren.`,
  "pad.formHelpKept":
    "Das war deine letzte Eingabe. Korrigiere sie oder sende sie leer ab, um beim Spielstand zu beginnen.",
  "pad.typingDropped": "Dein Text ist verworfen, und „Eingabe“ zeigt wieder das Spielfeld.",
  "pad.nothingChanged": "Das hat auf dem Spielfeld nichts geändert.",
  "result.solved": ({ time }) => `Gelöst${inTime(time)}`,
  "result.tooQuick":
    "So schnell kann niemand das Spielfeld ausfüllen, deshalb wird keine Zeit gewertet. Deine Punkte behältst du trotzdem.",
  "result.fasterToday": ({ percent }) =>
    `Du warst heute schneller als ${percentage(percent)} der anderen hier.`,
  "result.fasterThatDay": ({ percent }) =>
    `Du warst an dem Tag schneller als ${percentage(percent)} der anderen hier.`,
  "result.gaveUp": "Du hast aufgegeben, deshalb gibt es keine Punkte.",
  "result.gaveUpShown": "Du hast aufgegeben, deshalb gibt es keine Punkte. Hier ist die Lösung.",
  "result.noPoints": ({ mode, side, perDay }) =>
    ({
      daily: "Keine Punkte: Ein Tagesrätsel zählt nur an seinem Tag und nur beim ersten Versuch.",
      practice: `Keine Punkte: Übungen zählen ab ${side}x${side}, ohne Tipps und ${perDay}-mal am Tag.`,
      loaded: "Rätsel aus einem Code bringen keine Punkte.",
      challenge: "Challenges bringen keine Punkte.",
      race: "Rennen bringen keine Punkte.",
      together: "Gemeinsame Rätsel bringen keine Punkte.",
    })[mode],
  "result.arithmetic": (sum) =>
    [
      `${sum.base} für ${sum.level ? `das Tagesrätsel (${LEVELS[sum.level]})` : "die Übung"}`,
      sum.hintCost > 0 && `− ${sum.hintCost} für ${hintCount(sum.hints)}`,
      sum.wrongCost > 0 &&
        `− ${sum.wrongCost} für ${amount(sum.wrongAnswers, "falsche Antwort", "falsche Antworten")}`,
      sum.streakBonus > 0 && `+ ${sum.streakBonus} für deine Serie`,
    ]
      .filter(Boolean)
      .join(" "),
  "share.solved": ({ player, puzzle, time }) => `${player} hat **${puzzle}**${inTime(time)} gelöst`,
  "share.text": (solve) =>
    [
      `${solve.emoji} ${solve.puzzle}${inTime(solve.time) || " gelöst"}`,
      solve.line,
      `${solve.hints > 0 ? hintCount(solve.hints) : "Ohne Tipps"}${solve.streak > 0 ? ` · ${streak({ days: solve.streak })}` : ""}`,
    ].join("\n"),
  "share.howToCopy":
    "Halte den Text oben gedrückt und wähle „Text kopieren“. Am Computer markierst du ihn einfach.",
  "share.inThread": ({ thread }) => `Dein Ergebnis steht im Thread des Tages: ${thread}`,
  "share.flawless": "fehlerfrei",
  "share.refused":
    "In diesem Kanal kann ich nicht schreiben. Öffne das Rätsel in Discord und drück dort „Teilen“.",
  "share.nowhere":
    "Dieser Link stammt von keinem Server. Öffne das Rätsel in Discord und drück dort „Teilen“.",
  "review.back": "Zu meinem Ergebnis",
  "review.notFinished": "Den Lösungsweg siehst du, sobald du das Rätsel gelöst oder aufgegeben hast.",
  "review.noSteps": "Für dieses Rätsel kann ich keine Schritte zeigen.",
  "submit.wrong": ({ puzzle }) => `❌ Das ist keine Lösung für **${puzzle}**.`,
  "submit.incomplete": ({ puzzle }) => `Diese Antwort für **${puzzle}** ist noch nicht vollständig.`,
  "submit.unreadable": ({ puzzle }) => `Das konnte ich nicht als Antwort für **${puzzle}** lesen.`,
  "submit.finishedAlready": ({ puzzle, gaveUp }) =>
    `Das ist die richtige Antwort für **${puzzle}**, aber du hattest ${gaveUp ? "schon aufgegeben" : "das Rätsel schon gelöst"}. Es ändert sich also nichts.`,
  "submit.ambiguous": ({ puzzles }) =>
    `Das löst keines deiner Rätsel, und ich weiß nicht, ob es für ${list(
      puzzles.map((puzzle) => `**${puzzle}**`),
      "oder",
    )} gedacht ist. Um den Fehler zu erfahren, sende es noch einmal und wähle eines unter \`puzzle\`, oder öffne das Spielfeld.`,
  "submit.cost": ({ points }) => `Das hat ${points > 0 ? pointCount(points) : "nichts"} gekostet.`,
  "solve.puzzle": "Rätsel",
  "solve.solution": "Lösung",
  "solve.oneSolution": "Eine Lösung",
  "solve.another": "Eine andere",
  "solve.showSteps": ({ count }) => (count === 1 ? "Den Schritt zeigen" : `Alle ${number(count)} Schritte`),
  "solve.showKeySteps": ({ count }) =>
    count > 1 ? `Die ${count} Schlüsselschritte` : "Der Schlüsselschritt",
  "solve.keySteps": ({ techniques }, { techniqueName }) =>
    `Mit diesen Techniken knackst du es: ${list(techniques.map((technique) => `**${techniqueName(technique)}**`))}.`,
  "solve.keyStep": ({ step, steps }) => `Schlüsselschritt ${step} von ${steps}`,
  "solve.step": ({ step, steps }) => `Schritt ${step} von ${steps}`,
  "solve.back": "Zur Lösung",
  "solve.othersPlaying":
    "🙈 Das sieht nach einem Rätsel aus, das andere noch spielen. Deshalb verrate ich vorerst nichts.",
  "solve.spoilsDaily": ({ puzzle }) =>
    `🙈 Das sieht nach dem laufenden Tagesrätsel **${puzzle}** aus, das du noch nicht beendet hast. Du kannst weiterspielen oder aufgeben und auf die Punkte verzichten.`,
  "solve.spoilsOwn": ({ mode }) =>
    mode === "challenge"
      ? "🙈 Das sieht nach einer Challenge aus, die du noch nicht beendet hast. Du kannst weiterspielen oder aufgeben und auf eine Zeit verzichten."
      : `🙈 Das sieht nach deinem ${mode === "race" ? "Rätsel aus dem Rennen" : "Übungsrätsel"} aus, das du noch nicht beendet hast. Du kannst weiterspielen oder aufgeben und auf die Wertung verzichten.`,
  "solve.playIt": "Spielen",
  "solve.reveal": "Aufgeben und Lösung zeigen",
  "post.title": ({ date }) => `Rätsel für ${longDate(date)}`,
  "post.threadName": ({ date }) => `Rätsel vom ${longDate(date)}`,
  "post.groupStreak": ({ days }) => `🔥 Server-Serie: ${dayCount(days)}`,
  "post.stakes": ({ number, level, points }) =>
    `#${number} · ${LEVELS[level]} · ${pointCount(points)} pro Rätsel`,
  "post.gridsAlt": ({ kinds }, { title }) =>
    `Heute: ${list(kinds.map(title))}. Drück „Spielen“, um ein Rätsel samt Beschreibung zu öffnen.`,
  "post.coversAlt": ({ kinds }, { title }) =>
    `Heute, noch verdeckt: ${list(kinds.map(title))}. Drück „Spielen“, um zu sehen, was darunter liegt.`,
  "post.closed": ({ puzzle, date }) =>
    `**${puzzle}** vom ${dayAndMonth(date)} ist beendet. Das heutige Rätsel wartet auf dich.`,
  "reminder.waiting": ({ time }) => `Die heutigen Rätsel warten auf dich und enden ${time}.`,
  "reminder.streak": ({ days }) => `${streak({ days })}: Ein einziges Rätsel genügt, damit sie hält.`,
  "reminder.footer": "Mit `/settings reminder:aus` schaltest du diese Nachrichten aus.",
  "race.title": ({ kind }, { title }) => `${title(kind)}-Rennen`,
  "race.startLine": ({ players }) => `Am Start: ${list(players)}`,
  "race.waiting": ({ host, time }) =>
    `Alle bekommen dasselbe Rätsel, sobald ${host ?? "der Host"} „Start“ drückt. Diese Lobby schließt ${time}.`,
  "race.running": ({ seconds }) => `Das Rennen läuft. Ein Tipp kostet ${seconds} Sekunden.`,
  "race.mayFallBehind": "Wenn sich hier nichts mehr tut, drück „Aktualisieren“.",
  "race.noTime": "ohne Zeit",
  "race.place": ({ rank, players }) => `Du hast Platz ${number(rank)} von ${number(players)} erreicht.`,
  "race.placeSoFar": ({ rank, players }) =>
    `Du liegst bisher auf Platz ${number(rank)} von ${number(players)}.`,
  "race.finished": "Das Rennen ist vorbei.",
  "race.neverStarted": "Diese Lobby wurde ohne Rennen geschlossen.",
  "race.gaveUp": ({ player }) => `${player} hat aufgegeben`,
  "race.didNotFinish": ({ player }) => `${player} kam nicht ins Ziel`,
  "race.joined": "Du bist dabei. Lass diese Nachricht offen: Beim Start erscheint hier dein Spielfeld.",
  "race.left": "Du hast das Rennen verlassen.",
  "race.wouldBePrivate": `Hier könnte niemand sonst ein Rennen sehen, ${NO_EXTERNAL_APPS}`,
  "race.needsRivals":
    "Für ein Rennen brauchst du Gegner. Starte eines auf einem Server oder in einem Gruppenchat.",
};
