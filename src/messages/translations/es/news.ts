import type { news as english } from "../../en/news.ts";
import { inTurn } from "../../helpers.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, list } from "./grammar.ts";

export const news: Translation<typeof english> = {
  "command.setupAnnounce":
    "Anuncia quién resuelve primero, los nuevos líderes, los récords personales y las rachas largas",
  "status.announces": "**Anuncios:** sí. Publico ocho al día como máximo, sin notificar a nadie.",
  "status.announcesNot":
    "**Anuncios:** no. Para que celebre a quien resuelve primero, a los nuevos líderes y los récords personales, usa `/dailygrid setup announce:True`.",
  "setup.cannotAnnounce": "Mis anuncios también van ahí, así que no habrá ninguno.",

  "news.first": ({ player, kind, time, turn }, { title }) =>
    inTurn(turn, [
      `${player} resuelve ${title(kind)} antes que nadie hoy, en ${time}.`,
      `${player} estrena el ${title(kind)} de hoy con ${time}.`,
      `Ya hay un primer tiempo en ${title(kind)}: ${time}, de ${player}.`,
    ]),
  "news.firstUntimed": ({ player, kind }, { title }) =>
    `${player} resuelve ${title(kind)} antes que nadie hoy, sin registrar tiempo.`,
  "news.lead": ({ player, kind, time, margin, turn }, { title }) =>
    `${inTurn(turn, [`${player} toma la delantera en ${title(kind)} con ${time}`, `Cambio de líder en ${title(kind)}: ${player} con ${time}`, `${player} sube al primer puesto en ${title(kind)} con ${time}`])}${margin ? `, ${margin}` : ""}.`,
  "news.leadUntimed": ({ player, kind, margin }, { title }) =>
    `${player} toma la delantera en ${title(kind)}${margin ? `, ${margin}` : ""}.`,
  "news.bySeconds": ({ rival, seconds }) =>
    `${seconds <= 2 ? "solo " : ""}${amount(seconds, "segundo")} por delante de ${rival}`,
  "news.byMinutes": ({ rival, time }) => `nada menos que ${time} por delante de ${rival}`,
  "news.byPoints": ({ rival, points, slips }) =>
    `${amount(points, "punto")} por delante de ${rival}${slips && `, que perdió puntos por ${slips}`}`,
  "news.pastUntimed": ({ rival }) => `por delante de ${rival}, que no registró tiempo`,
  "news.tie": ({ player, kind, time, rival }, { title }) =>
    `${player} hace el mismo tiempo que ${rival} en ${title(kind)}: ${time}. ¡Comparten el primer puesto!`,
  "news.best": ({ player, kind, time, level, previous, turn }, { title }) =>
    inTurn(turn, [
      `Récord personal de ${player}: ${title(kind)} de nivel ${LEVELS[level]} en ${time}. El anterior era ${previous}.`,
      `${player} nunca había tardado tan poco en ${title(kind)} de nivel ${LEVELS[level]}: ${time}, frente a ${previous}.`,
    ]),
  "news.alsoBest": ({ level }) => `¡Y es récord personal en el nivel ${LEVELS[level]}!`,
  "news.streak": ({ player, days, turn }) =>
    inTurn(turn, [
      `¡${player} alcanza una racha de ${amount(days, "día")}!`,
      `¡${amount(days, "día")} y contando: ${player} mantiene su racha!`,
    ]),
  "news.streaks": ({ players, days }) => `¡${list(players)} alcanzan una racha de ${amount(days, "día")}!`,
  "news.dare": ({ turn }) =>
    inTurn(turn, ["¿Puedes superarlo?", "¿Te animas?", "¿Crees que puedes tardar menos?", "¿Quién sigue?"]),
  "news.dareClean": "Resuélvelo sin pistas ni respuestas incorrectas y lo superas con cualquier tiempo.",
};
