import { cellName, sizeName } from "../../../shared/grid.ts";
import type { together as english } from "../../en/together.ts";
import type { Translation } from "../../message.ts";
import { amount, list, NO_EXTERNAL_APPS, number } from "./grammar.ts";

export const together: Translation<typeof english> = {
  "command.together": ({ kind }, { noun }) => `Résoudre un ${noun(kind)} en équipe, avec des amis`,
  "name.together": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} en équipe`,
  "together.seated": ({ players }) => `Sur la grille\u00a0: ${list(players)}`,
  "together.nobody": "Personne n’est sur la grille pour l’instant.",
  "together.rules": ({ max }) =>
    `Jusqu’à ${max} personnes remplissent la même grille, et vont et viennent librement. Sans points.`,
  "together.solved": ({ time }) => `Résolu en équipe en ${time}`,
  "together.gaveUp": "L’équipe a abandonné. La grille montre la solution.",
  "together.givenUp": "Partie abandonnée",
  "together.cells": ({ count }) => amount(count, "case"),
  "together.more": ({ count }) => `et ${number(count)} de plus`,
  "together.someone": "Quelqu’un",
  "together.again": "Rejouer",
  "together.joinNext": "Rejoindre la suivante",
  "together.left": "Vous avez quitté la grille. Vos marques restent. Appuyez sur Rejoindre pour revenir.",
  "together.opening":
    "Toute l’équipe joue sur cette grille. Ce lien vous est réservé et reste valable un jour.",
  "together.start":
    "Vous partagez cette grille avec le reste de l’équipe. Appuyez sur Lancer pour l’afficher.",
  "together.calls": ({ player, cell }) => `${player}\u00a0: regardez ${cellName(cell)}.`,
  "together.youCall": ({ cell }) => `Vous montrez ${cellName(cell)} aux autres.`,
  "together.justMarked": ({ cell }) =>
    `Quelqu’un a rempli ${cellName(cell)} depuis votre dernier appui. Appuyez encore pour la modifier.`,
  "together.proposes": ({ player, action }) =>
    `${player} veut ${action === "restart" ? "vider la grille et recommencer" : "abandonner et voir la solution"}.`,
  "together.waiting": ({ action }) =>
    `Vous proposez ${action === "restart" ? "de recommencer" : "d’abandonner"}. Il faut l’accord d’une autre personne.`,
  "together.refused": ({ player }) => `${player} veut continuer.`,
  "together.tooLate": "Cette question est déjà réglée, ou a expiré.",
  "together.giveUpQuestion":
    "Abandonner et voir la solution\u00a0? La partie prendra fin pour tout le monde.",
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
    "Discord ne vous permet pas d’inviter ici. Les membres de ce salon peuvent quand même rejoindre l’Activité.",
  "together.onePath":
    "Ce jeu consiste en un seul chemin, qu’une seule personne peut tracer. Essayez plutôt une course.",
  "together.needsPlayers":
    "Il faut d’autres joueurs pour jouer en équipe. Lancez la partie sur un serveur ou dans un groupe privé.",
  "together.wouldBePrivate": `Personne d’autre ne verrait l’invitation ici, ${NO_EXTERNAL_APPS}`,
  "together.full": ({ max }) =>
    `L’équipe est au complet, avec ${max} joueurs. Réessayez quand une place se libère.`,
  "together.notJoined": "Vous n’êtes pas sur cette grille.",
  "together.hasLeft":
    "Vous n’êtes plus sur cette grille. Appuyez sur Rejoindre dans l’invitation pour revenir.",
  "together.over":
    "Cette partie est terminée. Appuyez sur Rejouer dans l’invitation pour en lancer une autre.",
  "together.gone":
    "Cette grille est trop ancienne. Lancez-en une autre avec la commande «\u00a0together\u00a0» d’un jeu.",
  "together.tooMany": ({ max }) =>
    `Vous pouvez lancer ${number(max)} grilles en équipe en 24 heures. Vous pouvez toujours rejoindre celles des autres.`,
  "held.seats": ({ max }) =>
    `Vous avez rejoint ${number(max)} grilles en équipe en 30 jours, le maximum que je conserve. Réessayez un autre jour.`,
};
