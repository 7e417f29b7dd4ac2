import type { zones as english } from "../../en/zones.ts";
import type { Translation } from "../../message.ts";

export const zones: Translation<typeof english> = {
  "zone.follow": "Wie mein Server",
  "zone.from.server": ({ zone }) => `${zone}, wie auf deinem Server. Mit \`timezone\` wählst du eine eigene.`,
  "zone.from.nobody": ({ zone }) =>
    `${zone}, bis du auf einem Server spielst oder mit \`timezone\` eine wählst`,
};
