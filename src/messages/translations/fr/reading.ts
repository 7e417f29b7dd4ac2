import type { reading as english } from "../../en/reading.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const reading: Translation<typeof english> = {
  "field.code": "Code",
  "field.marks": "Vos propres marques",
  "fieldHelp.code": "La grille entière, sous toute forme acceptée par la commande «\u00a0solve\u00a0».",
  "fieldHelp.marks": ({ moves }) => `Où vous en êtes, si vous avez commencé. Ou des coups\u00a0: ${moves}`,
  "reading.formTitle": ({ kind }, { noun }) => `Corriger le ${noun(kind)}`,
  "reading.typingKept": ({ problem }) =>
    `${problem} Votre saisie est conservée\u00a0: appuyez sur Corriger pour la reprendre.`,
  "reading.check": ({ from }) =>
    `Voici ce que j’ai lu. Comparez avec ${{ picture: "l’image", message: "le message", code: "le code" }[from]}, car un seul élément mal lu peut fausser la solution.`,
  "reading.corrected": "Voici la grille telle que vous l’avez corrigée.",
  "reading.moreDoubts": ({ count }) =>
    `❓ J’ai ${amount(count, "autre doute", "autres doutes")}, en surbrillance ci-dessus.`,
  "reading.sound": ({ isUnique }) =>
    isUnique ? "Cette grille a une seule solution." : "Il existe un chemin jusqu’à l’arrivée.",
  "reading.multiple": "⚠️ Cette grille a plusieurs solutions\u00a0: il manque peut-être un élément de départ.",
  "reading.unsettled":
    "⚠️ Cette grille laisse trop de possibilités pour que je tranche\u00a0: il manque peut-être un élément de départ.",
  "reading.none": ({ reason }) => `Telle quelle, cette grille n’a pas de solution. ${reason}`,
  "reading.guarded": "🙈 Cela ressemble à une grille encore en jeu.",
  "reading.hint": "Indice",
  "reading.play": "Jouer",
  "reading.solve": "Solution",
  "reading.correct": "Corriger",
  "reading.back": "Retour à la grille lue",
  "reading.draw": "Dessiner sur mon image",
  "reading.drawnAlt": "Votre image, avec la solution dessinée dessus.",
  "reading.alternative": "Lire ainsi",
  "reading.codeOrPicture":
    "Donnez la grille sous forme de code ou d’image\u00a0: remplissez l’une de ces deux options.",
  "reading.notBoth": "Donnez un code ou une image, pas les deux.",
  "reading.nothing":
    "Je n’ai trouvé aucune grille dans ce message. Je sais lire son image, son code ou ses lignes. Pour savoir ce qui ne va pas dans un code, donnez-le à la commande «\u00a0solve\u00a0» du jeu concerné.",
  "reading.noHint": "Je ne trouve pas d’indice dans cette position.",
  "picture.notOnDiscord":
    "Cette image est sur un autre site, et je ne télécharge que depuis Discord. Enregistrez-la, puis joignez-la ici.",
  "picture.expired":
    "Le lien Discord de cette image a expiré, ou l’image a été supprimée, et je n’en garde pas de copie. Renvoyez-la.",
  "picture.notFetched": "Je n’ai pas pu récupérer cette image sur Discord. Réessayez.",
  "picture.tooSlow":
    "La lecture de cette image a pris trop de temps. Recadrez-la sur la grille, puis réessayez.",
};
