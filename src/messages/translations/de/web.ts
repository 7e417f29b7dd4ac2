import type { web as english } from "../../en/web.ts";
import type { Translation } from "../../message.ts";
import { list, number, quoted } from "./grammar.ts";

const TRY_AGAIN =
  "Verlass die Aktivität und drück noch einmal „Spielen“, oder nimm meinen Link aus dem Chat.";

export const web: Translation<typeof english> = {
  "link.expired":
    "Dieser Link ist abgelaufen. Mit /resume bekommst du in Discord einen neuen. Deine Züge bleiben erhalten.",
  "link.cancelled":
    "Dieser Link wurde mit /privacy cancel-links oder /privacy delete ungültig gemacht. Mit /resume bekommst du in Discord einen neuen.",
  "link.invalid":
    "Dieser Link ist unvollständig oder wurde verändert. Mit /resume bekommst du in Discord einen neuen.",
  "activity.off": ({ kind }) =>
    `Dieser Bot kann das Spielfeld nicht direkt in Discord öffnen. Nutze den Befehl eines Rätsels, etwa /${kind} daily.`,
  "activity.orByLink":
    "Falls das Spielfeld hier nicht lädt, öffne es mit diesem Link im Browser. Wer ihn hat, spielt in deinem Namen, behalte ihn also für dich.",
  "activity.notRunning": `Laut Discord ist diese Aktivität beendet. ${TRY_AGAIN}`,
  "activity.notVerified": `Discord konnte nicht bestätigen, dass du in dieser Aktivität bist. ${TRY_AGAIN}`,
  "activity.notAllowed": `Das Spielfeld braucht deinen Discord-Namen, um deine Spiele und Punkte zu speichern. ${TRY_AGAIN}`,
  "activity.noAnswer": `Discord hat nicht geantwortet, deshalb konnte ich dich nicht anmelden. ${TRY_AGAIN}`,
  "activity.unreachable": `Das Spielfeld konnte den Bot nicht erreichen. ${TRY_AGAIN}`,
  "activity.busy": `Gerade melden sich zu viele gleichzeitig an. ${TRY_AGAIN}`,
  "web.badRequest": "Diese Anfrage konnte ich nicht lesen. Lade die Seite neu und versuch es noch einmal.",
  "web.oldBrowser": ({ browsers }) =>
    `Dieser Browser ist zu alt, um die Rätsel anzuzeigen. Aktualisiere ihn oder öffne die Seite in einem anderen. Du brauchst mindestens ${list(browsers, "oder")}.`,
  "web.usePad": ({ button }) =>
    `In Discord kannst du trotzdem spielen. Geh zurück zur Nachricht mit dem Link und drück auf ${quoted(button)}.`,
  "web.tooLarge": ({ max }) => `Das sind mehr als die ${number(max)} Bytes, die ich auf einmal annehme.`,
  "web.tooLikeLive":
    "Das sieht nach einem Rätsel aus, das andere noch spielen. Deshalb verrate ich vorerst nichts.",
};
