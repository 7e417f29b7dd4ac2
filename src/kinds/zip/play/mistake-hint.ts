// The hint for a path that has gone astray: the wrong turn, what comes of it, and the way back.

import { message, sentences } from "../../../messages/message.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import { nearestRefutations } from "../../../puzzles/reasoning/refute.ts";
import { moveFromStart } from "../../walking/trail.ts";
import { cellOf, cellsOf, type Place } from "../../walking/walls.ts";
import type { Clues } from "../format/clues.ts";
import { consequences, frameMessage } from "../solver/explain.ts";
import { logicOf } from "../solver/logic.ts";
import { Position } from "../solver/position.ts";
import { faultOn } from "./check.ts";
import { routeAlong } from "./moves.ts";
import { nextStep } from "./next-step-hint.ts";

/** A nudge lights this many steps of the path. */
const NUDGE_STRETCH = 6;
/** The most forced cells to follow from the player's path to a broken rule. */
const MAX_LINKS = 4;

/** Why a path cannot be finished, if that can be said shortly. */
function whyHopeless(clues: Clues, path: readonly Place[]) {
  const fault = faultOn(clues, path);
  if (fault) return { said: [fault.message], trial: { links: [], broken: fault.cells }, frames: [] };
  const position = new Position(clues, path);
  const [refutation] = nearestRefutations(logicOf(position), MAX_LINKS);
  return refutation && refutation.chain.length <= MAX_LINKS ? consequences(position, refutation) : undefined;
}

/** `kept` is the number of cells before the first wrong one. It argues from as little of the path as it can. */
export function wrongTurn(
  clues: Clues,
  path: readonly Place[],
  kept: number,
  solution?: readonly Place[],
): Hint {
  let length = kept + 1;
  let why = whyHopeless(clues, path.slice(0, length));
  while (!why && length < path.length) why = whyHopeless(clues, path.slice(0, ++length));

  const cellAtStep = (step: number) => cellOf(clues, path[step] ?? clues.start);
  const route = routeAlong(clues, path);
  const cell = cellAtStep(kept - 1);
  const position = moveFromStart(route.slice(0, kept - 1));
  const arguedFrom = moveFromStart(route.slice(0, length - 1));
  const verdict = sentences(
    message("zip.wrongTurn", { cell, side: route[kept - 1] ?? "E" }),
    ...(why && length > kept + 1 ? [message("zip.showsAt", { cell: cellAtStep(length - 1) })] : []),
    ...(why?.said ?? [message("zip.noWayOn")]),
    message("zip.goBack", { cell }),
  );
  // Counted off from the start, so that the turn's place in the stretch cannot be guessed.
  const first = Math.max(0, Math.min(kept - 1 - ((kept - 1) % NUDGE_STRETCH), route.length - NUDGE_STRETCH));
  const stretch = cellsOf(clues, path.slice(first, first + NUDGE_STRETCH + 1));
  // The argument is drawn on the path as it was then.
  const links = why?.trial.links ?? [];
  const trial = why && {
    broken: why.trial.broken,
    links:
      links.length > 0
        ? links.map((link, at) => (at === 0 ? { ...link, move: arguedFrom + link.move } : link))
        : [{ cells: [], move: arguedFrom }],
  };
  // Where the wrong way fails only at length, the reason for the right one is the better lesson.
  const next = why ? undefined : nextStep(clues, path.slice(0, kept), solution);
  return {
    technique: "wrong turn",
    message: verdict,
    cells: [cell],
    evidence: [cellAtStep(kept)],
    move: position,
    effort: 1,
    ...(trial && { trial }),
    ...(why &&
      links.length > 0 && {
        frames: [
          {
            message: frameMessage("wrong turn"),
            cells: [cell],
            evidence: [cellAtStep(kept)],
            move: arguedFrom,
          },
          ...why.frames,
        ],
      }),
    corrects: true,
    goesBack: true,
    wayBack: { position, message: verdict, ...(next && { next }) },
    basis: moveFromStart(route.slice(0, kept)),
    nudge: {
      message: message("zip.nudgeWrongTurn", { from: cellAtStep(first), to: stretch.at(-1) ?? cell }),
      cells: stretch,
    },
  };
}
