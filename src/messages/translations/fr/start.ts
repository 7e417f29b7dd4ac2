import type { start as english } from "../../en/start.ts";
import type { Translation } from "../../message.ts";

export const start: Translation<typeof english> = {
  "start.notYet":
    "Votre chrono démarre dès que vous découvrez la grille. Ce lien vous est réservé et reste valable un jour.",
  "start.notStarted": "pas commencée",
  "start.howToPlay": "Comment jouer",
  "start.clock": "Le chrono démarre quand vous appuyez sur Lancer.",
  "start.inRace": "Lisez les règles maintenant\u00a0: dès le départ, le chrono tourne pour tout le monde.",
  "start.scoring": ({ percent }) =>
    `Le meilleur temps sans indice l’emporte, car chaque indice coûte ${percent}\u00a0% des points. Prenez votre temps\u00a0: votre chrono ne démarre qu’à l’ouverture d’une grille.`,
};
