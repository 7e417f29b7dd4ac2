import { sizeName } from "../../../shared/grid.ts";
import type { cli as english } from "../../en/cli.ts";
import type { Translation } from "../../message.ts";
import { amount, either, LEVELS, list, number } from "./grammar.ts";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "a pasta não existe",
  ENOTDIR: "a pasta não existe",
  EISDIR: "é uma pasta",
  EACCES: "permissão negada",
  EPERM: "permissão negada",
  EROFS: "o disco é somente leitura",
  ENOSPC: "o disco está cheio",
  ELOCKED: "está em uso por outra execução",
};
const untouched = (file: string): string => `${file} ficou como estava`;

export const cli: Translation<typeof english> = {
  "cli.help.kind": ({ kind }, { title }) => `${title(kind)}: resolve, cria e confere puzzles`,
  "cli.help.solve": "Mostra um puzzle e a solução lado a lado (o padrão)",
  "cli.help.new": "Cria um puzzle novo",
  "cli.help.check": "Confere uma resposta, ou uma posição parcial, segundo as regras",
  "cli.help.hint": "Dá o próximo passo a partir de uma posição, sem mostrar a solução",
  "cli.help.grids": "Adiciona grades completas a uma coleção, sem nunca repetir",
  "cli.heading.usage": "Uso:",
  "cli.heading.arguments": "Argumentos:",
  "cli.heading.options": "Opções:",
  "cli.heading.commands": "Comandos:",
  "cli.heading.default": "padrão:",
  "cli.heading.choices": "valores:",
  "cli.help.program": ({ kinds }, { about }) => {
    const puzzles = list(kinds.map((kind) => about(kind).plural));
    return `Um bot do Discord que você mesmo hospeda, uma linha de comando e uma biblioteca para puzzles de lógica diários: ${puzzles}.`;
  },
  "cli.help.version": "mostra o número da versão",
  "cli.addHelp": "Acrescente --help para ver como usar.",
  "cli.help.help": "mostra a ajuda do comando",
  "cli.help.lang": ({ languages }) => `o idioma das frases: ${languages.join(", ")}`,
  "cli.unknownLanguage": ({ text, languages }) => `Não falo "${text}". Escolha ${either(languages)}.`,
  "cli.help.json": "imprime um objeto JSON por linha",
  "cli.help.solveCode": "o puzzle; sem ele, a entrada padrão é lida",
  "cli.help.explain": "mostra cada passo e o motivo",
  "cli.help.animate": "mostra o resolvedor em ação",
  "cli.help.solvePng": "salva também uma imagem: .png, .svg, .pdf, .jpg ou .webp",
  "cli.help.scale": "amplia a imagem, de 0.1 a 20 vezes",
  "cli.help.batch": "responde a cada linha da entrada padrão",
  "cli.help.newSeed": "a mesma semente gera os mesmos puzzles",
  "cli.help.newCount": "quantos criar",
  "cli.help.newPng":
    "salva também uma imagem: .png, .svg, .pdf, .jpg ou .webp; se forem várias, são numeradas",
  "cli.help.checkCode": "o puzzle, ou - para a entrada padrão",
  "cli.help.checkAnswer": "a resposta, ou - para a entrada padrão",
  "cli.help.hintPosition": "uma grade parcial, uma rota ou jogadas, ou - para a entrada padrão",
  "cli.help.gridsCount": "quantas adicionar",
  "cli.help.gridsOut": "a coleção, um arquivo JSON que é criado se não existir",
  "cli.help.gridsSeed": "a mesma semente adiciona as mesmas grades",
  "cli.help.print": "Cria um livreto de puzzles em PDF, com gabarito",
  "cli.help.printMore":
    "Cria um livreto de puzzles novos em PDF, com gabarito. Sem --count, --level, --size ou --seed, imprime os códigos recebidos pela entrada padrão, um por linha.",
  "cli.help.printKinds": ({ kinds }) => `um ou mais destes: ${kinds.join(", ")}`,
  "cli.help.printOut": "o PDF; se já houver um arquivo com esse nome, ele vira uma cópia numerada",
  "cli.help.printCount": "quantos de cada tipo, divididos entre os níveis (padrão: 4, ou um por nível)",
  "cli.help.printLevels":
    "um nível, ou vários para uma folha progressiva, como easy,medium,hard (padrão: medium, se o tamanho permitir)",
  "cli.help.printSize": "colunas por linhas (padrão: o tamanho usual de cada tipo)",
  "cli.help.printPaper": "a4 ou letter",
  "cli.help.printPerPage": "de 1 a 12 (padrão: 4, ou menos se os puzzles forem grandes)",
  "cli.help.printTitle": "o título de todas as páginas",
  "cli.help.size": ({ size }) => `colunas por linhas (padrão: ${sizeName(size)})`,
  "cli.help.level": "easy, medium, hard ou expert (padrão: medium, se o tamanho permitir)",
  "cli.help.footer": ({ example }) =>
    `Exemplo:\n  ${example}\n\nCódigo de saída: 0 concluído, 1 sem solução ou resposta errada, 2 entrada inválida.`,

  "cli.puzzleCaption": "Puzzle",
  "cli.positionCaption": "Posição",
  "cli.solutionCaption": "Solução",
  "cli.oneSolutionCaption": "Uma solução",
  "cli.otherSolutionCaption": "Outra",
  "cli.stuckCaption": "Onde trava",
  "cli.stepCaption": ({ number, total, technique }, { techniqueName }) =>
    `Passo ${number} de ${total}: ${techniqueName(technique)}`,
  "cli.newCaption": ({ kind, size, level }, { title }) =>
    `${title(kind)} ${sizeName(size)}, ${LEVELS[level]}`,
  "cli.techniqueTag": ({ technique }, { techniqueName }) => `[${techniqueName(technique)}]`,
  "cli.line": ({ number }) => `Linha ${number}`,
  "cli.answer": ({ answer }) => `Resposta: ${answer}`,
  "cli.code": ({ code }) => `Código: ${code}`,
  "cli.progress": ({ done, total }) => `${done} de ${total}`,
  "cli.pastePrompt": "Cole o puzzle e depois aperte Ctrl+D em uma linha vazia.",

  "cli.solved": "Resolvido.",
  "cli.wrong": ({ reason }) => `Errado. ${reason}`,
  "cli.incomplete": ({ reason }) => `Incompleto. ${reason}`,
  "cli.unfinished": "Essas jogadas não completam o puzzle.",
  "cli.nothingBroken": "Nenhuma regra foi quebrada até aqui.",
  "cli.alreadyBroken": ({ reason }) => `Já há uma regra quebrada. ${reason}`,

  "cli.gridsAdded": ({ file, added, total, left }) => {
    const held =
      left > 0
        ? `${number(total)} das ${number(total + left)} possíveis`
        : `todas as ${number(total)}, então não falta nenhuma`;
    return `${amount(added, "grade adicionada", "grades adicionadas")}. ${file} contém ${held}.`;
  },
  "cli.notACollection": ({ file, example }) =>
    `${untouched(file)}: não é um array JSON de grades, como ${JSON.stringify([example])}.`,
  "cli.invalidGrid": ({ file, at, example }) =>
    `${untouched(file)}: a grade ${at + 1} não é uma grade completa que siga as regras, como ${JSON.stringify(example)}.`,
  "cli.repeatedGrid": ({ file, at }) => `${untouched(file)}: a grade ${at + 1} repete uma anterior.`,
  "cli.cannotUseFile": ({ file, code }) => `Não é possível usar ${file}: ${FILE_PROBLEMS[code] ?? code}.`,

  "cli.otherPictureFormat": ({ extension, extensions }) =>
    `Não dá para salvar uma imagem como ${extension}. Termine o nome com ${either(extensions)}.`,
  "cli.scaleNeedsPicture": "erro: --scale só vale para imagens. Acrescente --picture e o nome de um arquivo.",

  "cli.printed": ({ file, count, kept }) =>
    `${amount(count, "puzzle")} e o gabarito foram salvos em ${file}.${kept ? ` O conteúdo anterior desse arquivo agora está em ${kept}.` : ""}`,
  "cli.notAPdfName": ({ file }) =>
    `O livreto é um PDF, então o nome deve terminar em .pdf, o que não é o caso de "${file}".`,
  "cli.notAKind": ({ text, kinds }) => `"${text}" não é um tipo de puzzle. Escolha ${either(kinds)}.`,
  "cli.nothingToPrint": ({ kinds }) =>
    `Diga o que imprimir: ${either(kinds)}. Ou envie códigos pela entrada padrão, sem --count, --level, --size ou --seed.`,
  "cli.cannotPrintLine": ({ line, reason }) =>
    `Não dá para imprimir a linha ${line}, então nada foi salvo. ${reason}`,
  "cli.whichKind": ({ text, kind }) =>
    `Não está claro que tipo de puzzle é "${text}". Indique um tipo, como em: dailygrid print ${kind}`,

  "cli.unknownOption": ({ option }) => `erro: opção desconhecida '${option}'`,
  "cli.unknownCommand": ({ text, commands }) =>
    `erro: comando desconhecido '${text}'. Use ${either(commands)}, ou informe o código de um puzzle para resolvê-lo.`,
  "cli.badLevel": ({ text, levels }) => `--level aceita ${either(levels)}, e não "${text}".`,
  "cli.badCount": ({ text, max }) =>
    `--count aceita um número inteiro de 1 a ${number(max)}, e não "${text}".`,
  "cli.fewerThanLevels": ({ count }) => `São ${count} níveis, então --count deve ser pelo menos ${count}.`,
  "cli.tooLargeToAnimate": ({ max }) =>
    `--animate mostra tabuleiros de até ${max}x${max}. Para este, use --explain.`,
  "cli.batchTakesNoCode": "--batch lê os códigos da entrada padrão, um por linha.",
  "cli.bothFromInput": "O código e a resposta não podem vir os dois da entrada padrão.",
  "cli.inputTooLong": ({ max }) => `A entrada tem mais de ${number(max)} caracteres.`,
  "cli.severalPuzzles": "Há vários puzzles aí. Passe os códigos a --batch, um por linha.",
};
