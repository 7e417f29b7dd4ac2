import { encodeRoute } from "../../../puzzles/core/moves.ts";
import { solvedVerdict } from "../../../puzzles/core/solve.ts";
import type { Solution, Verdict } from "../../../puzzles/core/verdict.ts";
import type { Side } from "../../../shared/grid.ts";
import { moveFromStart, placesAlong } from "../../walking/trail.ts";
import { cellsOf } from "../../walking/walls.ts";
import type { Maze } from "../format/clues.ts";
import { deduce, explain, explainNoWay } from "./explain.ts";
import { detourOf, levelOf } from "./levels.ts";
import { shortestPaths } from "./paths.ts";

/** One pass over the cells settles any maze, so there is no guessing and no budget. */
export function solve(maze: Maze): Verdict {
  const paths = shortestPaths(maze);
  if (!paths.reaches(maze.start))
    return { status: "none", steps: [], contradiction: explainNoWay(maze, paths) };
  const legs = paths.legs();
  const route = legs.flatMap(({ sides }) => sides);
  return solvedVerdict("solved", solutionOf(maze, route), levelOf(maze.walls.size, detourOf(maze)), () =>
    deduce(maze, legs).map((deduction) => explain(maze, deduction)),
  );
}

export function solutionOf(maze: Maze, route: readonly Side[]): Solution {
  const cells = cellsOf(maze, [maze.start, ...placesAlong(maze, maze.start, route)]);
  const path = cells.map(({ x, y }) => [x, y] as const);
  return { move: moveFromStart(route), answer: encodeRoute(route), written: { path } };
}
