import { sizeName } from "../../../shared/grid.ts";
import type { Permission } from "../../arguments.ts";
import type { commands as english } from "../../en/commands.ts";
import type { Translation } from "../../message.ts";
import { amount, LEVELS, list, longDate, plural } from "./grammar.ts";

const PERMISSIONS: Readonly<Record<Permission, string>> = {
  "View Channel": "Voir le salon",
  "Send Messages": "Envoyer des messages",
  "Embed Links": "Intégrer des liens",
  "Attach Files": "Joindre des fichiers",
  "Read Message History": "Voir les anciens messages",
  "Create Posts": "Créer des posts",
  "Create Public Threads": "Créer des fils publics",
  "Send Messages in Threads": "Envoyer des messages dans les fils",
  "Manage Roles": "Gérer les rôles",
};
const yesOrNo = (on: boolean): string => (on ? "oui" : "non");

export const commands: Translation<typeof english> = {
  "command.dailygrid": "Gérer la publication quotidienne de ce serveur",
  "command.setup": "Lancer ou modifier la publication quotidienne. Les options omises ne changent pas",
  "command.setupChannel": "Où publier\u00a0: un salon, un forum ou un fil. Obligatoire la première fois",
  "command.setupTag": "Un tag pour le fil de chaque jour dans un forum, ou none pour n’en mettre aucun",
  "command.setupButton": "Ajouter à la publication un bouton pour prendre ou quitter le rôle de notification",
  "command.setupChampion":
    "Un rôle pour le champion de la semaine. Choisissez @everyone pour ne plus en donner",
  "command.setupTime": "L’heure de publication, par exemple 9h ou 21h30. Valeur initiale\u00a0: 09:00",
  "command.setupZone":
    "Le fuseau horaire du serveur\u00a0: tapez le début d’un nom de ville. Valeur initiale\u00a0: UTC",
  "command.setupPuzzles": "Les jeux à publier, ou tous",
  "command.setupRole": "Le rôle à notifier. Choisissez @everyone pour ne plus notifier personne",
  "command.setupThread": "Ouvrir un fil de discussion sous chaque publication",
  "command.setupPreview":
    "Afficher les grilles dans la publication. À désactiver pour éviter qu’on les étudie hors chrono",
  "command.setupLanguage": "La langue de la publication et de tout ce que voit l’ensemble du serveur",
  "command.status": "Voir les paramètres, la prochaine publication, les erreurs et l’activité récente",
  "command.post": "Envoyer maintenant la publication du jour, même si elle l’a déjà été",
  "command.stop": "Arrêter la publication quotidienne",
  "command.help": "Comment jouer",
  "command.resume": "Reprendre une partie en cours",
  "command.stats": "Voir le calendrier des grilles résolues, la série et les meilleurs temps",
  "command.statsPlayer": "Vous, par défaut. Choisissez quelqu’un d’autre pour voir aussi votre face-à-face",
  "command.leaderboard": "Voir le classement de ce serveur",
  "command.leaderboardPeriod": "Cette semaine, par défaut",
  "command.leaderboardPuzzle": "Tous les jeux, par défaut",
  "command.leaderboardBy": "Les points, par défaut",
  "command.settings":
    "Voir ou modifier votre rappel, votre fuseau horaire, votre langue et les grilles en texte",
  "command.settingsReminder":
    "Une heure, comme 20h, pour recevoir un MP si vous n’avez pas encore joué. Ou «\u00a0non\u00a0»",
  "command.settingsZone": "Votre fuseau horaire\u00a0: tapez le début d’un nom de ville",
  "command.settingsText": "Afficher aussi chaque grille en texte, pour un lecteur d’écran",
  "command.settingsLanguage": "La langue de mes réponses privées",
  "command.discordLanguage": "La même que Discord",
  "command.privacy": "Vos données",
  "command.privacyExport": "Recevoir un fichier avec toutes vos données",
  "command.privacyDelete": "Supprimer toutes vos données",
  "command.privacyCancelLinks": "Désactiver tous vos liens de jeu",
  "command.privacyPolicy": "Savoir quelles données sont conservées, et pourquoi",
  "command.level": "Moyen, par défaut",
  "command.code": "Le code de la grille, ou ses lignes",
  "command.picture": "Une capture d’écran ou une photo de la grille, à la place de son code",
  "command.readPuzzle": "Lire la grille",
  "command.date": "Un jour passé, pour jouer sa grille sans marquer de points",
  "command.submit": "Envoyer une réponse complète",
  "command.answer": "Votre réponse",
  "command.submitPuzzle": "La grille concernée, si je risque de me tromper",
  "command.puzzle": ({ kind }, { noun }) => `Jouer au ${noun(kind)}`,
  "command.daily": ({ kind }, { noun }) => `Jouer au ${noun(kind)} du jour`,
  "command.new": ({ kind }, { noun }) => `S’entraîner sur un nouveau ${noun(kind)}`,
  "command.play": ({ kind }, { noun }) => `Jouer à un ${noun(kind)} à partir de son code ou d’une image`,
  "command.playCode": ({ kind }, { noun }) => `Jouer à un ${noun(kind)} à partir de son code`,
  "command.solve": ({ kind }, { noun }) => `Résoudre un ${noun(kind)} en expliquant chaque étape`,
  "command.race": ({ kind }, { noun }) => `Faire la course à plusieurs sur le même ${noun(kind)}`,
  "command.size": ({ size }) => `Par exemple ${sizeName(size)}`,
  "command.allPuzzles": "Tous les jeux",
  "suggest.date": ({ date, puzzle }) => `${longDate(date)} (${puzzle})`,
  "suggest.today": ({ puzzle }) => `Grille du jour, ${puzzle}`,
  "suggest.attempt": ({ puzzle, moves }) => `${puzzle}, ${amount(moves, "coup joué", "coups joués")}`,
  "resume.title": "**Vos parties en cours**",
  "resume.none": ({ kind }) =>
    `Vous n’avez aucune partie en cours. \`/${kind} daily\` en lance une, et \`/help\` présente le reste.`,
  "stats.none": "Pas encore de points. Résolvez une grille du jour pour commencer.",
  "stats.alt": ({ days, longestStreak, puzzles }) =>
    [
      `Un calendrier des grilles résolues, sur ${amount(days, "jour")} en tout.`,
      `Plus longue série\u00a0: ${amount(longestStreak, "jour")}.`,
      ...puzzles.map(
        ({ title, solved, times }) =>
          `${title}\u00a0: ${amount(solved, "résolu")}${times.map(({ level, best, median }) => `; ${LEVELS[level]}, record ${best}, médiane ${median}`).join("")}.`,
      ),
    ].join(" "),
  "settings.reminder": ({ time }) =>
    `**Rappel\u00a0:** un MP à ${time}, si vous n’avez encore résolu aucune grille du jour`,
  "settings.noReminder": "**Rappel\u00a0:** désactivé",
  "settings.zone": ({ zone }) => `**Fuseau horaire\u00a0:** ${zone}`,
  "settings.textBoards": ({ on }) => `**Grilles en texte\u00a0:** ${yesOrNo(on)}`,
  "settings.language": ({ name }) => `**Langue\u00a0:** ${name}`,
  "settings.discordLanguage": "**Langue\u00a0:** la même que Discord",
  "settings.footer":
    "Votre fuseau horaire sert aux rappels et aux parties en MP. Le rappel se désactive si je ne peux pas vous envoyer de MP.",
  "privacy.policy": [
    "## Confidentialité",
    "Je conserve votre identifiant Discord, votre nom d’affichage sur chaque serveur où vous jouez, vos parties et leurs temps, vos points, les serveurs où ils comptent, les éventuels résultats invalidés, exclusions ou rôles de champion, et vos paramètres. Je ne m’en sers que pour faire fonctionner le jeu, et ne les partage avec personne.",
    "Je ne vois un message que si quelqu’un utilise **Lire la grille** dessus. De ce message, ou d’une image que vous me donnez, je garde la grille et le lien Discord de l’image, qui expire. Je ne conserve jamais le message ni l’image.",
    "Les autres peuvent voir votre nom et vos résultats dans `/today`, `/leaderboard`, `/stats`, la publication quotidienne, mes annonces et leur propre résultat, et les modérateurs d’un serveur peuvent revoir les parties du jour qui y comptent. Ses admins peuvent télécharger les résultats qui y sont obtenus, avec votre nom et votre identifiant Discord.",
    "Les parties autres que les grilles du jour sont supprimées après 30 jours d’inactivité, et les données d’un serveur 30 jours après mon retrait.",
    "Si quelqu’un d’autre a pu obtenir un de vos liens de jeu, `/privacy cancel-links` les désactive tous.",
    "`/privacy export` vous remet tout ce que je conserve, et `/privacy delete` le supprime. Pour toute autre demande, adressez-vous à la personne qui héberge ce bot.",
  ].join("\n"),
  "privacy.confirm":
    "**Supprimer toutes vos données\u00a0?** Votre nom, vos parties, vos points, votre série et vos paramètres seront effacés sur tous les serveurs, sans retour possible. Vos liens de jeu cesseront de fonctionner.\nPour que le jeu reste équitable, je garde un temps quelques traces codées, sans votre nom\u00a0: les grilles que vous avez vues et la désactivation de vos liens (30 jours au plus), ainsi que toute exclusion d’un classement (jusqu’à sa levée).",
  "privacy.keep": "Garder mes données",
  "privacy.delete": "Tout supprimer",
  "privacy.deleted": "Vos données ont été supprimées.",
  "privacy.notDeleted": "Rien n’a été supprimé.",
  "privacy.linksCancelled":
    "Vos liens de jeu ne fonctionnent plus, sur aucun appareil. Vos parties sont conservées, et `/resume` vous donne un nouveau lien.",
  "privacy.exporting": "Je prépare encore votre dernier export. Il arrive dans un instant.",
  "privacy.exportedPart": ({ number, isLast }) =>
    `Fichier ${number} de vos données, trop volumineuses pour un seul. ${isLast ? "C’est le dernier. Mettez les fichiers bout à bout, puis décompressez le résultat." : "La suite arrive."}`,
  "privacy.exported": "Voici tout ce que je conserve à votre sujet.",
  "setup.done": "La publication quotidienne est configurée",
  "setup.stopped":
    "La publication quotidienne est arrêtée. Les points et les paramètres sont conservés, et `/dailygrid setup` sans option la relance.",
  "setup.needsManageServer": "Il vous faut pour cela la permission «\u00a0Gérer le serveur\u00a0».",
  "setup.notSaved": ({ problem }) => `Rien n’a été enregistré. ${problem}`,
  "setup.movesDate": ({ from, to, time }) =>
    `Ce fuseau horaire ferait aussitôt passer ce serveur du ${longDate(from)} au ${longDate(to)}, sans retour possible. Les grilles d’aujourd’hui resteraient ouvertes jusqu’au ${time}, et les manquer n’interromprait aucune série. Rien n’est enregistré sans votre confirmation.`,
  "setup.moveDate": ({ date }) => `Passer au ${longDate(date)}`,
  "setup.lateInDay":
    "Les grilles ferment à minuit, ce qui laisse moins de 12 heures pour y jouer. Mieux vaudrait publier plus tôt.",
  "setup.cannotPing":
    "Ce rôle ne sera notifié que si vous autorisez tout le monde à le mentionner, ou si vous m’accordez la permission de mentionner tous les rôles.",
  "setup.noHistory":
    "Sans «\u00a0Voir les anciens messages\u00a0» dans ce salon, je ne peux pas retrouver ma publication après une longue panne, et je risque de l’envoyer deux fois.",
  "setup.cannotShare":
    "Sans «\u00a0Envoyer des messages dans les fils\u00a0» dans ce salon, je ne peux pas mettre les résultats partagés dans le fil du jour.",
  "setup.overtaken": "La configuration a été refaite depuis\u00a0: ce bouton n’est plus valable.",
  "setup.startedAgain": "La publication quotidienne a repris",
  "setup.stillStopped": "Enregistré. La publication quotidienne reste arrêtée",
  "setup.start": "Relancer la publication",
  "setup.noPingButton": ({ problem }) =>
    `La publication n’a pas de bouton pour prendre le rôle de notification. ${problem}`,
  "channel.lacksPermissions": ({ missing }) =>
    `Il me manque ${plural(missing.length, "la permission", "les permissions")} ${list(missing.map((name) => `«\u00a0${PERMISSIONS[name]}\u00a0»`))} dans ce salon. Accordez-${plural(missing.length, "la", "les")} dans Modifier le salon, Permissions.`,
  "channel.notInThread": "Je ne suis pas dans ce fil privé. Mentionnez-moi dedans pour m’y faire entrer.",
  "channel.tagNeedsForum":
    "Seul un forum a des tags. Laissez l’option tag vide, ou choisissez un forum comme salon.",
  "channel.unknownTag": ({ text, tags }) =>
    tags.length > 0
      ? `Ce forum n’a pas de tag nommé «\u00a0${text}\u00a0». Choisissez parmi ${list(tags)}, ou écrivez none pour n’en mettre aucun.`
      : "Ce forum n’a pas de tags.",
  "channel.needsTag": ({ tags }) =>
    tags.length > 0
      ? `Ce forum exige un tag sur chaque post. Indiquez-en un dans l’option tag de /dailygrid setup\u00a0: ${list(tags, "ou")}.`
      : "Ce forum exige un tag sur chaque post, et n’en a aucun que je puisse utiliser. Ajoutez-en un qui ne soit pas réservé aux modérateurs.",
  "channel.moderatedTag":
    "Ce tag est réservé aux modérateurs. Choisissez-en un autre, ou accordez-moi «\u00a0Gérer les fils\u00a0» dans ce forum.",
  "role.deleted": "Ce rôle a été supprimé.",
  "role.managed":
    "Ce rôle appartient à une application ou à un abonnement\u00a0: personne ne peut l’attribuer.",
  "role.powerful":
    "Ce rôle a des pouvoirs de modération sur le serveur ou dans un salon, comme gérer, bannir ou mentionner tout le monde. Je n’attribue que des rôles qui n’en ont aucun.",
  "role.beyondAdmin":
    "Vous ne pourriez pas attribuer ce rôle vous-même\u00a0: il faut pour cela «\u00a0Gérer les rôles\u00a0» et un rôle plus élevé.",
  "role.noPermission":
    "Il me manque la permission «\u00a0Gérer les rôles\u00a0». Accordez-la à mon rôle dans Paramètres du serveur, Rôles.",
  "role.tooHigh":
    "Ce rôle n’est pas en dessous du mien. Faites glisser mon rôle au-dessus dans Paramètres du serveur, Rôles.",
  "role.opensChannels": "Il donne accès à un salon privé.",
  "role.usedTwice": "Le rôle de champion et le rôle de notification doivent être différents.",
  "role.needsManageRoles": "Il vous faut pour cela la permission «\u00a0Gérer les rôles\u00a0».",
  "role.tooMany":
    "Ce serveur a déjà autant de rôles que Discord le permet. Supprimez-en un, puis appuyez de nouveau.",
  "role.unseen": "Il donne peut-être accès à des salons que je ne vois pas.",
  "role.pingWaits": ({ role, doubt }) =>
    `Les membres ne peuvent pas prendre le rôle ${role} tant qu’un admin ne l’a pas confirmé. ${doubt}`,
  "role.championWaits": ({ role, doubt }) =>
    `Je ne donnerai pas le rôle ${role} au vainqueur tant qu’un admin ne l’a pas confirmé. ${doubt}`,
  "role.howToConfirm":
    "Ne confirmez un rôle que si n’importe quel membre peut accéder à tout ce qu’il débloque, aujourd’hui comme plus tard. Dans le doute, laissez-moi en créer un autre à sa place. Il ne donnera accès à rien, et personne ne l’aura au départ.",
  "role.whoConfirms":
    "Une personne qui a «\u00a0Gérer le serveur\u00a0» et «\u00a0Gérer les rôles\u00a0» peut le faire dans `/dailygrid status`.",
  "role.pingConfirm": "Confirmer le rôle de notif",
  "role.championConfirm": "Confirmer le rôle de champion",
  "role.pingMake": "Créer un rôle de notif",
  "role.championMake": "Créer un rôle de champion",
  "role.pingName": "Grilles du jour",
  "role.championName": "Champion des grilles",
  "role.confirmed": ({ role }) => `Le rôle ${role} est confirmé.`,
  "role.made": ({ role }) =>
    `J’ai créé ${role}. Vous pouvez changer son nom ou sa couleur dans Paramètres du serveur, Rôles.`,
  "role.buttonComing": "Chaque nouvelle publication aura un bouton permettant aux membres de le prendre.",
  "role.waitsOnPost": "Admins\u00a0: un rôle attend votre confirmation dans `/dailygrid status`.",
  "role.buttonNeedsRole":
    "Le bouton donne aux membres le rôle de notification\u00a0: choisissez donc aussi un rôle.",
  "ping.button": "Notifs oui/non",
  "ping.taken": ({ role }) =>
    `🔔 Vous avez maintenant le rôle ${role}\u00a0: vous recevrez une notification à chaque publication quotidienne. Appuyez de nouveau sur le bouton pour arrêter.`,
  "ping.dropped": ({ role }) =>
    `🔕 Vous n’avez plus le rôle ${role}\u00a0: vous ne recevrez plus de notification pour la publication quotidienne.`,
  "ping.notOffered": "Ce serveur ne permet plus aux membres de prendre le rôle de notification.",
  "ping.unconfirmed":
    "Je ne peux pas attribuer ce rôle tant qu’un admin ne l’a pas confirmé. Demandez-lui de lancer /dailygrid status.",
  "ping.unavailable":
    "Je ne peux pas modifier ce rôle pour le moment. Un admin peut voir pourquoi avec /dailygrid status.",
  "ping.reason": "Ce membre a appuyé sur le bouton de notification de la publication quotidienne.",
  "champion.reason": "Ce rôle revient au vainqueur des grilles de la semaine dernière.",
  "role.makingReason": ({ admin }) => `${admin} a demandé ce rôle.`,
  "status.cannotPost": ({ problem }) => `La prochaine publication va échouer. ${problem}`,
  "status.pingRoleDeleted":
    "Le rôle de notification a été supprimé. Choisissez-en un autre dans la configuration, ou @everyone pour ne notifier personne.",
  "status.pingButtonFails": ({ problem }) =>
    `Les membres ne peuvent ni prendre ni quitter le rôle de notification. ${problem}`,
  "status.championFails": ({ problem }) => `Je ne peux pas transmettre le rôle de champion. ${problem}`,
  "status.championRefused": ({ code }) =>
    `La dernière fois, Discord a refusé de transmettre le rôle de champion, avec l’erreur ${code}. Je réessaie toutes les heures, et à chaque /dailygrid setup.`,
  "status.tag": ({ tag }) => `**Tag\u00a0:** ${tag}`,
  "status.pingButton": ({ isOn }) => `**Bouton de notification\u00a0:** ${yesOrNo(isOn)}`,
  "status.champion": ({ role }) => `**Rôle de champion\u00a0:** ${role}`,
  "status.channel": ({ channel }) => `**Salon\u00a0:** ${channel}`,
  "status.time": ({ time, zone }) => `**Heure\u00a0:** ${time} ${zone}`,
  "status.puzzles": ({ kinds }, { title }) => `**Jeux\u00a0:** ${list(kinds.map(title))}`,
  "status.extras": ({ role, thread, preview }) =>
    `**Notification\u00a0:** ${role ?? "personne"}${thread === null ? "" : ` · **Fil\u00a0:** ${yesOrNo(thread)}`} · **Aperçu\u00a0:** ${yesOrNo(preview)}`,
  "status.language": ({ name }) => `**Langue\u00a0:** ${name}`,
  "status.next": ({ time }) => `**Prochaine publication\u00a0:** ${time}`,
  "status.stopped": "**Prochaine publication\u00a0:** aucune, car les publications sont arrêtées.",
  "status.sent": ({ date, channel }) =>
    `✅ La publication du ${longDate(date)} a été envoyée dans ${channel}.`,
  "status.pending": ({ date }) => `⏳ La publication du ${longDate(date)} est en attente d’envoi.`,
  "status.failed": ({ date }) => `❌ La publication du ${longDate(date)} a échoué.`,
  "status.wentElsewhere": ({ date, channel }) =>
    `La publication du ${longDate(date)} a été envoyée dans ${channel}, avant le changement de salon.`,
  "status.lost": ({ date }) =>
    `La publication du ${longDate(date)} a été supprimée, ou je n’y ai plus accès.`,
  "status.howToPost": ({ channel }) =>
    `Pour avoir celle d’aujourd’hui dans ${channel}, lancez \`/dailygrid post\`.`,
  "status.lastTry": ({ problem }) => `À mon dernier essai\u00a0: ${problem}`,
  "help.start": ({ kind }) =>
    `🧩 De nouvelles grilles chaque jour. Commencez par \`/${kind} daily\`, ou choisissez un jeu ci-dessous pour le découvrir.\n🏆 Le meilleur temps sans indice l’emporte. Voyez qui mène avec \`/today\` et \`/leaderboard\`.\n💡 Progressez avec \`/learn\`, et reprenez une partie avec \`/resume\`.`,
  "help.button.points": "Points",
  "help.button.friends": "Entre amis",
  "help.button.more": "Plus",
  "help.firstStep": "Première étape",
  "help.solved": "Résolu",
  "help.exampleAlt": ({ kind, board }, { noun }) => `Un exemple de ${noun(kind)} résolu. ${board}`,
  "help.points": (n) =>
    `Une grille du jour vaut ${n.easy}, ${n.medium} ou ${n.hard} points, et la difficulté monte du lundi au dimanche. À égalité, le plus rapide l’emporte.\nUn indice coûte ${n.hintPercent}\u00a0%, et une mauvaise réponse envoyée par la commande \`submit\`, ${n.wrongPercent}\u00a0%. Se tromper sur la grille ne coûte rien.\nVous n’avez qu’un essai. Commencez le jour même, et vous aurez jusqu’à ${n.graceHours} h du matin pour finir.\nS’entraîner sans indice rapporte ${n.practicePoints} points, ${n.practicePerDay} fois par jour.\n🔥 Toute grille du jour prolonge votre série. Tous les ${n.daysPerFreeze} jours, vous gagnez un gel de série, qui couvre un jour manqué (${n.maxFreezes} en réserve au plus).`,
  "help.friends": ({ kind, hintSeconds, max }) =>
    `\`/${kind} race\` donne à tous la même grille inédite au même moment. Un indice ajoute ${hintSeconds} secondes.\n\`/${kind} together\` réunit jusqu’à ${max} personnes sur une grille.\n\`/${kind} challenge\` publie une grille où chacun tente son meilleur temps.\nD’autres jeux ont aussi ces modes. Aucun ne rapporte de points.`,
  "help.more": ({ kind }) =>
    `Une grille venue d’ailleurs vous résiste\u00a0? Envoyez sa photo avec \`/${kind} solve\` pour obtenir un indice. Celle du jour reste secrète.\n\`/stats\` montre vos statistiques, et \`/champions\` le palmarès.\n\`/settings\` permet de choisir un rappel ou votre langue.\n\`/privacy export\` et \`/privacy delete\` concernent vos données.\nLes admins lancent la publication quotidienne avec \`/dailygrid setup\`, et peuvent signaler tout problème à la personne qui héberge ce bot.`,
};
