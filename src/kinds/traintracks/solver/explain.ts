// Turns the solver's deductions into the steps of an explanation.

import { message } from "../../../messages/message.ts";
import type { Step } from "../../../puzzles/core/verdict.ts";
import { overlap } from "../format/sides.ts";
import { joinMoves, trackMove } from "../play/moves.ts";
import { decidedBy, moveFor } from "./changes.ts";
import { type Deduction, type Group, groupsOf, newTrack, type TechniqueName } from "./deduction.ts";
import { effortOf, explanationOf } from "./explain-technique.ts";
import type { Position } from "./position.ts";
import { BASICS } from "./techniques/basics.ts";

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
    message: message("tracks.followRails", { cells: cells.map(layout.cellAt) }),
    cells: cells.map(layout.cellAt),
    evidence: pointing.map(layout.cellAt),
    move: joinMoves(cells.map((cell) => trackMove(layout, cell))),
    effort: 0,
  };
}

/** Rails that join cells already known to be track go without saying. */
const isBookkeeping = (group: Group): boolean =>
  (group.technique === "only way" || group.technique === "two sides") &&
  !group.after.broken &&
  newTrack(group).length === 0;

/** The steps from the bare clues through these deductions. */
export function explain(start: Position, deductions: readonly Deduction[]): Step[] {
  const { layout, clues } = start;
  const isGiven = (cell: number) => clues.givens.some((given) => given.cell === cell);
  const opening = followRails(start, isGiven);
  const steps: Step[] = opening ? [opening] : [];
  const groups = groupsOf(start, deductions);
  const tidying = groups.splice(groups.findLastIndex((group) => !isTidying(group)) + 1);
  for (const group of groups) {
    const move = moveFor(group);
    const last = steps.at(-1);
    if (last && isBookkeeping(group)) {
      steps[steps.length - 1] = { ...last, move: joinMoves([last.move, move]) };
      continue;
    }
    const { message, evidence, trial, markup } = explanationOf(group);
    const cells = decidedBy(group);
    steps.push({
      technique: group.technique,
      message,
      cells: cells.map(layout.cellAt),
      evidence: [...new Set(evidence)].filter((cell) => !cells.includes(cell)).map(layout.cellAt),
      move,
      effort: effortOf(group),
      ...(trial && { trial }),
      ...markup,
    });
  }
  return [...steps, ...joiningUp(tidying)];
}

/** Once every piece has its cell, the easy rules that join them make one last step, which shows how they begin. */
const isTidying = ({ technique, before, after }: Group): boolean =>
  !after.broken && before.meetsCounts && BASICS.some(({ name }) => name === technique);

function joiningUp(tidying: readonly Group[]): Step[] {
  const [first, last] = [tidying[0], tidying.at(-1)];
  if (!first || !last) return [];
  const { before } = first;
  const { after } = last;
  const { layout } = before;
  const joined = layout.cells.filter((cell) => before.rails(cell) !== after.rails(cell));
  const joining = tidying.filter(({ technique }) => technique !== "full line" && technique !== "dead end");
  const begun = joining.findIndex(isBookkeeping) + 1 || joining.length;
  const later = joining.slice(begun);
  const barred = (wanted: TechniqueName) =>
    later.filter(({ technique }) => technique === wanted).map((group) => decidedBy(group).map(layout.cellAt));
  const facts = {
    first: joining.slice(0, begun).map((group) => explanationOf(group).message),
    more: later.some(isBookkeeping),
    loops: barred("no loop"),
    shortCuts: barred("no early finish"),
  };
  return [
    {
      technique: "join up",
      message: message("tracks.joinUp", facts),
      cells: (joined.length > 0 ? joined : decidedBy({ before, after })).map(layout.cellAt),
      evidence: [],
      move: moveFor({ before, after }),
      effort: later.every(isBookkeeping) ? 0 : 1,
    },
  ];
}
