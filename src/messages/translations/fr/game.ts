import { sizeName } from "../../../shared/grid.ts";
import type { game as english } from "../../en/game.ts";
import type { Translation } from "../../message.ts";
import { dateFormat, list, longDate, monthAndYear, number } from "./grammar.ts";

const dayAndMonth = dateFormat({ day: "numeric", month: "long" });
const fullDate = dateFormat({ day: "numeric", month: "long", year: "numeric" });

export const game: Translation<typeof english> = {
  "flood.slowDown": "Cela va un peu vite pour moi. Patientez quelques secondes, puis réessayez.",
  "pool.busy": "Je travaille sur beaucoup de grilles en ce moment. Réessayez dans un instant.",
  "pool.tooOpen":
    "Cette grille a trop peu d’éléments de départ pour que je la résolve rapidement. Vérifiez qu’il n’en manque aucun.",
  "date.unreadable": ({ text, example, number }) =>
    `Je ne reconnais pas de date dans «\u00a0${text}\u00a0». Essayez ${example}, ${dayAndMonth(example)}, hier ou #${number}.`,
  "date.tooEarly": ({ first }) => `La première grille du jour date du ${fullDate(first)}.`,
  "date.tooLate": ({ last }) => `Le calendrier s’arrête le ${fullDate(last)}.`,
  "when.unreadable": ({ text, example }) =>
    `Je ne reconnais ni jour, ni semaine, ni mois, ni période dans «\u00a0${text}\u00a0». Essayez hier, ${dayAndMonth(example)}, la semaine dernière, ${monthAndYear(example)} ou du 4 au 10 janvier.`,
  "when.inFuture": ({ today }) => `Cette date est encore à venir. Ici, nous sommes le ${longDate(today)}.`,
  "time.unreadable": ({ text }) =>
    `Je ne reconnais pas d’heure dans «\u00a0${text}\u00a0». Essayez 9h, 21h30, 09:00 ou midi.`,
  "zone.unknown": ({ text }) =>
    `Je ne connais pas le fuseau horaire «\u00a0${text}\u00a0». Tapez le début d’un nom de ville et choisissez dans la liste, par exemple Europe/Paris.`,
  "size.tooBigForChat": ({ size, max }) =>
    `Une grille ${sizeName(size)} est trop grande pour Discord, où le maximum est ${max}x${max}.`,
  "daily.inFuture": ({ today }) =>
    `Cette grille n’est pas encore parue. Ici, nous sommes le ${longDate(today)}.`,
  "held.games": ({ max }) =>
    `Vous avez ${number(max)} parties en cours, le maximum que je conserve. Terminez-en ou abandonnez-en une d’abord\u00a0: /resume en donne la liste.`,
  "held.races": ({ max }) =>
    `Vous avez pris part à ${number(max)} courses en 30 jours, le maximum que je conserve. Réessayez un autre jour.`,
  "held.challenges": ({ max }) =>
    `Vous avez joué ${number(max)} défis en 30 jours, le maximum que je conserve. Réessayez un autre jour.`,

  "attempt.gone": "Cette partie n’est plus conservée. Lancez-en une autre avec la commande du jeu.",
  "attempt.notYours": "C’est la partie de quelqu’un d’autre.",
  "attempt.cannotPause": "Ici, votre temps est comparé à celui des autres\u00a0: pas de pause possible.",
  "hint.boardChanged": "La grille a changé pendant que je réfléchissais. Appuyez de nouveau sur Indice.",
  "hint.stillOpen":
    "Je ne vois pas de nouvelle erreur, et cet indice est toujours valable\u00a0: cela ne vous a rien coûté.",
  "hint.removesRight": ({ count }) =>
    `Revenir en arrière efface aussi ${count === 1 ? "une marque correcte placée" : `${count} marques correctes placées`} depuis.`,
  "hint.wrongHere": "C’est une erreur. Voici pourquoi.",
  "hint.removesAll": "Revenir en arrière efface toutes vos marques placées depuis, même les bonnes.",
  "hint.none": "Je ne trouve pas d’indice dans cette position\u00a0: cela ne vous a rien coûté.",
  "share.notSolved": "Il n’y a rien à partager tant que la grille n’est pas résolue.",
  "share.already": "Vous avez déjà partagé ce résultat ici.",
  "share.alreadyInThread": "Vous avez déjà partagé ce résultat dans le fil du jour.",
  "submit.unknownPuzzle":
    "Je ne vois pas de quelle grille il s’agit. Choisissez-en une dans la liste, ou donnez sa date ou son code.",
  "submit.tooLikeLive":
    "Cela ressemble à une grille sur laquelle d’autres jouent encore. Pour y répondre, n’indiquez pas le code.",
  "solve.mayHaveSeveral":
    "Cette grille a peut-être plusieurs solutions. Toutes celles qui respectent les règles sont acceptées.",
  "race.begun": "Cette course a déjà commencé.",
  "race.over": "Cette course est terminée.",
  "race.full": ({ max }) => `Cette course est complète, avec ${max} joueurs.`,
  "race.notJoined": "Vous ne participez pas à cette course.",
  "race.notEntrant":
    "Vous ne participez pas à cette course. Organisez la prochaine avec la commande «\u00a0race\u00a0» d’un jeu.",
  "race.onlyHost": "Seul l’hôte peut lancer la course.",
  "race.needsTwo": "Il faut deux joueurs pour une course. Demandez à quelqu’un d’appuyer sur Rejoindre.",
  "setup.needed":
    "Ce serveur n’a pas encore de publication quotidienne. Choisissez un salon avec /dailygrid setup.",
  "setup.unknownPuzzle": ({ text, names }, { title }) =>
    `Je ne connais aucun jeu nommé «\u00a0${text}\u00a0». Choisissez parmi ${list(names.map(title))}, ou écrivez «\u00a0tous\u00a0».`,
  "post.dayEnded": "La journée s’est terminée avant son envoi.",
  "post.removed": "J’avais été retiré du serveur.",
  "post.stopped": "Les publications ont été arrêtées avant son envoi.",
  "post.noChannel": "Aucun salon n’est défini.",
  "post.channelGone": "Le salon n’existe plus. Choisissez-en un autre avec /dailygrid setup.",
  "post.deleted": "La publication a été supprimée. /dailygrid post la renvoie.",
  "post.noAccess": "Je ne vois pas le salon. Il m’y faut la permission «\u00a0Voir le salon\u00a0».",
  "post.noPermission":
    "Il me manque une permission dans le salon. Il me faut «\u00a0Voir le salon\u00a0», «\u00a0Envoyer des messages\u00a0», «\u00a0Intégrer des liens\u00a0» et «\u00a0Joindre des fichiers\u00a0».",
  "post.noThread":
    "Je n’ai pas pu ouvrir son fil. Vérifiez que j’ai la permission «\u00a0Créer des fils publics\u00a0» dans ce salon.",
  "post.noForumPermission":
    "Il me manque une permission dans le forum. Il me faut «\u00a0Voir le salon\u00a0», «\u00a0Créer des posts\u00a0», «\u00a0Intégrer des liens\u00a0» et «\u00a0Joindre des fichiers\u00a0», ainsi que «\u00a0Gérer les fils\u00a0» pour un tag réservé aux modérateurs.",
  "post.noThreadPermission":
    "Il me manque une permission dans le salon du fil. Il me faut «\u00a0Voir le salon\u00a0», «\u00a0Envoyer des messages dans les fils\u00a0», «\u00a0Intégrer des liens\u00a0» et «\u00a0Joindre des fichiers\u00a0».",
  "post.threadLocked":
    "Le fil est verrouillé. Déverrouillez-le, ou choisissez un autre salon avec /dailygrid setup.",
  "post.needsTag": "Le forum exige un tag. Choisissez-en un avec /dailygrid setup.",
  "post.noAnswer": "Discord n’a pas répondu, ou je n’ai pas pu préparer la publication.",
  "post.refused": ({ code }) => `Discord l’a refusée, avec l’erreur ${code}.`,
};
