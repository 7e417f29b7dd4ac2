// What the bot and the command line both say about a puzzle.
import type { Level, Puzzle } from "./kind.ts";
import type { Solution, Verdict } from "./verdict.ts";
import { cellList } from "./words.ts";

const MOST_CELLS_NAMED = 8;

type NewPuzzleReport = { readonly code: string; readonly level?: Level } & Solution["written"];

/** What `new --json` prints. For generated puzzles, which always have a solution. */
export function newPuzzleReport<Scene>(puzzle: Puzzle<Scene>): NewPuzzleReport {
  const verdict = puzzle.solve();
  if (verdict.status !== "unique" && verdict.status !== "solved") {
    throw new Error(`A generated puzzle came out as "${verdict.status}": ${puzzle.code}`);
  }
  return { code: puzzle.code, level: verdict.level, ...verdict.solution.written };
}

export function verdictText(verdict: Verdict): string {
  switch (verdict.status) {
    case "unique":
      return verdict.level
        ? `It has one solution, and its level is ${verdict.level}.`
        : "It has one solution, but finding it takes a guess.";
    case "solved":
      return `There is a way through${verdict.level ? `, and its level is ${verdict.level}` : ""}.`;
    case "multiple":
      return `It has several solutions. Two of them differ at ${cellList(verdict.differences, MOST_CELLS_NAMED)}.`;
    case "none":
      return `It has no solution. ${verdict.contradiction.text}`;
    case "unsettled":
      return "It is too open to settle: the search reached its limit. Check that no clue is missing.";
  }
}
