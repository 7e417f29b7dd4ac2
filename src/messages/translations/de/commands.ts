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
  "command.dailygrid": "Den täglichen Post dieses Servers verwalten",
  "command.setup": "Den täglichen Post starten oder ändern. Was du weglässt, bleibt, wie es ist",
  "command.setupChannel": "Wo der Post erscheint: Kanal, Forum oder Thread. Beim ersten Mal nötig",
  "command.setupTag": "Ein Forum-Tag für den täglichen Thread. Mit „none“ gibt es keines",
  "command.setupButton":
    "Mitglieder können sich die Ping-Rolle per Button im Post selbst geben oder entfernen",
  "command.setupChampion": "Eine Rolle für den Wochensieg. Wähle @everyone, um keine mehr zu vergeben",
  "command.setupTime": "Wann der Post erscheint, etwa 9 Uhr oder 21:30. Standard: 09:00",
  "command.setupZone": "Die Zeitzone des Servers: Gib eine Stadt ein. Standard: UTC",
  "command.setupPuzzles": "Welche Rätsel erscheinen sollen, oder „alle“",
  "command.setupRole": "Eine Rolle, die gepingt wird. Wähle @everyone, um niemanden mehr zu pingen",
  "command.setupThread": "Unter jedem Post einen Thread zum Austausch erstellen",
  "command.setupPreview":
    "Die Rätsel im Post zeigen. Schalte das aus, damit niemand knobelt, bevor die eigene Zeit läuft",
  "command.setupLanguage": "Die Sprache für den Post und alles, was der ganze Server sieht",
  "command.status": "Einstellungen, nächsten Post und Fehler anzeigen, und wie viel gespielt wird",
  "command.post": "Den heutigen Post jetzt senden, auch wenn er schon erschienen ist",
  "command.stop": "Den täglichen Post stoppen",
  "command.help": "So wird gespielt",
  "command.resume": "Ein angefangenes Spiel fortsetzen",
  "command.stats": "Kalender gelöster Rätsel, Serie und Bestzeiten ansehen",
  "command.statsPlayer": "Ohne Angabe: du selbst. Bei anderen siehst du auch deine Bilanz gegen sie",
  "command.leaderboard": "Die Rangliste dieses Servers ansehen",
  "command.leaderboardPeriod": "Ohne Angabe: diese Woche",
  "command.leaderboardPuzzle": "Ohne Angabe: alle",
  "command.leaderboardBy": "Ohne Angabe: Punkte",
  "command.settings": "Erinnerung, Zeitzone, Sprache und Textansicht ansehen oder ändern",
  "command.settingsReminder":
    "Uhrzeit für eine Direktnachricht, falls du noch nicht gespielt hast, etwa 20 Uhr. Oder „aus“",
  "command.settingsZone": "Deine Zeitzone: Gib eine Stadt ein",
  "command.settingsText": "Jedes Spielfeld auch als Text anzeigen, für Screenreader",
  "command.settingsLanguage": "Die Sprache meiner privaten Antworten an dich",
  "command.discordLanguage": "Wie in Discord",
  "command.privacy": "Deine Daten",
  "command.privacyExport": "Alles, was über dich gespeichert ist, als Datei herunterladen",
  "command.privacyDelete": "Alles löschen, was über dich gespeichert ist",
  "command.privacyCancelLinks": "Alle deine Links zum Spielfeld ungültig machen",
  "command.privacyPolicy": "Nachlesen, was gespeichert wird und wozu",
  "command.level": "Ohne Angabe: mittel",
  "command.code": "Der Code des Rätsels oder seine Zeilen",
  "command.picture": "Ein Screenshot oder Foto des Rätsels, anstelle des Codes",
  "command.readPuzzle": "Rätsel erkennen",
  "command.date": "Stattdessen das Rätsel eines früheren Tages, ohne Punkte",
  "command.submit": "Eine vollständige Antwort abgeben",
  "command.answer": "Deine Antwort",
  "command.submitPuzzle": "Zu welchem Rätsel die Antwort gehört, falls das nicht eindeutig ist",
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
    `Du hast keine angefangenen Spiele. \`/${kind} daily\` startet eines, und \`/help\` zeigt alle weiteren.`,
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
    `**Erinnerung:** Direktnachricht um ${time} Uhr, falls du noch kein Tagesrätsel gelöst hast`,
  "settings.noReminder": "**Erinnerung:** aus",
  "settings.zone": ({ zone }) => `**Zeitzone:** ${zone}`,
  "settings.textBoards": ({ on }) => `**Textansicht:** ${onOrOff(on)}`,
  "settings.language": ({ name }) => `**Sprache:** ${name}`,
  "settings.discordLanguage": "**Sprache:** wie in Discord",
  "settings.footer":
    "Deine Zeitzone gilt für Erinnerungen und für Spiele in Direktnachrichten. Kann ich dir keine Direktnachricht senden, schaltet sich die Erinnerung aus.",
  "privacy.policy": [
    "## Datenschutz",
    "Ich speichere deine Discord-ID, deinen Anzeigenamen auf jedem Server, auf dem du spielst, deine Spiele samt Zeiten, deine Punkte und die Server, auf denen sie zählen, etwaige Streichungen, Sperren und Champion-Rollen sowie deine Einstellungen. Ich nutze das nur für das Spiel und gebe es an niemanden weiter.",
    "Eine Nachricht sehe ich nur, wenn jemand **Rätsel erkennen** darauf anwendet. Von ihr oder von einem Bild, das du mir gibst, behalte ich das Rätsel und Discords Link zum Bild, der nach einer Weile abläuft. Die Nachricht oder das Bild selbst speichere ich nie.",
    "Andere sehen deinen Namen und deine Ergebnisse über `/today`, `/leaderboard`, `/stats`, den täglichen Post, meine Ankündigungen und ihr eigenes Ergebnis. Die Moderation eines Servers kann die Tagesrätsel, die dort zählen, Zug für Zug ansehen. Seine Admins können die dort erzielten Ergebnisse mit deinem Namen und deiner Discord-ID herunterladen.",
    "Spiele außer Tagesrätseln werden nach 30 Tagen ohne Aktivität gelöscht, die Daten eines Servers 30 Tage, nachdem ich von ihm entfernt wurde.",
    "Falls jemand anderes einen deiner Links zum Spielfeld haben könnte, macht `/privacy cancel-links` sie alle ungültig.",
    "`/privacy export` gibt dir alles, was ich gespeichert habe, und `/privacy delete` löscht es. Für alles Weitere wende dich an die Person, die diesen Bot betreibt.",
  ].join("\n"),
  "privacy.confirm":
    "**Alle deine Daten löschen?** Name, Spiele, Punkte, Serie und Einstellungen verschwinden auf allen Servern und lassen sich nicht wiederherstellen. Deine Links zum Spielfeld werden ungültig.\nDamit es fair bleibt, behalte ich ein paar unkenntlich gemachte Vermerke ohne Namen. Welche Rätsel du gesehen hast und dass deine Links ungültig sind, bleibt bis zu 30 Tage gespeichert, eine Sperre so lange, bis der Server sie aufhebt.",
  "privacy.keep": "Daten behalten",
  "privacy.delete": "Alles löschen",
  "privacy.deleted": "Deine Daten wurden gelöscht.",
  "privacy.notDeleted": "Es wurde nichts gelöscht.",
  "privacy.linksCancelled":
    "Deine Links zum Spielfeld funktionieren auf keinem Gerät mehr. Deine Spiele bleiben erhalten, und mit `/resume` bekommst du einen neuen Link.",
  "privacy.exporting": "Ich arbeite noch an deinem letzten Export. Er kommt gleich.",
  "privacy.exportedPart": ({ number, isLast }) =>
    `Teil ${number} deiner Daten, die nicht in eine Datei passen. ${isLast ? "Das ist der letzte. Füge die Teile der Reihe nach zusammen und entpacke das Ergebnis." : "Es folgt noch mehr."}`,
  "privacy.exported": "Das ist alles, was ich über dich gespeichert habe.",
  "setup.done": "Der tägliche Post ist eingerichtet",
  "setup.stopped":
    "Der tägliche Post ist gestoppt. Punkte und Einstellungen bleiben erhalten, und `/dailygrid setup` ohne Optionen startet ihn wieder.",
  "setup.needsManageServer": "Dafür brauchst du die Berechtigung „Server verwalten“.",
  "setup.notSaved": ({ problem }) => `Es wurde nichts gespeichert. ${problem}`,
  "setup.movesDate": ({ from, to, time }) =>
    `Mit dieser Zeitzone würde der Server sofort vom ${dayAndMonth(from)} auf den ${dayAndMonth(to)} springen und könnte nicht mehr zurück. Die heutigen Rätsel blieben bis ${time} offen, und wer sie verpasst, behielte seine Serie. Gespeichert wird erst, wenn du bestätigst.`,
  "setup.moveDate": ({ date }) => `Auf den ${dayAndMonth(date)} springen`,
  "setup.lateInDay":
    "Die Rätsel enden um Mitternacht, zum Spielen bleiben also weniger als 12 Stunden. Eine frühere Uhrzeit wäre vielleicht besser.",
  "setup.cannotPing":
    "Diese Rolle wird erst gepingt, wenn du allen erlaubst, sie zu erwähnen, oder mir die Berechtigung gibst, alle Rollen zu erwähnen.",
  "setup.noHistory":
    "Ohne „Nachrichtenverlauf anzeigen“ kann ich dort nach einem langen Ausfall nicht nach meinem Post suchen und sende ihn vielleicht doppelt.",
  "setup.cannotShare":
    "Ohne „Nachrichten in Threads senden“ kann ich dort keine geteilten Ergebnisse in den Thread des Tages posten.",
  "setup.overtaken": "Die Einstellungen wurden inzwischen geändert, deshalb gilt dieser Button nicht mehr.",
  "setup.startedAgain": "Der tägliche Post läuft wieder",
  "setup.stillStopped": "Gespeichert. Der tägliche Post bleibt gestoppt",
  "setup.start": "Post wieder starten",
  "setup.noPingButton": ({ problem }) =>
    `Der Post hat keinen Button, mit dem sich Mitglieder die Ping-Rolle selbst geben können. ${problem}`,
  "channel.lacksPermissions": ({ missing }) =>
    `In diesem Kanal ${plural(missing.length, "fehlt mir die Berechtigung", "fehlen mir die Berechtigungen")} ${permissions(missing)}. Erteile sie unter „Kanal bearbeiten“, „Berechtigungen“.`,
  "channel.notInThread": "Ich bin nicht in diesem privaten Thread. Erwähne mich dort, dann komme ich hinein.",
  "channel.tagNeedsForum":
    "Tags gibt es nur in Foren. Lass die Option „tag“ weg oder wähle ein Forum als Kanal.",
  "channel.unknownTag": ({ text, tags }) =>
    tags.length > 0
      ? `Dieses Forum hat kein Tag namens „${text}“. Wähle ${list(tags, "oder")}, oder schreib „none“ für keines.`
      : "Dieses Forum hat keine Tags.",
  "channel.needsTag": ({ tags }) =>
    tags.length > 0
      ? `Dieses Forum verlangt für jeden Post ein Tag. Wähle bei \`/dailygrid setup\` eines unter „tag“: ${list(tags, "oder")}.`
      : "Dieses Forum verlangt für jeden Post ein Tag, hat aber keines, das ich verwenden darf. Leg eines an, das nicht nur für Moderatoren ist.",
  "channel.moderatedTag":
    "Dieses Tag ist nur für Moderatoren. Wähle ein anderes oder gib mir dort die Berechtigung „Threads verwalten“.",
  "role.deleted": "Diese Rolle wurde gelöscht.",
  "role.managed": "Diese Rolle gehört zu einer App oder einem Abo, deshalb kann niemand sie vergeben.",
  "role.powerful":
    "Diese Rolle hat auf dem Server oder in einem Kanal Moderationsrechte, etwa zum Verwalten, zum Bannen oder zum Erwähnen von allen. Ich vergebe nur Rollen ohne solche Rechte.",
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
    `Mitglieder können sich die Rolle ${role} erst selbst geben, wenn ein Admin sie bestätigt. ${doubt}`,
  "role.championWaits": ({ role, doubt }) =>
    `Ich vergebe die Rolle ${role} erst, wenn ein Admin sie bestätigt. ${doubt}`,
  "role.howToConfirm":
    "Bestätige eine Rolle nur, wenn jedes Mitglied auf alles zugreifen darf, was sie jetzt oder später freischaltet. Lass mich im Zweifel stattdessen eine neue erstellen. Sie schaltet nichts frei und hat anfangs keine Mitglieder.",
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
  "role.buttonComing":
    "Jeder neue Post bekommt einen Button, mit dem sich Mitglieder die Rolle selbst geben können.",
  "role.waitsOnPost": "Admins: Eine Rolle wartet unter `/dailygrid status` auf eure Bestätigung.",
  "role.buttonNeedsRole": "Der Button gibt Mitgliedern die Ping-Rolle, wähle also auch eine Rolle.",
  "ping.button": "Ping an/aus",
  "ping.taken": ({ role }) =>
    `🔔 Du hast jetzt ${role} und wirst bei jedem täglichen Post gepingt. Drück den Button noch einmal, um das abzustellen.`,
  "ping.dropped": ({ role }) =>
    `🔕 Du hast ${role} nicht mehr und wirst beim täglichen Post nicht mehr gepingt.`,
  "ping.notOffered": "Auf diesem Server können sich Mitglieder die Ping-Rolle nicht mehr selbst geben.",
  "ping.unconfirmed":
    "Diese Rolle kann ich erst vergeben, wenn ein Admin sie bestätigt hat. Bitte einen Admin, /dailygrid status auszuführen.",
  "ping.unavailable":
    "Diese Rolle kann ich gerade nicht ändern. Admins sehen den Grund mit /dailygrid status.",
  "ping.reason": "Das Mitglied hat den Ping-Button am täglichen Post gedrückt.",
  "champion.reason": "Diese Rolle bekommt, wer die Rätsel der letzten Woche gewonnen hat.",
  "role.makingReason": ({ admin }) => `${admin} hat diese Rolle angefordert.`,
  "status.cannotPost": ({ problem }) => `Der nächste Post wird fehlschlagen. ${problem}`,
  "status.pingRoleDeleted":
    "Die Ping-Rolle wurde gelöscht. Wähle mit dem Befehl „setup“ eine andere, oder @everyone für keine.",
  "status.pingButtonFails": ({ problem }) =>
    `Mitglieder können sich die Ping-Rolle nicht selbst geben oder entfernen. ${problem}`,
  "status.championFails": ({ problem }) => `Ich kann die Champion-Rolle nicht weitergeben. ${problem}`,
  "status.championRefused": ({ code }) =>
    `Discord hat die Weitergabe der Champion-Rolle zuletzt mit Fehler ${code} abgelehnt. Ich versuche es stündlich erneut und nach jedem Aufruf von \`/dailygrid setup\`.`,
  "status.tag": ({ tag }) => `**Forum-Tag:** ${tag}`,
  "status.pingButton": ({ isOn }) => `**Ping-Button:** ${onOrOff(isOn)}`,
  "status.champion": ({ role }) => `**Champion-Rolle:** ${role}`,
  "status.channel": ({ channel }) => `**Kanal:** ${channel}`,
  "status.time": ({ time, zone }) => `**Uhrzeit:** ${time} ${zone}`,
  "status.puzzles": ({ kinds }, { title }) => `**Rätsel:** ${list(kinds.map(title))}`,
  "status.extras": ({ role, thread, preview }) =>
    `**Ping:** ${role ?? "niemand"}${thread === null ? "" : ` · **Thread:** ${onOrOff(thread)}`} · **Vorschau:** ${onOrOff(preview)}`,
  "status.language": ({ name }) => `**Sprache:** ${name}`,
  "status.next": ({ time }) => `**Nächster Post:** ${time}`,
  "status.stopped": "**Nächster Post:** keiner, da gestoppt.",
  "status.sent": ({ date, channel }) =>
    `✅ Der Post für den ${dayAndMonth(date)} wurde an ${channel} gesendet.`,
  "status.pending": ({ date }) => `⏳ Der Post für den ${dayAndMonth(date)} wird noch gesendet.`,
  "status.failed": ({ date }) => `❌ Der Post für den ${dayAndMonth(date)} ist fehlgeschlagen.`,
  "status.wentElsewhere": ({ date, channel }) =>
    `Der Post für den ${dayAndMonth(date)} ging vor dem Kanalwechsel an ${channel}.`,
  "status.lost": ({ date }) =>
    `Der Post für den ${dayAndMonth(date)} wurde gelöscht oder ist für mich nicht mehr erreichbar.`,
  "status.howToPost": ({ channel }) => `Mit \`/dailygrid post\` erscheint der heutige Post in ${channel}.`,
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
    `Ein Tagesrätsel bringt ${n.easy}, ${n.medium} oder ${n.hard} Punkte, und von Montag bis Sonntag wird es schwerer. Bei Gleichstand zählt die Zeit.\nEin Tipp kostet ${n.hintPercent}\u00a0%, eine falsche Antwort mit dem Befehl \`submit\` ${n.wrongPercent}\u00a0%. Fehler auf dem Spielfeld kosten nichts.\nDu hast einen Versuch. Beginnst du am selben Tag, hast du bis ${n.graceHours} Stunden nach Mitternacht Zeit.\nÜben bringt ohne Tipps ${n.practicePoints} Punkte, ${n.practicePerDay}-mal am Tag.\n🔥 Jedes Tagesrätsel verlängert deine Serie. Alle ${n.daysPerFreeze} Tage gibt es einen Joker, der einen verpassten Tag ausgleicht. Du kannst ${n.maxFreezes} sammeln.`,
  "help.friends": ({ kind, hintSeconds, max }) =>
    `\`/${kind} race\` gibt allen gleichzeitig dasselbe neue Rätsel. Ein Tipp kostet ${hintSeconds} Sekunden.\n\`/${kind} together\` lässt bis zu ${max} von euch gemeinsam lösen.\n\`/${kind} challenge\` postet ein Rätsel, bei dem die anderen um die Bestzeit spielen.\nDas geht auch mit anderen Rätseln. Punkte gibt es dafür nicht.`,
  "help.more": ({ kind }) =>
    `Du hängst bei einem Rätsel von woanders fest? Sende mit \`/${kind} solve\` ein Foto, und du bekommst einen Tipp. Das heutige wird nicht verraten.\n\`/stats\` zeigt deine Statistik, \`/champions\` die bisherigen Champions.\nIn \`/settings\` stellst du Erinnerung und Sprache ein.\n\`/privacy export\` und \`/privacy delete\` sind für deine Daten.\nAdmins starten den täglichen Post mit \`/dailygrid setup\` und erreichen bei Problemen den Betreiber dieses Bots.`,
};
