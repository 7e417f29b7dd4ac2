import { sizeName } from "../../../shared/grid.ts";
import type { challenges as english } from "../../en/challenges.ts";
import type { Translation } from "../../message.ts";
import { amount, NO_EXTERNAL_APPS, place } from "./grammar.ts";

export const challenges: Translation<typeof english> = {
  "command.challenge": ({ kind }, { noun }) => `Reta a los demás con un ${noun(kind)}: uno tuyo o uno nuevo`,
  "command.challengeCode": "El código de tu puzle, sus filas o su enlace del editor",
  "command.title": "Un título para la publicación",
  "name.challenge": ({ kind, size }, { title }) => `Reto de ${title(kind)} ${sizeName(size)}`,

  "challenge.setBy": ({ author }) => `propuesto por ${author}`,
  "challenge.postedBy": ({ author }) => `publicado por ${author}`,
  "challenge.noTimes": "Nadie ha registrado un tiempo todavía.",
  "challenge.moreTimes": ({ count }) =>
    `${amount(count, "persona más lo resolvió", "personas más lo resolvieron")}.`,
  "challenge.rules": ({ seconds, until }) =>
    `Cuenta tu primer intento, y el reloj arranca cuando ves la cuadrícula. Cada pista suma ${seconds} segundos. No da puntos. Cierra ${until}.`,
  "challenge.place": ({ rank, players }) => `Quedaste en el ${place(rank, players)} en este reto.`,
  "challenge.yourOwn": "Tú propusiste este puzle, así que tu tiempo no entra en su clasificación.",
  "challenge.seenBefore": "Ya habías visto este puzle, así que tu tiempo no entra en la clasificación.",

  "challenge.post": "Publicar el reto",
  "challenge.marksLeftOut": "Se publica solo el puzle, sin tus marcas.",

  "challenge.needsOneSolution": "Un reto debe tener una sola solución.",
  "challenge.nothingToSolve": "Ese puzle ya está terminado, así que no habría nada que resolver.",
  "challenge.stillInPlay":
    "Parece un puzle diario, una carrera u otra partida que sigue en juego, así que aún no puede ser un reto.",
  "challenge.hasOwnSize": "El tamaño y el nivel son para un puzle nuevo. No los indiques si traes el tuyo.",
  "challenge.tooMany": ({ max, hours }) =>
    `Puedes publicar ${amount(max, "reto")} cada 24 horas. Podrás publicar el siguiente en ${amount(hours, "hora")} como máximo.`,
  "challenge.barred":
    "Un moderador te vetó de las clasificaciones de este servidor, así que no puedes publicar retos aquí.",
  "challenge.justPosted": "Acabas de publicar ese puzle aquí.",
  "challenge.needsPlayers":
    "Un reto necesita más jugadores. Publícalo en un servidor o en un chat con amigos.",
  "challenge.wouldBePrivate": `Aquí nadie más vería el reto, ${NO_EXTERNAL_APPS}`,
  "challenge.gone": "Ese reto ya cerró, o quien lo publicó lo eliminó.",
};
