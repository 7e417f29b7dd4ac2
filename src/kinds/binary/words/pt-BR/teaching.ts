import type { Args, Translation } from "../../../../messages/message.ts";
import { counted, LINES, plural } from "../../../../messages/translations/pt-BR/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";
import { OTHER } from "../symbols.ts";
import { SYMBOLS } from "./boards.ts";

const LESSONS = {
  sign: "Casas ligadas por = são iguais, e por × são diferentes. Com um lado preenchido, o outro sai na hora.",
  pair: "Não pode haver três iguais seguidos, então dois iguais juntos têm o outro símbolo em cada ponta.",
  gap: "Não pode haver três iguais seguidos, então entre dois iguais vai o outro símbolo.",
  count: "Cada fileira tem metade de cada símbolo. Quando um já está completo, o resto é do outro.",
  "distinct lines":
    "Não há duas linhas nem duas colunas iguais. Se um símbolo copiaria uma fileira pronta, vai o outro.",
  "equal pair":
    "Duas casas ligadas por = levam o mesmo símbolo. Se isso der três seguidos, ou um a mais, levam o outro.",
  "opposite pair":
    "Duas casas ligadas por × têm um símbolo de cada. Conte com elas, e talvez um já esteja completo.",
  "impossible combination":
    "Se um símbolo só entra mais uma vez, ele fica onde evita três do outro, e em nenhum outro lugar.",
  "framed pair":
    "Um par = tem o outro símbolo dos dois lados: são dois de cada nessas quatro casas. Conte com elas e preencha o resto.",
  "last two":
    "Se um par = leva os dois últimos de um símbolo, o resto é do outro. Se isso der três seguidos, o par é do outro.",
  "no double":
    "Dois iguais juntos podem forçar o outro símbolo na casa vizinha e no par = seguinte. Seriam três, então eles são diferentes.",
  elimination: "Imagine um símbolo em uma casa e complete a fileira de cabeça. Se não der, vai o outro.",
  "what if":
    "Imagine um símbolo em uma casa e siga o que ele força nas outras fileiras. Se quebrar uma regra, vai o outro.",
};

function frames({ direction, count, symbol }: Args<"binary.frame">) {
  const [line, many, others] = [LINES[direction].one, SYMBOLS[symbol].many, SYMBOLS[OTHER[symbol]].many];
  const goes = plural(count, `vai ${counted(1, SYMBOLS[symbol])}`, `vão ${many}`);
  return {
    suppose: `Imagine que aqui ${goes}.`,
    sign: `Pelo sinal, aqui ${goes}.`,
    "three alike": `Para evitar três ${others} em sequência, aqui ${goes}.`,
    count: `Esta ${line} não aceita mais ${others}, então aqui ${goes}.`,
    "distinct lines": `Para esta ${line} não virar uma cópia, aqui ${goes}.`,
    "equal pair": `Neste par = não cabem ${others}, então ${goes}.`,
    "impossible combination": `Esta ${line} precisa do outro símbolo em outro lugar, então aqui ${goes}.`,
    "breaks three alike": `Mas assim ficam três ${many} em sequência.`,
    "breaks count": `Mas agora há ${many} demais nesta ${line}.`,
    "breaks sign": "Mas isso contraria este sinal.",
    "breaks distinct lines": `Mas agora esta ${line} é igual à outra.`,
    "breaks copies": `Mas agora esta ${line} só pode terminar igual a outra.`,
    "breaks shortage": `Mas agora faltam ${many} nesta ${line} para as casas listradas.`,
    "breaks totals": `Mas agora não há como preencher esta ${line} com metade de cada.`,
    conclude: `Portanto, aqui ${goes}.`,
  };
}

export const teaching: Translation<typeof english> = {
  "binary.lesson": ({ technique }) => LESSONS[technique],
  "binary.frame": (frame) => frames(frame)[frame.says],
};
