import type { reading as english } from "../../en/reading.ts";
import type { Translation } from "../../message.ts";
import { amount } from "./grammar.ts";

export const reading: Translation<typeof english> = {
  "field.code": "Código",
  "field.marks": "Suas marcações",
  "fieldHelp.code": "O puzzle inteiro, em qualquer formato aceito pelo comando “solve”.",
  "fieldHelp.marks": ({ moves }) => `Até onde você chegou, se já começou. Também aceito jogadas: ${moves}`,
  "reading.formTitle": ({ kind }, { noun }) => `Corrigir o ${noun(kind)}`,
  "reading.typingKept": ({ problem }) => `${problem} Guardei seu texto: aperte Corrigir para ajustar.`,

  "reading.check": ({ from }) =>
    `Foi isto que eu li. Compare com ${{ picture: "a imagem", message: "a mensagem", code: "o código" }[from]}, pois uma só pista errada pode levar a uma resposta errada.`,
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
    "Não achei nenhum puzzle nessa mensagem. Consigo ler a imagem, o código ou as linhas de um. Para saber o que há de errado com um código, use o comando “solve” desse puzzle.",
  "reading.noHint": "Não achei nenhuma dica a partir daí.",

  "picture.notOnDiscord":
    "Essa imagem está em outro site, e eu só baixo imagens do Discord. Salve a imagem e anexe aqui.",
  "picture.expired":
    "O link do Discord para essa imagem expirou, ou ela foi excluída, e eu não guardo cópias. Envie de novo.",
  "picture.notFetched": "Não consegui baixar essa imagem do Discord. Tente de novo.",
  "picture.tooSlow": "Essa imagem demorou demais para ser lida. Recorte só o puzzle e tente de novo.",
};
