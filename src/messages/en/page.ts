// The touch board's own words.

import { type Cell, cellName, type Line } from "../../shared/grid.ts";
import type { Level, Lexicon, Sentence } from "../arguments.ts";
import { capitalised, facts } from "../helpers.ts";
import { amount, lineName, plural } from "./grammar.ts";
import type { OfKind } from "./puzzles.ts";

export const page = {
  "page.loading": "Loading",
  "page.noLink": ({ kind }: OfKind) =>
    `For today's puzzles and your games, run /${kind} daily or /resume in Discord, and press the link.`,
  "page.unreachable": "I can't reach the server. Check your connection.",
  "page.moved":
    "The bot's address may have changed. Run /resume in Discord for a new link. Unsent moves won't carry over.",
  "page.outOfDate": "This page is out of date. Open it again to read this.",
  "page.saving": "saving…",
  "page.notSaved": "not saved yet",
  "page.unsent": ({ count }: { count: number }) =>
    `${amount(count, "move")} not sent yet. Play on: ${plural(count, "it goes", "they go")} out when the connection is back.`,
  "page.movesWaiting":
    "I can't reach the server. Your moves are kept, and go out when the connection is back.",
  "page.hintOffline": "A hint needs a connection. Press Hint again once it is back.",
  "page.solveUnsent":
    "Your solve is not sent yet. It counts once the connection is back, so keep this page open.",

  "page.home": "All puzzles",
  "page.menu": "Rules and settings",
  "page.close": "Close",
  "page.clock": "Time taken",
  "page.paused": "Paused",
  "page.redo": "Redo",
  "keypad.name": "Keypad",
  "keypad.notes": "Notes",
  "keypad.erase": "Erase",
  "keypad.key": ({ symbol, left }: { symbol: string; left: number }) => `${symbol}, ${left} left`,
  "keypad.choose": ({ cell }: { cell: Cell }) => `What goes in ${cellName(cell)}?`,
  "page.pencil": "Pencil",
  "page.goBack": "Rub out",
  "page.keep": "Keep",
  "page.trying":
    "Pencil is on, to try out an idea. Then keep it, or rub it out to go back to where you began.",
  "page.hint": "Hint",
  "page.showMe": "Show me",
  "page.takeItBack": "Take it back",
  "page.goBackToCorrect": "Go back to before the mistake",
  "page.zoomIn": "Zoom in",
  "page.zoomOut": "Zoom out",
  "page.panning": "Drag with two fingers, or scroll, to move around the board.",
  "page.gestures": ({ kind }: OfKind, { controls }: Lexicon) => controls(kind).gestures,
  "page.keys": ({ kind }: OfKind, { controls }: Lexicon) =>
    `${controls(kind).keys} Z undoes, Y redoes, H gives a hint, and C starts or rubs out pencil marks.`,

  "page.showClock": "Show the clock",
  "page.showFaults": "Show broken rules as I play",
  "page.language": "Language",
  "page.languageAuto": "Automatic",
  "page.appearance": "Appearance",
  "appearance.auto": "Automatic",
  "appearance.light": "Light",
  "appearance.dark": "Dark",
  "page.giveUpQuestion":
    "You will see the solution, and score nothing for this puzzle. That can't be undone.",
  "page.giveUpYes": "Yes, give up",
  "page.keepPlaying": "Play on",

  "page.gaveUp": "You gave up",
  "page.solutionShown": "The board now shows the solution.",
  "page.next": ({ kind }: OfKind, { title }: Lexicon) => `Next: ${title(kind)}`,
  "page.review": "How it's solved",
  "page.copy": "Copy result",
  "page.copied": "Copied. Paste it anywhere.",
  "page.shared": "Shared in Discord.",
  "page.racers": "Racers",
  "page.you": "You",
  "page.rival": ({ number }: { number: number }) => `Rival ${number}`,
  "page.racerGaveUp": "gave up",

  "review.close": "Back to the result",
  "review.reasoning": "Steps",
  "review.replay": "Replay",
  "review.keyStep": ({ step, steps }: { step: number; steps: number }) => `Key step ${step} of ${steps}`,
  "review.all": ({ count }: { count: number }) => `Show all ${amount(count, "step")}`,
  "review.keyOnly": "Show only the key steps",
  "review.play": "Play",
  "review.pause": "Pause",
  "review.move": ({ move, moves, time }: { move: number; moves: number; time: string }) =>
    `Move ${move} of ${moves}, at ${time}`,
  "review.longestPause": ({ time, move }: { time: string; move: number }) =>
    `Longest pause: ${time}, before move ${move}`,

  "home.subtitle": ({ number, level }: { number: number; level: Level }) => `#${number} · ${level}`,
  "home.state": ({ state }: { state: "new" | "begun" | "solved" | "gave up" }) =>
    ({ new: "Play", begun: "Carry on", solved: "Solved", "gave up": "Given up" })[state],
  "home.solvedCount": ({ solved, count }: { solved: number; count: number }) =>
    `${solved} of ${count} solved`,
  "home.unfinished": "Unfinished",
  "home.more": "More to play",
  "home.playedOn": ({ date }: { date: string }) => `Last played ${date}`,
  "home.practice": "Practice",
  "home.aboutReading": "Stuck on one from a paper or an app? Snap it and get a hint.",
  "home.aboutLearning": "Short lessons that make you quicker.",
  "home.aboutTogether": "One board for everyone here.",
  "home.aboutPractice": "Fresh puzzles of any size and level.",
  "home.archive": "Archive",
  "home.days": "Days",
  "home.fromCode": "Play a code",
  "home.puzzle": "Puzzle",
  "home.size": "Size",
  "home.level": "Level",
  "home.code": "Code or rows",
  "home.play": "Play",
  "cell.withFlags": ({
    contents,
    isHinted,
    isFaulty,
  }: {
    contents: Sentence;
    isHinted: boolean;
    isFaulty: boolean;
  }) => facts(contents, isHinted && "in the hint", isFaulty && "breaks a rule"),
  "cell.counts": "Counts",
  "cell.count": ({ line, wanted, state }: { line: Line; wanted: number; state: string }) =>
    facts(
      `${capitalised(lineName(line))} needs ${wanted}`,
      state === "met" && "met",
      state === "over" && "too many",
    ),
};
