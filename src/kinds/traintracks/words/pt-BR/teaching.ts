import type { Args, Translation } from "../../../../messages/message.ts";
import { LINES } from "../../../../messages/translations/pt-BR/grammar.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "only way": "Uma ponta solta tem que continuar. Se só uma vizinha pode recebê-la, essa casa é trilho.",
  "two sides": "Cada peça liga duas vizinhas. Se só há duas possíveis, ambas são trilho.",
  "full line":
    "Cada número conta as casas com trilho da sua fileira. Quando todas estão lá, o resto fica vazio.",
  "fill line":
    "Cada número conta as casas com trilho da sua fileira. Se precisa de todas as livres, todas são trilho.",
  "dead end":
    "O trilho que entra em uma casa tem que sair. Uma casa com menos de dois lados abertos fica vazia.",
  "no loop":
    "A ferrovia não tem circuitos, então as duas pontas de um trecho não se ligam. Veja para onde devem ir.",
  "no early finish":
    "Enquanto sobrarem peças, as pontas que vêm de A e de B não podem se ligar. Veja para onde devem ir.",
  "straight on":
    "A última peça de uma fileira a atravessa ou se liga a um trilho dela. Se não pode atravessar, segue a ponta solta.",
  "last piece":
    "Se só falta uma peça na fileira, fica vazia toda casa que precisaria de outra nessa fileira.",
  "last gap": "Se só sobra uma casa na fileira, não pode ser uma que deixe a vizinha sem saída.",
  "cut off": "Só há uma ferrovia. As casas que nenhuma ponta solta alcança ficam vazias.",
  parity:
    "As pontas soltas se ligam aos pares. Se uma área tem uma só passagem, o trilho só passa ali se o número delas for ímpar.",
  "what if":
    "Imagine uma casa com trilho, ou vazia, e siga o que isso força. Se quebrar uma regra, é o contrário.",
};

function frames({ direction, count }: Args<"tracks.frame">) {
  const line = LINES[direction].one;
  return {
    "follow rails": "Um trilho aponta para cá, então aqui há trilho.",
    "only way": "Esta ponta solta só tem um caminho.",
    "two sides": "Esta peça só tem duas vizinhas possíveis.",
    "full line": `Esta ${line} já tem suas peças: o resto fica vazio.`,
    "full lines": "Estas fileiras já têm suas peças: o resto fica vazio.",
    "fill line": `Esta ${line} precisa de trilho em todas as casas livres.`,
    "dead end": "Um trilho aqui ficaria sem saída: fica vazio.",
    "no loop": "Ligar estas duas fecharia um circuito.",
    "no early finish": "Ligar estas duas uniria A a B cedo demais.",
    "straight on": `A última peça desta ${line} não pode atravessá-la, então segue a ponta solta.`,
    "last piece": `Falta uma peça nesta ${line}. Aqui seria preciso mais uma, então não há trilho.`,
    "one to spare": `Nesta ${line} só mais uma casa pode ficar vazia.`,
    "empty too": "Então esta fica sem saída, e vazia também. É uma a mais.",
    "cut off": "Nenhuma ponta solta chega aqui, então não há trilho.",
    "one gap": `A área contornada tem uma só passagem, que leva ao ${count}.`,
    "no ends": "Ela não tem pontas soltas. O trilho que entrasse não sairia.",
    "odd ends": `Pontas soltas dentro: ${count}. Elas se ligam aos pares, então uma tem que sair.`,
    "even ends": `Pontas soltas dentro: ${count}. Elas se ligam aos pares, então nenhuma sai.`,
    guess: "Nada está decidido aqui, então é um palpite.",
    "suppose track": "Imagine que aqui há trilho.",
    "suppose empty": "Imagine que esta fica vazia.",
    "suppose rail": "Imagine que estas duas se ligam.",
    "suppose no rail": "Imagine que estas duas não se ligam.",
    "breaks too many": `Mas agora há peças demais nesta ${line}.`,
    "breaks too few": `Mas agora as peças desta ${line} não cabem.`,
    "breaks dead end": "Mas agora o trilho fica sem saída aqui.",
    "breaks blocked": "Mas agora este trilho não encaixa nas vizinhas.",
    "breaks loop": "Mas isso fecha um circuito.",
    "breaks early finish": "Mas agora A chega a B e sobram peças.",
    "breaks cut off": "Mas agora há trilho isolado do resto aqui.",
    "conclude track": "Portanto, aqui há trilho.",
    "conclude empty": "Portanto, esta fica vazia.",
    "conclude rail": "Portanto, estas duas se ligam.",
    "conclude no rail": "Portanto, estas duas não se ligam.",
    "mark track": "Então marque trilho aqui.",
    "mark empty": "Então marque um X aqui.",
  };
}

export const teaching: Translation<typeof english> = {
  "tracks.lesson": ({ technique }) => LESSONS[technique],
  "tracks.frame": (frame) => frames(frame)[frame.says],
};
