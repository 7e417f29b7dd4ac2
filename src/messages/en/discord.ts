// The bot's boards, results, posts and races. Mentions, times and puzzles' names arrive ready to show.

import { type Cell, cellName, type Size, sizeName } from "../../shared/grid.ts";
import type { Level, Lexicon, Sentence } from "../arguments.ts";
import { amount, dateWithYear, list, longDate, number, ordinal } from "./grammar.ts";
import type { OfKind, OfKinds } from "./puzzles.ts";

type Count = { count: number };
type Named = { puzzle: string };
type Placed = { rank: number; players: number };
type Sized = OfKind & { size: Size };

const streak = ({ days }: { days: number }) => `🔥 ${number(days)}-day streak`;
const inTime = (time: string | undefined) => (time ? ` in ${time}` : "");

export const discord = {
  "reply.apology":
    "Sorry, I couldn't do that just now. Your earlier moves and points are safe. Please try again in a moment.",
  "reply.unknownButton":
    "That button or menu has expired. Run its command again, or /resume for your games. /help lists the commands.",
  "reply.unknownCommand": "I don't know that command.",
  "reply.onlyInGuild": "That only works in a server that I have been added to.",
  "reply.botNotAdded":
    "This server has my commands, but I am not a member of it, so it has no daily post or leaderboard. Someone with Manage Server can add me with this link:",
  "reply.formTooLate": "That took too long to open. Please press it again.",

  "amount.number": ({ count }: Count) => number(count),
  "amount.points": ({ points }: { points: number }) => amount(points, "point"),
  "amount.moves": ({ count }: Count) => amount(count, "move"),
  "amount.hints": ({ count }: Count) => amount(count, "hint"),
  "amount.wrongAnswers": ({ count }: Count) => amount(count, "wrong answer"),
  "amount.freezes": ({ count }: Count) => amount(count, "freeze"),
  "amount.streak": streak,

  "name.daily": ({ kind, number }: OfKind & { number: number }, { title }: Lexicon) =>
    `${title(kind)} #${number}`,
  "name.practice": ({ kind, size }: Sized, { title }: Lexicon) => `${title(kind)} ${sizeName(size)} practice`,
  "name.loaded": ({ kind, size }: Sized, { title }: Lexicon) =>
    `${title(kind)} ${sizeName(size)} from a code`,
  "name.race": ({ kind, size }: Sized, { title }: Lexicon) => `${title(kind)} ${sizeName(size)} race`,

  "button.play": ({ kind }: OfKind, { title }: Lexicon) => `Play ${title(kind)}`,
  "button.playToday": "Play today's",
  "button.openClosed": "Open it for no points",
  "button.openBoard": "Open the board",
  "button.openMyBoard": "Open my board",
  "button.newPuzzle": ({ kind }: OfKind, { noun }: Lexicon) => `New ${noun(kind)}`,
  "button.share": "Share",
  "button.copy": "Copy",
  "button.review": "How to solve it",
  "button.previous": "Previous",
  "button.next": "Next",
  "button.join": "Join",
  "button.leave": "Leave",
  "button.start": "Start",
  "button.refresh": "Refresh",

  "board.noPoints": "no points",
  "board.closedDaily": ({ date }: { date: string }) => `${dateWithYear(date)}, for no points here`,
  "board.pointsUntil": ({ points, time }: { points: number; time: string }) =>
    `${amount(points, "point")} until ${time}`,

  "opening.note": "The clock is running. The link is yours alone, and works for a day.",
  "opening.boardAway":
    "The board is out of reach just now. Use /resume or a puzzle's command to play with buttons here.",
  "opening.usePad": "Use buttons here",

  "pad.undo": "Undo",
  "pad.type": "Type",
  "pad.more": "More",
  "pad.hint": ({ cost }: { cost: number }) => `Hint (−${cost} pts)`,
  "pad.hintInRace": ({ seconds }: { seconds: number }) => `Hint (+${seconds} s)`,
  "pad.hintAgain": "Hint again",
  "pad.showHint": "Show me",
  "pad.takeBack": "Remove it",
  "pad.goBack": "Go back",
  "pad.trialNote": "Numbered marks are only being tried.",
  "pad.arrows": "The arrows move the pad to other cells.",
  "pad.given": ({ cell }: { cell: Cell }) => `${cellName(cell)} is given, so it can't be changed.`,
  "pad.cancel": "Cancel",
  "pad.restarted": "The board is cleared. Undo brings it all back.",
  "pad.freeHint": "Free hint",
  "pad.back": "Back to the board",
  "pad.restart": "Restart",
  "pad.restartQuestion":
    "**Clear the board and start again?** Undo can bring it back. The clock keeps running, and hints stay counted.",
  "pad.restartYes": "Yes, restart",
  "pad.giveUp": "Give up",
  "pad.giveUpQuestion": "**Give up and see the solution?** You will score nothing for this puzzle.",
  "pad.giveUpYes": "Yes, give up",
  "pad.startsAt": ({ cell }: { cell: Cell }) => `The pad starts at ${cellName(cell)}.`,
  "pad.formLabel": "Your board",
  "pad.formHelp": ({ moves }: { moves: string }) =>
    `Edit what is here, or replace it with moves such as ${moves}`,
  "pad.typingKept": ({ problem }: { problem: Sentence }) =>
    `${problem} Your typing is kept: press Type to mend it.`,
  "pad.formHelpKept": "This is what you typed last time. Mend it, or send it empty to start from the board.",
  "pad.typingDropped": "Your typing is gone, and Type will show the board again.",
  "pad.nothingChanged": "That changed nothing on the board.",

  "result.solved": ({ time }: { time?: string }) => `Solved${inTime(time)}`,
  "result.tooQuick":
    "That was quicker than anyone can fill in the board, so it gets no time. Any points are still yours.",
  "result.fasterToday": ({ percent }: { percent: number }) => `You were faster than ${percent}% here today.`,
  "result.fasterThatDay": ({ percent }: { percent: number }) =>
    `You were faster than ${percent}% here that day.`,
  "result.gaveUp": "You gave up, so this one scores nothing.",
  "result.gaveUpShown": "You gave up, so this one scores nothing. Here is the solution.",
  "result.noPoints": ({
    mode,
    side,
    perDay,
  }: {
    mode: "daily" | "practice" | "loaded" | "race" | "challenge" | "together";
    side: number;
    perDay: number;
  }) =>
    ({
      daily: "No points: a daily scores only on its own day, and only at your first attempt.",
      practice: `No points: practice scores from ${side}x${side} up, without hints, ${perDay} times a day.`,
      loaded: "Puzzles loaded from a code score no points.",
      challenge: "Challenges score no points.",
      race: "Races score no points.",
      together: "Shared boards score no points.",
    })[mode],
  /** Practice has no `level` here. */
  "result.arithmetic": (
    sum: Record<"base" | "hintCost" | "hints" | "wrongCost" | "wrongAnswers" | "streakBonus", number> & {
      level: Level | null;
    },
  ) =>
    [
      `${sum.base} for ${sum.level ? `the ${sum.level} daily` : "practice"}`,
      sum.hintCost > 0 && `− ${sum.hintCost} for ${amount(sum.hints, "hint")}`,
      sum.wrongCost > 0 && `− ${sum.wrongCost} for ${amount(sum.wrongAnswers, "wrong answer")}`,
      sum.streakBonus > 0 && `+ ${sum.streakBonus} for your streak`,
    ]
      .filter(Boolean)
      .join(" "),
  "share.solved": ({ player, puzzle, time }: Named & { player: string; time?: string }) =>
    `${player} solved **${puzzle}**${inTime(time)}`,
  /** Plain text, to be pasted anywhere. `line` is the row of emoji. */
  "share.text": (
    solve: Named & { emoji: string; time?: string; line: string; hints: number; streak: number },
  ) =>
    [
      `${solve.emoji} ${solve.puzzle}${inTime(solve.time) || " solved"}`,
      solve.line,
      `${solve.hints > 0 ? amount(solve.hints, "hint") : "No hints"}${solve.streak > 0 ? ` · ${streak({ days: solve.streak })}` : ""}`,
    ].join("\n"),
  "share.howToCopy":
    "To copy the text above, press and hold it and choose Copy Text. On a computer, select it.",
  "share.inThread": ({ thread }: { thread: string }) => `Your result is in the day's thread: ${thread}`,
  "share.flawless": "flawless",
  "share.refused": "I can't post in that channel. Open the puzzle in Discord and press Share there.",
  "share.nowhere": "This link didn't come from a server. Open the puzzle in Discord and press Share there.",

  "review.back": "Back to my result",
  "review.notFinished": "The reasoning is there for you once you have solved the puzzle or given it up.",
  "review.noSteps": "I have no steps to show for this puzzle.",

  "submit.wrong": ({ puzzle }: Named) => `❌ That doesn't solve **${puzzle}**.`,
  "submit.incomplete": ({ puzzle }: Named) => `That answer to **${puzzle}** isn't finished.`,
  "submit.unreadable": ({ puzzle }: Named) => `I couldn't read that as an answer to **${puzzle}**.`,
  "submit.finishedAlready": ({ puzzle, gaveUp }: Named & { gaveUp: boolean }) =>
    `That is the right answer to **${puzzle}**, but you had already ${gaveUp ? "given up" : "solved it"}, so nothing changes.`,
  "submit.ambiguous": ({ puzzles }: { puzzles: readonly string[] }) =>
    `That solves none of your puzzles, and I can't tell whether it is for ${list(
      puzzles.map((puzzle) => `**${puzzle}**`),
      "or",
    )}. To learn what is wrong, send it again and pick one under \`puzzle\`, or open its board.`,
  "submit.cost": ({ points }: { points: number }) =>
    `That cost ${points > 0 ? amount(points, "point") : "nothing"}.`,

  "solve.puzzle": "Puzzle",
  "solve.solution": "Solution",
  "solve.oneSolution": "One solution",
  "solve.another": "Another",
  "solve.showSteps": ({ count }: Count) => `Show the ${amount(count, "step")}`,
  "solve.showKeySteps": ({ count }: Count) => (count > 1 ? `See the ${count} key steps` : "See the key step"),
  "solve.keySteps": ({ techniques }: { techniques: readonly string[] }, { techniqueName }: Lexicon) =>
    `Techniques that crack it: ${list(techniques.map((technique) => `**${techniqueName(technique)}**`))}.`,
  "solve.keyStep": ({ step, steps }: { step: number; steps: number }) => `Key step ${step} of ${steps}`,
  "solve.step": ({ step, steps }: { step: number; steps: number }) => `Step ${step} of ${steps}`,
  "solve.back": "Back to the answer",
  "solve.othersPlaying":
    "🙈 That looks like a puzzle that others are still playing, so I'll keep it to myself for now.",
  "solve.spoilsDaily": ({ puzzle }: Named) =>
    `🙈 That looks like the live daily, **${puzzle}**, which you haven't finished. You can give it up, and score nothing for it, or play on.`,
  "solve.spoilsOwn": ({ mode }: { mode: "race" | "practice" | "challenge" }) =>
    mode === "challenge"
      ? "🙈 That looks like a challenge that you haven't finished. You can give it up, and set no time, or play on."
      : `🙈 That looks like your ${mode} puzzle, which you haven't finished. You can give it up, and score nothing for it, or play on.`,
  "solve.playIt": "Play it",
  "solve.reveal": "Give up and show me",

  "post.title": ({ date }: { date: string }) => `Puzzles for ${longDate(date)}`,
  "post.threadName": ({ date }: { date: string }) => `Puzzles, ${longDate(date)}`,
  "post.groupStreak": ({ days }: { days: number }) => `🔥 server streak: ${amount(days, "day")}`,
  "post.stakes": ({ number, level, points }: { number: number; level: Level; points: number }) =>
    `#${number} · ${level} · ${amount(points, "point")} a puzzle`,
  "post.gridsAlt": ({ kinds }: OfKinds, { title }: Lexicon) =>
    `Today's ${list(kinds.map(title))}. Press Play to open one, with its description.`,
  "post.coversAlt": ({ kinds }: OfKinds, { title }: Lexicon) =>
    `A cover over today's ${list(kinds.map(title))}. Press Play to see what is under it.`,
  "post.closed": ({ puzzle, date }: Named & { date: string }) =>
    `**${puzzle}**, from ${longDate(date)}, has closed. Today's is ready for you.`,

  "reminder.waiting": ({ time }: { time: string }) => `Today's puzzles are waiting, and close ${time}.`,
  "reminder.streak": ({ days }: { days: number }) => `${streak({ days })}: any one of them keeps it going.`,
  "reminder.footer": "`/settings reminder:off` stops these messages.",

  "race.title": ({ kind }: OfKind, { title }: Lexicon) => `${title(kind)} race`,
  "race.startLine": ({ players }: { players: readonly string[] }) => `On the start line: ${list(players)}`,
  "race.waiting": ({ host, time }: { host: string | null; time: string }) =>
    `Everyone gets the same puzzle when ${host ?? "the host"} presses Start. This lobby closes ${time}.`,
  "race.running": ({ seconds }: { seconds: number }) => `The race is on. A hint adds ${seconds} seconds.`,
  "race.mayFallBehind": "If this message stops updating, press Refresh.",
  "race.noTime": "no time",
  "race.place": ({ rank, players }: Placed) => `You finished ${ordinal(rank)} of ${number(players)}.`,
  "race.placeSoFar": ({ rank, players }: Placed) => `You are ${ordinal(rank)} of ${number(players)} so far.`,
  "race.finished": "The race is over.",
  "race.neverStarted": "This lobby closed without a race.",
  "race.gaveUp": ({ player }: { player: string }) => `${player} gave up`,
  "race.didNotFinish": ({ player }: { player: string }) => `${player} did not finish`,
  "race.joined": "You're in. Keep this message open: your board appears here at the start.",
  "race.left": "You have left the race.",
  "race.wouldBePrivate":
    "Nobody else could see a race here, because you don't have the Use External Apps permission. Ask an admin for it, or to add me to the server.",
  "race.needsRivals": "A race needs rivals. Start one in a server or a group chat.",
};
