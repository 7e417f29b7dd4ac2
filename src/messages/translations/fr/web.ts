import type { web as english } from "../../en/web.ts";
import type { Translation } from "../../message.ts";
import { list, number } from "./grammar.ts";

const TRY_AGAIN =
  "Quittez l’Activité et appuyez de nouveau sur Jouer, ou utilisez le lien que je vous ai envoyé dans la discussion.";

export const web: Translation<typeof english> = {
  "link.expired":
    "Ce lien a expiré. Lancez /resume dans Discord pour en obtenir un nouveau. Vos coups sont conservés.",
  "link.cancelled":
    "Ce lien a été désactivé par /privacy cancel-links ou /privacy delete. Lancez /resume dans Discord pour en obtenir un nouveau.",
  "link.invalid":
    "Ce lien est incomplet ou a été modifié. Lancez /resume dans Discord pour en obtenir un nouveau.",
  "activity.off": ({ kind }) =>
    `Ce bot n’a pas de page de jeu intégrée à Discord. Utilisez la commande d’un jeu, comme /${kind} daily.`,
  "activity.orByLink":
    "Si la grille ne s’ouvre pas ici, ce lien l’ouvre dans votre navigateur. Il permet de jouer en votre nom\u00a0: gardez-le pour vous.",
  "activity.notRunning": `Discord indique que cette Activité est terminée. ${TRY_AGAIN}`,
  "activity.notVerified": `Discord n’a pas pu confirmer votre présence dans cette Activité. ${TRY_AGAIN}`,
  "activity.notAllowed": `La page de jeu a besoin de votre nom Discord pour conserver vos parties et vos points. ${TRY_AGAIN}`,
  "activity.noAnswer": `Discord n’a pas répondu\u00a0: je n’ai pas pu vous connecter. ${TRY_AGAIN}`,
  "activity.unreachable": `La page de jeu n’a pas pu joindre le bot. ${TRY_AGAIN}`,
  "activity.busy": `Trop de personnes se connectent en ce moment. ${TRY_AGAIN}`,
  "web.badRequest": "Je n’ai pas pu lire cette requête. Rechargez la page, puis réessayez.",
  "web.oldBrowser": ({ browsers }) =>
    `Ce navigateur est trop ancien pour afficher les grilles. Mettez-le à jour, ou ouvrez cette page dans un autre. Il faut au moins ${list(browsers, "ou")}.`,
  "web.usePad": ({ button }) =>
    `Vous pouvez tout de même jouer dans Discord. Revenez au message qui contient le lien, puis appuyez sur «\u00a0${button}\u00a0».`,
  "web.tooLarge": ({ max }) => `Cela dépasse les ${number(max)} octets que j’accepte à la fois.`,
  "web.tooLikeLive":
    "Cela ressemble à une grille sur laquelle d’autres jouent encore\u00a0: je la garde pour moi pour l’instant.",
};
