import type { welcome as english } from "../../en/welcome.ts";
import type { Translation } from "../../message.ts";

export const welcome: Translation<typeof english> = {
  "welcome.title": "Valeu por me adicionar",
  "welcome.about":
    "Todo dia eu posto novos puzzles de lógica e anoto quem resolve mais rápido. `/help` mostra como jogar.",
  "welcome.pickChannel":
    "**Onde devo postar os puzzles?** Qualquer pessoa que gerencia este servidor pode escolher.",
  "welcome.channel": "Escolha um canal",
  "welcome.language": "Escolha um idioma",
  "welcome.zone": "Escolha um fuso horário",
  "welcome.pickZone": ({ channel }) =>
    `**Qual é o fuso horário deste servidor?** Os puzzles de cada dia se encerram à meia-noite nesse fuso. Escolha, e eu posto os de hoje em ${channel}.`,
  "welcome.otherZone": "Não achou o seu? `/dailygrid setup` aceita qualquer fuso horário.",
  "welcome.done": ({ channel }) =>
    `Tudo pronto. Os puzzles ficam em ${channel}. Os admins podem mudar isso com \`/dailygrid setup\`.`,
  "welcome.notAdmin":
    "Valeu pela ajuda! Só quem tem a permissão Gerenciar servidor pode escolher, então peça a um admin. Você já pode jogar: experimente /help.",
  "welcome.badChannel": ({ problem }) => `${problem} Depois escolha de novo, ou escolha outro canal.`,
};
