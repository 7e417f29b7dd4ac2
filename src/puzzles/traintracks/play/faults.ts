// The rules that marks break, as anyone could see without solving the puzzle.
import type { Fault } from "../../core/verdict.ts";
import { counted } from "../../core/words.ts";
import { type Clues, exitsAt, sum, type Track } from "../clues.ts";
import { breachFault, faultAt, noRoom, overrun } from "../explain/contradiction.ts";
import { ride } from "../route.ts";
import { EACH_SIDE, eachOf, firstSide, has, isPiece, opposite, type Sides } from "../sides.ts";
import { deduce } from "../solver/deduce.ts";
import { isTrackAt, type Marks, markAt, positionOf, trackIn } from "./marks.ts";

export function countFaults(clues: Clues, marks: Marks): Fault[] {
  return clues.counts.flatMap((count, line) => {
    const track = trackIn(clues, marks, line);
    if (track.length > count) return faultAt(clues, "too many", overrun(clues, line), track);
    const cells = clues.layout.cellsOf(line);
    const empties = cells.filter((cell) => markAt(marks, cell).state === "empty");
    return cells.length - empties.length < count
      ? faultAt(clues, "too few", noRoom(clues, line), empties)
      : [];
  });
}

/** Whether a rail could leave a cell by that side, going by the mark beyond it. */
function isWayOut(clues: Clues, marks: Marks, cell: number, side: Sides): boolean {
  if (has(clues.layout.border(cell), side)) return has(exitsAt(clues, cell), side);
  const { state, rails } = markAt(marks, clues.layout.next(cell, side));
  return state !== "empty" && (!isPiece(rails) || has(rails, opposite(side)));
}

export function railFaults(clues: Clues, marks: Marks): Fault[] {
  const { layout } = clues;
  return marks.flatMap(({ state, rails }, cell) => {
    if (state !== "track") return [];
    const name = layout.name(cell);
    const missed = clues.ends.findIndex(
      (end) => end.cell === cell && isPiece(rails) && !has(rails, end.side),
    );
    if (missed >= 0)
      return faultAt(clues, "end", `the piece at ${name} does not lead out to ${"AB"[missed]}`, [cell]);
    const [stray] = eachOf(rails).filter((side) => !isWayOut(clues, marks, cell, side));
    if (stray && has(layout.border(cell), stray)) {
      return faultAt(clues, "off board", `the track runs off the board at ${name}`, [cell]);
    }
    if (stray) {
      const other = layout.next(cell, stray);
      const why = isTrackAt(marks, other) ? "whose piece does not meet it" : "which is empty";
      return faultAt(clues, "dead end", `the piece at ${name} points into ${layout.name(other)}, ${why}`, [
        cell,
        other,
      ]);
    }
    const ways = EACH_SIDE.filter((side) => isWayOut(clues, marks, cell, side));
    return ways.length < 2
      ? faultAt(clues, "dead end", `the track comes to a dead end at ${name}`, [cell])
      : [];
  });
}

/** Loops, and a track that gets from A to B too soon. */
export function shapeFaults(clues: Clues, track: Track): Fault[] {
  const { layout, counts, ends } = clues;
  const faults: Fault[] = [];
  const seen = new Set<number>();
  track.forEach((piece, cell) => {
    if (!isPiece(piece) || seen.has(cell)) return;
    const { cells, ending } = ride(layout, track, { cell, side: firstSide(piece) });
    for (const passed of cells) seen.add(passed);
    if (ending === "loop")
      faults.push(faultAt(clues, "loop", `the track through ${layout.name(cell)} is a closed loop`, cells));
  });
  const { cells, ending } = ride(layout, track, ends[0]);
  const unused = Math.ceil(sum(counts) / 2) - cells.length;
  if (ending === "edge" && cells.at(-1) === ends[1].cell && unused > 0) {
    faults.push(
      faultAt(clues, "early finish", `A joins B with ${counted(unused, "piece")} left over`, cells),
    );
  }
  return faults;
}

/** For marks that meet every count and still make no track. */
export function unjoinable(clues: Clues, marks: Marks): Fault {
  const position = positionOf(clues, marks);
  deduce(position, "hard");
  const cells = clues.layout.cells.filter((cell) => isTrackAt(marks, cell));
  const { text, ...fault } =
    breachFault(position) ?? faultAt(clues, "unjoinable", "some would be left out", cells);
  return { ...fault, text: `The counts are met, but the cells do not join into one track. ${text}` };
}
