import type { Translation } from "../../../../messages/message.ts";
import type { teaching as english } from "../en/teaching.ts";

const LESSONS = {
  "two exits": "O caminho entra em cada casa e sai de novo. Uma casa com só duas saídas usa as duas.",
  "no loop": "O caminho nunca se fecha. Descarte o passo que formaria um circuito e veja o que resta.",
  "number order":
    "O caminho passa pelos números em ordem. Descarte o passo que pularia um e veja o que resta.",
  "no early finish":
    "O caminho não pode chegar ao último número se restam casas. Descarte esse passo e veja o que resta.",
  "dead end": "Toda casa precisa de entrada e saída. Descarte o passo que deixaria uma vizinha com só uma.",
  "cut off": "Descarte o passo que isolaria algumas casas ou separaria um número do seguinte.",
  bottleneck: "Se algumas casas, ou o próximo número, só têm uma passagem, o caminho passa por ela.",
  crossing:
    "Um trecho de borda a borda divide o tabuleiro. Descarte o passo que deixaria dois números seguidos em lados opostos.",
  "what if": "Imagine um passo e siga o que ele força. Se quebrar uma regra, vá por outro lado.",
};

const FRAMES = {
  "only way": "Até aqui só há um caminho.",
  "two exits": "Esta casa não tem saída sobrando.",
  "all forced": "Nenhuma destas casas tem saída sobrando.",
  "no loop": "Um passo daqui fecharia um circuito, e não resta escolha.",
  "number order": "Um passo daqui tiraria os números da ordem, e não resta escolha.",
  "no early finish": "Um passo daqui terminaria o caminho cedo demais, e não resta escolha.",
  suppose: "Imagine que estas duas se ligam.",
  "suppose not": "Imagine que estas duas não se ligam.",
  stranded: "Então esta casa fica sem saída.",
  sealed: "Então o caminho não pode mais passar aqui entre um número e o seguinte.",
  conclude: "Portanto, estas duas se ligam.",
  "conclude not": "Portanto, estas duas não se ligam.",
  guess: "Nada está decidido: tente ligar estas duas.",
  "go on": "Então siga por estas casas.",
  "wrong turn": "Você errou o caminho aqui. Veja por quê.",
};

export const teaching: Translation<typeof english> = {
  "zip.lesson": ({ technique }) => LESSONS[technique],
  "zip.frame": ({ says }) => FRAMES[says],
};
