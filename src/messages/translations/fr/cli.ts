import { sizeName } from "../../../shared/grid.ts";
import type { cli as english } from "../../en/cli.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, list, number, plural } from "./grammar.ts";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "son dossier n’existe pas",
  ENOTDIR: "son dossier n’existe pas",
  EISDIR: "c’est un dossier",
  EACCES: "l’accès a été refusé",
  EPERM: "l’accès a été refusé",
  EROFS: "le disque est en lecture seule",
  ENOSPC: "le disque est plein",
  ELOCKED: "une autre exécution l’utilise",
};
const untouched = (file: string): string => `Le fichier ${file} n’a pas été modifié`;

export const cli: Translation<typeof english> = {
  "cli.help.kind": ({ kind }, { title }) => `${title(kind)}\u00a0: résoudre, créer et vérifier des grilles`,
  "cli.help.solve": "Afficher une grille et sa solution côte à côte (par défaut)",
  "cli.help.new": "Créer une nouvelle grille",
  "cli.help.check": "Vérifier qu’une réponse, même partielle, respecte les règles",
  "cli.help.hint": "Donner l’étape qui suit une position, sans la solution",
  "cli.help.grids": "Ajouter des grilles pleines à une collection, sans doublon",
  "cli.heading.usage": "Utilisation\u00a0:",
  "cli.heading.arguments": "Arguments\u00a0:",
  "cli.heading.options": "Options\u00a0:",
  "cli.heading.commands": "Commandes\u00a0:",
  "cli.heading.default": "par défaut\u00a0:",
  "cli.heading.choices": "au choix\u00a0:",
  "cli.help.program": ({ kinds }, { about }) => {
    const puzzles = list(kinds.map((kind) => about(kind).plural));
    return `Un bot Discord à héberger soi-même, une ligne de commande et une bibliothèque pour des jeux de logique quotidiens\u00a0: ${puzzles}.`;
  },
  "cli.help.version": "afficher le numéro de version",
  "cli.addHelp": "Ajoutez --help pour voir le mode d’emploi.",
  "cli.help.help": "afficher l’aide de la commande",
  "cli.help.lang": ({ languages }) => `la langue des phrases\u00a0: ${languages.join(", ")}`,
  "cli.unknownLanguage": ({ text, languages }) =>
    `Je ne parle pas «\u00a0${text}\u00a0». Choisissez ${list(languages, "ou")}.`,
  "cli.help.json": "afficher un objet JSON par ligne",
  "cli.help.solveCode": "la grille\u00a0; à défaut, l’entrée standard est lue",
  "cli.help.explain": "donner chaque étape et sa raison",
  "cli.help.animate": "montrer le solveur au travail",
  "cli.help.solvePng": "enregistrer aussi une image\u00a0: .png, .svg, .pdf, .jpg ou .webp",
  "cli.help.scale": "agrandir l’image, de 0.1 à 20 fois",
  "cli.help.batch": "répondre à chaque ligne de l’entrée standard",
  "cli.help.newSeed": "la même graine donne les mêmes grilles",
  "cli.help.newCount": "le nombre de grilles à créer",
  "cli.help.newPng":
    "enregistrer aussi une image\u00a0: .png, .svg, .pdf, .jpg ou .webp\u00a0; s’il y en a plusieurs, elles sont numérotées",
  "cli.help.checkCode": "la grille, ou - pour l’entrée standard",
  "cli.help.checkAnswer": "la réponse, ou - pour l’entrée standard",
  "cli.help.hintPosition": "une grille entamée, un trajet ou des coups, ou - pour l’entrée standard",
  "cli.help.gridsCount": "le nombre de grilles à ajouter",
  "cli.help.gridsOut": "la collection, un fichier JSON créé au besoin",
  "cli.help.gridsSeed": "la même graine ajoute les mêmes grilles",
  "cli.help.print": "Créer un livret PDF de grilles, avec leurs solutions",
  "cli.help.printMore":
    "Créer un livret PDF de nouvelles grilles, avec leurs solutions. Sans --count, --level, --size ni --seed, il reprend les codes reçus sur l’entrée standard, un par ligne.",
  "cli.help.printKinds": ({ kinds }) => `au choix parmi ${kinds.join(", ")}`,
  "cli.help.printOut": "le PDF\u00a0; un fichier du même nom est conservé en copie numérotée",
  "cli.help.printCount":
    "le nombre de grilles par jeu, réparties entre les niveaux (par défaut\u00a0: 4, ou une par niveau)",
  "cli.help.printLevels":
    "un niveau, ou plusieurs pour une feuille progressive, comme easy,medium,hard (par défaut\u00a0: medium, si la taille le permet)",
  "cli.help.printSize": "colonnes puis lignes (par défaut\u00a0: la taille habituelle de chaque jeu)",
  "cli.help.printPaper": "a4 ou letter",
  "cli.help.printPerPage": "de 1 à 12 (par défaut\u00a0: 4, ou moins si les grilles sont grandes)",
  "cli.help.printTitle": "le titre de chaque page",
  "cli.help.size": ({ size }) => `colonnes puis lignes (par défaut\u00a0: ${sizeName(size)})`,
  "cli.help.level": "easy, medium, hard ou expert (par défaut\u00a0: medium, si la taille le permet)",
  "cli.help.footer": ({ example }) =>
    `Exemple\u00a0:\n  ${example}\n\nCode de sortie\u00a0: 0 succès, 1 pas de solution ou réponse fausse, 2 entrée invalide.`,
  "cli.puzzleCaption": "Grille",
  "cli.positionCaption": "Position",
  "cli.solutionCaption": "Solution",
  "cli.oneSolutionCaption": "Une solution",
  "cli.otherSolutionCaption": "Une autre",
  "cli.stuckCaption": "Point de blocage",
  "cli.stepCaption": ({ number, total, technique }, { techniqueName }) =>
    `Étape ${number} sur ${total}\u00a0: ${techniqueName(technique)}`,
  "cli.newCaption": ({ kind, size, level }, { title }) =>
    `${title(kind)} ${sizeName(size)}, ${LEVELS[level]}`,
  "cli.techniqueTag": ({ technique }, { techniqueName }) => `[${techniqueName(technique)}]`,
  "cli.line": ({ number }) => `Ligne ${number}`,
  "cli.answer": ({ answer }) => `Réponse\u00a0: ${answer}`,
  // No space before this colon, since the command line reads the label back from a pipe.
  "cli.code": ({ code }) => `Code: ${code}`,
  "cli.progress": ({ done, total }) => `${done} sur ${total}`,
  "cli.pastePrompt": "Collez la grille, puis appuyez sur Ctrl+D sur une ligne vide.",
  "cli.solved": "Résolu.",
  "cli.wrong": ({ reason }) => `Faux. ${reason}`,
  "cli.incomplete": ({ reason }) => `Incomplet. ${reason}`,
  "cli.unfinished": "Ces coups ne terminent pas la grille.",
  "cli.nothingBroken": "Aucune règle n’est enfreinte pour l’instant.",
  "cli.alreadyBroken": ({ reason }) => `Règle déjà enfreinte. ${reason}`,
  "cli.gridsAdded": ({ file, added, total, left }) => {
    const held =
      left > 0
        ? `en contient ${number(total)} sur ${number(total + left)}`
        : `les contient toutes (${number(total)})\u00a0: il n’en reste aucune`;
    return `${amount(added, "grille ajoutée", "grilles ajoutées")}. ${file} ${held}.`;
  },
  "cli.notACollection": ({ file, example }) =>
    `${untouched(file)}\u00a0: ce n’est pas un tableau JSON de grilles, comme ${JSON.stringify([example])}.`,
  "cli.invalidGrid": ({ file, at, example }) =>
    `${untouched(file)}\u00a0: la grille ${at + 1} n’est pas une grille pleine conforme aux règles, comme ${JSON.stringify(example)}.`,
  "cli.repeatedGrid": ({ file, at }) =>
    `${untouched(file)}\u00a0: la grille ${at + 1} en répète une précédente.`,
  "cli.cannotUseFile": ({ file, code }) =>
    `Impossible d’utiliser ${file}\u00a0: ${FILE_PROBLEMS[code] ?? code}.`,
  "cli.otherPictureFormat": ({ extension, extensions }) =>
    `Une image ne peut pas être enregistrée en ${extension}. Terminez son nom par ${list(extensions, "ou")}.`,
  "cli.scaleNeedsPicture":
    "erreur\u00a0: --scale s’applique à une image. Ajoutez --picture et un nom de fichier.",
  "cli.printed": ({ file, count, kept }) =>
    `${amount(count, "grille enregistrée", "grilles enregistrées")} dans ${file}, avec ${plural(count, "sa solution", "leurs solutions")}.${kept ? ` L’ancien contenu de ce fichier est maintenant dans ${kept}.` : ""}`,
  "cli.notAPdfName": ({ file }) =>
    `Un livret est un PDF\u00a0: son nom doit se terminer par .pdf, ce qui n’est pas le cas de «\u00a0${file}\u00a0».`,
  "cli.notAKind": ({ text, kinds }) =>
    `«\u00a0${text}\u00a0» n’est pas un nom de jeu. Choisissez ${list(kinds, "ou")}.`,
  "cli.nothingToPrint": ({ kinds }) =>
    `Indiquez quoi imprimer\u00a0: ${list(kinds, "ou")}. Ou envoyez des codes sur l’entrée standard, sans --count, --level, --size ni --seed.`,
  "cli.cannotPrintLine": ({ line, reason }) =>
    `La ligne ${line} ne peut pas être imprimée\u00a0: rien n’a été enregistré. ${reason}`,
  "cli.whichKind": ({ text, kind }) =>
    `Impossible de savoir de quel jeu relève «\u00a0${text}\u00a0». Indiquez un seul jeu, par exemple\u00a0: dailygrid print ${kind}`,
  "cli.unknownOption": ({ option }) => `erreur\u00a0: option inconnue «\u00a0${option}\u00a0»`,
  "cli.unknownCommand": ({ text, commands }) =>
    `erreur\u00a0: commande inconnue «\u00a0${text}\u00a0». Utilisez ${list(commands, "ou")}, ou donnez le code d’une grille pour la résoudre.`,
  "cli.badLevel": ({ text, levels }) => `--level accepte ${list(levels, "ou")}, pas «\u00a0${text}\u00a0».`,
  "cli.badCount": ({ text, max }) =>
    `--count accepte un nombre entier de 1 à ${number(max)}, pas «\u00a0${text}\u00a0».`,
  "cli.fewerThanLevels": ({ count }) =>
    `Cela fait ${count} niveaux, --count doit donc valoir au moins ${count}.`,
  "cli.tooLargeToAnimate": ({ max }) =>
    `--animate montre des grilles jusqu’à ${max}x${max}. Pour celle-ci, utilisez --explain.`,
  "cli.batchTakesNoCode": "--batch lit ses codes sur l’entrée standard, un par ligne.",
  "cli.bothFromInput": "Le code et la réponse ne peuvent pas venir tous deux de l’entrée standard.",
  "cli.inputTooLong": ({ max }) => `L’entrée dépasse ${number(max)} caractères.`,
  "cli.severalPuzzles": "Il y a là plusieurs grilles. Donnez leurs codes à --batch, un par ligne.",
};
