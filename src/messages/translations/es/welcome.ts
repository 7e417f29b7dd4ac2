import type { welcome as english } from "../../en/welcome.ts";
import type { Translation } from "../../message.ts";

export const welcome: Translation<typeof english> = {
  "welcome.title": "Gracias por agregarme",
  "welcome.about":
    "Cada día publico nuevos puzles de lógica y llevo la cuenta de quién los resuelve más rápido. `/help` explica cómo se juega.",
  "welcome.pickChannel":
    "**¿Dónde publico los puzles?** Puede elegirlo cualquiera que administre este servidor.",
  "welcome.channel": "Elige un canal",
  "welcome.language": "Elige un idioma",
  "welcome.zone": "Elige una zona horaria",
  "welcome.pickZone": ({ channel }) =>
    `**¿Cuál es la zona horaria de este servidor?** Los puzles de cada día cierran a la medianoche de esa zona. Elígela y publicaré los de hoy en ${channel}.`,
  "welcome.otherZone": "¿Falta la tuya? `/dailygrid setup` admite cualquier zona horaria.",
  "welcome.done": ({ channel }) =>
    `Todo listo. Encontrarás los puzles en ${channel}. Los administradores pueden cambiarlo con \`/dailygrid setup\`.`,
  "welcome.notAdmin":
    "¡Gracias por ayudar! Solo puede elegirlo alguien con el permiso Administrar servidor, así que pídeselo a un administrador. Ya puedes jugar: prueba /help.",
  "welcome.badChannel": ({ problem }) => `${problem} Después vuelve a elegirlo, o elige otro canal.`,
};
