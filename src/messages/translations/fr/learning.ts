import { cellName } from "../../../shared/grid.ts";
import type { learning as english } from "../../en/learning.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const learning: Translation<typeof english> = {
  "learn.title": "Apprendre",
  "learn.intro":
    "Chaque technique a sa courte leçon et des exercices à volonté. Rien ici ne rapporte de points.",
  "learn.back": "Retour",
  "learn.lesson": "Leçon",
  "learn.drill": "Exercice",
  "learn.drillOf": ({ technique }, { techniqueName }) => `S’exercer\u00a0: ${techniqueName(technique)}`,
  "learn.lessonOn": ({ technique }, { techniqueName }) => `Leçon\u00a0: ${techniqueName(technique)}`,
  "learn.howTo": "Comment jouer",
  "learn.fillLit": "Marquez une case entourée d’un trait plein, puis appuyez sur Vérifier.",
  "learn.drawOn": "Prolongez le chemin du bon côté, puis appuyez sur Vérifier.",
  "learn.findOne": "Placez une marque que vous pouvez déduire, puis appuyez sur Vérifier.",
  "learn.check": "Vérifier",
  "learn.clear": "Effacer",
  "learn.right": "Exact\u00a0!",
  "learn.wrong": "Pas tout à fait.",
  "learn.unproven":
    "Ce n’est pas faux, mais cette technique ne permet pas encore de le déduire. Regardez bien.",
  "learn.unmarked": "Placez d’abord une marque sur la grille.",
  "learn.tryAgain": "Réessayer",
  "learn.next": "Suivant",
  "learn.nextLesson": "Leçon suivante",
  "learn.drillIt": "S’exercer",
  "learn.inARow": ({ count }) => `${amount(count, "réussite")} d’affilée`,
  "learn.noDrill": "Aucune position n’a été trouvée pour cette technique. Réessayez.",
  "learn.noSuchTechnique": ({ kind, text, techniques }, { title }) =>
    `${title(kind)} n’a pas de leçon sur «\u00a0${text}\u00a0». Au choix\u00a0: ${techniques.join(", ")}.`,
  "learn.earlier": "Étape précédente du raisonnement",
  "learn.later": "Étape suivante du raisonnement",
  "learn.whatGoesIn": ({ cell }) => `Que mettre en ${cellName(cell)}\u00a0?`,
  "learn.whichWay": "Par où le chemin continue-t-il\u00a0?",
  "learn.choose": "Choisissez une technique",
  "learn.choosePuzzle": "Choisissez un jeu.",
  "learn.onBoard": "Ouvrir dans le navigateur",
  "learn.weakest": "Revoir vos points faibles",
  "learn.command": "Apprendre une technique, et s’y exercer",
  "learn.commandPuzzle": "Le jeu concerné",
  "learn.commandTechnique": "La technique à apprendre",
  "run.title": "Sprint de trois minutes",
  "run.rules":
    "Placez une marque correcte sur chaque grille. La difficulté monte, et trois erreurs arrêtent le sprint.",
  "run.score": ({ score }) => `Score\u00a0: ${score}`,
  "run.mistakes": ({ count, max }) => `Erreurs\u00a0: ${count} sur ${max}`,
  "run.best": ({ score }) => `Record\u00a0: ${score}`,
  "run.newBest": "Nouveau record\u00a0!",
  "run.outOfLives": "C’était votre troisième erreur.",
  "run.start": "Commencer",
  "run.again": "Rejouer",
  "progress.title": "Vos progrès",
  "progress.none": "Résolvez quelques grilles, et vos temps apparaîtront ici.",
  "progress.times": ({ weeks }) =>
    `Votre temps habituel sur chacune des ${weeks} dernières semaines. Plus c’est bas, mieux c’est.`,
  "progress.stumbles": "Ce qui vous ralentit",
  "progress.cost": ({ hints, pauses, time }) =>
    [
      hints > 0 && amount(hints, "indice"),
      pauses > 0 && `${amount(pauses, "longue pause", "longues pauses")} (${time})`,
    ]
      .filter(Boolean)
      .join(" · "),
  "cli.help.drill": "Lister les techniques, ou créer des positions qui en demandent une",
  "cli.help.drillTechnique": "telle que la liste la nomme",
  "learn.unknownTechnique": ({ text }) =>
    `Aucun jeu n’a de leçon sur «\u00a0${text}\u00a0». Choisissez un jeu pour voir ses techniques.`,
};
