import { sizeName } from "../../../shared/grid.ts";
import type { challenges as english } from "../../en/challenges.ts";
import type { Translation } from "../../message.ts";
import { amount, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const challenges: Translation<typeof english> = {
  "command.challenge": ({ kind }, { noun }) =>
    `Fordere die anderen mit einem ${noun(kind)} heraus: deinem eigenen oder einem neuen`,
  "command.challengeCode": "Der Code deines Rätsels, seine Zeilen oder sein Link aus dem Editor",
  "command.title": "Eine Überschrift für den Post",
  "name.challenge": ({ kind, size }, { title }) => `${title(kind)}-Challenge ${sizeName(size)}`,
  "challenge.setBy": ({ author }) => `erstellt von ${author}`,
  "challenge.postedBy": ({ author }) => `gepostet von ${author}`,
  "challenge.noTimes": "Noch hat niemand eine Zeit vorgelegt.",
  "challenge.moreTimes": ({ count }) =>
    `${amount(count, "weitere Person hat", "weitere Personen haben")} es gelöst.`,
  "challenge.rules": ({ seconds, until }) =>
    `Der erste Versuch zählt, und die Zeit läuft, sobald du das Rätsel siehst. Ein Tipp kostet ${seconds} Sekunden. Keine Punkte. Endet ${until}.`,
  "challenge.place": ({ rank, players }) =>
    `Du hast in dieser Challenge Platz ${number(rank)} von ${number(players)} erreicht.`,
  "challenge.yourOwn": "Dieses Rätsel stammt von dir, deshalb kommt deine Zeit nicht in die Rangliste.",
  "challenge.seenBefore": "Du kanntest dieses Rätsel schon, deshalb kommt deine Zeit nicht in die Rangliste.",
  "challenge.post": "Challenge posten",
  "challenge.marksLeftOut": "Gepostet werden nur die Vorgaben, nicht deine eigenen Einträge.",
  "challenge.needsOneSolution": "Eine Challenge muss genau eine Lösung haben.",
  "challenge.nothingToSolve": "Dieses Rätsel ist schon fertig, es gäbe also nichts zu lösen.",
  "challenge.stillInPlay":
    "Das sieht nach einem Tagesrätsel, einem Rennen oder einem anderen Spiel aus, das noch läuft. Deshalb kann es noch keine Challenge werden.",
  "challenge.hasOwnSize":
    "Größe und Stufe gelten nur für ein neues Rätsel. Lass sie weg, wenn du dein eigenes mitbringst.",
  "challenge.tooMany": ({ max, hours }) =>
    `In 24 Stunden kannst du ${amount(max, "Challenge", "Challenges")} posten. Die nächste ist spätestens in ${amount(hours, "Stunde", "Stunden")} möglich.`,
  "challenge.barred":
    "Die Moderation hat dich für die Ranglisten dieses Servers gesperrt, deshalb kannst du hier keine Challenge posten.",
  "challenge.justPosted": "Dieses Rätsel hast du hier gerade erst gepostet.",
  "challenge.needsPlayers":
    "Eine Challenge braucht Mitspielende. Poste sie auf einem Server oder in einem Chat mit Freunden.",
  "challenge.wouldBePrivate": `Hier könnte niemand sonst eine Challenge sehen, ${NO_EXTERNAL_APPS}`,
  "challenge.gone": "Diese Challenge ist beendet oder wurde gelöscht.",
};
