import type { zones as english } from "../../en/zones.ts";
import type { Translation } from "../../message.ts";

export const zones: Translation<typeof english> = {
  "zone.follow": "Comme mon serveur",
  "zone.from.server": ({ zone }) =>
    `${zone}, comme votre serveur. Choisissez le vôtre avec l’option \`timezone\`.`,
  "zone.from.nobody": ({ zone }) =>
    `${zone}, jusqu’à ce que vous jouiez sur un serveur ou en choisissiez un avec l’option \`timezone\``,
};
