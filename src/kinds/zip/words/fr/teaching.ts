import type { Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "two exits":
    "Le chemin entre dans chaque case et en ressort. Une case qui n’a que deux issues utilise les deux.",
  "no loop": "Le chemin ne se referme jamais. Excluez le pas qui ferait une boucle, et voyez ce qui reste.",
  "number order":
    "Le chemin suit les nombres dans l’ordre. Excluez le pas qui en sauterait un, et voyez ce qui reste.",
  "no early finish":
    "Le chemin n’atteint pas le dernier nombre tant qu’il reste des cases. Excluez ce pas, et voyez ce qui reste.",
  "dead end":
    "Chaque case a besoin d’une entrée et d’une sortie. Excluez le pas qui n’en laisserait qu’une à une voisine.",
  "cut off": "Excluez le pas qui isolerait des cases, ou séparerait un nombre du suivant.",
  bottleneck: "Si des cases, ou le nombre suivant, ne s’atteignent que par un passage, le chemin l’emprunte.",
  crossing:
    "Un bout de chemin d’un bord à l’autre coupe la grille en deux. Excluez le pas qui séparerait deux nombres consécutifs.",
  "what if": "Imaginez un pas, et suivez ce qu’il impose. Si une règle est enfreinte, passez ailleurs.",
};

const FRAMES = {
  "only way": "Il n’y a qu’un chemin jusqu’ici.",
  "two exits": "Cette case a besoin de toutes ses issues.",
  "all forced": "Ces cases ont besoin de toutes leurs issues.",
  "no loop": "D’ici, un des pas fermerait une boucle\u00a0: on n’a plus le choix.",
  "number order": "D’ici, un des pas briserait l’ordre des nombres\u00a0: on n’a plus le choix.",
  "no early finish": "D’ici, un des pas finirait le chemin trop tôt\u00a0: on n’a plus le choix.",
  suppose: "Supposons ces deux cases reliées.",
  "suppose not": "Supposons ces deux cases non reliées.",
  stranded: "Cette case devient une impasse.",
  sealed: "Le chemin ne peut alors plus passer ici entre un nombre et le suivant.",
  conclude: "Ces deux cases sont donc reliées.",
  "conclude not": "Ces deux cases ne sont donc pas reliées.",
  guess: "Rien n’est imposé\u00a0: essayez de relier ces deux cases.",
  "go on": "Continuez donc par ces cases.",
  "wrong turn": "Votre chemin fait fausse route ici. Voici pourquoi.",
};

export const teaching: Translation<typeof english> = {
  "zip.lesson": ({ technique }) => LESSONS[technique],
  "zip.frame": ({ says }) => FRAMES[says],
};
