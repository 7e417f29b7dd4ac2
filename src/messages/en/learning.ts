// Lessons, drills, the timed run, and a player's progress.
import { type Cell, cellName } from "../../shared/grid.ts";
import type { Excerpt, Lexicon } from "../arguments.ts";
import { amount } from "./grammar.ts";

type Named = { technique: string };

export const learning = {
  "learn.title": "Learn",
  "learn.intro": "Each technique has a short lesson, and drills without end. None of it scores points.",
  "learn.back": "Back",
  "learn.lesson": "Lesson",
  "learn.drill": "Drill",
  "learn.drillOf": ({ technique }: Named, { techniqueName }: Lexicon) => `Drill: ${techniqueName(technique)}`,
  "learn.lessonOn": ({ technique }: Named, { techniqueName }: Lexicon) =>
    `Lesson: ${techniqueName(technique)}`,
  "learn.howTo": "How to play",
  "learn.fillLit": "Mark a cell with a solid outline, then press Check.",
  "learn.drawOn": "Draw the path on the right way, then press Check.",
  "learn.findOne": "Make any mark that you are sure of, then press Check.",
  "learn.check": "Check",
  "learn.clear": "Clear",
  "learn.right": "Right!",
  "learn.wrong": "Not quite.",
  "learn.unproven": "That is no mistake, but it does not follow by this technique yet. Look again.",
  "learn.unmarked": "Make a mark on the board first.",
  "learn.tryAgain": "Try again",
  "learn.next": "Next",
  "learn.nextLesson": "Next lesson",
  "learn.drillIt": "Drill it",
  "learn.inARow": ({ count }: { count: number }) => `${count} right in a row`,
  "learn.noDrill": "No position for that technique turned up. Try again.",
  "learn.noSuchTechnique": (
    { kind, text, techniques }: { kind: string; text: Excerpt; techniques: readonly string[] },
    { title }: Lexicon,
  ) => `${title(kind)} has no lesson on "${text}". Choose from: ${techniques.join(", ")}.`,
  "learn.unknownTechnique": ({ text }: { text: Excerpt }) =>
    `No puzzle has a lesson on "${text}". Choose a puzzle to see its techniques.`,
  "learn.earlier": "Previous part of the reason",
  "learn.later": "Next part of the reason",
  "learn.whatGoesIn": ({ cell }: { cell: Cell }) => `What goes in ${cellName(cell)}?`,
  "learn.whichWay": "Which way does the path go on?",
  "learn.choose": "Choose a technique",
  "learn.choosePuzzle": "Choose a puzzle to learn.",
  "learn.onBoard": "Open on the touch board",
  "learn.weakest": "Drill what held you up",
  "learn.command": "Learn a solving technique, and drill it",
  "learn.commandPuzzle": "Which puzzle",
  "learn.commandTechnique": "Which technique",
  "run.title": "Three-minute run",
  "run.rules": "Make one right mark on each board. They get harder, and three mistakes end the run.",
  "run.score": ({ score }: { score: number }) => `Score: ${score}`,
  "run.mistakes": ({ count, max }: { count: number; max: number }) => `${count} of ${max} mistakes`,
  "run.best": ({ score }: { score: number }) => `Best run: ${score}`,
  "run.newBest": "Your best yet!",
  "run.outOfLives": "That was your third mistake.",
  "run.start": "Start",
  "run.again": "Run again",
  "progress.title": "Your progress",
  "progress.none": "Solve a few puzzles, and your times will show here.",
  "progress.times": ({ weeks }: { weeks: number }) =>
    `Your typical time each week, over the last ${weeks} weeks. Lower is quicker.`,
  "progress.stumbles": "What holds you up",
  "progress.cost": ({ hints, pauses, time }: { hints: number; pauses: number; time: string }) =>
    [hints > 0 && amount(hints, "hint"), pauses > 0 && `${amount(pauses, "long pause")} (${time})`]
      .filter(Boolean)
      .join(" · "),
  "cli.help.drill": "List the techniques, or make positions that need one",
  "cli.help.drillTechnique": "as the list names it",
};
