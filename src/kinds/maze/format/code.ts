// The code: a size, then a plan of 2m+1 rows of 2n+1 bits, with cells at the odd rows and columns.
import { type Message, message } from "../../../messages/message.ts";
import type { Options } from "../../../puzzles/core/kind.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import { unwrap } from "../../../puzzles/input/text.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { indexOf, isInside, type Size, sizeName } from "../../../shared/grid.ts";
import { cellOf, type Place, Walls } from "../../walking/walls.ts";
import { checkSize, cornerToCorner, type Maze } from "./clues.ts";

const CODE = /^([1-9]\d{0,3})x([1-9]\d{0,3}):([01]+)$/;
const MAX_POSITION_LENGTH = 120;
const POSITION = /^[([]? *(-?\d+)(?: *[,;] *| +)(-?\d+) *[)\]]?$/;
const WALL = "1".charCodeAt(0);
const SPACE = "0".charCodeAt(0);

const planSize = ({ width, height }: Size): Size => ({ width: 2 * width + 1, height: 2 * height + 1 });
export const planLength = (size: Size): number => planSize(size).width * planSize(size).height;

/** Where a cell lies in the plan. */
const centreOf = ({ width }: Size, place: number): number =>
  (2 * Math.floor(place / width) + 1) * (2 * width + 1) + 2 * (place % width) + 1;

export function encode({ walls }: Maze): string {
  const { size } = walls;
  const { width: stride } = planSize(size);
  const plan = new Uint8Array(planLength(size)).fill(WALL);
  for (let place = 0; place < walls.cellCount; place++) {
    const centre = centreOf(size, place);
    plan[centre] = SPACE;
    if (walls.isOpen(place, "E")) plan[centre + 1] = SPACE;
    if (walls.isOpen(place, "S")) plan[centre + stride] = SPACE;
  }
  return `${sizeName(size)}:${new TextDecoder().decode(plan)}`;
}

/** The ends that are not the usual corners. */
export function optionsOf(maze: Maze): Record<string, string> {
  const usual = cornerToCorner(maze.walls);
  const position = (place: Place) => {
    const { x, y } = cellOf(maze, place);
    return `${x},${y}`;
  };
  return {
    ...(maze.start !== usual.start && { from: position(maze.start) }),
    ...(maze.goal !== usual.goal && { to: position(maze.goal) }),
  };
}

export function decode(code: string, options: Options): Result<Maze> {
  const [, width, height, plan] = CODE.exec(code) ?? [];
  if (!plan) return fail(message("code.notCanonical", { text: excerpt(code) }));
  const maze = decodePlan({ width: Number(width), height: Number(height) }, plan);
  return maze.ok ? withEnds(maze.value, options) : maze;
}

/** Moves the ends to the options `from` and `to`, which a code cannot hold. They are kept as they were typed. */
export function withEnds(maze: Maze, { from, to }: Options): Result<Maze> {
  const { walls } = maze;
  const { size } = walls;
  function placeAt(text: string): Result<Place> {
    const [, x, y] = (text.length <= MAX_POSITION_LENGTH && POSITION.exec(unwrap(text))) || [];
    if (!x) return fail(message("maze.notAPosition", { text: excerpt(text), size }));
    const cell = { x: Number(x), y: Number(y) };
    return isInside(size, cell)
      ? ok(indexOf(size, cell))
      : fail(message("maze.positionOutside", { text: excerpt(text), size }));
  }
  const start = from === undefined ? ok(maze.start) : placeAt(from);
  if (!start.ok) return start;
  const goal = to === undefined ? ok(maze.goal) : placeAt(to);
  return goal.ok ? ok({ walls, start: start.value, goal: goal.value }) : goal;
}

export function decodePlan(size: Size, plan: string): Result<Maze> {
  const badSize = checkSize(size);
  if (badSize) return badSize;
  const expected = planLength(size);
  if (plan.length !== expected)
    return fail(message("maze.wrongLength", { size, expected, length: plan.length }));
  const flaw = flawIn(size, plan);
  if (flaw) {
    const turned = { width: size.height, height: size.width };
    return fail(flawIn(turned, plan) ? flaw : message("maze.sizeSwapped", { size: turned }));
  }

  const walls = new Walls(size);
  const { width: stride } = planSize(size);
  for (let place = 0; place < walls.cellCount; place++) {
    const centre = centreOf(size, place);
    if (plan[centre + 1] === "0") walls.open(place, "E");
    if (plan[centre + stride] === "0") walls.open(place, "S");
  }
  return ok(cornerToCorner(walls));
}

function flawIn(size: Size, plan: string): Message | undefined {
  const { width, height } = planSize(size);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isWall = plan[y * width + x] === "1";
      const onBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      if (onBorder && !isWall) return message("maze.gapInBorder", { x, y });
      if (x % 2 === 0 && y % 2 === 0 && !isWall) return message("maze.missingPost", { x, y });
      if (x % 2 === 1 && y % 2 === 1 && isWall) return message("maze.solidCell", { x, y });
    }
  }
  return undefined;
}
