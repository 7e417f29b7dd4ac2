import type { Move } from "../../core/board.ts";
import type { Step } from "../../core/verdict.ts";
import { plural } from "../../core/words.ts";
import { closingMove, emptyMove, joinMoves, trackMove } from "../play/marks.ts";
import { EAST, overlap, SOUTH, without } from "../sides.ts";
import { BASICS } from "../solver/basics.ts";
import type { Position } from "../solver/position.ts";
import type { Deduction } from "../solver/technique.ts";
import { type Change, newEmpties, newTrack, type Passage, passagesOf } from "./passages.ts";
import { named, tell } from "./wording.ts";

/** Marks the unmarked cells that rails already point into. */
export function followRails(position: Position, isMarked: (cell: number) => boolean): Step | undefined {
  const { layout } = position;
  const cells = layout.cells.filter((cell) => position.isTrack(cell) && !isMarked(cell));
  if (cells.length === 0) return undefined;
  const pointing = layout.cells.filter(
    (cell) =>
      isMarked(cell) && cells.some((other) => overlap(position.rails(cell), layout.facing(cell, other))),
  );
  return {
    technique: "follow rails",
    text: `Rails already lead into ${named(position, cells)}, so ${plural(cells.length, "it is", "they are")} track.`,
    cells: cells.map(layout.place),
    evidence: pointing.map(layout.place),
    move: joinMoves(cells.map((cell) => trackMove(layout, cell))),
  };
}

/** Rails that join cells already known to be track go without saying. */
const isBookkeeping = (passage: Passage): boolean =>
  (passage.technique === "only way" || passage.technique === "two sides") &&
  !passage.after.breach &&
  newTrack(passage).length === 0;

/** The steps from the bare clues through these deductions. */
export function stepsOf(start: Position, deductions: readonly Deduction[]): Step[] {
  const { layout, clues } = start;
  const isGiven = (cell: number) => clues.givens.some((given) => given.cell === cell);
  const opening = followRails(start, isGiven);
  const steps: Step[] = opening ? [opening] : [];
  const passages = passagesOf(start, deductions);
  const tidying = passages.splice(passages.findLastIndex((passage) => !isTidying(passage)) + 1);
  for (const passage of passages) {
    const move = moveBetween(passage);
    const last = steps.at(-1);
    if (last && isBookkeeping(passage)) {
      steps[steps.length - 1] = { ...last, move: joinMoves([last.move, move]) };
      continue;
    }
    const { text, evidence } = tell(passage);
    const cells = decidedBy(passage);
    steps.push({
      technique: passage.technique,
      text,
      cells: cells.map(layout.place),
      evidence: [...new Set(evidence)].filter((cell) => !cells.includes(cell)).map(layout.place),
      move,
    });
  }
  return [...steps, ...joiningUp(tidying)];
}

/** Once every piece has its cell, the easy rules that join them make one last step. */
const isTidying = ({ technique, before, after }: Passage): boolean =>
  !after.breach && before.meetsCounts && BASICS.some(({ name }) => name === technique);

function joiningUp(tidying: readonly Passage[]): Step[] {
  const [first, last] = [tidying[0], tidying.at(-1)];
  if (!first || !last) return [];
  const { before } = first;
  const { after } = last;
  const { layout } = before;
  const joined = layout.cells.filter((cell) => before.rails(cell) !== after.rails(cell));
  const outcome = after.finished
    ? "There is just one way to join them all without a loop."
    : "These joins are forced.";
  return [
    {
      technique: "join up",
      text: `Every count is met, so all the pieces are placed. ${outcome}`,
      cells: (joined.length > 0 ? joined : decidedBy({ before, after })).map(layout.place),
      evidence: [],
      move: moveBetween({ before, after }),
    },
  ];
}

/** The cells that were marked, or failing that, those whose sides were decided. */
function decidedBy(passage: Change): number[] {
  const { before, after } = passage;
  const marked = [...newTrack(passage), ...newEmpties(passage)];
  if (marked.length > 0) return marked;
  return before.layout.cells.filter((cell) => before.undecided(cell) !== after.undecided(cell));
}

function moveBetween(passage: Change): Move {
  const { before, after } = passage;
  const { layout } = before;
  const laid = layout.cells.filter(
    (cell) => after.isTrack(cell) && (before.isBlank(cell) || before.rails(cell) !== after.rails(cell)),
  );
  const closings = layout.cells.flatMap((cell) => {
    const closed = without(before.open(cell), after.open(cell));
    // The closed sides of an empty cell or a whole piece speak for themselves.
    return [EAST, SOUTH]
      .filter(
        (side) => overlap(closed, side) && after.undecided(cell) && after.undecided(layout.next(cell, side)),
      )
      .map((side) => closingMove(layout, cell, side));
  });
  return joinMoves([
    ...newEmpties(passage).map((cell) => emptyMove(layout, cell)),
    ...laid.map((cell) => trackMove(layout, cell, after.rails(cell))),
    ...closings,
  ]);
}
