import type { Args, Translation } from "../../../../messages/message.ts";
import { either, list } from "../../../../messages/translations/pt-BR/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "last blank": "Cada linha, coluna e bloco tem cada número uma vez. Na última casa vai o que falta.",
  "hidden single":
    "Escolha um número que falta em um bloco ou fileira. Se os iguais a ele descartam todas as casas menos uma, ele vai ali.",
  "naked single":
    "Escolha uma casa e descarte os números da linha, da coluna e do bloco. Se só resta um, ele vai ali.",
  pointing:
    "Se os lugares de um número no bloco estão em uma fileira, ele não vai no resto dela. Depois coloque um número.",
  claiming:
    "Se os lugares de um número na fileira estão em um bloco, ele não vai no resto do bloco. Depois coloque um número.",
  "naked pair":
    "Duas casas que só aceitam os mesmos dois números ficam com eles: não vão no resto da fileira ou bloco. Depois coloque um número.",
  "x-wing":
    "Se em duas linhas um número só cabe nas mesmas duas colunas, não vai no resto delas. E vice-versa. Depois coloque um número.",
  "hidden pair":
    "Se dois números só cabem nas mesmas duas casas de uma fileira ou bloco, ali não vai outro. Depois coloque um número.",
  "naked triple":
    "Três casas que, juntas, só aceitam três números ficam com eles: não vão no resto da fileira ou bloco. Depois coloque um número.",
  swordfish:
    "Se em três linhas um número só cabe nas mesmas três colunas, não vai no resto delas. E vice-versa. Depois coloque um número.",
  "hidden triple":
    "Se três números só cabem nas mesmas três casas de uma fileira ou bloco, ali não vai outro. Depois coloque um número.",
  "xy-wing":
    "Uma casa tem duas opções, e cada uma força o mesmo número em outra casa. Ele não vai na casa que vê as duas. Depois coloque um número.",
  "what if":
    "Imagine um número em uma casa e siga o que ele força. Se ficar sem saída, descarte. Depois coloque um número.",
};

function frames({ digits, house }: Args<"sudoku.frame">) {
  const [all, any] = [list(digits.map(String)), either(digits.map(String))];
  const place = { box: "neste bloco", row: "nesta linha", column: "nesta coluna" }[house];
  return {
    "only place": `Agora este é o único lugar para o ${all} ${place}.`,
    "only digit": `Agora só resta o ${all} para esta casa.`,
    "fits only": `Só aqui há lugar para ${all} ${place}.`,
    "holds only": `Estas casas só aceitam ${all}.`,
    fish: `Nestas fileiras, o ${all} só cabe nestas casas.`,
    "nowhere else": `Então nenhuma outra casa ${place} é ${any}.`,
    "nothing else": "Então nessas casas não vai outro número.",
    "not in those": `Assim cada uma destas fileiras já tem seu ${all}, que não vai no resto.`,
    pivot: `Esta casa é ${any}.`,
    wing: `Se for ${digits[0]}, esta outra é ${digits[1]}.`,
    "sees both": `Nos dois casos, uma casa que vê as duas não é ${all}.`,
    suppose: `Imagine que aqui vai o ${all}.`,
    "no digit": "Mas agora não resta número para esta casa.",
    "no place": `Mas agora não há lugar para o ${all} ${place}.`,
    conclude: `Portanto, aqui não vai o ${all}.`,
  };
}

export const teaching: Translation<typeof english> = {
  "sudoku.lesson": ({ technique }) => LESSONS[technique],
  "sudoku.frame": (frame) => frames(frame)[frame.says],
};
