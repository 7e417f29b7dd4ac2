// The slash commands' descriptions, and the answers of those that open no puzzle.

import { type Size, sizeName } from "../../shared/grid.ts";
import type { Excerpt, Level, Lexicon, Permission, Sentence } from "../arguments.ts";
import { amount, list, longDate, plural } from "./grammar.ts";
import type { OfKind, OfKinds } from "./puzzles.ts";

const onOrOff = (on: boolean) => (on ? "on" : "off");

type Problem = { problem: Sentence };
type Role = { role: string };
type Doubted = Role & { doubt: Sentence };
type Tags = { tags: readonly string[] };

export const commands = {
  "command.dailygrid": "Manage this server's daily post",
  "command.setup": "Start or change the daily post. Options that you leave out stay as they are",
  "command.setupChannel": "Where to post: a channel, a forum or a thread. Needed the first time",
  "command.setupTag": "A tag for each day's thread in a forum, or none",
  "command.setupButton": "Let members take or drop the ping role with a button on the post",
  "command.setupChampion": "A role for each week's winner. Pick @everyone to stop giving one",
  "command.setupTime": "When to post, such as 9am or 21:30. 09:00 until you change it",
  "command.setupZone": "The server's time zone: start typing a city. UTC until you change it",
  "command.setupPuzzles": "Which puzzles to post, or all",
  "command.setupRole": "A role to ping. Pick @everyone to stop pinging",
  "command.setupThread": "Open a discussion thread under each post",
  "command.setupPreview":
    "Show the grids in the post. Turn it off so that nobody can study them before their clock starts",
  "command.setupLanguage": "The language of the post and of all that the whole server sees",
  "command.status": "Show the settings, the next post, any failure, and how much is being played",
  "command.post": "Send today's post now, even if it has gone out",
  "command.stop": "Stop the daily post",
  "command.help": "How to play",
  "command.resume": "Go back to a game that you haven't finished",
  "command.stats": "See a calendar of solves, a streak and best times",
  "command.statsPlayer": "You unless you choose. Pick someone else to see your record against them too",
  "command.leaderboard": "See this server's standings",
  "command.leaderboardPeriod": "This week unless you choose",
  "command.leaderboardPuzzle": "All of them unless you choose",
  "command.leaderboardBy": "Points unless you choose",
  "command.settings": "See or change your reminder, time zone, language and text boards",
  "command.settingsReminder": "A time, such as 8pm, for a DM if you haven't played yet. Or off",
  "command.settingsZone": "Your time zone: start typing a city",
  "command.settingsText": "Show each board as text too, for a screen reader",
  "command.settingsLanguage": "The language of my private replies to you",
  "command.discordLanguage": "The same as Discord",
  "command.privacy": "Your data",
  "command.privacyExport": "Get a file of all that is held about you",
  "command.privacyDelete": "Delete all that is held about you",
  "command.privacyCancelLinks": "Stop all your links to the touch board from working",
  "command.privacyPolicy": "Read what is held, and why",
  "command.level": "Medium unless you choose",
  "command.code": "The puzzle's code, or its rows",
  "command.picture": "A screenshot or photo of the puzzle, in place of its code",
  "command.readPuzzle": "Read puzzle",
  "command.date": "A past day's instead, for no points",
  "command.submit": "Send in a whole answer",
  "command.answer": "Your answer",
  "command.submitPuzzle": "Which puzzle it is for, if I might mistake it",
  "command.puzzle": ({ kind }: OfKind, { title }: Lexicon) => `Play ${title(kind)}`,
  "command.daily": ({ kind }: OfKind, { noun }: Lexicon) => `Play today's ${noun(kind)}`,
  "command.new": ({ kind }: OfKind, { noun }: Lexicon) => `Practise on a fresh ${noun(kind)}`,
  "command.play": ({ kind }: OfKind, { noun }: Lexicon) => `Play a ${noun(kind)} from its code or a picture`,
  "command.playCode": ({ kind }: OfKind, { noun }: Lexicon) => `Play a ${noun(kind)} from its code`,
  "command.solve": ({ kind }: OfKind, { noun }: Lexicon) => `Solve a ${noun(kind)} and explain each step`,
  "command.race": ({ kind }: OfKind, { noun }: Lexicon) => `Race others on the same ${noun(kind)}`,
  "command.size": ({ size }: { size: Size }) => `Such as ${sizeName(size)}`,
  "command.allPuzzles": "All puzzles",

  "suggest.date": ({ date, puzzle }: { date: string; puzzle: string }) => `${longDate(date)} (${puzzle})`,
  "suggest.today": ({ puzzle }: { puzzle: string }) => `Today's daily, ${puzzle}`,
  "suggest.attempt": ({ puzzle, moves }: { puzzle: string; moves: number }) =>
    `${puzzle}, ${amount(moves, "move")} made`,

  "resume.title": "**Your unfinished games**",
  "resume.none": ({ kind }: OfKind) =>
    `You have no unfinished games. \`/${kind} daily\` begins one, and \`/help\` lists the rest.`,

  "stats.none": "No points yet. Solve a daily to begin.",
  "stats.alt": (stats: {
    days: number;
    longestStreak: number;
    puzzles: readonly {
      title: string;
      solved: number;
      times: readonly { level: Level; best: string; median: string }[];
    }[];
  }) =>
    [
      `A calendar of solves, on ${amount(stats.days, "day")} in all.`,
      `Longest streak ${amount(stats.longestStreak, "day")}.`,
      ...stats.puzzles.map(
        ({ title, solved, times }) =>
          `${title}: ${solved} solved${times.map(({ level, best, median }) => `; ${level}, best ${best}, median ${median}`).join("")}.`,
      ),
    ].join(" "),

  "settings.reminder": ({ time }: { time: string }) =>
    `**Reminder:** a DM at ${time}, if you haven't solved a daily yet`,
  "settings.noReminder": "**Reminder:** off",
  "settings.zone": ({ zone }: { zone: string }) => `**Time zone:** ${zone}`,
  "settings.textBoards": ({ on }: { on: boolean }) => `**Text boards:** ${onOrOff(on)}`,
  "settings.language": ({ name }: { name: string }) => `**Language:** ${name}`,
  "settings.discordLanguage": "**Language:** the same as Discord",
  "settings.footer":
    "Your time zone is for reminders and for playing in DMs. A reminder switches itself off if I can't DM you.",

  "privacy.policy": [
    "## Privacy",
    "I store your Discord id, your display name in each server where you play, your games and their times, your points, the servers they count in, any strike, bar or champion role, and your settings. I use them only to run the game, and share them with nobody.",
    "I see a message only when someone runs **Read puzzle** on it. Of that, or of a picture that you give me, I keep the puzzle and Discord's link to the picture, which expires. I never store the message or the picture.",
    "Others can see your name and results through `/today`, `/leaderboard`, `/stats`, the daily post, my announcements and their own results, and a server's moderators can replay the dailies that count there. Its admins can download the results earned there, with your name and Discord id.",
    "Games other than dailies go after 30 idle days, and a server's data 30 days after I am removed from it.",
    "If someone else may have one of your board links, `/privacy cancel-links` stops them all.",
    "`/privacy export` gives you all that I hold, and `/privacy delete` removes it. For anything else, ask whoever runs this bot.",
  ].join("\n"),
  "privacy.confirm":
    "**Delete all your data?** Your name, games, points, streak and settings will go, in every server, and can't be brought back. Your board links will stop working.\nTo keep play fair, a few scrambled notes with no name on them stay for a while: which puzzles you have seen and that your links are cancelled, for up to 30 days, and any server's bar, until it is lifted.",
  "privacy.keep": "Keep my data",
  "privacy.delete": "Delete everything",
  "privacy.deleted": "Your data has been deleted.",
  "privacy.notDeleted": "Nothing was deleted.",
  "privacy.linksCancelled":
    "Your board links no longer work, on any device. Your games are kept, and `/resume` gives you a new link.",
  "privacy.exporting": "I'm still making your last export. It will be here shortly.",
  "privacy.exportedPart": ({ number, isLast }: { number: number; isLast: boolean }) =>
    `Part ${number} of your data, which is too large for one file. ${isLast ? "This is the last. Join the parts in order, and unzip the result." : "More follows."}`,
  "privacy.exported": "This is everything that I hold about you.",

  "setup.done": "The daily post is set up",
  "setup.stopped":
    "The daily post is stopped. Points and settings are kept, and `/dailygrid setup` with no options starts it again.",
  "setup.needsManageServer": "You need the Manage Server permission for that.",
  "setup.notSaved": ({ problem }: Problem) => `Nothing was saved. ${problem}`,
  "setup.movesDate": ({ from, to, time }: { from: string; to: string; time: string }) =>
    `That time zone would move this server from ${longDate(from)} to ${longDate(to)} at once, and it could not move back. Today's puzzles would stay open until ${time}, and missing them would break nobody's streak. Nothing is saved unless you confirm.`,
  "setup.moveDate": ({ date }: { date: string }) => `Move to ${longDate(date)}`,
  "setup.lateInDay":
    "The puzzles close at midnight, so this leaves under 12 hours to play them. Consider an earlier time.",
  "setup.cannotPing":
    "That role won't be pinged until you allow anyone to mention it, or give me the Mention Everyone permission.",
  "setup.noHistory":
    "Without Read Message History there, I can't check for my own post after a long outage, and might send it twice.",
  "setup.cannotShare":
    "Without Send Messages in Threads there, I can't put shared results in the day's thread.",
  "setup.overtaken": "Setup has been run again since, so this button no longer applies.",
  "setup.startedAgain": "The daily post has started again",
  "setup.stillStopped": "Saved. The daily post is still stopped",
  "setup.start": "Start posting again",
  "setup.noPingButton": ({ problem }: Problem) =>
    `The post has no button for members to take the ping role. ${problem}`,

  "channel.lacksPermissions": ({ missing }: { missing: readonly Permission[] }) =>
    `I lack the ${list(missing)} ${plural(missing.length, "permission")} in that channel. Allow that under Edit Channel, Permissions.`,
  "channel.notInThread": "I am not in that private thread. Mention me there, which lets me in.",
  "channel.tagNeedsForum": "Only a forum has tags. Leave out tag, or pick a forum as the channel.",
  "channel.unknownTag": ({ text, tags }: Tags & { text: Excerpt }) =>
    tags.length > 0
      ? `That forum has no tag called "${text}". Choose from ${list(tags)}, or say none.`
      : "That forum has no tags.",
  "channel.needsTag": ({ tags }: Tags) =>
    tags.length > 0
      ? `That forum requires a tag on every post. Give setup one as its tag: ${list(tags, "or")}.`
      : "That forum requires a tag on every post, and has none that I may use. Add one that is not for moderators only.",
  "channel.moderatedTag": "Only moderators may use that tag. Pick another, or give me Manage Threads there.",

  "role.deleted": "That role has been deleted.",
  "role.managed": "That role belongs to an app or a subscription, so nobody can give it out.",
  "role.powerful":
    "That role has a moderator's powers in the server or in a channel, such as managing, banning or pinging everyone. I give out only a role that has none.",
  "role.beyondAdmin":
    "You could not give out that role yourself, which takes Manage Roles and a higher role of your own.",
  "role.noPermission": "I lack the Manage Roles permission. Give it to my role under Server Settings, Roles.",
  "role.tooHigh": "That role is not below mine. Drag my role above it under Server Settings, Roles.",
  "role.opensChannels": "It opens a private channel.",
  "role.usedTwice": "The champion role and the ping role must be different roles.",
  "role.needsManageRoles": "You need the Manage Roles permission for that.",
  "role.tooMany": "This server has as many roles as Discord allows. Delete one, and press again.",
  "role.unseen": "It may open channels that I can't see.",
  "role.pingWaits": ({ role, doubt }: Doubted) =>
    `Members can't take ${role} until an admin confirms it. ${doubt}`,
  "role.championWaits": ({ role, doubt }: Doubted) =>
    `I won't give ${role} to a winner until an admin confirms it. ${doubt}`,
  "role.howToConfirm":
    "Confirm a role only if any member may get into everything that it opens, now or later. If in doubt, have me make a role to use instead. It will open nothing, and start with no members.",
  "role.whoConfirms":
    "Someone who has both Manage Server and Manage Roles can do that in `/dailygrid status`.",
  "role.pingConfirm": "Confirm the ping role",
  "role.championConfirm": "Confirm the champion role",
  "role.pingMake": "Make a ping role",
  "role.championMake": "Make a champion role",
  "role.pingName": "Daily puzzles",
  "role.championName": "Puzzle champion",
  "role.confirmed": ({ role }: Role) => `${role} is confirmed.`,
  "role.made": ({ role }: Role) =>
    `I made ${role}. You can rename it or give it a colour under Server Settings, Roles.`,
  "role.buttonComing": "Each new post will have a button by which members take it.",
  "role.waitsOnPost": "Admins: a role is on hold until you confirm it in `/dailygrid status`.",
  "role.buttonNeedsRole": "The button gives members the ping role, so pick a role too.",

  "ping.button": "Ping on/off",
  "ping.taken": ({ role }: Role) =>
    `🔔 You now have ${role}, so each day's post will ping you. Press the button again to stop.`,
  "ping.dropped": ({ role }: Role) => `🔕 You no longer have ${role}, so the daily post won't ping you.`,
  "ping.notOffered": "This server no longer lets members take its ping role.",
  "ping.unconfirmed":
    "I can't give out this role until an admin has confirmed it. Ask one to run /dailygrid status.",
  "ping.unavailable": "I can't change that role just now. An admin can see why with /dailygrid status.",
  /** These three go in the server's audit log. */
  "ping.reason": "They pressed the ping button on the daily post.",
  "champion.reason": "This role goes to the winner of last week's puzzles.",
  "role.makingReason": ({ admin }: { admin: string }) => `${admin} asked for this role.`,

  "status.cannotPost": ({ problem }: Problem) => `The next post will fail. ${problem}`,
  "status.pingRoleDeleted": "The ping role has been deleted. Give setup another role, or @everyone for none.",
  "status.pingButtonFails": ({ problem }: Problem) => `Members can't take or drop the ping role. ${problem}`,
  "status.championFails": ({ problem }: Problem) => `I can't pass on the champion role. ${problem}`,
  "status.championRefused": ({ code }: { code: string }) =>
    `Discord last refused to move the champion role, with error ${code}. I try again every hour, and whenever setup is run.`,
  "status.tag": ({ tag }: { tag: string }) => `**Tag:** ${tag}`,
  "status.pingButton": ({ isOn }: { isOn: boolean }) => `**Ping button:** ${onOrOff(isOn)}`,
  "status.champion": ({ role }: Role) => `**Champion role:** ${role}`,
  "status.channel": ({ channel }: { channel: string }) => `**Channel:** ${channel}`,
  "status.time": ({ time, zone }: { time: string; zone: string }) => `**Time:** ${time} ${zone}`,
  "status.puzzles": ({ kinds }: OfKinds, { title }: Lexicon) => `**Puzzles:** ${list(kinds.map(title))}`,
  "status.extras": ({
    role,
    thread,
    preview,
  }: {
    role: string | null;
    thread: boolean | null;
    preview: boolean;
  }) =>
    `**Ping:** ${role ?? "nobody"}${thread === null ? "" : ` · **Thread:** ${onOrOff(thread)}`} · **Preview:** ${onOrOff(preview)}`,
  "status.language": ({ name }: { name: string }) => `**Language:** ${name}`,
  "status.next": ({ time }: { time: string }) => `**Next post:** ${time}`,
  "status.stopped": "**Next post:** none, as posting is stopped.",
  "status.sent": ({ date, channel }: { date: string; channel: string }) =>
    `✅ The post for ${longDate(date)} was sent to ${channel}.`,
  "status.pending": ({ date }: { date: string }) =>
    `⏳ The post for ${longDate(date)} is waiting to be sent.`,
  "status.failed": ({ date }: { date: string }) => `❌ The post for ${longDate(date)} failed.`,
  "status.wentElsewhere": ({ date, channel }: { date: string; channel: string }) =>
    `The post for ${longDate(date)} went to ${channel}, before the channel was changed.`,
  "status.lost": ({ date }: { date: string }) =>
    `The post for ${longDate(date)} has been deleted, or is out of my reach.`,
  "status.howToPost": ({ channel }: { channel: string }) =>
    `To have today's in ${channel}, run \`/dailygrid post\`.`,
  "status.lastTry": ({ problem }: Problem) => `When I last tried: ${problem}`,

  "help.start": ({ kind }: OfKind) =>
    `🧩 New puzzles every day. Start with \`/${kind} daily\`, or pick one below to see how it goes.\n🏆 The quickest solve with no hints wins. See who leads with \`/today\` and \`/leaderboard\`.\n💡 Get quicker with \`/learn\`, and go back to a game with \`/resume\`.`,
  "help.button.points": "Points",
  "help.button.friends": "With friends",
  "help.button.more": "More",
  "help.firstStep": "A first step",
  "help.solved": "Solved",
  "help.exampleAlt": ({ kind, board }: OfKind & { board: Sentence }, { noun }: Lexicon) =>
    `A worked ${noun(kind)}. ${board}`,
  "help.points": (
    n: Record<
      | "easy"
      | "medium"
      | "hard"
      | "hintPercent"
      | "wrongPercent"
      | "graceHours"
      | "practicePoints"
      | "practicePerDay"
      | "daysPerFreeze"
      | "maxFreezes",
      number
    >,
  ) =>
    `A daily is worth ${n.easy}, ${n.medium} or ${n.hard} points, and they get harder from Monday to Sunday. The quicker time breaks a tie.\nA hint costs ${n.hintPercent}%, and slips on the board are free. If you type a whole answer into \`submit\`, a wrong one costs ${n.wrongPercent}%.\nYou get one try. Begin on the day, and you have until ${n.graceHours} hours past midnight to finish.\nPractice earns ${n.practicePoints} points without hints, ${n.practicePerDay} times a day.\n🔥 Any daily keeps your streak going. Every ${n.daysPerFreeze} days earn a freeze, which covers a missed day. You can hold ${n.maxFreezes}.`,
  "help.friends": ({ kind, hintSeconds, max }: OfKind & { hintSeconds: number; max: number }) =>
    `\`/${kind} race\` gives everyone the same fresh puzzle at once. A hint adds ${hintSeconds} seconds.\n\`/${kind} together\` puts up to ${max} of you at one board.\n\`/${kind} challenge\` posts a puzzle for the others to set their times on.\nOther puzzles have these too. None of them scores points.`,
  "help.more": ({ kind }: OfKind) =>
    `Stuck on a puzzle from elsewhere? Give \`/${kind} solve\` a photo of it for a hint. It won't give away today's.\n\`/stats\` shows your record, and \`/champions\` the past winners.\n\`/settings\` sets a reminder or your language.\n\`/privacy export\` and \`/privacy delete\` are for your data.\nAdmins start the daily post with \`/dailygrid setup\`, and can reach whoever runs this bot about any problem.`,
};
