// Opens the wrong turnings off the way. Which of them tempt, and how far those run, is what makes a level.

import type { Random } from "../../../../puzzles/core/random.ts";
import type { Side, Size } from "../../../../shared/grid.ts";
import type { Trail } from "../../../walking/trail.ts";
import type { Place } from "../../../walking/walls.ts";
import { cornerToCorner } from "../../format/clues.ts";
import { distanceToGoal, stepsToGoal } from "../levels.ts";
import type { MazeBuilder, Passage } from "./carvers.ts";
import type { Recipe } from "./recipes.ts";

/** How often a decoy takes the step that brings it nearest the goal, rather than any. */
const DECOY_BIAS = 0.4;
/** In a small maze, a decoy is cut down to this share of the cells. */
const MAX_DECOY_SHARE = 0.2;
/** In a narrow maze, it is cut down to this many times the shorter side. */
const MAX_DECOY_SPANS = 4;
/** Past this width plus height, ordinary turnings deepen quickly, and a decoy must grow faster to outrun them. */
const USUAL_SPAN = 30;
const MAX_DECOYS_TRIED = 3;

/** A wall beside the way, where a turning could open. */
export interface Door {
  readonly fork: Place;
  readonly side: Side;
  /** Above 0 if it looks better than the way on: 2 where it heads for the goal and the way heads off. */
  readonly lure: number;
}

/** The most tempting first, and otherwise in random order. */
export function doorsOff(builder: MazeBuilder, way: Trail, random: Random): Door[] {
  const { walls } = builder;
  const maze = cornerToCorner(walls);
  const backwards = { walls, start: maze.goal, goal: maze.start };
  const doors: Door[] = [];
  for (const [index, fork] of way.places.slice(0, -1).entries()) {
    const [earlier = fork, onward = fork] = [way.places[index - 1], way.places[index + 1]];
    for (const side of walls.innerSides(fork)) {
      const behind = walls.beyond(fork, side);
      if (!builder.isUntouched(behind)) continue;
      const lure =
        stepsToGoal(maze, onward) - stepsToGoal(maze, behind) ||
        Math.sign(distanceToGoal(maze, onward) - distanceToGoal(maze, behind));
      // Among equals, one that also tempts whoever works back from the goal.
      const luresBack = lure > 0 && distanceToGoal(backwards, behind) < distanceToGoal(backwards, earlier);
      doors.push({ fork, side, lure: luresBack ? lure + 0.5 : lure });
    }
  }
  return random.shuffle(doors).sort((a, b) => b.lure - a.lure);
}

/** Gives the passages that a carver is to grow, or none if there was no room for the decoy. */
export function openTurnings(
  builder: MazeBuilder,
  doors: readonly Door[],
  recipe: Recipe,
  random: Random,
): Passage[] | undefined {
  const { size } = builder.walls;
  const scaled = (share: number) => Math.round(share * (size.width + size.height));
  const tempting = doors.filter(({ lure }) => lure > 0);
  const plain = doors.filter(({ lure }) => lure < 0).reverse();

  const passages: Passage[] = [];
  const length = decoyLength(size, recipe);
  for (let longest = 0; longest < length; ) {
    const [decoy] = open(builder, tempting, 1, random);
    if (!decoy || passages.length === MAX_DECOYS_TRIED) return undefined;
    passages.push(decoy);
    longest = lengthen(builder, decoy, length, random);
  }
  passages.push(...open(builder, tempting, scaled(recipe.tempting) - passages.length, random));
  passages.push(...open(builder, plain, scaled(recipe.plain), random));
  for (const place of open(builder, random.shuffle([...doors]), scaled(recipe.stubs), random).flat())
    builder.reserve(place);
  return passages;
}

function decoyLength({ width, height }: Size, { decoy }: Recipe): number {
  const span = width + height;
  const wanted = decoy * span * Math.max(1, Math.sqrt(span / USUAL_SPAN));
  return Math.min(wanted, MAX_DECOY_SHARE * width * height, MAX_DECOY_SPANS * Math.min(width, height));
}

/** Opens the first doors that have room behind them, each two cells deep so that it is a choice. */
function open(builder: MazeBuilder, doors: readonly Door[], count: number, random: Random): Passage[] {
  const passages: Passage[] = [];
  for (const { fork, side } of doors) {
    if (passages.length >= count) break;
    const first = builder.walls.beyond(fork, side);
    const hasRoom = builder.isUntouched(first) && builder.freshSides(first).length > 0;
    if (hasRoom && builder.join(fork, side)) passages.push([first, builder.extend(first, random) ?? first]);
  }
  return passages;
}

/** Digs on towards the goal, backing out of corners. It gives the length reached: 0 if the room ran out. */
function lengthen(builder: MazeBuilder, passage: Passage, length: number, random: Random): number {
  const { walls } = builder;
  const maze = cornerToCorner(walls);
  for (let end = passage.at(-1); end !== undefined && passage.length < length; end = passage.at(-1)) {
    const from = end;
    const distance = (side: Side) => distanceToGoal(maze, walls.beyond(from, side));
    const sides = builder.freshSides(from).sort((a, b) => distance(a) - distance(b));
    const next = builder.extend(from, random, random.chance(DECOY_BIAS) ? sides.slice(0, 1) : sides);
    if (next === undefined) passage.pop();
    else passage.push(next);
  }
  return passage.length;
}

/** Joins up the cells that no turning has reached: to a turning if they can be, and else to the way. */
export function joinStrays(builder: MazeBuilder, doors: readonly Door[]): void {
  const { walls } = builder;
  const joinWhere = (allowed: (place: Place) => boolean) => {
    for (let place = 0; place < walls.cellCount && !builder.isConnected; place++) {
      for (const side of walls.innerSides(place)) {
        if (allowed(place) && allowed(walls.beyond(place, side))) builder.join(place, side);
      }
    }
  };
  joinWhere((place) => !builder.isReserved(place));
  for (const { fork, side } of doors) builder.join(fork, side);
  joinWhere(() => true);
}
