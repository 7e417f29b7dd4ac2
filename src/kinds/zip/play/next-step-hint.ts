// The hint for a path that is on its way. A player draws only from its head, so the reasoning goes on, wherever on the
// board it must, until it decides the head's next step. Then all that played no part in that is left out.

import { type Message, message, sentences } from "../../../messages/message.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import type { Frame, Trial } from "../../../puzzles/core/verdict.ts";
import { neededFor } from "../../../puzzles/reasoning/replay.ts";
import { type Cell, isInside } from "../../../shared/grid.ts";
import { moveFromStart } from "../../walking/trail.ts";
import { cellOf, cellsOf, type Place } from "../../walking/walls.ts";
import type { Clues } from "../format/clues.ts";
import { frameMessage, makeAndExplain, type Reason } from "../solver/explain.ts";
import { type Deduction, deduce, headOf, logicOf } from "../solver/logic.ts";
import { Position } from "../solver/position.ts";
import { alongCorridor } from "./arrows.ts";
import { routeAlong, withNotes } from "./moves.ts";

/** In sentences. A longer argument is partly summed up. */
const MAX_TOLD = 5;
const NUDGE_SPAN = 3;

/** The reasons that move the head on, in order. The position is left where they lead. */
function reasonsToMoveOn(position: Position, solution: readonly Place[] | undefined): Reason[] {
  const logic = logicOf(position);
  const head = headOf(position);
  const hasMoved = () => headOf(position) !== head;
  const undo = position.checkpoint();
  const deductions: Deduction[] = [];
  for (const deduction of deduce(position, () => solution)) {
    deductions.push(deduction);
    logic.apply(deduction);
    if (hasMoved()) break;
  }
  const needed = hasMoved() ? deductions : [];
  undo();
  return neededFor(logic, needed, hasMoved).flatMap((deduction) => {
    const before = position.checkpoint();
    const made = logic.apply(deduction);
    before();
    return made ? makeAndExplain(position, made) : [];
  });
}

/** A block of cells that holds this one, though not always in its middle. */
function blockAround({ walls: { size } }: Clues, { x, y }: Cell): Cell[] {
  const from = (at: number, length: number) => Math.max(0, Math.min(at - (at % 2), length - NUDGE_SPAN));
  return Array.from({ length: NUDGE_SPAN ** 2 }, (_, at) => ({
    x: from(x, size.width) + (at % NUDGE_SPAN),
    y: from(y, size.height) + Math.floor(at / NUDGE_SPAN),
  })).filter((cell) => isInside(size, cell));
}

/** The hardest reason and the last are always given. Those before and between are summed up, unless they are short. */
function told(clues: Clues, reasons: readonly Reason[], crux: Reason): Message[] {
  const lengthOf = (some: readonly Reason[]) =>
    some.reduce((sum, { trial }) => sum + (trial ? 2 + trial.links.length : 1), 0);
  const isShort = lengthOf(reasons) <= MAX_TOLD;
  function summed(some: readonly Reason[], id: "zip.groundwork" | "zip.knockOn"): Message[] {
    if (isShort || lengthOf(some) <= 1) return some.map((reason) => reason.message);
    return [message(id, { cells: cellsOf(clues, [...new Set(some.flatMap(({ places }) => places))]) })];
  }
  const at = reasons.indexOf(crux);
  const after = reasons.slice(at + 1);
  return [
    ...summed(reasons.slice(0, at), "zip.groundwork"),
    crux.message,
    ...summed(after.slice(0, -1), "zip.knockOn"),
    ...after.slice(-1).map((last) => last.message),
  ];
}

/** What is known by the crux, and what it supposes. Where it supposes nothing, all that the reasons decide. */
function drawing(clues: Clues, lead: string, reasons: readonly Reason[], crux: Reason): Trial {
  const known = reasons
    .slice(0, crux.trial ? reasons.indexOf(crux) : undefined)
    .flatMap(({ notes }) => notes);
  const [first = { cells: [], move: "" }, ...rest] = crux.trial?.links ?? [];
  return {
    links: [{ ...first, move: withNotes(clues, lead, known) + first.move }, ...rest],
    broken: crux.trial?.broken ?? [],
  };
}

/** Cells that are plainly short of exits, one after another, are shown together. */
function framesOf(reasons: readonly Reason[]): Frame[] {
  const all: Frame[] = [];
  for (const [at, { effort, frames }] of reasons.entries()) {
    const [last, next] = [all.at(-1), frames[0]];
    if (effort > 0 || reasons[at - 1]?.effort !== 0 || !last || !next) all.push(...frames);
    else {
      const cells = [...last.cells, ...next.cells];
      all[all.length - 1] = { message: frameMessage("all forced"), cells, move: `${last.move}${next.move}` };
    }
  }
  return all;
}

/** `solution` is what a guess follows, if it comes to that. */
export function nextStep(
  clues: Clues,
  path: readonly Place[],
  solution: readonly Place[] | undefined,
): Hint | undefined {
  const lead = alongCorridor(clues, path);
  const position = new Position(clues, lead);
  const reasons = reasonsToMoveOn(position, solution);
  const whole = alongCorridor(clues, position.stretchFrom(clues.start));
  if (whole.length <= path.length) return undefined;

  const moveAlong = (places: readonly Place[]) => moveFromStart(routeAlong(clues, places));
  const endOf = (places: readonly Place[]) => cellOf(clues, places.at(-1) ?? clues.start);
  const leadIn =
    lead.length > path.length ? [message("zip.onlyWay", { from: endOf(path), to: endOf(lead) })] : [];
  const common = {
    cells: cellsOf(clues, whole.slice(path.length)),
    move: moveAlong(whole),
    basis: moveAlong(path),
    corrects: false,
  };
  const crux = reasons.reduce<Reason | undefined>(
    (hardest, reason) => (hardest && hardest.effort > reason.effort ? hardest : reason),
    undefined,
  );
  const block = blockAround(clues, crux ? cellOf(clues, crux.places[0] ?? clues.start) : endOf(path));
  const technique = crux?.technique ?? "two exits";
  const nudge = {
    message: message("zip.nudge", {
      technique,
      from: block[0] ?? endOf(path),
      to: block.at(-1) ?? endOf(path),
    }),
    cells: block,
  };
  if (!crux) return { ...common, technique, nudge, message: sentences(...leadIn), evidence: [], effort: 0 };

  const [side = "E"] = routeAlong(clues, whole.slice(lead.length - 1));
  const onward = message("zip.goOn", { from: endOf(lead), side, to: endOf(whole) });
  const evidence = [...new Set(reasons.flatMap(({ places }) => places))].filter(
    (place) => !whole.includes(place),
  );
  return {
    ...common,
    technique,
    nudge,
    message: sentences(...leadIn, ...told(clues, reasons, crux), onward),
    evidence: cellsOf(clues, evidence),
    effort: crux.effort,
    trial: drawing(clues, moveAlong(lead), reasons, crux),
    ...((crux.trial || reasons.length > 1) && {
      frames: [
        ...leadIn.map(() => ({
          message: frameMessage("only way"),
          cells: cellsOf(clues, lead.slice(path.length)),
          move: moveAlong(lead),
        })),
        ...framesOf(reasons),
        { message: frameMessage("go on"), cells: common.cells },
      ],
    }),
  };
}
