// The library's view of a kind: the core's own, with English beside each message.
import type { Message, Translate } from "../messages/message.ts";
import type * as errors from "../shared/errors.ts";
import type { Cell, Size } from "../shared/grid.ts";
import type * as boards from "./core/board.ts";
import type * as kinds from "./core/kind.ts";
import type { Move } from "./core/moves.ts";
import type { Random } from "./core/random.ts";
import type * as verdicts from "./core/verdict.ts";

/** `text` is its message in English. */
type Worded<Thing> = Thing & { readonly text: string };

/** Frames are for the touch board, and the library does not carry their sentences. */
export type Step = Worded<Omit<verdicts.Step, "frames">>;
export type Fault = Worded<verdicts.Fault>;
export type Hint = Worded<Omit<boards.Hint, "frames">> & {
  readonly nudge: Worded<boards.Hint["nudge"]>;
  readonly wayBack?: Worded<boards.WayBack> & { readonly next?: Hint };
};
export type Verdict = verdicts.Verdict<Step, Fault>;

/** `error` is its message in English. */
export type Failure = errors.Failure & { readonly error: string };
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export type Judgement =
  | { readonly status: "solved"; readonly move: Move }
  /** `answer` is the same however that wrong answer was typed. */
  | { readonly status: "wrong"; readonly fault: Fault; readonly answer: string }
  /** `message` is the `reason` in English. */
  | { readonly status: "incomplete" | "unreadable"; readonly reason: Message; readonly message: string };

export interface CellPad extends Omit<boards.CellPad, "tool"> {
  /** An extra button that acts on the cell last tapped. */
  readonly tool?: boards.Key;
}
export type Pad = CellPad | boards.ArrowPad;

type SameOnBoard = "solved" | "position" | "scene" | "progress" | "hintStatus" | "form" | "text";

export interface Board<Scene> extends Pick<boards.Board<Scene>, SameOnBoard> {
  play(move: Move): Result<Board<Scene>>;
  moveTo(moves: readonly Move[]): Result<Move | undefined>;
  faults(): readonly Fault[];
  pad(): Pad;
  hint(): Hint | undefined;
  read(text: string): Result<Move | undefined>;
  describe(): string;
}

export interface Puzzle<Scene, Clues = unknown>
  extends Pick<kinds.Puzzle<Scene, Clues>, "code" | "options" | "size" | "clues" | "resembles"> {
  solve(): Verdict;
  check(answer: string): Judgement;
  replay(moves: readonly Move[], tapped?: Cell): Result<Board<Scene>>;
  board(moves?: readonly Move[], tapped?: Cell): Board<Scene>;
}

export type Generated<Scene, Clues = unknown> = Puzzle<Scene, Clues> &
  Pick<kinds.Generated<Scene>, "level" | "solution">;

export interface Kind<Scene, Clues = unknown> extends Omit<kinds.KindInfo, "options"> {
  readonly title: string;
  /** One of them, as it is written in the middle of a sentence. */
  readonly noun: string;
  /** The rules in a few plain sentences. */
  readonly rules: string;
  /** One sentence on what the pad's buttons do. */
  readonly padHelp: string;
  /** What `parse` takes besides the code, such as the two ends of a walk. */
  readonly options: readonly { readonly name: string; readonly description: string }[];

  levelsAt(size: Size): Result<readonly kinds.Level[]>;
  generate(size: Size, level: kinds.Level, random: Random): Result<Generated<Scene, Clues>>;
  parse(text: string, options?: kinds.Options): Result<Puzzle<Scene, Clues>>;
  decode(code: string, options?: kinds.Options): Result<Puzzle<Scene, Clues>>;
  fromClues(clues: Clues): Result<Puzzle<Scene, Clues>>;
}

/** Plain JavaScript can pass anything where text is meant, and is owed a message rather than an exception. */
const asText = (value: unknown): string => String(value ?? "");
const asMoves = (moves: unknown): Move[] => [moves ?? []].flat().map(String);
const asOptions = (options: kinds.Options | undefined): kinds.Options =>
  Object.fromEntries(Object.entries(options ?? {}).map(([name, value]) => [name, value?.toString()]));

/** The sentence is made only if it is read. Copying, printing or posting the object reads it. */
const worded = <Thing extends { message: Message }>(t: Translate, thing: Thing): Worded<Thing> => ({
  ...thing,
  get text() {
    return t(thing.message);
  },
});

/** A kind's own failure comes worded already, from a catalogue that `t` may not hold. */
export const wordedResult = <T>(t: Translate, result: errors.Result<T> | Failure): Result<T> =>
  result.ok || "error" in result ? result : { ...result, error: t(result.message) };

const mapResult = <T, U>(
  t: Translate,
  result: errors.Result<T>,
  map: (t: Translate, value: T) => U,
): Result<U> => wordedResult(t, result.ok ? { ok: true, value: map(t, result.value) } : result);

function wordedHint(t: Translate, { wayBack, frames: _, ...hint }: boards.Hint): Hint {
  const way = wayBack && worded(t, { ...wayBack, next: wayBack.next && wordedHint(t, wayBack.next) });
  return worded(t, { ...hint, nudge: worded(t, hint.nudge), ...(way && { wayBack: way }) });
}

function wordedBoard<Scene>(t: Translate, board: boards.Board<Scene>): Board<Scene> {
  return {
    ...board,
    play: (move) => mapResult(t, board.play(String(move)), wordedBoard),
    moveTo: (moves) => wordedResult(t, board.moveTo(asMoves(moves))),
    faults: () => board.faults().map((fault) => worded(t, fault)),
    pad() {
      const pad = board.pad();
      if (pad.type === "arrows" || !pad.tool) return pad;
      const { name, ...tool } = pad.tool;
      return { ...pad, tool: { label: t(name), ...tool } };
    },
    hint() {
      const hint = board.hint();
      return hint && wordedHint(t, hint);
    },
    read: (text) => wordedResult(t, board.read(asText(text))),
    describe: () => t(board.describe()),
  };
}

function wordedVerdict(t: Translate, verdict: verdicts.Verdict): Verdict {
  const steps = verdict.steps.map(({ frames: _, ...step }) => worded(t, step));
  if (verdict.status !== "none") return { ...verdict, steps };
  return { ...verdict, steps, contradiction: worded(t, verdict.contradiction) };
}

function wordedJudgement(t: Translate, judgement: verdicts.Judgement): Judgement {
  if (judgement.status === "solved") return judgement;
  if (judgement.status === "wrong")
    return { status: "wrong", fault: worded(t, judgement.fault), answer: judgement.answer };
  return { ...judgement, message: t(judgement.reason) };
}

export function wordedKind<Scene, Clues>(t: Translate, kind: kinds.Kind<Scene, Clues>): Kind<Scene, Clues> {
  const wordedPuzzle = (t: Translate, puzzle: kinds.Puzzle<Scene, Clues>): Puzzle<Scene, Clues> => ({
    ...puzzle,
    solve: () => wordedVerdict(t, puzzle.solve()),
    check: (answer) => wordedJudgement(t, puzzle.check(asText(answer))),
    replay: (moves, tapped) => mapResult(t, puzzle.replay(asMoves(moves), tapped), wordedBoard),
    board: (moves, tapped) => wordedBoard(t, puzzle.board(asMoves(moves), tapped)),
    resembles(text) {
      const other = kind.parse(asText(text));
      return other.ok && puzzle.resembles(other.value.code);
    },
  });
  const wordedGenerated = (t: Translate, made: kinds.Generated<Scene, Clues>) => ({
    ...made,
    ...wordedPuzzle(t, made),
  });
  const named = { kind: kind.name };
  return {
    ...kind,
    title: t("kind.title", named),
    noun: t("kind.noun", named),
    rules: t("kind.rules", named),
    padHelp: t("kind.padHelp", named),
    options: kind.options.map(({ name, description }) => ({ name, description: t(description) })),
    levelsAt: (size) => wordedResult(t, kind.levelsAt(size)),
    generate: (size, level, random) => mapResult(t, kind.generate(size, level, random), wordedGenerated),
    parse: (text, options) => mapResult(t, kind.parse(asText(text), asOptions(options)), wordedPuzzle),
    decode: (code, options) => mapResult(t, kind.decode(asText(code), asOptions(options)), wordedPuzzle),
    fromClues: (clues) => mapResult(t, kind.fromClues(clues), wordedPuzzle),
  };
}
