// Members' own puzzles. Names and dates arrive ready to show.

import { type Size, sizeName } from "../../shared/grid.ts";
import type { Lexicon } from "../arguments.ts";
import { amount, number, ordinal } from "./grammar.ts";
import type { OfKind } from "./puzzles.ts";

export const challenges = {
  "command.challenge": ({ kind }: OfKind, { noun }: Lexicon) =>
    `Set the others a ${noun(kind)}: your own, or a fresh one`,
  "command.challengeCode": "Your puzzle's code, its rows, or its link from the editor",
  "command.title": "A heading for the post",
  "name.challenge": ({ kind, size }: OfKind & { size: Size }, { title }: Lexicon) =>
    `${title(kind)} ${sizeName(size)} challenge`,

  "challenge.setBy": ({ author }: { author: string }) => `set by ${author}`,
  "challenge.postedBy": ({ author }: { author: string }) => `posted by ${author}`,
  "challenge.noTimes": "Nobody has set a time yet.",
  "challenge.moreTimes": ({ count }: { count: number }) =>
    `${amount(count, "more player has", "more players have")} solved it.`,
  "challenge.rules": ({ seconds, until }: { seconds: number; until: string }) =>
    `Your first try counts, and the clock starts when you see the grid. A hint adds ${seconds} seconds. No points. Closes ${until}.`,
  "challenge.place": ({ rank, players }: { rank: number; players: number }) =>
    `You came ${ordinal(rank)} of ${number(players)} in this challenge.`,
  "challenge.yourOwn": "You set this puzzle, so your time stays off its board.",
  "challenge.seenBefore": "You have had this puzzle before, so your time stays off this board.",

  "challenge.post": "Post the challenge",
  "challenge.marksLeftOut": "Only the clues are posted. Your own marks are left out.",

  "challenge.needsOneSolution": "A challenge must have exactly one solution.",
  "challenge.nothingToSolve": "That puzzle is finished already, so there would be nothing to solve.",
  "challenge.stillInPlay":
    "That looks like a live daily, or a race or other game that is still being played, so it can't be a challenge yet.",
  "challenge.hasOwnSize": "Size and level are for a fresh puzzle. Leave them out when you bring your own.",
  "challenge.tooMany": ({ max, hours }: { max: number; hours: number }) =>
    `You can post ${amount(max, "challenge")} in 24 hours. You can post your next within ${amount(hours, "hour")}.`,
  "challenge.barred":
    "A moderator has barred you from this server's boards, so you can't post a challenge here.",
  "challenge.justPosted": "You have just posted that puzzle here.",
  "challenge.needsPlayers": "A challenge needs other players. Post it in a server or a chat with friends.",
  "challenge.wouldBePrivate":
    "Nobody else could see a challenge here, because you don't have the Use External Apps permission. Ask an admin for it, or to add me to the server.",
  "challenge.gone": "That challenge has closed, or its author has deleted it.",
};
