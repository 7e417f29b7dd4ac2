// `/moderate`, and what players are told of it. Players, puzzles and times arrive ready to show.
import { amount, list, number } from "./grammar.ts";

type OfPlayer = { player: string };
type OfPuzzle = { puzzle: string };
type Logged = OfPlayer & { moderator: string };

export const moderation = {
  "command.moderate": "Keep this server's leaderboards fair",
  "command.moderateReview": "See how a daily's result came about, with a replay",
  "command.moderateStrike": "Take a daily's result, or a time on a challenge, off this server's boards",
  "command.moderateRestore": "Put a struck result back",
  "command.moderateBar": "Keep a player off this server's leaderboards",
  "command.moderateUnbar": "Let a barred player back on, with all their results",
  "command.moderateLog": "See who has struck, restored, barred or unbarred",
  "command.moderatePlayer": "Which player",
  "command.moderatePuzzle": "Which puzzle, if they solved several that day",
  "command.moderateDate": "Which day. Their latest unless you choose",
  "command.moderateChallenge": "Which challenge, if it is a time on one",

  "moderate.needsPermission":
    "You need the Moderate Members permission, also called Timeout Members, for that.",
  "moderate.noResult":
    "That player has no such daily result in this server. Try another puzzle or date, or leave both out.",
  "moderate.noStruckResult": "That player has no such struck result in this server.",
  "moderate.noTime": "That player has no time on such a challenge in this server.",
  "moderate.struckAlready": "That result is struck already.",
  "moderate.notStruck": "That result is not struck.",
  "moderate.barredAlready": "That player is barred already.",
  "moderate.notBarred": "That player is not barred.",
  "moderate.which": "That player has several results. Pick one.",
  "moderate.findOthers": "For an earlier one, give `date` or `challenge`.",

  "moderate.done.strike": ({ player, puzzle }: OfPlayer & OfPuzzle) =>
    `I struck **${puzzle}** by ${player} from this server's leaderboards.`,
  "moderate.done.restore": ({ player, puzzle }: OfPlayer & OfPuzzle) =>
    `I restored **${puzzle}** by ${player}.`,
  "moderate.done.bar": ({ player }: OfPlayer) =>
    `I barred ${player} from this server's leaderboards. They can still play, and their results are kept.`,
  "moderate.done.unbar": ({ player }: OfPlayer) =>
    `I lifted the bar on ${player}, so their results count here again.`,
  "moderate.button.strike": ({ puzzle }: OfPuzzle) => `Strike ${puzzle}`,
  "moderate.button.restore": ({ puzzle }: OfPuzzle) => `Restore ${puzzle}`,

  "moderate.review": ({ player, puzzle }: OfPlayer & OfPuzzle) => `**${puzzle}** by ${player}`,
  "moderate.time": ({ time }: { time: string }) => `**Time:** ${time}`,
  "moderate.timeTooQuick": ({ time }: { time: string }) =>
    `**Time:** ${time}, which is too quick to count as a time`,
  "moderate.timeUnopened": "**Time:** none, as they submitted it without opening the board",
  "moderate.method.pasted": "**Pasted:** most of the answer came as one piece of text.",
  "moderate.method.pad": "**Played** move by move in Discord.",
  "moderate.method.touch board": "**Played** on the touch board.",
  "moderate.moves": ({ count, percent }: { count: number; percent: number }) =>
    count === 1
      ? "It took one move."
      : `It took ${amount(count, "move")}, and the largest entered ${percent}% of the answer.`,
  "moderate.isStruck": "This result is struck.",
  "moderate.isBarred": "This player is barred.",
  "moderate.aboutPasting": "Some people solve on paper from the daily post, and then paste.",
  "moderate.replayWithheld": ({ time }: { time: string }) =>
    `🙈 The replay would spoil this daily for you. Finish it or give it up first, or come back ${time}.`,
  "moderate.frame": ({ move, moves, time }: { move: number; moves: number; time?: string }) =>
    move === 0
      ? "Before the first move"
      : `Move ${number(move)} of ${number(moves)}${time ? `, at ${time}` : ""}`,

  "log.title": "Moderation log",
  "log.empty": "Nobody has struck a result or barred a player here.",
  "log.note":
    "A player sees that they were struck or barred, but not by whom. Their own stats and other servers stay as they are.",
  "log.deletedPlayer": "someone who has deleted their data",
  "log.closedChallenge": ({ puzzle }: OfPuzzle) => `${puzzle} challenge (closed)`,
  "log.strike": ({ moderator, player, puzzle }: Logged & OfPuzzle) =>
    `${moderator} struck **${puzzle}** by ${player}.`,
  "log.restore": ({ moderator, player, puzzle }: Logged & OfPuzzle) =>
    `${moderator} restored **${puzzle}** by ${player}.`,
  "log.bar": ({ moderator, player }: Logged) => `${moderator} barred ${player}.`,
  "log.unbar": ({ moderator, player }: Logged) => `${moderator} lifted the bar on ${player}.`,

  "sanction.barred":
    "A moderator has barred you from this server's leaderboards. You can still play, and your own stats and other servers are unchanged.",
  "sanction.resultStruck":
    "A moderator has struck this result from this server's leaderboards. Your own stats and other servers are unchanged.",
  "sanction.struck": ({ puzzles }: { puzzles: readonly string[] }) =>
    `A moderator has struck your ${list(puzzles)} from this server's leaderboards. Your own stats and other servers are unchanged.`,
  "share.struck": "A moderator has struck this result, so it can't be shared in this server.",
  "share.barred":
    "A moderator has barred you from this server's leaderboards, so you can't share results here.",
};
