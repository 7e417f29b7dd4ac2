import { cellName, sizeName } from "../../../shared/grid.ts";
import type { discord as english } from "../../en/discord.ts";
import type { Translation } from "../../message.ts";
import {
  amount,
  dateWithYear,
  LEVELS,
  list,
  longDate,
  NO_EXTERNAL_APPS,
  number,
  place,
  plural,
} from "./grammar.ts";

const streak = ({ days }: { days: number }): string => `🔥 Série de ${amount(days, "jour")}`;
const inTime = (time: string | undefined): string => (time ? ` en ${time}` : "");

export const discord: Translation<typeof english> = {
  "reply.apology":
    "Désolé, je n’y suis pas arrivé. Vos coups précédents et vos points sont conservés. Réessayez dans un instant.",
  "reply.unknownButton":
    "Ce bouton ou menu a expiré. Relancez la commande, ou tapez /resume pour retrouver vos parties. /help donne la liste des commandes.",
  "reply.unknownCommand": "Je ne connais pas cette commande.",
  "reply.onlyInGuild": "Cela ne fonctionne que sur un serveur auquel j’ai été ajouté.",
  "reply.botNotAdded":
    "Ce serveur a mes commandes, mais je n’en suis pas membre\u00a0: il n’a donc ni publication quotidienne ni classement. Une personne ayant la permission «\u00a0Gérer le serveur\u00a0» peut m’ajouter avec ce lien\u00a0:",
  "reply.formTooLate": "L’ouverture a pris trop de temps. Appuyez de nouveau sur le bouton.",
  "amount.number": ({ count }) => number(count),
  "amount.points": ({ points }) => amount(points, "point"),
  "amount.moves": ({ count }) => amount(count, "coup"),
  "amount.hints": ({ count }) => amount(count, "indice"),
  "amount.wrongAnswers": ({ count }) => amount(count, "mauvaise réponse", "mauvaises réponses"),
  "amount.freezes": ({ count }) => amount(count, "gel"),
  "amount.streak": streak,
  "name.daily": ({ kind, number }, { title }) => `${title(kind)} #${number}`,
  "name.practice": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} d’entraînement`,
  "name.loaded": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} importé`,
  "name.race": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)} (course)`,
  "button.play": ({ kind }, { noun }) => `Jouer au ${noun(kind)}`,
  "button.playToday": "Grille du jour",
  "button.openClosed": "Ouvrir sans points",
  "button.openBoard": "Ouvrir la grille",
  "button.openMyBoard": "Ouvrir ma grille",
  "button.newPuzzle": ({ kind }, { noun }) => `Nouveau ${noun(kind)}`,
  "button.share": "Partager",
  "button.copy": "Copier",
  "button.review": "Explications",
  "button.previous": "Précédent",
  "button.next": "Suivant",
  "button.join": "Rejoindre",
  "button.leave": "Quitter",
  "button.start": "Lancer",
  "button.refresh": "Actualiser",
  "board.noPoints": "sans points",
  "board.closedDaily": ({ date }) => `${dateWithYear(date)}, sans points ici`,
  "board.pointsUntil": ({ points, time }) => `${amount(points, "point")} jusqu’à ${time}`,
  "opening.note": "Le chrono tourne. Ce lien vous est réservé et reste valable un jour.",
  "opening.boardAway":
    "La page de jeu est inaccessible pour le moment. Lancez /resume ou la commande d’un jeu pour jouer ici, avec les boutons.",
  "opening.usePad": "Jouer dans Discord",
  "pad.undo": "Annuler",
  "pad.type": "Saisir",
  "pad.more": "Plus",
  "pad.hint": ({ cost }) => `Indice (−${cost} pts)`,
  "pad.hintInRace": ({ seconds }) => `Indice (+${seconds} s)`,
  "pad.hintAgain": "Revoir l’indice",
  "pad.showHint": "Montrer",
  "pad.takeBack": "Retirer",
  "pad.goBack": "Revenir",
  "pad.trialNote": "Les marques numérotées ne sont que des essais.",
  "pad.arrows": "Les flèches déplacent le pavé vers d’autres cases.",
  "pad.given": ({ cell }) => `La case ${cellName(cell)} est préremplie et ne peut pas être modifiée.`,
  "pad.cancel": "Retour",
  "pad.restarted": "La grille est vidée. Appuyez sur Annuler pour tout récupérer.",
  "pad.freeHint": "Indice gratuit",
  "pad.back": "Retour à la grille",
  "pad.restart": "Vider",
  "pad.restartQuestion":
    "**Vider la grille et recommencer\u00a0?** Le bouton Annuler permet de la récupérer. Le chrono continue de tourner, et les indices restent comptés.",
  "pad.restartYes": "Oui, vider",
  "pad.giveUp": "Abandonner",
  "pad.giveUpQuestion":
    "**Abandonner et voir la solution\u00a0?** Cette grille ne vous rapportera aucun point.",
  "pad.giveUpYes": "Oui, abandonner",
  "pad.startsAt": ({ cell }) => `Le pavé commence en ${cellName(cell)}.`,
  "pad.formLabel": "Votre grille",
  "pad.formHelp": ({ moves }) => `Modifiez ce texte, ou remplacez-le par des coups comme ${moves}`,
  "pad.typingKept": ({ problem }) =>
    `${problem} Votre saisie est conservée\u00a0: appuyez sur Saisir pour la corriger.`,
  "pad.formHelpKept":
    "Voici votre dernière saisie. Corrigez-la, ou envoyez un texte vide pour repartir de la grille.",
  "pad.typingDropped": "Votre saisie est effacée, et le bouton Saisir affichera de nouveau la grille.",
  "pad.nothingChanged": "Cela n’a rien changé à la grille.",
  "result.solved": ({ time }) => `Résolu${inTime(time)}`,
  "result.tooQuick":
    "Personne ne peut remplir la grille aussi vite\u00a0: ce temps n’est pas retenu. Vos éventuels points restent acquis.",
  "result.fasterToday": ({ percent }) =>
    `Vous avez été plus rapide que ${percent}\u00a0% des joueurs ici aujourd’hui.`,
  "result.fasterThatDay": ({ percent }) =>
    `Vous avez été plus rapide que ${percent}\u00a0% des joueurs ici ce jour-là.`,
  "result.gaveUp": "Vous avez abandonné\u00a0: cette grille ne rapporte rien.",
  "result.gaveUpShown": "Vous avez abandonné\u00a0: cette grille ne rapporte rien. Voici la solution.",
  "result.noPoints": ({ mode, side, perDay }) =>
    ({
      daily: "Pas de points\u00a0: une grille du jour n’en rapporte que le jour même, et au premier essai.",
      practice: `Pas de points\u00a0: l’entraînement en rapporte à partir de ${side}x${side}, sans indice, ${perDay} fois par jour.`,
      loaded: "Les grilles importées ne rapportent pas de points.",
      challenge: "Les défis ne rapportent pas de points.",
      race: "Les courses ne rapportent pas de points.",
      together: "Les grilles en équipe ne rapportent pas de points.",
    })[mode],
  "result.arithmetic": (sum) =>
    [
      `${sum.base} pour ${sum.level ? `la grille du jour (niveau ${LEVELS[sum.level]})` : "l’entraînement"}`,
      sum.hintCost > 0 && `− ${sum.hintCost} pour ${amount(sum.hints, "indice")}`,
      sum.wrongCost > 0 &&
        `− ${sum.wrongCost} pour ${amount(sum.wrongAnswers, "mauvaise réponse", "mauvaises réponses")}`,
      sum.streakBonus > 0 && `+ ${sum.streakBonus} pour votre série`,
    ]
      .filter(Boolean)
      .join(" "),
  "share.solved": ({ player, puzzle, time }) => `${player} a résolu **${puzzle}**${inTime(time)}`,
  "share.text": (solve) =>
    [
      `${solve.emoji} ${solve.puzzle}${inTime(solve.time) || " résolu"}`,
      solve.line,
      `${solve.hints > 0 ? amount(solve.hints, "indice") : "Sans indice"}${solve.streak > 0 ? ` · ${streak({ days: solve.streak })}` : ""}`,
    ].join("\n"),
  "share.howToCopy":
    "Pour copier le texte ci-dessus, appuyez longuement dessus et choisissez «\u00a0Copier le texte\u00a0». Sur ordinateur, sélectionnez-le.",
  "share.inThread": ({ thread }) => `Votre résultat est dans le fil du jour\u00a0: ${thread}`,
  "share.flawless": "sans faute",
  "share.refused":
    "Je ne peux pas publier dans ce salon. Ouvrez la grille dans Discord et appuyez sur Partager.",
  "share.nowhere":
    "Ce lien ne vient pas d’un serveur. Ouvrez la grille dans Discord et appuyez sur Partager.",
  "review.back": "Retour à mon résultat",
  "review.notFinished": "Vous pourrez voir le raisonnement après avoir résolu ou abandonné la grille.",
  "review.noSteps": "Je n’ai aucune étape à montrer pour cette grille.",
  "submit.wrong": ({ puzzle }) => `❌ Ce n’est pas la solution de **${puzzle}**.`,
  "submit.incomplete": ({ puzzle }) => `Cette réponse à **${puzzle}** est incomplète.`,
  "submit.unreadable": ({ puzzle }) => `Je ne reconnais pas là une réponse à **${puzzle}**.`,
  "submit.finishedAlready": ({ puzzle, gaveUp }) =>
    `C’est la bonne réponse à **${puzzle}**, mais vous aviez déjà ${gaveUp ? "abandonné" : "résolu cette grille"}\u00a0: rien ne change.`,
  "submit.ambiguous": ({ puzzles }) =>
    `Cette réponse ne résout aucune de vos grilles, et je ne sais pas si elle concerne ${list(
      puzzles.map((puzzle) => `**${puzzle}**`),
      "ou",
    )}. Pour savoir ce qui ne va pas, renvoyez-la en choisissant la grille dans l’option \`puzzle\`, ou ouvrez-la.`,
  "submit.cost": ({ points }) =>
    points > 0 ? `Cela vous a coûté ${amount(points, "point")}.` : "Cela ne vous a rien coûté.",
  "solve.puzzle": "Grille",
  "solve.solution": "Solution",
  "solve.oneSolution": "Une solution",
  "solve.another": "Une autre",
  "solve.showSteps": ({ count }) => plural(count, "Voir l’étape", `Voir les ${number(count)} étapes`),
  "solve.showKeySteps": ({ count }) => plural(count, "Voir l’étape clé", `Voir les ${count} étapes clés`),
  "solve.keySteps": ({ techniques }, { techniqueName }) =>
    `Techniques décisives\u00a0: ${list(techniques.map((technique) => `**${techniqueName(technique)}**`))}.`,
  "solve.keyStep": ({ step, steps }) => `Étape clé ${step} sur ${steps}`,
  "solve.step": ({ step, steps }) => `Étape ${step} sur ${steps}`,
  "solve.back": "Retour à la solution",
  "solve.othersPlaying":
    "🙈 Cela ressemble à une grille sur laquelle d’autres jouent encore\u00a0: je la garde pour moi pour l’instant.",
  "solve.spoilsDaily": ({ puzzle }) =>
    `🙈 Cela ressemble à la grille du jour, **${puzzle}**, que vous n’avez pas terminée. Vous pouvez l’abandonner, sans marquer de points, ou continuer à jouer.`,
  "solve.spoilsOwn": ({ mode }) =>
    mode === "challenge"
      ? "🙈 Cela ressemble à un défi que vous n’avez pas terminé. Vous pouvez l’abandonner, sans enregistrer de temps, ou continuer à jouer."
      : `🙈 Cela ressemble à votre grille ${mode === "race" ? "de course" : "d’entraînement"}, que vous n’avez pas terminée. Vous pouvez l’abandonner, sans marquer de points, ou continuer à jouer.`,
  "solve.playIt": "Jouer",
  "solve.reveal": "Abandonner et voir",
  "post.title": ({ date }) => `Grilles du ${longDate(date)}`,
  "post.threadName": ({ date }) => `Grilles du ${longDate(date)}`,
  "post.groupStreak": ({ days }) => `🔥 série du serveur\u00a0: ${amount(days, "jour")}`,
  "post.stakes": ({ number, level, points }) =>
    `#${number} · ${LEVELS[level]} · ${amount(points, "point")} par grille`,
  "post.gridsAlt": ({ kinds }, { title }) =>
    `${list(kinds.map(title))} du jour. Appuyez sur Jouer pour ouvrir une grille, avec sa description.`,
  "post.coversAlt": ({ kinds }, { title }) =>
    `${list(kinds.map(title))} du jour, sous un cache. Appuyez sur Jouer pour voir ce qu’il dissimule.`,
  "post.closed": ({ puzzle, date }) =>
    `La grille **${puzzle}**, du ${longDate(date)}, est fermée. Celle d’aujourd’hui vous attend.`,
  "reminder.waiting": ({ time }) => `Les grilles du jour vous attendent. Elles ferment ${time}.`,
  "reminder.streak": ({ days }) => `${streak({ days })}\u00a0: une seule grille suffit à la prolonger.`,
  "reminder.footer": "`/settings reminder:off` désactive ces rappels.",
  "race.title": ({ kind }, { title }) => `Course de ${title(kind)}`,
  "race.startLine": ({ players }) => `Sur la ligne de départ\u00a0: ${list(players)}`,
  "race.waiting": ({ host, time }) =>
    `Tout le monde recevra la même grille quand ${host ?? "l’hôte"} appuiera sur Lancer. Les inscriptions ferment ${time}.`,
  "race.running": ({ seconds }) => `La course est lancée. Un indice ajoute ${amount(seconds, "seconde")}.`,
  "race.mayFallBehind": "Si ce message ne se met plus à jour, appuyez sur Actualiser.",
  "race.noTime": "sans chrono",
  "race.place": ({ rank, players }) => `Vous terminez à la ${place(rank)} sur ${number(players)}.`,
  "race.placeSoFar": ({ rank, players }) =>
    `Pour l’instant, vous êtes à la ${place(rank)} sur ${number(players)}.`,
  "race.finished": "La course est terminée.",
  "race.neverStarted": "Les inscriptions sont closes, et la course n’a pas eu lieu.",
  "race.gaveUp": ({ player }) => `${player} a abandonné`,
  "race.didNotFinish": ({ player }) => `${player} n’a pas terminé`,
  "race.joined":
    "Vous êtes dans la course. Gardez ce message ouvert\u00a0: votre grille y apparaîtra au départ.",
  "race.left": "Vous avez quitté la course.",
  "race.wouldBePrivate": `Personne d’autre ne verrait une course ici, ${NO_EXTERNAL_APPS}`,
  "race.needsRivals":
    "Il faut des adversaires pour une course. Lancez-en une sur un serveur ou dans un groupe privé.",
};
