import { sizeName } from "../../../shared/grid.ts";
import type { tools as english } from "../../en/tools.ts";
import { facts } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, either, masculine, number, numberWord } from "./grammar.ts";

export const tools: Translation<typeof english> = {
  "tools.tagline": "Novos jogos de lógica todo dia, com dicas que ensinam. Mantenha sua sequência.",
  "tools.read": "Ler uma imagem",
  "tools.edit": "Editor de puzzles",
  "tools.print": "Imprimir puzzles",
  "tools.openInEditor": "Abrir no editor",
  "tools.anyKind": "Qualquer tipo",
  "tools.notLoaded": "Não foi possível carregar esta parte da página. Confira sua conexão e recarregue.",
  "tools.tooLarge": ({ size, max }) =>
    `${sizeName(size)} é grande demais para esta página, onde o máximo é ${max}x${max}.`,
  "tools.badLink": "Este link não contém nenhum puzzle. Talvez ele tenha sido cortado.",
  "tools.gameGone": "Essa partida não está guardada neste navegador.",
  "tools.giveUpQuestion": "Você vai ver a solução, e esta partida será encerrada.",

  "editor.title": ({ kind, size }, { title }) => `${title(kind)} ${sizeName(size)}`,
  "editor.notOffered": ({ kind }, { title }) => `O editor não cria nem altera puzzles de ${title(kind)}.`,
  "editor.fromPicture": "Da sua imagem",
  "editor.brushes": "O que o toque altera",
  "editor.brush.marks": "Jogadas",
  "editor.tip.clues": ({ kind }, { controls }) => controls(kind).editorTip,
  "editor.tip.marks": "Estas são as marcações que você tinha feito. Altere-as como em uma partida.",
  "editor.keys": ({ kind }, { controls }) => `${controls(kind).editorKeys} Z desfaz e Y refaz.`,
  "editor.cell": ({ contents, isStart, isDoubted, differs }) =>
    facts(
      contents,
      isStart && "início",
      isDoubted && "difícil de ler",
      differs && "muda de uma solução para outra",
    ),
  "editor.checking": "Procurando soluções…",
  "editor.noneButAlternative": ({ alternative }) => `Do jeito que está, não tem solução. ${alternative}`,
  "editor.takeAlternative": "Usar essa versão",
  "editor.compare": "Compare com a sua imagem: uma só pista lida errado pode levar a uma solução errada.",
  "editor.checked": ({ left }) => (left > 0 ? `Conferi (mais ${number(left)})` : "Conferi"),
  "editor.picture": "Imagem",
  "editor.yourPicture": "Sua imagem",
  "editor.doubtInPicture": "Esse ponto na sua imagem",
  "editor.solvedPicture": "Sua imagem, com a solução desenhada por cima",
  "editor.unchecked":
    "Algumas pistas estavam difíceis de ler. Se uma delas estiver errada, esta solução também está.",
  "editor.back": "Voltar ao editor",

  "editor.new": "Novo",
  "editor.newTitle": "Outro puzzle",
  "editor.columns": "Colunas",
  "editor.rows": "Linhas",
  "editor.startBlank": "Criar tabuleiro em branco",
  "editor.text": "Ou cole um código, um link ou as linhas",
  "editor.load": "Carregar",
  "editor.openFile": "Abrir um arquivo",
  "editor.counts": "Totais",
  "editor.columnCounts": "Colunas, da esquerda para a direita",
  "editor.rowCounts": "Linhas, de cima para baixo",
  "editor.setCounts": "Definir os totais",

  "editor.shareTitle": "Compartilhar este puzzle",
  "editor.link": "Link para abrir",
  "editor.code": "Código",
  "editor.challenge": "Para postar como desafio, envie isto no Discord",
  "editor.copy": "Copiar",
  "editor.copyByHand": "O texto está selecionado. É só copiar.",
  "editor.printIt": "Imprimir",

  "reader.intro": ({ kinds }, { noun }) =>
    `Use uma captura de tela ou foto de um ${either(kinds.map(noun))}. A leitura é feita neste aparelho, e a imagem não é enviada a lugar nenhum.`,
  "reader.choose": "Escolher uma imagem",
  "reader.camera": "Usar a câmera",
  "reader.paste": "Colar uma imagem",
  "reader.formats": ({ megabytes }) =>
    `PNG, JPEG ou WebP, até ${number(megabytes)} MB. Você também pode arrastá-la para esta página.`,
  "reader.reading": "Lendo a imagem…",
  "reader.nothingToPaste": "Não há imagem para colar. Copie uma antes ou escolha o arquivo.",
  "reader.pasteRefused": "O navegador não deixou esta página colar. Escolha o arquivo da imagem.",
  "reader.back": "Voltar ao leitor de imagens",

  "camera.title": "Câmera",
  "camera.view": "Imagem da câmera",
  "camera.refused":
    "Esta página não tem permissão para usar a câmera. Libere nas configurações do navegador ou escolha uma imagem.",
  "camera.missing": "Não foi possível ligar nenhuma câmera. Tire uma foto e escolha o arquivo dela.",
  "camera.looking": "Enquadre a grade inteira, na posição certa e com luz uniforme.",
  "camera.doubts": ({ count }) => `Há ${amount(count, "detalhe")} a conferir, então isto pode estar errado.`,
  "camera.showSolution": "Mostrar a solução",
  "camera.hideSolution": "Ocultar a solução",
  "camera.take": "Usar esta imagem",

  "print.one": "Imprimir este puzzle",
  "print.everyKind": ({ count }) => `Os ${numberWord(count, masculine("puzzle"))}`,
  "print.count": "Quantos de cada",
  "print.title": "Título",
  "print.paper": "Papel",
  "print.paper.a4": "A4",
  "print.paper.letter": "Carta",
  "print.make": "Gerar as páginas",
  "print.making": ({ done, count }) => `Gerando o puzzle ${done + 1} de ${count}…`,
  "print.ready": ({ pages }) => `Total de ${amount(pages, "página")}, com as respostas no final.`,
  "print.print": "Imprimir ou salvar em PDF",

  "site.cli.help": "Cria um site estático com puzzles diários, que não precisa de bot",
  "site.cli.help.out": "a pasta: nova, vazia ou já gravada por este comando",
  "site.cli.help.title": "o nome do site; é mantido nas atualizações",
  "site.cli.help.url": "o endereço, para que os links mostrem uma imagem; é mantido nas atualizações",
  "site.cli.notEmpty": ({ folder }) =>
    `${folder} contém outros arquivos e ficou como estava. Indique uma pasta nova ou vazia.`,
  "site.cli.notAFolder": ({ folder }) => `${folder} é um arquivo. Indique uma pasta nova ou vazia.`,
  "site.cli.notBuilt": "A página do tabuleiro ainda não foi compilada. Execute `npm run build` antes.",
  "site.cli.damaged": ({ file }) =>
    `${file} está danificado, então nada foi gravado. Restaure a cópia da sua hospedagem ou apague o arquivo, mas aí os puzzles de dias anteriores podem mudar.`,
  "site.cli.badUrl": ({ text }) => `"${text}" não é um endereço web, como https://example.org/puzzles/`,
  "site.cli.written": ({ folder, count }) =>
    `${amount(count, "arquivo gravado", "arquivos gravados")} em ${folder}. Ponha essa pasta em qualquer hospedagem com https.`,
};
