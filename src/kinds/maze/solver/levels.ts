// A maze's level is how much of it is entered by someone who always tries the turning nearest the goal first.

import { DAILY_LEVELS, type DailyLevel } from "../../../puzzles/core/kind.ts";
import type { Size } from "../../../shared/grid.ts";
import { cellOf, type Place } from "../../walking/walls.ts";
import type { Maze } from "../format/clues.ts";

/** `minDetour` is on the scale of `detourOf`. */
export const GRADES: Readonly<Record<DailyLevel, { readonly minSide: number; readonly minDetour: number }>> =
  {
    easy: { minSide: 2, minDetour: 0 },
    medium: { minSide: 5, minDetour: 0.3 },
    hard: { minSide: 6, minDetour: 0.7 },
  };

export const levelsWithRoom = ({ width, height }: Size): DailyLevel[] =>
  DAILY_LEVELS.filter((level) => Math.min(width, height) >= GRADES[level].minSide);

export const levelOf = (size: Size, detour: number): DailyLevel =>
  levelsWithRoom(size).findLast((level) => detour >= GRADES[level].minDetour) ?? "easy";

/** The share of the cells beyond a beeline that such a solver enters: 0 if none, and 1 if all. */
export function detourOf(maze: Maze): number {
  const beeline = 1 + stepsToGoal(maze, maze.start);
  return (cellsEntered(maze) - beeline) / Math.max(1, maze.walls.cellCount - beeline);
}

/** As if there were no walls. */
export function stepsToGoal(maze: Maze, place: Place): number {
  const [from, to] = [cellOf(maze, place), cellOf(maze, maze.goal)];
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

/** As the crow flies. */
export function distanceToGoal(maze: Maze, place: Place): number {
  const [from, to] = [cellOf(maze, place), cellOf(maze, maze.goal)];
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** A depth-first search, which backs out of a turning only once it has seen all of it. */
function cellsEntered(maze: Maze): number {
  const { walls, start, goal } = maze;
  const entered = new Uint8Array(walls.cellCount);
  const waiting = [start];
  let count = 0;
  for (let place = waiting.pop(); place !== undefined; place = waiting.pop()) {
    if (entered[place]) continue;
    entered[place] = 1;
    count++;
    if (place === goal) break;
    const from = place;
    const onward = walls
      .exits(from)
      .map((side) => walls.beyond(from, side))
      .filter((next) => !entered[next]);
    waiting.push(...onward.sort((a, b) => distanceToGoal(maze, b) - distanceToGoal(maze, a)));
  }
  return count;
}
