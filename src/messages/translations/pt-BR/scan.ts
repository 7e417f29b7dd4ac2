import { cellName, sizeName } from "../../../shared/grid.ts";
import type { scan as english } from "../../en/scan.ts";
import type { Translation } from "../../message.ts";
import { either, number } from "./grammar.ts";

const MILLION = 1_000_000;
const FORMATS = "Use PNG, JPEG ou WebP; uma captura de tela serve.";
const PICTURE_ADVICE = "Mostre a grade inteira, na posição certa, em foco e com luz uniforme.";

/** By the system's error code. */
const READ_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "Esse arquivo não existe.",
  EISDIR: "Isso é uma pasta. Indique as imagens que estão nela.",
  EACCES: "Não há permissão para ler esse arquivo.",
};

export const scan: Translation<typeof english> = {
  "scan.tooManyBytes": ({ max }) =>
    `Esse arquivo tem mais de ${number(max / MILLION)} MB. Use uma cópia menor ou uma captura de tela.`,
  "scan.tooManyPixels": ({ size, max }) =>
    `Essa imagem tem ${sizeName(size)}, o que passa de ${number(max / MILLION)} megapixels. Use uma cópia menor.`,
  "scan.notAPicture": `Esse arquivo não é uma imagem que dê para ler. ${FORMATS}`,
  "scan.otherFormat": ({ format }) => `Essa imagem está no formato ${format}. ${FORMATS}`,
  "scan.damaged": "Essa imagem está corrompida e não pôde ser aberta.",
  "scan.noPuzzle": ({ kinds }, { noun }) =>
    `Nenhum ${either(kinds.map(noun))} foi encontrado nessa imagem. ${PICTURE_ADVICE}`,
  "scan.noReader": ({ kind }, { noun }) =>
    `Não consigo ler um ${noun(kind)} de uma imagem. Informe o código dele.`,
  "scan.noSuchPuzzle": ({ kind }, { noun }) =>
    `Nenhum ${noun(kind)} foi encontrado nessa imagem. ${PICTURE_ADVICE}`,

  "scan.doubt.cell": ({ cell }) => `Confira a casa ${cellName(cell)}, que estava difícil de ler.`,
  "scan.doubt.size": ({ size }) =>
    `Confira se a grade foi lida inteira. O tamanho lido foi ${sizeName(size)}.`,
  "scan.doubt.givens": "Confira as casas fixas: foi difícil distingui-las das que alguém preencheu.",
  "scan.doubt.unsound": "Este puzzle não fecha como deveria, então alguma pista deve ter sido lida errado.",

  "scan.cli.help": "Lê puzzles em capturas de tela ou fotos",
  "scan.cli.help.files": "imagens PNG, JPEG ou WebP",
  "scan.cli.help.kind": "o tipo de puzzle esperado",
  "scan.cli.help.overlay": "salva a imagem com a solução desenhada por cima",
  "scan.cli.caption": ({ kind }, { title }) => `${title(kind)}, como foi lido`,
  "scan.cli.about": ({ file, text }) => `${file}: ${text}`,
  "scan.cli.cannotOpen": ({ code }) => READ_PROBLEMS[code] ?? `Não foi possível ler esse arquivo (${code}).`,
  "scan.cli.oneOverlay": "--overlay salva uma só imagem, então indique só uma para ler.",
  "scan.cli.overlayName": ({ file }) => `O nome ${file} deve terminar em .png, .jpg ou .webp.`,
  "scan.cli.nothingToDraw": ({ file }) =>
    `Não há uma solução única para desenhar, então ${file} não foi salvo.`,
};
