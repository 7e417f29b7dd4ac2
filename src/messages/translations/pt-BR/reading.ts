import type { reading as english } from "../../en/reading.ts";
import type { Translation } from "../../message.ts";
import { amount, KINDS } from "./grammar.ts";

const POSITION_HELP = "No formato x,y, contando de 0,0 no canto superior esquerdo.";

export const reading: Translation<typeof english> = {
  "field.grid": "Casas fixas",
  "field.signs": "Sinais",
  "field.columns": "Totais das colunas",
  "field.rows": "Totais das linhas",
  "field.pieces": "Peças fixas",
  "field.code": "Código",
  "field.from": "Início",
  "field.to": "Chegada",
  "field.walls": "Paredes erradas",
  "field.marks": "Suas marcações",
  // The walls' field reads only English sides.
  "reading.fieldHelp": ({ field, kind, moves }) =>
    ({
      grid: `Só as do próprio puzzle: ${kind === "tango" ? "S para sol, M para lua e ponto" : "0, 1 e _"} para casa em branco.`,
      signs: "a1=b1 se duas casas são iguais, e a1xa2 se são diferentes.",
      columns: "Da esquerda para a direita.",
      rows: "De cima para baixo.",
      pieces: "Cada casa com os dois lados que ela liga (N, S, E, W), como a4 EW. Inclua as duas estações.",
      code: "O puzzle inteiro, em qualquer formato que o comando solve aceite.",
      from: POSITION_HELP,
      to: POSITION_HELP,
      walls: "Cada uma é posta, ou tirada se já existir. Dê a casa e o lado: 3,0 direita; 2,5 baixo",
      marks: `Até onde você chegou, se já começou. Também aceito jogadas: ${moves}`,
    })[field],
  "reading.formTitle": ({ kind }) => `Corrigir o ${KINDS[kind].noun}`,
  "reading.notAWall": ({ text }) =>
    `"${text}" não é uma parede entre duas casas. Informe a casa como x,y e depois cima, baixo, esquerda ou direita, como em 3,0 direita.`,
  "reading.typingKept": ({ problem }) => `${problem} Guardei seu texto: aperte Corrigir para ajustá-lo.`,

  "reading.check": ({ from }) =>
    `Isto é o que eu li. Compare com ${{ picture: "a imagem", message: "a mensagem", code: "o código" }[from]}, pois uma só pista errada pode levar a uma resposta errada.`,
  "reading.corrected": "Este é o puzzle com as suas correções.",
  "reading.moreDoubts": ({ count }) => `❓ Tenho mais ${amount(count, "dúvida")}, em destaque acima.`,
  "reading.sound": ({ isUnique }) =>
    isUnique ? "Tem exatamente uma solução." : "Há um caminho até a chegada.",
  "reading.multiple": "⚠️ Tem mais de uma solução, então pode estar faltando uma pista.",
  "reading.unsettled": "⚠️ Há possibilidades demais para eu decidir, então pode estar faltando uma pista.",
  "reading.none": ({ reason }) => `Do jeito que está, não tem solução. ${reason}`,
  "reading.guarded": "🙈 Parece um puzzle que ainda está em jogo.",

  "reading.hint": "Dica",
  "reading.play": "Jogar",
  "reading.solve": "Solução",
  "reading.correct": "Corrigir",
  "reading.back": "Voltar à leitura",
  "reading.draw": "Desenhar na minha imagem",
  "reading.drawnAlt": "Sua imagem, com a solução desenhada por cima.",
  "reading.alternative": "Ler desse jeito",

  "reading.codeOrPicture":
    "Envie o puzzle como código ou como imagem: preencha a opção code ou a opção picture.",
  "reading.notBoth": "Envie um código ou uma imagem, não os dois.",
  "reading.nothing":
    "Não achei nenhum puzzle nessa mensagem. Consigo ler a imagem, o código ou as linhas de um. Para saber o que há de errado com um código, passe-o ao comando solve desse puzzle.",
  "reading.noHint": "Não achei nenhuma dica a partir daí.",

  "picture.notOnDiscord":
    "Essa imagem está em outro site, e eu só baixo imagens do Discord. Salve-a e anexe aqui.",
  "picture.expired":
    "O link do Discord para essa imagem expirou, ou ela foi excluída, e eu não guardo cópias. Envie de novo.",
  "picture.notFetched": "Não consegui baixar essa imagem do Discord. Tente de novo.",
  "picture.tooSlow": "Essa imagem demorou demais para ser lida. Recorte só o puzzle e tente de novo.",
};
