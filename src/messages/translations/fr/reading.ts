import type { reading as english } from "../../en/reading.ts";
import type { Translation } from "../../message.ts";
import { amount, KINDS } from "./grammar.ts";

const POSITION = "Sous la forme x,y, à partir de 0,0 en haut à gauche.";

export const reading: Translation<typeof english> = {
  "field.grid": "Cases données",
  "field.signs": "Signes",
  "field.columns": "Totaux des colonnes",
  "field.rows": "Totaux des lignes",
  "field.pieces": "Tronçons donnés",
  "field.code": "Code",
  "field.from": "Départ",
  "field.to": "Arrivée",
  "field.walls": "Murs à corriger",
  "field.marks": "Vos propres marques",
  "reading.fieldHelp": ({ field, kind, moves }) =>
    ({
      grid: `Les données seules\u00a0: ${kind === "tango" ? "S pour un soleil, M pour une lune et un point" : "0, 1, et _"} pour une case vide.`,
      signs: "a1=b1 si deux cases sont identiques, et a1xa2 si elles diffèrent.",
      columns: "De gauche à droite.",
      rows: "De haut en bas.",
      pieces:
        "Chaque case et les deux côtés qu’elle relie, comme a4 EW (W pour ouest). Incluez les deux gares.",
      code: "La grille entière, sous toute forme acceptée par la commande solve.",
      from: POSITION,
      to: POSITION,
      walls: "Chacun est ajouté, ou ôté s’il existe. Une case et un côté\u00a0: 3,0 droite; 2,5 bas",
      marks: `Où vous en êtes, si vous avez commencé. Ou des coups\u00a0: ${moves}`,
    })[field],
  "reading.formTitle": ({ kind }) => `Corriger le ${KINDS[kind].noun}`,
  "reading.notAWall": ({ text }) =>
    `«\u00a0${text}\u00a0» n’est pas un mur entre deux cases. Indiquez une case sous la forme x,y, puis haut, bas, gauche ou droite, comme 3,0 droite.`,
  "reading.typingKept": ({ problem }) =>
    `${problem} Votre saisie est conservée\u00a0: appuyez sur Corriger pour la reprendre.`,
  "reading.check": ({ from }) =>
    `Voici ce que j’ai lu. Comparez avec ${{ picture: "l’image", message: "le message", code: "le code" }[from]}, car une seule donnée fausse peut fausser la solution.`,
  "reading.corrected": "Voici la grille telle que vous l’avez corrigée.",
  "reading.moreDoubts": ({ count }) =>
    `❓ J’ai ${amount(count, "autre doute", "autres doutes")}, en surbrillance ci-dessus.`,
  "reading.sound": ({ isUnique }) =>
    isUnique ? "Cette grille a une seule solution." : "Il existe un chemin jusqu’à l’arrivée.",
  "reading.multiple": "⚠️ Cette grille a plusieurs solutions\u00a0: il manque peut-être une donnée.",
  "reading.unsettled":
    "⚠️ Cette grille est trop ouverte pour que je conclue\u00a0: il manque peut-être une donnée.",
  "reading.none": ({ reason }) => `Telle quelle, cette grille n’a pas de solution. ${reason}`,
  "reading.guarded": "🙈 Cela ressemble à une grille encore en jeu.",
  "reading.hint": "Indice",
  "reading.play": "Jouer",
  "reading.solve": "Solution",
  "reading.correct": "Corriger",
  "reading.back": "Retour à la grille lue",
  "reading.draw": "Dessiner sur mon image",
  "reading.drawnAlt": "Votre image, avec la solution dessinée dessus.",
  "reading.alternative": "La lire ainsi",
  "reading.codeOrPicture":
    "Donnez la grille sous forme de code ou d’image\u00a0: remplissez l’une de ces deux options.",
  "reading.notBoth": "Donnez un code ou une image, pas les deux.",
  "reading.nothing":
    "Je n’ai trouvé aucune grille dans ce message. Je sais lire son image, son code ou ses lignes. Pour savoir ce qui ne va pas dans un code, donnez-le à la commande solve du jeu concerné.",
  "reading.noHint": "Je ne trouve pas d’indice dans cette position.",
  "picture.notOnDiscord":
    "Cette image est sur un autre site, et je ne télécharge que depuis Discord. Enregistrez-la, puis joignez-la ici.",
  "picture.expired":
    "Le lien Discord de cette image a expiré, ou l’image a été supprimée, et je n’en garde pas de copie. Veuillez la renvoyer.",
  "picture.notFetched": "Je n’ai pas pu récupérer cette image sur Discord. Veuillez réessayer.",
  "picture.tooSlow":
    "La lecture de cette image a pris trop de temps. Recadrez-la sur la grille, puis réessayez.",
};
