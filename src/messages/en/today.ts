// The day's whole table, and one player's record against another. Names arrive ready to show.
import type { Lexicon } from "../arguments.ts";
import { facts } from "../helpers.ts";
import { list, number } from "./grammar.ts";

type Counted = { count: number };
type Pair = { player: string; rival: string };

export const today = {
  "command.today": "See who has solved today's puzzles here, and how quickly",
  "today.pointer": "Full table: `/today`",
  "today.title": "Today's results",
  "today.beFirst": "Nobody has solved a puzzle yet today. Pick one and be the first!",
  "today.unsolved": ({ kinds }: { kinds: readonly string[] }, { title }: Lexicon) =>
    `Nobody has solved ${list(kinds.map(title), "or")} yet. Be the first!`,
  "today.order": "Most points first, then quickest.",
  "today.seeAll": ({ count }: Counted) => `See all ${number(count)}`,
  "today.everyPuzzle": "All puzzles",

  "rivalry.leads": ({ leader, chaser, score }: { leader: string; chaser: string; score: string }) =>
    `${leader} leads ${chaser} ${score}.`,
  "rivalry.oneBehind": "One win would level it!",
  "rivalry.level": ({ player, rival }: Pair) => `${player} and ${rival} are neck and neck.`,
  "rivalry.nextLeads": "The next win takes the lead!",
  "rivalry.record": ({ won, lost, tied }: { won: number; lost: number; tied: number }) =>
    facts(`won ${number(won)}`, `lost ${number(lost)}`, tied > 0 && `tied ${number(tied)}`),
  "rivalry.overall": ({ player, record }: { player: string; record: string }) => `${player} has ${record}:`,
  "rivalry.lately": ({ count, record }: Counted & { record: string }) =>
    `🕒 Last ${count} dailies · ${record}`,
  "rivalry.about": "On the dailies that both solved in this server. Most points wins, then the quicker time.",
  "rivalry.none": ({ player, rival }: Pair) =>
    `No daily counts here for both ${player} and ${rival} yet. Solve the same one, and the rivalry is on!`,
  "rivalry.elsewhere": "Ask in a server that you are both in to see your record against them.",
  "rivalry.bot": "Bots don't play, so they have no stats. Pick a person, and see who is ahead!",
};
