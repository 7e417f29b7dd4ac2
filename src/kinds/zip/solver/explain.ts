// Puts deductions into words, each on the position as it stands before it is made.

import { type ArgsOf, type Message, message, sentences } from "../../../messages/message.ts";
import { encodeRoute } from "../../../puzzles/core/moves.ts";
import { type Frame, type Step, type Trial, tried } from "../../../puzzles/core/verdict.ts";
import { type Refutation, tentatively } from "../../../puzzles/reasoning/logic.ts";
import { cellOf, cellsOf, type Place } from "../../walking/walls.ts";
import { numberAt } from "../format/clues.ts";
import { type Note, routeAlong, withNotes } from "../play/moves.ts";
import type { Closed } from "../words/en.ts";
import {
  type Claim,
  type Deduction,
  denial,
  logicOf,
  TECHNIQUES,
  techniqueOf,
  type ZipTechnique,
} from "./logic.ts";
import type { Position } from "./position.ts";
import type { Violation } from "./violations.ts";

const EFFORT = { easy: 1, medium: 2, hard: 3 };

export interface Reason {
  readonly technique: ZipTechnique | "guess";
  readonly message: Message;
  /** The cells that it is about. */
  readonly places: readonly Place[];
  readonly evidence: readonly Place[];
  /** What it decides. */
  readonly notes: readonly Note[];
  readonly effort: number;
  readonly trial?: Trial;
  readonly frames: readonly Frame[];
}

export const frameMessage = (says: ArgsOf<"zip.frame">["says"]): Message => message("zip.frame", { says });

const noteOf = ({ link, isLaid }: Claim): Note => ({ link, sign: isLaid ? "-" : "x" });
const asTried = (note: Note): Note => (note.sign === "-" ? { ...note, sign: "~" } : note);

/** The exits that a cell lacks for a reason that cannot be seen at a glance, and the cells that show why. */
function closedExits(position: Position, place: Place): { closed: Closed[]; evidence: Place[] } {
  const { clues } = position;
  const others = clues.walls.exits(place).map((side) => clues.walls.beyond(place, side));
  const own = position.stretchFrom(place);
  const objected = others.flatMap((other) => {
    const why = position.need(other) > 0 && own[1] !== other && position.objection(place, other);
    return why ? { other, why } : [];
  });
  const closed = new Map<string, Closed>();
  for (const { other, why } of objected) {
    const numbers =
      why === "number order"
        ? [place, other].map((end) => position.nearestNumber(end)).sort((a, b) => a - b)
        : [];
    const key = `${why} ${numbers}`;
    closed.set(key, { why, numbers, cells: [...(closed.get(key)?.cells ?? []), cellOf(clues, other)] });
  }
  const numberedNear = (end: Place) => clues.numbers[position.nearestNumber(end) - 1] ?? end;
  const evidence = objected.flatMap(({ other, why }) =>
    why === "number order"
      ? [other, numberedNear(place), numberedNear(other)]
      : [...own, ...position.stretchFrom(other)],
  );
  return { closed: [...closed.values()], evidence };
}

function forcedReason(position: Position, place: Place): Reason {
  const { clues } = position;
  const exits = position.exits(place);
  const { closed, evidence } = closedExits(position, place);
  const technique = closed[0]?.why ?? "two exits";
  const notes = exits.map((exit): Note => ({ link: [place, exit], sign: "-" }));
  const frame = {
    message: frameMessage(technique),
    cells: cellsOf(clues, [place]),
    evidence: cellsOf(clues, evidence),
    move: withNotes(clues, "", notes),
  };
  return {
    technique,
    message: message("zip.forced", { cell: cellOf(clues, place), exits: cellsOf(clues, exits), closed }),
    places: [place],
    evidence: [...exits, ...evidence],
    notes,
    frames: [frame],
    effort: closed.length > 0 ? EFFORT.easy : 0,
  };
}

export function violationMessage(position: Position, { type, cells: places }: Violation): Message {
  const { clues } = position;
  const [first = clues.start] = places;
  const numbers = places.map((place) => numberAt(clues, place));
  switch (type) {
    case "stranded":
      return message("zip.stranded", {
        cell: cellOf(clues, first),
        closed: closedExits(position, first).closed,
      });
    case "sealed":
      return message("zip.sealed", {
        cells: cellsOf(
          clues,
          places.toSorted((a, b) => a - b),
        ),
      });
    case "parted":
      return message("zip.parted", { number: numberAt(clues, first) });
    case "crossing":
      return message("zip.crossing", { numbers });
  }
}

/** What follows from the position, in words and as marks to try. It leaves the position at the broken rule. */
export function consequences(
  position: Position,
  { chain, end }: Refutation<Deduction, Violation>,
): { said: Message[]; trial: Trial; frames: Frame[] } {
  const { clues } = position;
  const reasons = chain.map((link) => makeAndExplain(position, link));
  const links = reasons.map(({ places, notes }) => ({
    cells: cellsOf(clues, places),
    move: withNotes(clues, "", notes.map(asTried)),
  }));
  const [why, broken] = [violationMessage(position, end), cellsOf(clues, end.cells)];
  // The other two speak of numbers, and name no cell as it is.
  const shortWhy = end.type === "stranded" || end.type === "sealed" ? frameMessage(end.type) : why;
  return {
    said: [...reasons.map((reason) => reason.message), why],
    trial: { links, broken },
    frames: tried([
      ...reasons.flatMap(({ frames }, at) => frames.map((frame) => ({ ...frame, ...links[at] }))),
      { message: shortWhy, cells: [], broken },
    ]),
  };
}

function reasonFor(position: Position, deduction: Deduction): Reason {
  if ("forced" in deduction) return forcedReason(position, deduction.forced);
  const { clues } = position;
  const claim = "guessed" in deduction ? deduction.guessed : denial(deduction.refuted);
  const link = { one: cellOf(clues, claim.link[0]), other: cellOf(clues, claim.link[1]) };
  const about = { places: claim.link, evidence: [], notes: [noteOf(claim)] };
  const made = { cells: cellsOf(clues, claim.link), move: withNotes(clues, "", about.notes) };
  if ("guessed" in deduction) {
    const said = message("zip.guess", link);
    const frames = [{ ...made, message: frameMessage("guess") }];
    return { ...about, technique: "guess", message: said, effort: EFFORT.hard + 1, frames };
  }

  const { refuted, refutation } = deduction;
  const { said, trial, frames } = tentatively(position, () => {
    logicOf(position).assume(refuted);
    return consequences(position, refutation);
  });
  const technique = techniqueOf(refuted, refutation);
  const supposed = { cells: [link.other], move: withNotes(clues, "", [asTried(noteOf(refuted))]) };
  return {
    ...about,
    technique,
    message: sentences(
      message("zip.suppose", { ...link, isLaid: refuted.isLaid }),
      ...said,
      message("zip.conclude", { ...link, isLaid: claim.isLaid }),
    ),
    effort: EFFORT[TECHNIQUES[technique]] + refutation.chain.length,
    trial: { ...trial, links: [supposed, ...trial.links] },
    frames: [
      {
        ...made,
        move: supposed.move,
        message: frameMessage(refuted.isLaid ? "suppose" : "suppose not"),
        isTried: true,
      },
      ...frames,
      { ...made, message: frameMessage(claim.isLaid ? "conclude" : "conclude not") },
    ],
  };
}

export function makeAndExplain(position: Position, deduction: Deduction): Reason {
  const reason = reasonFor(position, deduction);
  logicOf(position).apply(deduction);
  return reason;
}

/** One step for all the cells that are plainly short of exits, or else one for the first that is forced at all. */
function nextForced(position: Position): Reason | undefined {
  const forced = position.forcedCells();
  const isPlain = (place: Place) =>
    position.isForced(place) && closedExits(position, place).closed.length === 0;
  const plain = forced
    .filter(isPlain)
    .flatMap((place) => (isPlain(place) ? makeAndExplain(position, { forced: place }) : []));
  const [first, second] = plain;
  if (!first) return forced[0] === undefined ? undefined : makeAndExplain(position, { forced: forced[0] });
  if (!second) return first;
  const places = plain.flatMap((reason) => reason.places);
  const said = message("zip.allForced", { cells: cellsOf(position.clues, places) });
  return { ...first, message: said, places, evidence: [], notes: plain.flatMap(({ notes }) => notes) };
}

/** The steps from a position: whatever is forced, then the first of these deductions, and so on. It makes them all. */
export function explain(position: Position, turningPoints: readonly Deduction[]): Step[] {
  const { clues } = position;
  const steps: Step[] = [];
  let drawn = 1;
  function add({ places, evidence, notes, frames, ...reason }: Reason): void {
    const path = position.stretchFrom(clues.start);
    const route = encodeRoute(routeAlong(clues, path.slice(drawn - 1)));
    drawn = path.length;
    steps.push({
      ...reason,
      ...(reason.trial && { frames }),
      cells: cellsOf(clues, places),
      evidence: cellsOf(
        clues,
        [...new Set(evidence)].filter((place) => !places.includes(place)),
      ),
      move: withNotes(clues, route, notes),
    });
  }
  for (const deduction of [...turningPoints, undefined]) {
    for (let reason = nextForced(position); reason; reason = nextForced(position)) add(reason);
    if (deduction) add(makeAndExplain(position, deduction));
  }
  return steps;
}
