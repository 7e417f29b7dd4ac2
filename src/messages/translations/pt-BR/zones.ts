import type { zones as english } from "../../en/zones.ts";
import type { Translation } from "../../message.ts";

export const zones: Translation<typeof english> = {
  "zone.follow": "O mesmo do servidor",
  "zone.from.server": ({ zone }) =>
    `${zone}, o mesmo do seu servidor. Escolha um em \`timezone\` para usar o seu.`,
  "zone.from.nobody": ({ zone }) => `${zone}, até você jogar em um servidor ou escolher um em \`timezone\``,
};
