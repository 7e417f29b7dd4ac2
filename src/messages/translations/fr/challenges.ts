import { sizeName } from "../../../shared/grid.ts";
import type { challenges as english } from "../../en/challenges.ts";
import type { Translation } from "../../message.ts";
import { amount, NO_EXTERNAL_APPS, number, place } from "./grammar.ts";

export const challenges: Translation<typeof english> = {
  "command.challenge": ({ kind }, { noun }) =>
    `Défier les autres sur un ${noun(kind)}\u00a0: le vôtre, ou un nouveau`,
  "command.challengeCode": "Le code de votre grille, ses lignes, ou son lien créé dans l’éditeur",
  "command.title": "Un titre pour la publication",
  "name.challenge": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} (défi)`,
  "challenge.setBy": ({ author }) => `créé par ${author}`,
  "challenge.postedBy": ({ author }) => `publié par ${author}`,
  "challenge.noTimes": "Personne n’a encore enregistré de temps.",
  "challenge.moreTimes": ({ count }) =>
    `${amount(count, "autre joueur l’a", "autres joueurs l’ont")} résolu.`,
  "challenge.rules": ({ seconds, until }) =>
    `Seul votre premier essai compte, et le chrono démarre dès que vous voyez la grille. Un indice ajoute ${amount(seconds, "seconde")}. Pas de points. Se termine ${until}.`,
  "challenge.place": ({ rank, players }) =>
    `Vous terminez ce défi à la ${place(rank)} sur ${number(players)}.`,
  "challenge.yourOwn": "Vous avez créé cette grille\u00a0: votre temps ne figure donc pas à son classement.",
  "challenge.seenBefore":
    "Vous avez déjà vu cette grille\u00a0: votre temps ne figure donc pas à ce classement.",
  "challenge.post": "Publier le défi",
  "challenge.marksLeftOut": "Seule la grille de départ est publiée, sans vos marques.",
  "challenge.needsOneSolution": "Un défi doit avoir une solution et une seule.",
  "challenge.nothingToSolve": "Cette grille est déjà terminée\u00a0: il n’y aurait rien à résoudre.",
  "challenge.stillInPlay":
    "Cela ressemble à une grille du jour, à une course ou à une autre partie encore en cours\u00a0: impossible d’en faire un défi pour l’instant.",
  "challenge.hasOwnSize":
    "La taille et le niveau ne servent que pour une nouvelle grille. Ne les indiquez pas si vous proposez la vôtre.",
  "challenge.tooMany": ({ max, hours }) =>
    `Vous pouvez publier ${amount(max, "défi")} en 24 heures. Le prochain sera possible d’ici ${amount(hours, "heure")}.`,
  "challenge.barred":
    "La modération vous exclut des classements de ce serveur\u00a0: vous ne pouvez pas y publier de défi.",
  "challenge.justPosted": "Vous venez de publier cette grille ici.",
  "challenge.needsPlayers":
    "Il faut d’autres joueurs pour un défi. Publiez-le sur un serveur ou dans une discussion entre amis.",
  "challenge.wouldBePrivate": `Personne d’autre ne verrait un défi ici, ${NO_EXTERNAL_APPS}`,
  "challenge.gone": "Ce défi est terminé, ou son auteur l’a supprimé.",
};
