// What solving and checking report. All of it is plain data, so it can cross to and from a worker.
import type { Level } from "../../messages/arguments.ts";
import type { Technique } from "../../messages/message.ts";
import { type Message, message, sentences } from "../../messages/message.ts";
import type { Cell } from "../../shared/grid.ts";
import type { Move } from "./moves.ts";

/** One piece of reasoning. A step made by search has the technique `guess`. */
export interface Step extends Markup {
  readonly technique: Technique;
  readonly message: Message;
  /** The cells that it decides. */
  readonly cells: readonly Cell[];
  /** The cells that it argues from. */
  readonly evidence: readonly Cell[];
  /** Carries it out, on the board that the earlier steps left. */
  readonly move: Move;
  /** How much thought it takes: 0 for none, 1 for a basic rule, 2 for a medium technique, and 3 or more for a hard one. */
  readonly effort: number;
  /** Makes the notes that show its reasoning. It is for drawing the step, and is never played in a game. */
  readonly notes?: Move;
  /** For an argument by contradiction: what would follow, to be drawn on the board as it stands before the step. */
  readonly trial?: Trial;
  /** For an argument of several links: the same, one link at a time. */
  readonly frames?: readonly Frame[];
}

/** What is drawn to show an argument about an area. */
export interface Markup {
  readonly outlined?: readonly Cell[];
  /** The two neighbours between which the outline is left open. */
  readonly gap?: readonly Cell[];
  /** They are numbered from 1. */
  readonly numbered?: readonly Cell[];
}

/** One link of an argument, for someone who sees the board. Its sentence points at the picture, and names no cell. */
export interface Frame extends Markup {
  readonly message: Message;
  readonly cells: readonly Cell[];
  readonly evidence?: readonly Cell[];
  /** Where a rule breaks. */
  readonly broken?: readonly Cell[];
  /** Draws what it finds, over what the frames before it drew. */
  readonly move?: Move;
  /** True inside a supposition, whose marks are rubbed out when it ends. */
  readonly isTried?: boolean;
  /** True if it shows the board as it stands, with nothing that the frames before it drew. */
  readonly isReal?: boolean;
}

export const tried = (frames: readonly Frame[]): Frame[] =>
  frames.map((frame) => ({ ...frame, isTried: true }));

/** Opens the argument against a mark that the player has made. */
export const wrongMarkFrame = (cells: readonly Cell[]): Frame => ({
  message: message("hint.wrongHere"),
  cells,
});

export interface Trial {
  /** In order. Played one after another they show the marks that would be forced, and are numbered from 1. */
  readonly links: readonly { readonly cells: readonly Cell[]; readonly move: Move }[];
  /** Where a rule would then break. */
  readonly broken: readonly Cell[];
}

export interface Fault {
  readonly rule: string;
  readonly message: Message;
  readonly cells: readonly Cell[];
}

export interface Solution {
  /** Takes the starting board to the solved one. */
  readonly move: Move;
  /** As a player would submit it. */
  readonly answer: string;
  /** As `--json` prints it. */
  readonly written:
    | { readonly solution: readonly string[] }
    | { readonly path: readonly (readonly [x: number, y: number])[] };
}

/** Another reading of a puzzle that has no solution as it stands, under which it has exactly one. */
export interface Alternative {
  readonly code: string;
  /** Says which reading that is. */
  readonly message: Message;
}

export type Verdict<AStep = Step, AFault = Fault> = { readonly steps: readonly AStep[] } & (
  | {
      /** `solved` is for kinds in which any way through will do. */
      readonly status: "unique" | "solved";
      readonly solution: Solution;
      /** Absent when deduction alone does not finish the puzzle. */
      readonly level?: Level;
    }
  | {
      readonly status: "multiple";
      readonly solution: Solution;
      readonly other: Solution;
      readonly differences: readonly Cell[];
    }
  | { readonly status: "none"; readonly contradiction: AFault; readonly alternative?: Alternative }
  /** The search ran out of budget. */
  | { readonly status: "unsettled" }
);

export type Judgement =
  | { readonly status: "solved"; readonly move: Move }
  | {
      readonly status: "wrong";
      readonly fault: Fault;
      /** The same however that wrong answer was typed. */
      readonly answer: string;
      /** Set for a route far too short to be a try at the answer, such as a word that happens to spell one. */
      readonly fragment?: true;
    }
  | { readonly status: "incomplete" | "unreadable"; readonly reason: Message };

export function verdictMessage(verdict: Verdict): Message {
  switch (verdict.status) {
    case "unique":
      if (!verdict.level) return message("verdict.needsGuess");
      return verdict.steps.some(({ technique }) => technique === "what if")
        ? message("verdict.needsWhatIf", { level: verdict.level })
        : message("verdict.unique", { level: verdict.level });
    case "solved":
      return message("verdict.solved", { level: verdict.level });
    case "multiple":
      return message("verdict.multiple", { cells: verdict.differences });
    case "none":
      return message("verdict.none", { reason: whyNone(verdict) });
    case "unsettled":
      return message("verdict.unsettled");
  }
}

/** The rule that breaks, and the reading under which none does. */
export const whyNone = ({ contradiction, alternative }: Extract<Verdict, { status: "none" }>): Message =>
  alternative ? sentences(contradiction.message, alternative.message) : contradiction.message;

const MAX_KEY_STEPS = 3;

/** The places in `steps` of the few that take most thought, in order. */
export function keySteps(steps: readonly Step[]): number[] {
  return steps
    .map(({ effort }, index) => ({ effort, index }))
    .filter(({ effort }) => effort > 0)
    .sort((a, b) => b.effort - a.effort)
    .slice(0, MAX_KEY_STEPS)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
}
