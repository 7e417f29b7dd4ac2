import type { zones as english } from "../../en/zones.ts";
import type { Translation } from "../../message.ts";

export const zones: Translation<typeof english> = {
  "zone.follow": "La de mi servidor",
  "zone.from.server": ({ zone }) =>
    `${zone}, la misma que tu servidor. Elige una en la opción \`timezone\` para usar la tuya.`,
  "zone.from.nobody": ({ zone }) =>
    `${zone}, hasta que juegues en un servidor o elijas una en la opción \`timezone\``,
};
