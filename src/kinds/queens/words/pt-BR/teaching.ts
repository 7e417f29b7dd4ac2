import type { Args, Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last place": "Cada linha, coluna e região precisa de uma rainha. Se só resta uma casa, ela vai ali.",
  overlap:
    "Se todos os lugares de uma região estão em uma fileira, a rainha dela fica ali: risque o resto da fileira. O inverso também vale.",
  blocking: "Risque toda casa de onde uma rainha atacaria todos os lugares de uma linha, coluna ou região.",
  confinement:
    "Se duas regiões cabem em duas fileiras, ficam com as duas rainhas: risque o resto. O mesmo vale para três ou mais.",
  "what if":
    "Imagine uma rainha em uma casa e siga o que ela força. Se uma linha, coluna ou região ficar sem lugar, risque a casa.",
};

const UNITS = { row: "linha", column: "coluna", region: "região" };
const MANY = { row: "linhas", column: "colunas", region: "regiões" };

function frames({ unit, within, count }: Args<"queens.frame">) {
  return {
    suppose: "Imagine uma rainha aqui.",
    "last place": `Então este é o último lugar desta ${UNITS[unit]}, e a rainha vai aqui.`,
    overlap: `Os lugares desta ${UNITS[unit]} estão em uma só ${UNITS[within]}, o que descarta o resto dela.`,
    blocking: `Uma rainha aqui deixaria esta ${UNITS[unit]} sem lugar.`,
    confinement: `Estas ${count} ${MANY[unit]} têm todos os lugares em apenas ${count} ${MANY[within]}.`,
    "none to spare": `Então não sobra rainha nestas ${MANY[unit]}. Risque o resto.`,
    "no room": `Mas agora esta ${UNITS[unit]} fica sem lugar.`,
    conclude: "Então risque esta casa.",
  };
}

export const teaching: Translation<typeof english> = {
  "queens.lesson": ({ technique }) => LESSONS[technique],
  "queens.frame": (frame) => frames(frame)[frame.says],
};
