import type { moderation as english } from "../../en/moderation.ts";
import type { Translation } from "../../message.ts";
import { amount, list, number, plural } from "./grammar.ts";

const UNCHANGED = "Rien ne change pour vos statistiques ni sur les autres serveurs.";

export const moderation: Translation<typeof english> = {
  "command.moderate": "Veiller à l’équité des classements de ce serveur",
  "command.moderateReview": "Voir comment un résultat a été obtenu sur une grille du jour, coup par coup",
  "command.moderateStrike": "Invalider un résultat de grille du jour ou le temps d’un défi sur ce serveur",
  "command.moderateRestore": "Rétablir un résultat invalidé",
  "command.moderateBar": "Exclure un joueur des classements de ce serveur",
  "command.moderateUnbar": "Réintégrer un joueur exclu, avec tous ses résultats",
  "command.moderateLog": "Voir qui a invalidé, rétabli, exclu ou réintégré",
  "command.moderatePlayer": "Le joueur concerné",
  "command.moderatePuzzle": "Le jeu concerné, si ce joueur en a résolu plusieurs ce jour-là",
  "command.moderateDate": "Le jour concerné. Par défaut, celui de son dernier résultat",
  "command.moderateChallenge": "Le défi concerné, s’il s’agit d’un temps sur un défi",
  "moderate.needsPermission":
    "Il vous faut pour cela la permission «\u00a0Exclure temporairement des membres\u00a0», aussi appelée «\u00a0Modérer les membres\u00a0».",
  "moderate.noResult":
    "Ce joueur n’a aucun résultat correspondant sur ce serveur. Essayez un autre jeu ou une autre date, ou n’indiquez ni l’un ni l’autre.",
  "moderate.noStruckResult": "Ce joueur n’a aucun résultat invalidé correspondant sur ce serveur.",
  "moderate.noTime": "Ce joueur n’a aucun temps de défi correspondant sur ce serveur.",
  "moderate.struckAlready": "Ce résultat est déjà invalidé.",
  "moderate.notStruck": "Ce résultat n’est pas invalidé.",
  "moderate.barredAlready": "Ce joueur est déjà exclu des classements.",
  "moderate.notBarred": "Ce joueur n’est pas exclu des classements.",
  "moderate.which": "Ce joueur a plusieurs résultats. Choisissez-en un.",
  "moderate.findOthers": "Pour un résultat plus ancien, utilisez l’option `date` ou `challenge`.",
  "moderate.done.strike": ({ player, puzzle }) =>
    `J’ai invalidé le résultat de ${player} à **${puzzle}** dans les classements de ce serveur.`,
  "moderate.done.restore": ({ player, puzzle }) => `J’ai rétabli le résultat de ${player} à **${puzzle}**.`,
  "moderate.done.bar": ({ player }) =>
    `J’ai exclu ${player} des classements de ce serveur. Cette personne peut toujours jouer, et ses résultats sont conservés.`,
  "moderate.done.unbar": ({ player }) =>
    `J’ai réintégré ${player}\u00a0: ses résultats comptent de nouveau ici.`,
  "moderate.button.strike": ({ puzzle }) => `Invalider ${puzzle}`,
  "moderate.button.restore": ({ puzzle }) => `Rétablir ${puzzle}`,
  "moderate.review": ({ player, puzzle }) => `**${puzzle}** par ${player}`,
  "moderate.time": ({ time }) => `**Temps\u00a0:** ${time}`,
  "moderate.timeTooQuick": ({ time }) => `**Temps\u00a0:** ${time}, trop rapide pour être retenu`,
  "moderate.timeUnopened": "**Temps\u00a0:** aucun, car la réponse a été envoyée sans ouvrir la grille",
  "moderate.method.pasted": "**Collé\u00a0:** l’essentiel de la réponse est arrivé en un seul texte.",
  "moderate.method.pad": "**Joué** coup par coup dans Discord.",
  "moderate.method.touch board": "**Joué** sur la page de jeu.",
  "moderate.moves": ({ count, percent }) =>
    count === 1
      ? "Il a suffi d’un coup."
      : `Il a fallu ${amount(count, "coup")}, dont le plus important a rempli ${percent}\u00a0% de la réponse.`,
  "moderate.isStruck": "Ce résultat est invalidé.",
  "moderate.isBarred": "Ce joueur est exclu des classements.",
  "moderate.aboutPasting":
    "Certains résolvent la grille sur papier à partir de la publication, puis collent leur réponse.",
  "moderate.replayWithheld": ({ time }) =>
    `🙈 Revoir cette partie vous dévoilerait la grille du jour. Terminez-la ou abandonnez-la d’abord, ou revenez ${time}.`,
  "moderate.frame": ({ move, moves, time }) =>
    move === 0
      ? "Avant le premier coup"
      : `Coup ${number(move)} sur ${number(moves)}${time ? `, à ${time}` : ""}`,
  "log.title": "Journal de modération",
  "log.empty": "Personne n’a invalidé de résultat ni exclu de joueur ici.",
  "log.note":
    "La personne voit l’invalidation ou l’exclusion, mais pas son auteur. Ses statistiques et les autres serveurs ne changent pas.",
  "log.deletedPlayer": "quelqu’un qui a supprimé ses données",
  "log.closedChallenge": ({ puzzle }) => `${puzzle} (défi terminé)`,
  "log.strike": ({ moderator, player, puzzle }) =>
    `${moderator} a invalidé le résultat de ${player} à **${puzzle}**.`,
  "log.restore": ({ moderator, player, puzzle }) =>
    `${moderator} a rétabli le résultat de ${player} à **${puzzle}**.`,
  "log.bar": ({ moderator, player }) => `${moderator} a exclu ${player} des classements.`,
  "log.unbar": ({ moderator, player }) => `${moderator} a réintégré ${player}.`,
  "sanction.barred": `La modération vous exclut des classements de ce serveur. Vous pouvez toujours jouer. ${UNCHANGED}`,
  "sanction.resultStruck": `La modération a invalidé ce résultat dans les classements de ce serveur. ${UNCHANGED}`,
  "sanction.struck": ({ puzzles }) =>
    `La modération a invalidé ${plural(puzzles.length, "votre résultat", "vos résultats")} à ${list(puzzles)} dans les classements de ce serveur. ${UNCHANGED}`,
  "share.struck": "La modération a invalidé ce résultat. Il ne peut donc pas être partagé sur ce serveur.",
  "share.barred":
    "La modération vous exclut des classements de ce serveur. Vous ne pouvez donc pas y partager de résultat.",
};
