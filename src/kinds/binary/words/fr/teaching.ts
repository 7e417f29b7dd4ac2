import type { Args, Translation } from "../../../../messages/message.ts";
import { LINES, plural } from "../../../../messages/translations/fr/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";
import { OTHER } from "../symbols.ts";
import { e, SYMBOLS } from "./boards.ts";

const LESSONS = {
  sign: "Deux cases reliées par = sont identiques, et par × différentes. Dès qu’un côté est rempli, l’autre suit.",
  pair: "Trois symboles identiques ne se suivent jamais\u00a0: de chaque côté d’une paire, il faut l’autre symbole.",
  gap: "Trois symboles identiques ne se suivent jamais\u00a0: entre deux identiques, il faut l’autre.",
  count:
    "Chaque rangée contient autant des deux symboles. Quand l’un est au complet, les cases vides prennent l’autre.",
  "distinct lines":
    "Deux lignes ou deux colonnes ne sont jamais identiques. Si un symbole recopiait une rangée finie, il faut l’autre.",
  "equal pair":
    "Deux cases reliées par = prennent deux fois le même symbole. Si cela en fait trois à la suite, ou un de trop, c’est l’autre.",
  "opposite pair":
    "Deux cases reliées par × contiennent un symbole de chaque. Comptez-les, et l’un des deux est peut-être au complet.",
  "impossible combination":
    "Un symbole qui n’est plus à placer qu’une fois doit empêcher l’autre de s’aligner par trois. Il ne va pas ailleurs.",
  "framed pair":
    "Une paire = a l’autre symbole de chaque côté\u00a0: ces quatre cases en ont deux de chaque. Comptez-les, et remplissez le reste.",
  "last two":
    "Si une paire = prend les deux derniers d’un symbole, l’autre remplit le reste. Si cela en aligne trois, la paire prend l’autre symbole.",
  "no double":
    "Deux identiques côte à côte peuvent imposer l’autre symbole à la case voisine et à la paire = qui suit. Cela en ferait trois\u00a0: ils diffèrent.",
  elimination:
    "Imaginez un symbole dans une case, et finissez la rangée de tête. Si c’est impossible, il faut l’autre.",
  "what if":
    "Imaginez un symbole dans une case, et suivez ce qu’il impose ailleurs. Si une règle est enfreinte, il faut l’autre.",
};

function frames({ direction, count, symbol }: Args<"binary.frame">) {
  const [line, many, others] = [LINES[direction], SYMBOLS[symbol].many, SYMBOLS[OTHER[symbol]].many];
  const some = plural(count, `un${e(SYMBOLS[symbol])} ${SYMBOLS[symbol].one}`, `des ${many}`);
  return {
    suppose: `Supposons ${some} ici.`,
    sign: `À cause du signe, il faut ${some} ici.`,
    "three alike": `Pour éviter trois ${others} à la suite, il faut ${some} ici.`,
    count: `Cette ${line} a son compte de ${others}\u00a0: il faut ${some} ici.`,
    "distinct lines": `Pour que cette ${line} ne soit pas une copie, il faut ${some} ici.`,
    "equal pair": `Deux ${others} ne tiennent pas sur cette paire =\u00a0: il faut ${some}.`,
    "impossible combination": `Cette ${line} a besoin de l’autre symbole ailleurs\u00a0: il faut ${some} ici.`,
    "breaks three alike": `Mais cela fait trois ${many} à la suite.`,
    "breaks count": `Mais cette ${line} a maintenant trop de ${many}.`,
    "breaks sign": "Mais cela contredit ce signe.",
    "breaks distinct lines": `Mais cette ${line} est maintenant identique à l’autre.`,
    "breaks copies": `Mais cette ${line} ne peut plus finir qu’en copie d’une autre.`,
    "breaks shortage": `Mais il ne reste plus assez de ${many} dans cette ${line} pour les cases hachurées.`,
    "breaks totals": `Mais cette ${line} ne peut plus avoir autant des deux symboles.`,
    conclude: `Il faut donc ${some} ici.`,
  };
}

export const teaching: Translation<typeof english> = {
  "binary.lesson": ({ technique }) => LESSONS[technique],
  "binary.frame": (frame) => frames(frame)[frame.says],
};
