// Tells an argument one link at a time.

import { type ArgsOf, type Message, message } from "../../../messages/message.ts";
import { type Frame, tried } from "../../../puzzles/core/verdict.ts";
import type { Line } from "../../../shared/grid.ts";
import { decidedBy, moveFor } from "./changes.ts";
import { type Claim, cellOf, denial, isPositive, sideOf } from "./claims.ts";
import type { Group } from "./deduction.ts";
import { explanationOf, supposing } from "./explain-technique.ts";
import type { Position } from "./position.ts";
import type { contradictionOf } from "./violations.ts";

type Says = ArgsOf<"tracks.frame">["says"];

export const frameMessage = (says: Says, count = 1, line?: Line): Message =>
  message("tracks.frame", { says, count, direction: line?.direction ?? "row" });

const IN_A_LINE: readonly string[] = ["full line", "fill line", "straight on", "last piece", "last gap"];

function claimFrame({ layout }: Position, made: Claim, stage: "suppose" | "conclude"): Frame {
  const [cell, side] = [cellOf(made), sideOf(made)];
  const what = side ? (isPositive(made) ? "rail" : "no rail") : isPositive(made) ? "track" : "empty";
  const cells = side ? [cell, layout.next(cell, side)] : [cell];
  return { message: frameMessage(`${stage} ${what}`), cells: cells.map(layout.cellAt) };
}

export function brokenFrame(
  { layout }: Position,
  { contradiction, cells }: ReturnType<typeof contradictionOf>,
): Frame {
  const line = "line" in contradiction ? contradiction.line : undefined;
  const broken = cells.map(layout.cellAt);
  return { message: frameMessage(`breaks ${contradiction.rule}`, 1, line), cells: [], broken, isTried: true };
}

export function framesOf(group: Group): Frame[] {
  const { technique, before, after, targets } = group;
  const [target] = targets;
  const { layout } = before;
  const { evidence, trial, markup } = explanationOf(group);
  const line = IN_A_LINE.includes(technique) ? layout.lineAt(target) : undefined;
  const outlined = line ? targets.flatMap((each) => layout.cellsOf(each)).map(layout.cellAt) : [];
  // A join also closes sides of the cells around it, which its sentence is not about.
  const isJoin = technique === "only way" || technique === "two sides";
  const decided = decidedBy(group).filter((cell) => !isJoin || before.rails(cell) !== after.rails(cell));
  const found = { cells: decided.map(layout.cellAt), move: moveFor(group) };
  switch (technique) {
    case "parity": {
      const count = (markup?.numbered?.length ?? 1) - 1;
      const says = count === 0 ? "no ends" : count % 2 === 1 ? "odd ends" : "even ends";
      return [
        { ...markup, message: frameMessage("one gap", count + 1), cells: [] },
        { ...markup, message: frameMessage(says, count), cells: markup?.gap ?? [], move: found.move },
      ];
    }
    case "last gap": {
      const [own, neighbour] = trial?.links ?? [];
      return [
        { outlined, message: frameMessage("one to spare", 1, line), cells: [] },
        ...tried([
          { outlined, cells: [], ...own, message: frameMessage("suppose empty") },
          { outlined, cells: [], ...neighbour, message: frameMessage("empty too", 1, line) },
        ]),
        { cells: own?.cells ?? [], move: found.move, message: frameMessage("conclude track") },
      ];
    }
    case "what if": {
      const { supposed, chain, ...end } = supposing(before, target);
      return [
        ...tried([
          { ...claimFrame(before, target, "suppose"), move: moveFor({ before, after: supposed }) },
          ...chain.flatMap(framesOf),
        ]),
        brokenFrame(after, end),
        { ...claimFrame(before, denial(target), "conclude"), move: found.move },
      ];
    }
    default: {
      const says = technique === "full line" && targets.length > 1 ? "full lines" : technique;
      const shown = line ? { outlined } : { evidence: evidence.map(layout.cellAt) };
      return [{ ...found, ...shown, message: frameMessage(says, found.cells.length, line) }];
    }
  }
}
