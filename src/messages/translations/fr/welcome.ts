import type { welcome as english } from "../../en/welcome.ts";
import type { Translation } from "../../message.ts";

export const welcome: Translation<typeof english> = {
  "welcome.title": "Merci de m’avoir ajouté",
  "welcome.about":
    "Je publie chaque jour de nouvelles grilles de logique, et je note qui les résout le plus vite. `/help` explique comment jouer.",
  "welcome.pickChannel": "**Où publier les grilles\u00a0?** Toute personne qui gère ce serveur peut choisir.",
  "welcome.channel": "Choisissez un salon",
  "welcome.language": "Choisissez une langue",
  "welcome.zone": "Choisissez un fuseau horaire",
  "welcome.pickZone": ({ channel }) =>
    `**Quel est le fuseau horaire de ce serveur\u00a0?** Les grilles du jour y ferment à minuit. Choisissez-le, et je publie celles d’aujourd’hui dans ${channel}.`,
  "welcome.otherZone": "Le vôtre n’y est pas\u00a0? `/dailygrid setup` accepte tous les fuseaux horaires.",
  "welcome.done": ({ channel }) =>
    `Tout est prêt. Retrouvez les grilles dans ${channel}. Les admins peuvent changer cela avec \`/dailygrid setup\`.`,
  "welcome.notAdmin":
    "Merci de votre aide\u00a0! Ce choix demande la permission «\u00a0Gérer le serveur\u00a0»\u00a0: adressez-vous à un admin. Vous pouvez déjà jouer\u00a0: essayez /help.",
  "welcome.badChannel": ({ problem }) =>
    `${problem} Choisissez-le ensuite à nouveau, ou choisissez un autre salon.`,
};
