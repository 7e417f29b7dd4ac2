import type { moderation as english } from "../../en/moderation.ts";
import type { Translation } from "../../message.ts";
import { list, moveCount, number, percentage, plural } from "./grammar.ts";

const ELSEWHERE_UNCHANGED = "An deiner eigenen Statistik und auf anderen Servern ändert sich nichts.";

export const moderation: Translation<typeof english> = {
  "command.moderate": "Die Ranglisten dieses Servers fair halten",
  "command.moderateReview": "Zug für Zug ansehen, wie das Ergebnis eines Tagesrätsels zustande kam",
  "command.moderateStrike":
    "Das Ergebnis eines Tagesrätsels oder die Zeit bei einer Challenge auf diesem Server streichen",
  "command.moderateRestore": "Ein gestrichenes Ergebnis wiederherstellen",
  "command.moderateBar": "Jemanden für die Ranglisten dieses Servers sperren",
  "command.moderateUnbar": "Eine Sperre aufheben, sodass alle Ergebnisse wieder zählen",
  "command.moderateLog": "Ansehen, wer gestrichen, wiederhergestellt, gesperrt oder entsperrt hat",
  "command.moderatePlayer": "Um wen es geht",
  "command.moderatePuzzle": "Welches Rätsel, falls die Person an dem Tag mehrere gelöst hat",
  "command.moderateDate": "Welcher Tag. Ohne Angabe: der letzte mit einem Ergebnis",
  "command.moderateChallenge": "Welche Challenge, falls es um eine Zeit dort geht",
  "moderate.needsPermission":
    "Dafür brauchst du die Berechtigung „Mitglieder moderieren“, auch „Mitglieder im Timeout“ genannt.",
  "moderate.noResult":
    "Diese Person hat auf diesem Server kein solches Ergebnis. Versuch ein anderes Rätsel oder Datum, oder lass beides weg.",
  "moderate.noStruckResult": "Diese Person hat auf diesem Server kein solches gestrichenes Ergebnis.",
  "moderate.noTime": "Diese Person hat auf diesem Server keine Zeit bei einer solchen Challenge.",
  "moderate.struckAlready": "Dieses Ergebnis ist schon gestrichen.",
  "moderate.notStruck": "Dieses Ergebnis ist nicht gestrichen.",
  "moderate.barredAlready": "Diese Person ist schon gesperrt.",
  "moderate.notBarred": "Diese Person ist nicht gesperrt.",
  "moderate.which": "Diese Person hat mehrere Ergebnisse. Wähle eines.",
  "moderate.findOthers": "Für ein früheres gib `date` oder `challenge` an.",
  "moderate.done.strike": ({ player, puzzle }) =>
    `Ich habe **${puzzle}** von ${player} aus den Ranglisten dieses Servers gestrichen.`,
  "moderate.done.restore": ({ player, puzzle }) => `Ich habe **${puzzle}** von ${player} wiederhergestellt.`,
  "moderate.done.bar": ({ player }) =>
    `Ich habe ${player} für die Ranglisten dieses Servers gesperrt. Spielen geht weiterhin, und die Ergebnisse bleiben gespeichert.`,
  "moderate.done.unbar": ({ player }) =>
    `Ich habe die Sperre für ${player} aufgehoben, die Ergebnisse zählen hier also wieder.`,
  "moderate.button.strike": ({ puzzle }) => `${puzzle} streichen`,
  "moderate.button.restore": ({ puzzle }) => `${puzzle} wiederherstellen`,
  "moderate.review": ({ player, puzzle }) => `**${puzzle}** von ${player}`,
  "moderate.time": ({ time }) => `**Zeit:** ${time}`,
  "moderate.timeTooQuick": ({ time }) => `**Zeit:** ${time}, zu schnell, um als Zeit zu zählen`,
  "moderate.timeUnopened": "**Zeit:** keine, da die Antwort abgegeben wurde, ohne das Spielfeld zu öffnen",
  "moderate.method.pasted": "**Eingefügt:** Der Großteil der Antwort kam als ein einziger Text.",
  "moderate.method.pad": "**Gespielt:** Zug für Zug in Discord.",
  "moderate.method.touch board": "**Gespielt:** auf dem Touch-Spielfeld.",
  "moderate.moves": ({ count, percent }) =>
    count === 1
      ? "Es war ein einziger Zug."
      : `Es waren ${moveCount(count)}, und der größte enthielt ${percentage(percent)} der Antwort.`,
  "moderate.isStruck": "Dieses Ergebnis ist gestrichen.",
  "moderate.isBarred": "Diese Person ist gesperrt.",
  "moderate.aboutPasting":
    "Manche lösen das Rätsel aus dem täglichen Post auf Papier und fügen dann die Antwort ein.",
  "moderate.replayWithheld": ({ time }) =>
    `🙈 Der Spielverlauf würde dir dieses Tagesrätsel verraten. Löse es zuerst, gib es auf oder komm ${time} wieder.`,
  "moderate.frame": ({ move, moves, time }) =>
    move === 0
      ? "Vor dem ersten Zug"
      : `Zug ${number(move)} von ${number(moves)}${time ? `, bei ${time}` : ""}`,
  "log.title": "Moderationsprotokoll",
  "log.empty": "Hier wurde noch kein Ergebnis gestrichen und niemand gesperrt.",
  "log.note":
    "Betroffene sehen die Streichung oder Sperre, aber nicht, von wem. Ihre Statistik und andere Server bleiben unverändert.",
  "log.deletedPlayer": "Unbekannt (Daten gelöscht)",
  "log.closedChallenge": ({ puzzle }) => `${puzzle}-Challenge (beendet)`,
  "log.strike": ({ moderator, player, puzzle }) => `${moderator} hat **${puzzle}** von ${player} gestrichen.`,
  "log.restore": ({ moderator, player, puzzle }) =>
    `${moderator} hat **${puzzle}** von ${player} wiederhergestellt.`,
  "log.bar": ({ moderator, player }) => `${moderator} hat ${player} gesperrt.`,
  "log.unbar": ({ moderator, player }) => `${moderator} hat die Sperre für ${player} aufgehoben.`,
  "sanction.barred": `Die Moderation hat dich für die Ranglisten dieses Servers gesperrt. Du kannst weiterhin spielen. ${ELSEWHERE_UNCHANGED}`,
  "sanction.resultStruck": `Die Moderation hat dieses Ergebnis aus den Ranglisten dieses Servers gestrichen. ${ELSEWHERE_UNCHANGED}`,
  "sanction.struck": ({ puzzles }) =>
    `Die Moderation hat ${plural(puzzles.length, "dein Ergebnis", "deine Ergebnisse")} für ${list(puzzles)} aus den Ranglisten dieses Servers gestrichen. ${ELSEWHERE_UNCHANGED}`,
  "share.struck":
    "Die Moderation hat dieses Ergebnis gestrichen, daher lässt es sich auf diesem Server nicht teilen.",
  "share.barred":
    "Die Moderation hat dich für die Ranglisten dieses Servers gesperrt, daher kannst du hier keine Ergebnisse teilen.",
};
