// Train Tracks: a drag from cell to cell lays or lifts rails, and a tap marks a cell as track or empty.

import type { Move } from "../../../puzzles/core/moves.ts";
import {
  type Cell,
  indexOf,
  isInside,
  neighbour,
  OPPOSITE,
  type Side,
  sameCell,
} from "../../../shared/grid.ts";
import { CLEARING_KEYS, cellUnder, type Draft, type Gestures, sideTowards } from "../../../touch/gestures.ts";
import type { TracksScene, TracksSceneCell } from "../play/board.ts";
import { joinMoves, markMove } from "../play/moves.ts";

type Mark = TracksSceneCell["mark"];

const CYCLE: readonly Mark[] = ["blank", "track", "empty"];
const MARK_OF_KEY = new Map<string, Mark>([
  ["t", "track"],
  ["#", "track"],
  ["x", "empty"],
  ...CLEARING_KEYS.map((key) => [key, "blank"] as const),
]);
/** A finger must get this far from a cell's middle to leave it, so that running along an edge lays no stray rail. */
const LEAVING_DISTANCE = 0.65;
/** And this far from where it landed, so that a tap which rolls over an edge is still a tap. */
const STARTING_DISTANCE = 0.45;

const at = ({ cells, size }: TracksScene, cell: Cell) =>
  isInside(size, cell) ? cells[indexOf(size, cell)] : undefined;

/** Takes away the other half of each of those rails. */
const unhookNeighbours = (scene: TracksScene, cell: Cell, sides: readonly Side[]): Move[] =>
  sides.flatMap((side) => {
    const next = neighbour(cell, side);
    const laid = at(scene, next)?.laid ?? [];
    return laid.includes(OPPOSITE[side])
      ? markMove(
          next,
          "track",
          laid.filter((each) => each !== OPPOSITE[side]),
        )
      : [];
  });

function setMark(scene: TracksScene, cell: Cell, mark: Mark): Move[] {
  const held = at(scene, cell);
  return held && !held.given ? [markMove(cell, mark), ...unhookNeighbours(scene, cell, held.laid)] : [];
}

/** A cell holds two rails, so a third replaces one: never the one that the finger came in by. */
function addRail(scene: TracksScene, cell: Cell, side: Side, cameBy?: Side): Move[] | undefined {
  const held = at(scene, cell);
  if (!held || held.given) return held?.rails.includes(side) ? [] : undefined;
  const others = held.laid.filter((each) => each !== side);
  const kept = cameBy && others.includes(cameBy) ? [cameBy] : others.slice(0, 1);
  const dropped = others.filter((each) => !kept.includes(each));
  return [markMove(cell, "track", [...kept, side]), ...unhookNeighbours(scene, cell, dropped)];
}

/** None if a given piece is in the way. */
function lay(scene: TracksScene, from: Cell, side: Side, cameBy?: Side): Move[] | undefined {
  const [leaving, entering] = [
    addRail(scene, from, side, cameBy),
    addRail(scene, neighbour(from, side), OPPOSITE[side]),
  ];
  return leaving && entering && [...leaving, ...entering];
}

function removeRail(scene: TracksScene, cell: Cell, side: Side): Move[] {
  const held = at(scene, cell);
  if (!held?.laid.includes(side)) return [];
  const laid = held.laid.filter((each) => each !== side);
  return [markMove(cell, laid.length > 0 ? "track" : "blank", laid)];
}

const lift = (scene: TracksScene, from: Cell, side: Side): Move[] => [
  ...removeRail(scene, from, side),
  ...removeRail(scene, neighbour(from, side), OPPOSITE[side]),
];

/** What a drag across this edge sets out to do. Between two givens, it cannot tell yet. */
function purposeAt(scene: TracksScene, from: Cell, side: Side): "lay" | "lift" | "cross" | undefined {
  const [here, there] = [at(scene, from), at(scene, neighbour(from, side))];
  if (here?.mark === "empty") return "cross";
  if (here?.given && there?.given) return undefined;
  // Only back from a loose end. From anywhere else, a finger is following the track in order to carry it on.
  const isStation = scene.ends.some(({ cell }) => sameCell(cell, from));
  return !isStation && here?.laid.length === 1 && here.laid.includes(side) ? "lift" : "lay";
}

/** Steps from cell to cell. The first edge decides whether it lays, lifts or crosses out, and going back undoes. */
function stroke(draft: Draft<TracksScene>, start: Cell) {
  const steps: { from: Cell; side: Side; moved: boolean }[] = [];
  let purpose: ReturnType<typeof purposeAt>;
  let cell = start;

  function movesFor(side: Side, cameBy?: Side): Move[] | undefined {
    const scene = draft.scene();
    const next = neighbour(cell, side);
    purpose ??= purposeAt(scene, cell, side);
    if (purpose === "lift") return lift(scene, cell, side);
    if (purpose === "cross") return at(scene, next)?.mark === "blank" ? setMark(scene, next, "empty") : [];
    return lay(scene, cell, side, cameBy);
  }

  /** Whether it could. */
  function step(side: Side): boolean {
    const last = steps.at(-1);
    if (last && side === OPPOSITE[last.side]) {
      if (steps.pop()?.moved) draft.pop();
      cell = last.from;
      return true;
    }
    const moves = at(draft.scene(), neighbour(cell, side)) && movesFor(side, last && OPPOSITE[last.side]);
    if (!moves) return false;
    if (moves.length > 0) draft.push(joinMoves(moves));
    steps.push({ from: cell, side, moved: moves.length > 0 });
    cell = neighbour(cell, side);
    return true;
  }

  return { step, cell: () => cell };
}

export function gestures(draft: Draft<TracksScene>): Gestures {
  function mark(cell: Cell, wanted: Mark | undefined): void {
    const moves = wanted ? setMark(draft.scene(), cell, wanted) : [];
    if (moves.length > 0) draft.push(joinMoves(moves));
  }

  return {
    tap(cell, backwards) {
      const place = CYCLE.indexOf(at(draft.scene(), cell)?.mark ?? "blank");
      mark(cell, CYCLE[(place + (backwards ? 2 : 1)) % CYCLE.length]);
    },
    drag(from) {
      const { size } = draft.scene();
      const within = (value: number, count: number) => Math.max(0, Math.min(count - 0.5, value));
      const onBoard = ({ x, y }: Cell) => ({ x: within(x, size.width), y: within(y, size.height) });
      const { step, cell } = stroke(draft, cellUnder(onBoard(from)));
      let hasStarted = false;
      return (point, travelled) => {
        hasStarted ||= Math.hypot(travelled.x, travelled.y) >= STARTING_DISTANCE;
        if (!hasStarted) return;
        const to = onBoard(point);
        while (!sameCell(cell(), cellUnder(to))) {
          const middle = { x: cell().x + 0.5, y: cell().y + 0.5 };
          if (Math.max(Math.abs(to.x - middle.x), Math.abs(to.y - middle.y)) < LEAVING_DISTANCE) return;
          if (!step(sideTowards(middle, to))) return;
        }
      };
    },
    arrow(cell, side, shift) {
      if (shift) stroke(draft, cell).step(side);
      return undefined;
    },
    key: (cell, key) => mark(cell, MARK_OF_KEY.get(key)),
  };
}
