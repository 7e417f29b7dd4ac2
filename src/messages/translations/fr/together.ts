import { cellName, sizeName } from "../../../shared/grid.ts";
import type { together as english } from "../../en/together.ts";
import type { Translation } from "../../message.ts";
import { amount, list, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const together: Translation<typeof english> = {
  "command.together": ({ kind }, { noun }) => `Résoudre un ${noun(kind)} ensemble, entre amis`,
  "name.together": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} en équipe`,
  "together.seated": ({ players }) => `Sur la grille\u00a0: ${list(players)}`,
  "together.nobody": "Personne n’est sur la grille pour l’instant.",
  "together.rules": ({ max }) =>
    `Jusqu’à ${max} personnes remplissent la même grille, et vont et viennent librement. Sans points.`,
  "together.solved": ({ time }) => `Résolu ensemble en ${time}`,
  "together.gaveUp": "L’équipe a abandonné. La grille montre la solution.",
  "together.givenUp": "Partie abandonnée",
  "together.cells": ({ count }) => `${amount(count, "case")}`,
  "together.more": ({ count }) => `et ${number(count)} de plus`,
  "together.someone": "Quelqu’un",
  "together.again": "Rejouer",
  "together.joinNext": "Rejoindre la suivante",
  "together.left":
    "Vous avez quitté la grille. Vos marques restent, et «\u00a0Rejoindre\u00a0» vous y ramène.",
  "together.opening":
    "Toute l’équipe joue sur cette grille. Ce lien vous est réservé et reste valable un jour.",
  "together.start": "Vous partagez cette grille avec le reste de l’équipe. «\u00a0Lancer\u00a0» l’affiche.",
  "together.calls": ({ player, cell }) => `${player}\u00a0: regardez ${cellName(cell)}.`,
  "together.youCall": ({ cell }) => `Vous montrez ${cellName(cell)} aux autres.`,
  "together.justMarked": ({ cell }) =>
    `Quelqu’un a rempli ${cellName(cell)} depuis votre dernier appui. Appuyez encore pour la modifier.`,
  "together.proposes": ({ player, action }) =>
    `${player} veut ${action === "restart" ? "effacer la grille et recommencer" : "abandonner et voir la solution"}.`,
  "together.waiting": ({ action }) =>
    `Vous proposez ${action === "restart" ? "de recommencer" : "d’abandonner"}. Il faut l’accord d’une autre personne.`,
  "together.refused": ({ player }) => `${player} veut continuer.`,
  "together.tooLate": "Cette question est déjà réglée, ou a expiré.",
  "together.giveUpQuestion": "Abandonner et voir la solution\u00a0? La partie se termine pour tout le monde.",
  "together.needsYes": "Une autre personne doit accepter.",
  "together.answer": "Répondre",
  "together.withdraw": "Annuler",
  "together.players": "Joueurs",
  "together.gestures": "Appuyez longuement sur une case pour la montrer.",
  "together.keys": "L montre la case aux autres.",
  "together.markedBy": ({ contents, player }) => `${contents} (${player})`,
  "together.leave": "Quitter cette grille",
  "together.begin": "Jouer en équipe",
  "together.invite": "Inviter",
  "together.inviteFailed":
    "Discord ne vous permet pas d’inviter ici. Les membres de ce salon peuvent quand même rejoindre l’activité.",
  "together.onePath":
    "Ce jeu est un seul chemin\u00a0: il n’y a de place que pour une main. Essayez une course.",
  "together.needsPlayers":
    "Il faut d’autres joueurs pour jouer en équipe. Lancez la partie sur un serveur ou dans un groupe.",
  "together.wouldBePrivate": `Personne d’autre ne verrait l’invitation ici, ${NO_EXTERNAL_APPS}`,
  "together.full": ({ max }) =>
    `Cette grille est complète, avec ${max} joueurs. Réessayez quand une place se libère.`,
  "together.notJoined": "Vous n’êtes pas sur cette grille.",
  "together.hasLeft":
    "Vous n’êtes plus sur cette grille. Appuyez sur «\u00a0Rejoindre\u00a0» dans l’invitation pour revenir.",
  "together.over": "Cette partie est terminée. «\u00a0Rejouer\u00a0», dans l’invitation, en lance une autre.",
  "together.gone": "Cette grille est trop ancienne. Lancez-en une autre avec la commande together d’un jeu.",
  "together.tooMany": ({ max }) =>
    `Vous pouvez lancer ${number(max)} grilles en équipe par 24 heures. Vous pouvez toujours rejoindre celles des autres.`,
  "held.seats": ({ max }) =>
    `Vous avez rejoint ${number(max)} grilles en équipe en 30 jours, le maximum que je conserve. Réessayez un autre jour.`,
};
