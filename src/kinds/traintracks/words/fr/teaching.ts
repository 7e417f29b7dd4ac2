import type { Args, Translation } from "../../../../messages/message.ts";
import { counted, LINES } from "../../../../messages/translations/fr/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";
import { LOOSE_END } from "./boards.ts";

const LESSONS = {
  "only way":
    "Un bout libre doit se prolonger. Si une seule case voisine peut l’accueillir, la voie y passe.",
  "two sides": "Chaque tronçon relie deux cases voisines. S’il n’en a que deux possibles, la voie y passe.",
  "full line":
    "Un nombre compte les cases de voie de sa rangée. Quand elles y sont toutes, le reste est vide.",
  "fill line":
    "Un nombre compte les cases de voie de sa rangée. S’il lui faut toutes les cases libres, la voie passe par toutes.",
  "dead end":
    "La voie qui entre dans une case doit en ressortir. Une case qui n’a pas deux côtés ouverts est vide.",
  "no loop":
    "La voie n’a pas de boucle\u00a0: les deux bouts d’une portion ne se rejoignent pas. Voyez où ils doivent aller.",
  "no early finish":
    "A ne rejoint pas B tant qu’il reste des tronçons. Voyez où leurs deux bouts doivent aller.",
  "straight on":
    "Le dernier tronçon d’une rangée la traverse ou s’y raccorde. S’il ne peut pas traverser, il suit le bout libre.",
  "last piece":
    "S’il ne manque qu’un tronçon à une rangée, toute case qui en exigerait un second y est vide.",
  "last gap":
    "S’il ne reste qu’une case à laisser vide dans une rangée, ce n’est pas celle qui ferait de sa voisine une impasse.",
  "cut off": "Il n’y a qu’une voie. Les cases qu’aucun bout libre ne peut atteindre sont vides.",
  parity:
    "Les bouts libres se relient par deux. Si une zone n’a qu’une issue, la voie y passe seulement s’ils sont en nombre impair.",
  "what if":
    "Imaginez une case avec une voie, ou vide, et suivez ce que cela impose. Si une règle est enfreinte, c’est l’inverse.",
};

function frames({ direction, count }: Args<"tracks.frame">) {
  const line = LINES[direction];
  return {
    "follow rails": "Un rail mène ici\u00a0: il y a donc une voie.",
    "only way": "Ce bout libre n’a qu’une issue.",
    "two sides": "Ce tronçon n’a que deux voisines possibles.",
    "full line": `Cette ${line} a tous ses tronçons\u00a0: le reste est vide.`,
    "full lines": "Ces rangées ont tous leurs tronçons\u00a0: le reste est vide.",
    "fill line": `Cette ${line} a besoin de toutes ses cases libres.`,
    "dead end": "Une voie ici serait une impasse\u00a0: il n’y en a pas.",
    "no loop": "Relier ces deux cases fermerait une boucle.",
    "no early finish": "Relier ces deux cases joindrait A à B trop tôt.",
    "straight on": `Le dernier tronçon de cette ${line} ne peut pas la traverser\u00a0: il suit le bout libre.`,
    "last piece": `Il manque un tronçon à cette ${line}. Ici, il en faudrait un second\u00a0: c’est vide.`,
    "one to spare": `Cette ${line} ne peut plus laisser qu’une case vide.`,
    "empty too": "Celle-ci devient une impasse, vide elle aussi. C’est une de trop.",
    "cut off": "Aucun bout libre n’arrive ici\u00a0: c’est vide.",
    "one gap": `La zone entourée n’a qu’une issue, vers le ${count}.`,
    "no ends": "Elle n’a aucun bout libre. Une voie qui y entrerait n’en sortirait pas.",
    "odd ends": `Elle a ${counted(count, LOOSE_END)}. Les bouts vont par deux, donc l’un doit sortir.`,
    "even ends": `Elle a ${counted(count, LOOSE_END)}. Les bouts vont par deux, donc aucun ne sort.`,
    guess: "Rien n’est imposé ici\u00a0: c’est un pari.",
    "suppose track": "Supposons une voie ici.",
    "suppose empty": "Supposons cette case vide.",
    "suppose rail": "Supposons ces deux cases reliées.",
    "suppose no rail": "Supposons ces deux cases non reliées.",
    "breaks too many": `Mais cette ${line} a maintenant trop de tronçons.`,
    "breaks too few": `Mais cette ${line} n’a plus la place pour ses tronçons.`,
    "breaks dead end": "Mais la voie finit ici en impasse.",
    "breaks blocked": "Mais la voie ne se raccorde plus ici aux cases voisines.",
    "breaks loop": "Mais cela ferme une boucle.",
    "breaks early finish": "Mais A rejoint B alors qu’il reste des tronçons.",
    "breaks cut off": "Mais une voie est maintenant isolée ici.",
    "conclude track": "Il y a donc une voie ici.",
    "conclude empty": "Cette case est donc vide.",
    "conclude rail": "Ces deux cases sont donc reliées.",
    "conclude no rail": "Ces deux cases ne sont donc pas reliées.",
    "mark track": "Marquez donc une voie ici.",
    "mark empty": "Marquez donc une croix ici.",
  };
}

export const teaching: Translation<typeof english> = {
  "tracks.lesson": ({ technique }) => LESSONS[technique],
  "tracks.frame": (frame) => frames(frame)[frame.says],
};
