import { sizeName } from "../../../shared/grid.ts";
import type { challenges as english } from "../../en/challenges.ts";
import type { Translation } from "../../message.ts";
import { amount, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const challenges: Translation<typeof english> = {
  "command.challenge": ({ kind }, { noun }) =>
    `Stell den anderen ein ${noun(kind)}: dein eigenes oder ein neues`,
  "command.challengeCode": "Der Code deines Rätsels, seine Zeilen oder sein Link aus dem Editor",
  "command.title": "Eine Überschrift für den Beitrag",
  "name.challenge": ({ kind, size }, { title }) => `${title(kind)}-Challenge ${sizeName(size)}`,
  "challenge.setBy": ({ author }) => `gestellt von ${author}`,
  "challenge.postedBy": ({ author }) => `gepostet von ${author}`,
  "challenge.noTimes": "Noch hat niemand eine Zeit vorgelegt.",
  "challenge.moreTimes": ({ count }) =>
    `${amount(count, "weitere Person hat", "weitere Personen haben")} es gelöst.`,
  "challenge.rules": ({ seconds, until }) =>
    `Der erste Versuch zählt, und die Uhr läuft, sobald du das Gitter siehst. Ein Tipp kostet ${seconds} Sekunden. Keine Punkte. Endet ${until}.`,
  "challenge.place": ({ rank, players }) =>
    `Mit deiner Zeit liegst du in dieser Challenge auf Platz ${number(rank)} von ${number(players)}. Challenges bringen keine Punkte.`,
  "challenge.yourOwn": "Du hast dieses Rätsel gestellt, deshalb kommt deine Zeit nicht in die Rangliste.",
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
    `In 24 Stunden kannst du ${amount(max, "Challenge", "Challenges")} posten. Die nächste geht spätestens in ${amount(hours, "Stunde", "Stunden")}.`,
  "challenge.barred":
    "Die Moderation hat dich für die Ranglisten dieses Servers gesperrt, deshalb kannst du hier keine Challenge posten.",
  "challenge.justPosted": "Dieses Rätsel hast du hier gerade erst gepostet.",
  "challenge.needsPlayers":
    "Eine Challenge braucht Mitspielende. Poste sie auf einem Server oder in einem Chat mit Freunden.",
  "challenge.wouldBePrivate": `Hier könnte niemand sonst eine Challenge sehen, ${NO_EXTERNAL_APPS}`,
  "challenge.gone": "Diese Challenge ist beendet oder wurde gelöscht.",
};
