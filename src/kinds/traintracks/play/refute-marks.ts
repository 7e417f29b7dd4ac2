// A short argument that the marks on a board, taken at their word, break a rule.

import { type Message, message } from "../../../messages/message.ts";
import { type Fault, type Frame, type Trial, tried } from "../../../puzzles/core/verdict.ts";
import { nearestRefutations } from "../../../puzzles/reasoning/refute.ts";
import { indexOf } from "../../../shared/grid.ts";
import type { Clues } from "../format/clues.ts";
import { linksFor } from "../solver/changes.ts";
import { groupsOf, redo, type Technique } from "../solver/deduction.ts";
import { effortOf, explanationOf, statementsIn } from "../solver/explain-technique.ts";
import { brokenFrame, frameMessage, framesOf } from "../solver/frames.ts";
import { logicOf } from "../solver/logic.ts";
import { TECHNIQUES } from "../solver/propagate.ts";
import { BASICS } from "../solver/techniques/basics.ts";
import { contradictionOf } from "../solver/violations.ts";
import { brokenRules } from "./broken-rules.ts";
import { opening } from "./follow-rails.ts";
import { positionShown } from "./join.ts";
import type { Marks } from "./moves.ts";

const MAX_STATEMENTS = 3;
/** How far to follow the marks, counting deductions that turn out not to matter. */
const MAX_FOLLOWED = 400;

export interface MarksRefutation {
  readonly message: Message;
  readonly evidence: readonly number[];
  readonly trial: Trial;
  readonly frames?: readonly Frame[];
  readonly effort: number;
  /** Whether the same argument tells against other marks. */
  refutes(marks: Marks): boolean;
}

export const refuteMarks = (clues: Clues, marks: Marks): MarksRefutation | undefined =>
  plainFault(clues, marks) ?? shortChain(clues, marks, BASICS) ?? shortChain(clues, marks, TECHNIQUES);

function plainFault(clues: Clues, marks: Marks): MarksRefutation | undefined {
  const [fault] = brokenRules(clues, marks);
  if (!fault) return undefined;
  const cellsOf = ({ cells }: Fault) => cells.map((cell) => indexOf(clues.layout.size, cell));
  const isSame = (other: Fault) =>
    other.rule === fault.rule && String(cellsOf(other)) === String(cellsOf(fault));
  return {
    message: fault.message,
    evidence: cellsOf(fault),
    trial: { links: [], broken: fault.cells },
    effort: 1,
    refutes: (others) => brokenRules(clues, others).some(isSame),
  };
}

function shortChain(
  clues: Clues,
  marks: Marks,
  techniques: readonly Technique[],
): MarksRefutation | undefined {
  const start = positionShown(clues, marks);
  const [refutation] = nearestRefutations(logicOf(start.trial(), techniques), MAX_STATEMENTS, MAX_FOLLOWED);
  const groups = groupsOf(start, refutation?.chain ?? []);
  if (!refutation || statementsIn(groups) > MAX_STATEMENTS) return undefined;

  const { chain, end } = refutation;
  const broken = contradictionOf(groups.at(-1)?.after ?? start, end);
  const { contradiction, cells } = broken;
  const reasons = groups.map(explanationOf);
  const evidence = [...reasons.flatMap((reason) => reason.evidence), ...cells];
  const first = opening(start, marks, evidence);
  const steps = [
    ...first.map(({ cells }) => message("tracks.followRails", { cells })),
    ...reasons.map((reason) => reason.message),
  ];
  return {
    message: message("tracks.leadsTo", { steps, contradiction }),
    evidence,
    trial: { links: [...first, ...linksFor(groups)], broken: cells.map(clues.layout.cellAt) },
    ...(groups.length > 0 && {
      frames: tried([
        ...first.map((link) => ({ ...link, message: frameMessage("follow rails", link.cells.length) })),
        ...groups.flatMap(framesOf),
        brokenFrame(start, broken),
      ]),
    }),
    effort: Math.max(1, ...groups.map(effortOf)),
    refutes(others) {
      const position = positionShown(clues, others);
      for (const deduction of chain) redo(position, deduction);
      return position.broken?.rule === end.rule && position.broken?.target === end.target;
    },
  };
}
