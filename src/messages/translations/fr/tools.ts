import { sizeName } from "../../../shared/grid.ts";
import type { tools as english } from "../../en/tools.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, list, number, numberWord } from "./grammar.ts";

export const tools: Translation<typeof english> = {
  "tools.tagline":
    "De nouvelles grilles de logique chaque jour, et des indices pour progresser. Prolongez votre série.",
  "tools.read": "Lire une image",
  "tools.edit": "Éditeur de grilles",
  "tools.print": "Imprimer des grilles",
  "tools.openInEditor": "Ouvrir dans l’éditeur",
  "tools.anyKind": "Tous les jeux",
  "tools.notLoaded":
    "Cette partie de la page n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez la page.",
  "tools.tooLarge": ({ size, max }) =>
    `Une grille ${sizeName(size)} est trop grande pour cette page, où le maximum est ${max}x${max}.`,
  "tools.badLink": "Ce lien ne contient aucune grille. Il a peut-être été tronqué.",
  "tools.gameGone": "Cette partie n’est pas conservée dans ce navigateur.",
  "tools.giveUpQuestion": "Vous verrez la solution, et cette partie prendra fin.",
  "editor.title": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)}`,
  "editor.notOffered": ({ kind }, { title }) =>
    `L’éditeur ne peut ni créer ni modifier les grilles du jeu ${title(kind)}.`,
  "editor.fromPicture": "D’après votre image",
  "editor.brushes": "Élément à placer",
  "editor.brush.marks": "Mes coups",
  "editor.tip.clues": ({ kind }, { controls }) => controls(kind).editorTip,
  "editor.tip.marks": "Voici les marques que vous aviez placées. Modifiez-les comme dans une partie.",
  "editor.keys": ({ kind }, { controls }) => `${controls(kind).editorKeys} Z annule, et Y rétablit.`,
  "editor.cell": ({ contents, isStart, isDoubted, differs }) =>
    facts(
      contents,
      isStart && "départ",
      isDoubted && "difficile à lire",
      differs && "varie selon la solution",
    ),
  "editor.checking": "Recherche des solutions…",
  "editor.noneButAlternative": ({ alternative }) =>
    `Telle quelle, cette grille n’a pas de solution. ${alternative}`,
  "editor.takeAlternative": "Cette version",
  "editor.compare": "Comparez avec votre image\u00a0: un seul élément mal lu peut fausser la solution.",
  "editor.checked": ({ left }) => (left > 0 ? `Vérifié (encore ${number(left)})` : "Vérifié"),
  "editor.picture": "Image",
  "editor.yourPicture": "Votre image",
  "editor.doubtInPicture": "Cet endroit dans votre image",
  "editor.solvedPicture": "Votre image, avec la solution dessinée dessus",
  "editor.unchecked":
    "Certains éléments étaient difficiles à lire. Si l’un d’eux est faux, cette solution l’est aussi.",
  "editor.back": "Retour à l’éditeur",
  "editor.new": "Nouveau",
  "editor.newTitle": "Une autre grille",
  "editor.columns": "Colonnes",
  "editor.rows": "Lignes",
  "editor.startBlank": "Créer une grille vierge",
  "editor.text": "Ou collez un code, un lien ou des lignes",
  "editor.load": "Charger",
  "editor.openFile": "Ouvrir un fichier",
  "editor.counts": "Totaux",
  "editor.columnCounts": "Colonnes, de gauche à droite",
  "editor.rowCounts": "Lignes, de haut en bas",
  "editor.setCounts": "Valider les totaux",
  "editor.shareTitle": "Partager cette grille",
  "editor.link": "Son lien",
  "editor.code": "Son code",
  "editor.challenge": "Pour en faire un défi, envoyez ceci dans Discord",
  "editor.copy": "Copier",
  "editor.copyByHand": "Le texte est sélectionné. Il vous reste à le copier.",
  "editor.printIt": "Imprimer",
  "reader.intro": ({ kinds }, { noun }) => {
    const puzzles = list(
      kinds.map((kind) => `d’un ${noun(kind)}`),
      "ou",
    );
    return `Importez une capture d’écran ou une photo ${puzzles}. Elle est lue sur cet appareil et n’est envoyée nulle part.`;
  },
  "reader.choose": "Choisir une image",
  "reader.camera": "Utiliser la caméra",
  "reader.paste": "Coller une image",
  "reader.formats": ({ megabytes }) =>
    `PNG, JPEG ou WebP, jusqu’à ${number(megabytes)} Mo. Vous pouvez aussi déposer l’image sur cette page.`,
  "reader.reading": "Lecture de l’image…",
  "reader.nothingToPaste": "Il n’y a pas d’image à coller. Copiez-en une d’abord, ou choisissez son fichier.",
  "reader.pasteRefused":
    "Le navigateur n’a pas autorisé cette page à coller. Choisissez plutôt le fichier de l’image.",
  "reader.back": "Retour au lecteur d’images",
  "camera.title": "Caméra",
  "camera.view": "L’image de la caméra",
  "camera.refused":
    "Cette page n’a pas accès à la caméra. Autorisez-la dans les paramètres du navigateur, ou choisissez une image.",
  "camera.missing": "Aucune caméra n’a pu démarrer. Prenez une photo, puis choisissez-la.",
  "camera.looking": "Cadrez la grille entière, droite et bien éclairée.",
  "camera.doubts": ({ count }) =>
    `${amount(count, "élément")} à vérifier\u00a0: ce résultat est peut-être faux.`,
  "camera.showSolution": "Voir la solution",
  "camera.hideSolution": "Masquer la solution",
  "camera.take": "Utiliser l’image",
  "print.one": "Imprimer cette grille",
  "print.everyKind": ({ count }) => `Les ${numberWord(count)}`,
  "print.count": "Grilles par jeu",
  "print.title": "Titre",
  "print.paper": "Papier",
  "print.paper.a4": "A4",
  "print.paper.letter": "Lettre US",
  "print.make": "Créer les pages",
  "print.making": ({ done, count }) => `Création de la grille ${done + 1} sur ${count}…`,
  "print.ready": ({ pages }) => `Cela fait ${amount(pages, "page")}, avec les solutions à la fin.`,
  "print.print": "Imprimer ou enregistrer en PDF",
  "site.cli.help": "Générer un site statique avec des grilles du jour, sans bot",
  "site.cli.help.out": "le dossier\u00a0: nouveau, vide, ou déjà écrit par cette commande",
  "site.cli.help.title": "le nom du site, conservé aux mises à jour",
  "site.cli.help.url": "son adresse, pour que les liens montrent une image, conservée aux mises à jour",
  "site.cli.notEmpty": ({ folder }) =>
    `Le dossier ${folder} contient d’autres fichiers et n’a pas été modifié. Indiquez un dossier nouveau ou vide.`,
  "site.cli.notAFolder": ({ folder }) => `${folder} est un fichier. Indiquez un dossier nouveau ou vide.`,
  "site.cli.notBuilt": "La page de jeu n’a pas été compilée. Lancez d’abord `npm run build`.",
  "site.cli.damaged": ({ file }) =>
    `${file} est endommagé, rien n’a donc été écrit. Récupérez-le chez votre hébergeur, ou supprimez-le\u00a0: les jours passés pourront alors changer de grilles.`,
  "site.cli.badUrl": ({ text }) =>
    `«\u00a0${text}\u00a0» n’est pas une adresse web, comme https://example.org/puzzles/`,
  "site.cli.written": ({ folder, count }) =>
    `${amount(count, "fichier écrit", "fichiers écrits")} dans ${folder}. Déposez ce dossier chez n’importe quel hébergeur web en https.`,
};
