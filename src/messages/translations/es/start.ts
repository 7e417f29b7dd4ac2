import type { start as english } from "../../en/start.ts";
import type { Translation } from "../../message.ts";

export const start: Translation<typeof english> = {
  "start.notYet":
    "Tu reloj arranca cuando ves la cuadrícula por primera vez. El enlace es solo para ti y dura un día.",
  "start.notStarted": "sin empezar",
  "start.howToPlay": "Cómo se juega",
  "start.clock": "Tu reloj arranca al presionar Empezar.",
  "start.inRace": "Lee las reglas ahora: cuando empiece la carrera, correrá el reloj de todos.",
  "start.scoring": ({ percent }) =>
    `Gana quien lo resuelve más rápido y sin pistas, porque cada una cuesta el ${percent}% de los puntos. Lee con calma: tu reloj solo arranca cuando abres una cuadrícula.`,
};
