// Why the game refuses a request, and what it has to tell about one.

import { type Size, sizeName } from "../../shared/grid.ts";
import type { Excerpt } from "../arguments.ts";
import { list, longDate, monthAndYear, number, shortDate } from "./grammar.ts";

export const game = {
  "flood.slowDown": "That's a little fast for me. Please give it a few seconds and try again.",
  "pool.busy": "I'm working on a lot of puzzles just now. Please try again in a moment.",
  "pool.tooOpen": "That puzzle has too few clues for me to solve quickly. Check that none is missing.",

  "date.unreadable": ({ text, example, number }: { text: Excerpt; example: string; number: number }) =>
    `I can't read "${text}" as a date. Try ${example}, ${shortDate(example)}, yesterday or #${number}.`,
  "date.tooEarly": ({ first }: { first: string }) => `The first daily was on ${first}.`,
  "date.tooLate": ({ last }: { last: string }) => `The calendar ends on ${last}.`,
  "when.unreadable": ({ text, example }: { text: Excerpt; example: string }) =>
    `I can't read "${text}" as a day, a week, a month or a range of dates. Try yesterday, ${shortDate(example)}, last week, ${monthAndYear(example)} or 4 Jan to 10 Jan.`,
  "when.inFuture": ({ today }: { today: string }) =>
    `That is still in the future. Here, today is ${longDate(today)}.`,
  "time.unreadable": ({ text }: { text: Excerpt }) =>
    `I can't read "${text}" as a time of day. Try 9, 9am, 09:00 or 21.30.`,
  "zone.unknown": ({ text }: { text: Excerpt }) =>
    `I don't know the time zone "${text}". Start typing a city and pick from the list, such as Europe/London.`,
  "size.tooBigForChat": ({ size, max }: { size: Size; max: number }) =>
    `${sizeName(size)} is too big for Discord, where the most is ${max}x${max}.`,
  "daily.inFuture": ({ today }: { today: string }) =>
    `That puzzle is still in the future. Here, today is ${longDate(today)}.`,

  "held.games": ({ max }: { max: number }) =>
    `You have ${number(max)} unfinished games, which is the most that I keep. Finish one or give it up first: /resume lists them.`,
  "held.races": ({ max }: { max: number }) =>
    `You have been in ${number(max)} races in 30 days, which is the most that I keep. Please try again another day.`,
  "held.challenges": ({ max }: { max: number }) =>
    `You have played ${number(max)} challenges in 30 days, which is the most that I keep. Please try again another day.`,

  "attempt.gone": "That game is no longer stored. Start another with its command.",
  "attempt.notYours": "That is another player's game.",
  "attempt.cannotPause": "This game's time is measured against other players', so it can't be paused.",
  "hint.boardChanged": "The board changed while I was thinking. Press Hint again.",
  "hint.stillOpen": "I see no new mistake, and this hint still holds, so that cost nothing.",
  "hint.removesRight": ({ count }: { count: number }) =>
    `Going back also removes ${count === 1 ? "a right mark" : `${count} right marks`} that you made since.`,
  "hint.wrongHere": "This is wrong. Here is why.",
  "hint.removesAll": "Going back removes all that you have marked since, right marks too.",
  "hint.none": "I can't find a hint from here, so that cost nothing.",
  "share.notSolved": "There is nothing to share until you have solved it.",
  "share.already": "You have shared that here already.",
  "share.alreadyInThread": "You have shared that in the day's thread already.",
  "submit.unknownPuzzle":
    "I can't tell which puzzle you mean. Pick one from the list, or give its date or code.",
  "submit.tooLikeLive":
    "That looks like a puzzle that others are still playing. To answer it, leave out the code.",
  "solve.mayHaveSeveral": "This puzzle may have more than one solution. Any that keeps the rules will do.",

  "race.begun": "That race has begun already.",
  "race.over": "That race is over.",
  "race.full": ({ max }: { max: number }) => `That race is full, with ${max} players.`,
  "race.notJoined": "You aren't in that race.",
  "race.notEntrant": "You aren't in that race. Host your own with any puzzle's race command.",
  "race.onlyHost": "Only the host can start the race.",
  "race.needsTwo": "A race needs two players. Ask someone to press Join.",

  "setup.needed": "This server has no daily post yet. Pick a channel with /dailygrid setup.",
  "setup.unknownPuzzle": ({ text, names }: { text: Excerpt; names: readonly string[] }) =>
    `I don't know a puzzle called "${text}". Choose from ${list(names)}, or say all.`,

  // A post's row stores these, so their ids stay.
  "post.dayEnded": "Its day ended before it could be sent.",
  "post.removed": "I had been removed from the server.",
  "post.stopped": "Posting was stopped before it was sent.",
  "post.noChannel": "No channel is set.",
  "post.channelGone": "The channel no longer exists. Pick another with /dailygrid setup.",
  "post.deleted": "The post was deleted. /dailygrid post sends it again.",
  "post.noAccess": "I can't see the channel. Give me the View Channel permission there.",
  "post.noPermission":
    "I am missing a permission in the channel. I need View Channel, Send Messages, Embed Links and Attach Files.",
  "post.noThread":
    "I could not open its thread. Check that I have the Create Public Threads permission there.",
  "post.noForumPermission":
    "I am missing a permission in the forum. I need View Channel, Create Posts, Embed Links and Attach Files, and Manage Threads for a moderators' tag.",
  "post.noThreadPermission":
    "I am missing a permission in the thread's channel. I need View Channel, Send Messages in Threads, Embed Links and Attach Files.",
  "post.threadLocked": "The thread is locked. Unlock it, or pick another channel with /dailygrid setup.",
  "post.needsTag": "The forum requires a tag. Pick one with /dailygrid setup.",
  "post.noAnswer": "Discord did not answer, or I could not prepare the post.",
  "post.refused": ({ code }: { code: string }) => `Discord refused it, with error ${code}.`,
};
