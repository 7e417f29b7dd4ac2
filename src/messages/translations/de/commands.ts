import { sizeName } from "../../../shared/grid.ts";
import type { Permission } from "../../arguments.ts";
import type { commands as english } from "../../en/commands.ts";
import type { Translation } from "../../message.ts";
import {
  amount,
  dayAndMonth,
  dayCount,
  LEVELS,
  list,
  longDate,
  moveCount,
  plural,
  quoted,
} from "./grammar.ts";

const onOrOff = (on: boolean): string => (on ? "an" : "aus");

const PERMISSIONS: Readonly<Record<Permission, string>> = {
  "View Channel": "Kanal anzeigen",
  "Send Messages": "Nachrichten senden",
  "Embed Links": "Links einbetten",
  "Attach Files": "Dateien anhängen",
  "Read Message History": "Nachrichtenverlauf anzeigen",
  "Create Posts": "Posts erstellen",
  "Create Public Threads": "Öffentliche Threads erstellen",
  "Send Messages in Threads": "Nachrichten in Threads senden",
  "Manage Roles": "Rollen verwalten",
};

const permissions = (names: readonly Permission[]): string =>
  list(names.map((name) => quoted(PERMISSIONS[name])));

export const commands: Translation<typeof english> = {
  "command.dailygrid": "Den täglichen Beitrag dieses Servers verwalten",
  "command.setup": "Den täglichen Beitrag starten oder ändern. Was du weglässt, bleibt, wie es ist",
  "command.setupChannel": "Wo der Beitrag erscheint: Kanal, Forum oder Thread. Beim ersten Mal nötig",
  "command.setupTag": "Ein Forum-Tag für den täglichen Thread, oder none für keines",
  "command.setupButton": "Mitglieder können die Ping-Rolle per Button am Beitrag nehmen oder ablegen",
  "command.setupChampion": "Eine Rolle für den Wochensieg. Wähle @everyone, um keine mehr zu vergeben",
  "command.setupTime": "Wann der Beitrag erscheint, etwa 9 Uhr oder 21:30. Anfangs 09:00",
  "command.setupZone": "Die Zeitzone des Servers: Gib eine Stadt ein. Anfangs UTC",
  "command.setupPuzzles": "Welche Rätsel erscheinen sollen, oder „alle“",
  "command.setupRole": "Eine Rolle, die gepingt wird. Wähle @everyone, um niemanden mehr zu pingen",
  "command.setupThread": "Unter jedem Beitrag einen Thread zum Austausch eröffnen",
  "command.setupPreview": "Die Gitter im Beitrag zeigen. Schalte das aus, wenn es um Zeiten gehen soll",
  "command.setupLanguage": "Die Sprache des Beitrags und von allem, was der ganze Server sieht",
  "command.status": "Einstellungen, nächsten Beitrag, Fehler und die Aktivität der letzten Wochen zeigen",
  "command.post": "Den heutigen Beitrag jetzt senden, auch wenn er schon erschienen ist",
  "command.stop": "Den täglichen Beitrag stoppen",
  "command.help": "Wie man spielt und wie Punkte und Serien funktionieren",
  "command.resume": "Ein angefangenes Spiel fortsetzen",
  "command.stats": "Kalender gelöster Rätsel, Serie und Bestzeiten ansehen",
  "command.statsPlayer": "Du, wenn du nichts wählst. Bei anderen siehst du auch deine Bilanz gegen sie",
  "command.leaderboard": "Die Rangliste dieses Servers ansehen",
  "command.leaderboardPeriod": "Ohne Angabe: diese Woche",
  "command.leaderboardPuzzle": "Ohne Angabe: alle",
  "command.leaderboardBy": "Ohne Angabe: Punkte",
  "command.settings": "Erinnerung, Zeitzone, Sprache und Textbretter ansehen oder ändern",
  "command.settingsReminder":
    "Uhrzeit für eine DM, falls du noch nicht gespielt hast, etwa 20 Uhr. Oder „aus“",
  "command.settingsZone": "Deine Zeitzone: Gib eine Stadt ein",
  "command.settingsText": "Jedes Brett auch als Text zeigen",
  "command.settingsLanguage": "Die Sprache meiner privaten Antworten an dich",
  "command.discordLanguage": "Wie in Discord",
  "command.privacy": "Deine Daten",
  "command.privacyExport": "Eine Datei mit allem erhalten, was über dich gespeichert ist",
  "command.privacyDelete": "Alles löschen, was über dich gespeichert ist",
  "command.privacyCancelLinks": "Alle deine Links zum Brett widerrufen",
  "command.privacyPolicy": "Nachlesen, was gespeichert wird und wozu",
  "command.level": "Ohne Angabe: mittel",
  "command.code": "Der Code des Rätsels oder seine Zeilen",
  "command.picture": "Ein Screenshot oder Foto des Rätsels, anstelle des Codes",
  "command.readPuzzle": "Rätsel lesen",
  "command.date": "Stattdessen das Rätsel eines früheren Tages, ohne Punkte",
  "command.submit": "Eine vollständige Antwort einreichen",
  "command.answer": "Deine Antwort",
  "command.submitPuzzle": "Für welches Rätsel sie ist, falls ich es verwechseln könnte",
  "command.puzzle": ({ kind }, { title }) => `${title(kind)} spielen`,
  "command.daily": ({ kind }, { noun }) => `Das heutige ${noun(kind)} spielen`,
  "command.new": ({ kind }, { noun }) => `Mit einem neuen ${noun(kind)} üben`,
  "command.play": ({ kind }, { noun }) => `Ein ${noun(kind)} aus einem Code oder Bild spielen`,
  "command.playCode": ({ kind }, { noun }) => `Ein ${noun(kind)} aus einem Code spielen`,
  "command.solve": ({ kind }, { noun }) => `Ein ${noun(kind)} lösen und jeden Schritt erklären lassen`,
  "command.race": ({ kind }, { noun }) => `Dasselbe ${noun(kind)} mit anderen um die Wette lösen`,
  "command.size": ({ size }) => `Zum Beispiel ${sizeName(size)}`,
  "command.allPuzzles": "Alle Rätsel",
  "suggest.date": ({ date, puzzle }) => `${longDate(date)} (${puzzle})`,
  "suggest.today": ({ puzzle }) => `Heutiges Tagesrätsel, ${puzzle}`,
  "suggest.attempt": ({ puzzle, moves }) => `${puzzle}, bisher ${moveCount(moves)}`,
  "resume.title": "**Deine angefangenen Spiele**",
  "resume.none": ({ kind }) =>
    `Du hast keine angefangenen Spiele. \`/${kind} daily\` startet eines, und \`/help\` zeigt den Rest.`,
  "stats.none": "Noch keine Punkte. Löse ein Tagesrätsel, um loszulegen.",
  "stats.alt": ({ days, longestStreak, puzzles }) =>
    [
      `Ein Kalender gelöster Rätsel, an insgesamt ${amount(days, "Tag", "Tagen")}.`,
      `Längste Serie: ${dayCount(longestStreak)}.`,
      ...puzzles.map(
        ({ title, solved, times }) =>
          `${title}: ${solved} gelöst${times.map(({ level, best, median }) => `; ${LEVELS[level]}, Bestzeit ${best}, Median ${median}`).join("")}.`,
      ),
    ].join(" "),
  "settings.reminder": ({ time }) =>
    `**Erinnerung:** eine DM um ${time} Uhr, falls du noch kein Tagesrätsel gelöst hast`,
  "settings.noReminder": "**Erinnerung:** aus",
  "settings.zone": ({ zone }) => `**Zeitzone:** ${zone}`,
  "settings.textBoards": ({ on }) => `**Textbretter:** ${onOrOff(on)}`,
  "settings.language": ({ name }) => `**Sprache:** ${name}`,
  "settings.discordLanguage": "**Sprache:** wie in Discord",
  "settings.footer":
    "Deine Zeitzone gilt für Erinnerungen und fürs Spielen in DMs. Die Erinnerung schaltet sich ab, wenn ich dir keine DM senden kann.",
  "privacy.policy": [
    "## Datenschutz",
    "Ich speichere deine Discord-ID, deinen Anzeigenamen auf jedem Server, auf dem du spielst, deine Spiele samt Zeiten, deine Punkte und die Server, auf denen sie zählen, etwaige Streichungen, Sperren und Champion-Rollen sowie deine Einstellungen. Ich nutze das nur für das Spiel und gebe es an niemanden weiter.",
    "Eine Nachricht sehe ich nur, wenn jemand **Rätsel lesen** darauf anwendet. Von ihr oder von einem Bild, das du mir gibst, behalte ich das Rätsel und Discords Link zum Bild, der nach einer Weile abläuft. Die Nachricht oder das Bild selbst speichere ich nie.",
    "Andere sehen deinen Namen und deine Ergebnisse über `/today`, `/leaderboard`, `/stats`, den täglichen Beitrag, meine Meldungen und ihr eigenes Ergebnis. Die Moderation eines Servers kann die Tagesrätsel, die dort zählen, Zug für Zug ansehen. Seine Admins können die dort erzielten Ergebnisse mit deinem Namen und deiner Discord-ID herunterladen.",
    "Spiele außer Tagesrätseln werden nach 30 Tagen ohne Aktivität gelöscht, die Daten eines Servers 30 Tage, nachdem ich von ihm entfernt wurde.",
    "Falls jemand anderes einen deiner Links zum Brett haben könnte, widerruft `/privacy cancel-links` sie alle.",
    "`/privacy export` gibt dir alles, was ich gespeichert habe, und `/privacy delete` löscht es. Für alles Weitere wende dich an die Person, die diesen Bot betreibt.",
  ].join("\n"),
  "privacy.confirm":
    "**Alle deine Daten löschen?** Name, Spiele, Punkte, Serie und Einstellungen verschwinden auf allen Servern und lassen sich nicht wiederherstellen. Deine Links zum Spielfeld werden ungültig.\nDamit es fair bleibt, behalte ich ein paar unlesbar gemachte Vermerke ohne Namen: bis zu 30 Tage, welche Rätsel du gesehen hast und dass deine Links ungültig sind, und eine Sperre, bis der Server sie aufhebt.",
  "privacy.keep": "Daten behalten",
  "privacy.delete": "Alles löschen",
  "privacy.deleted": "Deine Daten wurden gelöscht.",
  "privacy.notDeleted": "Es wurde nichts gelöscht.",
  "privacy.linksCancelled":
    "Deine Links zum Brett funktionieren auf keinem Gerät mehr. Deine Spiele bleiben erhalten, und mit `/resume` bekommst du einen neuen Link.",
  "privacy.exporting": "Ich arbeite noch an deinem letzten Export. Er kommt gleich.",
  "privacy.exportedPart": ({ number, isLast }) =>
    `Teil ${number} deiner Daten, die nicht in eine Datei passen. ${isLast ? "Das ist der letzte. Füge die Teile der Reihe nach zusammen und entpacke das Ergebnis." : "Es folgt noch mehr."}`,
  "privacy.exported": "Das ist alles, was ich über dich gespeichert habe.",
  "setup.done": "Der tägliche Beitrag ist eingerichtet",
  "setup.stopped":
    "Der tägliche Beitrag ist gestoppt. Punkte und Einstellungen bleiben erhalten, und `/dailygrid setup` ohne Optionen startet ihn wieder.",
  "setup.needsManageServer": "Dafür brauchst du die Berechtigung „Server verwalten“.",
  "setup.notSaved": ({ problem }) => `Es wurde nichts gespeichert. ${problem}`,
  "setup.movesDate": ({ from, to, time }) =>
    `Mit dieser Zeitzone würde der Server sofort vom ${dayAndMonth(from)} auf den ${dayAndMonth(to)} springen und könnte nicht mehr zurück. Die heutigen Rätsel blieben bis ${time} offen, und wer sie verpasst, behielte seine Serie. Gespeichert wird erst, wenn du bestätigst.`,
  "setup.moveDate": ({ date }) => `Auf den ${dayAndMonth(date)} springen`,
  "setup.lateInDay":
    "Die Rätsel schließen um Mitternacht, zum Spielen bleiben also weniger als 12 Stunden. Eine frühere Uhrzeit wäre vielleicht besser.",
  "setup.cannotPing":
    "Diese Rolle wird erst gepingt, wenn du allen erlaubst, sie zu erwähnen, oder mir die Berechtigung gibst, alle Rollen zu erwähnen.",
  "setup.noHistory":
    "Ohne „Nachrichtenverlauf anzeigen“ kann ich dort nach einem langen Ausfall nicht nach meinem Beitrag suchen und sende ihn vielleicht doppelt.",
  "setup.cannotShare":
    "Ohne „Nachrichten in Threads senden“ kann ich dort keine geteilten Ergebnisse in den Thread des Tages stellen.",
  "setup.overtaken":
    "Die Einrichtung wurde inzwischen erneut ausgeführt, deshalb gilt dieser Button nicht mehr.",
  "setup.startedAgain": "Der tägliche Beitrag läuft wieder",
  "setup.stillStopped": "Gespeichert. Der tägliche Beitrag bleibt gestoppt",
  "setup.start": "Beitrag wieder starten",
  "setup.noPingButton": ({ problem }) =>
    `Der Beitrag hat keinen Button, mit dem sich Mitglieder die Ping-Rolle nehmen können. ${problem}`,
  "channel.lacksPermissions": ({ missing }) =>
    `In diesem Kanal ${plural(missing.length, "fehlt mir die Berechtigung", "fehlen mir die Berechtigungen")} ${permissions(missing)}. Erteile sie unter „Kanal bearbeiten“, „Berechtigungen“.`,
  "channel.notInThread": "Ich bin nicht in diesem privaten Thread. Erwähne mich dort, dann komme ich hinein.",
  "channel.tagNeedsForum":
    "Tags gibt es nur in Foren. Lass die Option tag weg oder wähle ein Forum als Kanal.",
  "channel.unknownTag": ({ text, tags }) =>
    tags.length > 0
      ? `Dieses Forum hat kein Tag namens „${text}“. Wähle ${list(tags, "oder")}, oder schreib none für keines.`
      : "Dieses Forum hat keine Tags.",
  "channel.needsTag": ({ tags }) =>
    tags.length > 0
      ? `Dieses Forum verlangt für jeden Post ein Tag. Gib bei setup eines unter tag an: ${list(tags, "oder")}.`
      : "Dieses Forum verlangt für jeden Post ein Tag, hat aber keines, das ich verwenden darf. Leg eines an, das nicht nur für Moderatoren ist.",
  "channel.moderatedTag":
    "Dieses Tag ist nur für Moderatoren. Wähle ein anderes oder gib mir dort die Berechtigung „Threads verwalten“.",
  "role.deleted": "Diese Rolle wurde gelöscht.",
  "role.managed": "Diese Rolle gehört zu einer App oder einem Abo, deshalb kann niemand sie vergeben.",
  "role.powerful":
    "Diese Rolle hat auf dem Server oder in einem Kanal Moderationsrechte, etwa zum Verwalten, Bannen oder Pingen aller. Ich vergebe nur Rollen ohne solche Rechte.",
  "role.beyondAdmin":
    "Diese Rolle könntest du selbst nicht vergeben. Dazu brauchst du „Rollen verwalten“ und eine höhere eigene Rolle.",
  "role.noPermission":
    "Mir fehlt die Berechtigung „Rollen verwalten“. Gib sie meiner Rolle unter „Servereinstellungen“, „Rollen“.",
  "role.tooHigh":
    "Diese Rolle steht nicht unter meiner. Zieh meine Rolle in den Servereinstellungen unter „Rollen“ darüber.",
  "role.opensChannels": "Sie schaltet einen privaten Kanal frei.",
  "role.usedTwice": "Champion-Rolle und Ping-Rolle müssen verschiedene Rollen sein.",
  "role.needsManageRoles": "Dafür brauchst du die Berechtigung „Rollen verwalten“.",
  "role.tooMany":
    "Dieser Server hat schon so viele Rollen, wie Discord erlaubt. Lösch eine und drück noch einmal.",
  "role.unseen": "Vielleicht schaltet sie Kanäle frei, die ich nicht sehe.",
  "role.pingWaits": ({ role, doubt }) =>
    `Mitglieder können sich die Rolle ${role} erst nehmen, wenn ein Admin sie bestätigt. ${doubt}`,
  "role.championWaits": ({ role, doubt }) =>
    `Ich vergebe die Rolle ${role} erst, wenn ein Admin sie bestätigt. ${doubt}`,
  "role.howToConfirm":
    "Bestätige eine Rolle nur, wenn jedes Mitglied überall hinein darf, wohin sie jetzt oder später führt. Lass mich im Zweifel stattdessen eine neue erstellen. Sie schaltet nichts frei und hat anfangs keine Mitglieder.",
  "role.whoConfirms":
    "Wer „Server verwalten“ und „Rollen verwalten“ hat, kann das unter `/dailygrid status` tun.",
  "role.pingConfirm": "Ping-Rolle bestätigen",
  "role.championConfirm": "Champion-Rolle bestätigen",
  "role.pingMake": "Ping-Rolle erstellen",
  "role.championMake": "Champion-Rolle erstellen",
  "role.pingName": "Tagesrätsel",
  "role.championName": "Rätsel-Champion",
  "role.confirmed": ({ role }) => `${role} ist bestätigt.`,
  "role.made": ({ role }) =>
    `Ich habe ${role} erstellt. Name und Farbe kannst du in den Servereinstellungen unter „Rollen“ ändern.`,
  "role.buttonComing": "Jeder neue Beitrag hat einen Button, mit dem Mitglieder sie sich nehmen.",
  "role.waitsOnPost": "Admins: Eine Rolle wartet unter `/dailygrid status` auf eure Bestätigung.",
  "role.buttonNeedsRole": "Der Button gibt Mitgliedern die Ping-Rolle, wähle also auch eine Rolle.",
  "ping.button": "Ping an/aus",
  "ping.taken": ({ role }) =>
    `🔔 Du hast jetzt ${role} und wirst bei jedem täglichen Beitrag gepingt. Drück den Button noch einmal, um das abzustellen.`,
  "ping.dropped": ({ role }) =>
    `🔕 Du hast ${role} abgelegt und wirst beim täglichen Beitrag nicht mehr gepingt.`,
  "ping.notOffered": "Auf diesem Server können sich Mitglieder die Ping-Rolle nicht mehr selbst nehmen.",
  "ping.unconfirmed":
    "Diese Rolle kann ich erst vergeben, wenn ein Admin sie bestätigt hat. Bitte einen, /dailygrid status auszuführen.",
  "ping.unavailable":
    "Diese Rolle kann ich gerade nicht ändern. Admins sehen den Grund mit /dailygrid status.",
  "ping.reason": "Das Mitglied hat den Ping-Button am täglichen Beitrag gedrückt.",
  "champion.reason": "Diese Rolle bekommt, wer die Rätsel der letzten Woche gewonnen hat.",
  "role.makingReason": ({ admin }) => `${admin} hat diese Rolle angefordert.`,
  "status.cannotPost": ({ problem }) => `Der nächste Beitrag wird fehlschlagen. ${problem}`,
  "status.pingRoleDeleted":
    "Die Ping-Rolle wurde gelöscht. Gib bei setup eine andere an, oder @everyone für keine.",
  "status.pingButtonFails": ({ problem }) =>
    `Mitglieder können die Ping-Rolle weder nehmen noch ablegen. ${problem}`,
  "status.championFails": ({ problem }) => `Ich kann die Champion-Rolle nicht weitergeben. ${problem}`,
  "status.championRefused": ({ code }) =>
    `Discord hat die Weitergabe der Champion-Rolle zuletzt mit Fehler ${code} abgelehnt. Ich versuche es stündlich erneut und bei jedem setup.`,
  "status.tag": ({ tag }) => `**Forum-Tag:** ${tag}`,
  "status.pingButton": ({ isOn }) => `**Ping-Button:** ${onOrOff(isOn)}`,
  "status.champion": ({ role }) => `**Champion-Rolle:** ${role}`,
  "status.channel": ({ channel }) => `**Kanal:** ${channel}`,
  "status.time": ({ time, zone }) => `**Uhrzeit:** ${time} ${zone}`,
  "status.puzzles": ({ kinds }, { title }) => `**Rätsel:** ${list(kinds.map(title))}`,
  "status.extras": ({ role, thread, preview }) =>
    `**Ping:** ${role ?? "niemand"}${thread === null ? "" : ` · **Thread:** ${onOrOff(thread)}`} · **Vorschau:** ${onOrOff(preview)}`,
  "status.language": ({ name }) => `**Sprache:** ${name}`,
  "status.next": ({ time }) => `**Nächster Beitrag:** ${time}`,
  "status.stopped": "**Nächster Beitrag:** keiner, da gestoppt.",
  "status.sent": ({ date, channel }) =>
    `✅ Der Beitrag für den ${dayAndMonth(date)} wurde an ${channel} gesendet.`,
  "status.pending": ({ date }) => `⏳ Der Beitrag für den ${dayAndMonth(date)} wird noch gesendet.`,
  "status.failed": ({ date }) => `❌ Der Beitrag für den ${dayAndMonth(date)} ist fehlgeschlagen.`,
  "status.wentElsewhere": ({ date, channel }) =>
    `Der Beitrag für den ${dayAndMonth(date)} ging vor dem Kanalwechsel an ${channel}.`,
  "status.lost": ({ date }) =>
    `Der Beitrag für den ${dayAndMonth(date)} wurde gelöscht oder ist für mich nicht mehr erreichbar.`,
  "status.howToPost": ({ channel }) => `Mit \`/dailygrid post\` kommt der heutige nach ${channel}.`,
  "status.lastTry": ({ problem }) => `Beim letzten Versuch: ${problem}`,
  "help.start": ({ kind }) =>
    `🧩 Jeden Tag neue Rätsel. Starte mit \`/${kind} daily\`, oder lass dir unten eins erklären.\n🏆 Die schnellste Lösung ohne Tipp gewinnt. Wer vorn liegt, zeigen \`/today\` und \`/leaderboard\`.\n💡 Mit \`/learn\` wirst du schneller, und mit \`/resume\` spielst du weiter.`,
  "help.button.points": "Punkte",
  "help.button.friends": "Mit Freunden",
  "help.button.more": "Mehr",
  "help.firstStep": "Ein erster Schritt",
  "help.solved": "Gelöst",
  "help.exampleAlt": ({ kind, board }, { noun }) => `Ein ${noun(kind)} als Beispiel. ${board}`,
  "help.points": (n) =>
    `Ein Tagesrätsel bringt ${n.easy}, ${n.medium} oder ${n.hard} Punkte, und von Montag bis Sonntag wird es schwerer. Bei Gleichstand zählt die Zeit.\nEin Tipp kostet ${n.hintPercent}\u00a0%, eine falsche Antwort per \`submit\` ${n.wrongPercent}\u00a0%. Fehler auf dem Spielfeld kosten nichts.\nDu hast einen Versuch. Beginnst du am selben Tag, bleiben dir ${n.graceHours} Stunden nach Mitternacht.\nÜben bringt ohne Tipps ${n.practicePoints} Punkte, ${n.practicePerDay}-mal am Tag.\n🔥 Jedes Tagesrätsel hält deine Serie. Alle ${n.daysPerFreeze} Tage gibt es einen Serienschutz für einen verpassten Tag. Du kannst ${n.maxFreezes} sammeln.`,
  "help.friends": ({ kind, hintSeconds, max }) =>
    `\`/${kind} race\` gibt allen gleichzeitig dasselbe neue Rätsel. Ein Tipp kostet ${hintSeconds} Sekunden.\n\`/${kind} together\` bringt bis zu ${max} von euch an ein Spielfeld.\n\`/${kind} challenge\` postet ein Rätsel, bei dem die anderen ihre Zeiten messen.\nDas geht auch mit anderen Rätseln. Punkte gibt es dafür nicht.`,
  "help.more": ({ kind }) =>
    `Du hängst bei einem fremden Rätsel fest? Gib \`/${kind} solve\` ein Foto davon, und du bekommst einen Tipp. Das heutige wird nicht verraten.\n\`/stats\` zeigt deine Statistik, \`/champions\` die bisherigen Sieger.\nIn \`/settings\` stellst du Erinnerung und Sprache ein.\n\`/privacy export\` und \`/privacy delete\` sind für deine Daten.\nAdmins starten den täglichen Post mit \`/dailygrid setup\` und erreichen bei Problemen den Betreiber dieses Bots.`,
};
