import type { welcome as english } from "../../en/welcome.ts";
import type { Translation } from "../../message.ts";

export const welcome: Translation<typeof english> = {
  "welcome.title": "Danke für die Einladung",
  "welcome.about":
    "Ich poste jeden Tag neue Logikrätsel und halte fest, wer sie am schnellsten löst. `/help` zeigt, wie es geht.",
  "welcome.pickChannel": "**Wo sollen die Rätsel erscheinen?** Wählen darf, wer diesen Server verwaltet.",
  "welcome.channel": "Kanal wählen",
  "welcome.language": "Sprache wählen",
  "welcome.zone": "Zeitzone wählen",
  "welcome.pickZone": ({ channel }) =>
    `**Welche Zeitzone hat dieser Server?** Die Tagesrätsel enden um Mitternacht Ortszeit. Sobald du gewählt hast, erscheinen die heutigen in ${channel}.`,
  "welcome.otherZone": "Deine fehlt? `/dailygrid setup` kennt jede Zeitzone.",
  "welcome.done": ({ channel }) =>
    `Alles bereit. Die Rätsel findest du in ${channel}. Admins können das mit \`/dailygrid setup\` ändern.`,
  "welcome.notAdmin":
    "Danke, dass du helfen möchtest! Dafür braucht es die Berechtigung „Server verwalten“, frag also am besten einen Admin. Spielen kannst du schon jetzt: Probier /help.",
  "welcome.badChannel": ({ problem }) => `${problem} Wähle ihn danach erneut, oder nimm einen anderen Kanal.`,
};
