import type { web as english } from "../../en/web.ts";
import type { Translation } from "../../message.ts";
import { either, number } from "./grammar.ts";

const TRY_AGAIN = "Saia e aperte Jogar de novo, ou use o link que mandei para você no chat.";

export const web: Translation<typeof english> = {
  "link.expired":
    "Este link expirou. Use /resume no Discord para receber outro. Suas jogadas estão guardadas.",
  "link.cancelled":
    "Este link foi cancelado com /privacy cancel-links ou /privacy delete. Use /resume no Discord para receber outro.",
  "link.invalid": "Este link está incompleto ou foi alterado. Use /resume no Discord para receber outro.",
  "activity.off": ({ kind }) =>
    `Este bot não tem tabuleiro dentro do Discord. Use o comando de um puzzle, como /${kind} daily.`,
  "activity.orByLink":
    "Se o tabuleiro não abrir aqui, use este link para abrir no navegador. Quem tiver o link joga como você, então não compartilhe.",
  "activity.notRunning": `O Discord diz que esta Atividade terminou. ${TRY_AGAIN}`,
  "activity.notVerified": `O Discord não conseguiu confirmar que você está nesta Atividade. ${TRY_AGAIN}`,
  "activity.notAllowed": `O tabuleiro precisa saber seu nome no Discord para guardar suas partidas e seus pontos. ${TRY_AGAIN}`,
  "activity.noAnswer": `O Discord não respondeu, então não consegui fazer seu login. ${TRY_AGAIN}`,
  "activity.unreachable": `O tabuleiro não conseguiu se conectar ao bot. ${TRY_AGAIN}`,
  "activity.busy": `Há gente demais entrando agora. ${TRY_AGAIN}`,
  "web.badRequest": "Não entendi essa solicitação. Recarregue a página e tente de novo.",
  "web.oldBrowser": ({ browsers }) =>
    `Este navegador é antigo demais para mostrar os puzzles. Atualize-o ou abra esta página em outro. Você precisa de pelo menos ${either(browsers)}.`,
  "web.usePad": ({ button }) =>
    `Você ainda pode jogar no Discord. Volte à mensagem com o link e aperte “${button}”.`,
  "web.tooLarge": ({ max }) => `Isso passa dos ${number(max)} bytes que aceito de uma vez.`,
  "web.tooLikeLive":
    "Esse parece um puzzle que outras pessoas ainda estão jogando, então vou guardar segredo por enquanto.",
};
