// Left to itself, each carver makes a maze as hard as its texture dictates. So the way is laid first, with the
// turnings off it that the level asks for, and a carver grows those into the rest.
import { message } from "../../../messages/message.ts";
import type { Level } from "../../../puzzles/core/kind.ts";
import type { Random } from "../../../puzzles/core/random.ts";
import type { Solution } from "../../../puzzles/core/verdict.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Size } from "../../../shared/grid.ts";
import type { Trail } from "../../walking/trail.ts";
import { cornerToCorner, MAX_SIDE, type Maze } from "../format/clues.ts";
import { MazeBuilder } from "./generator/carvers.ts";
import { RECIPES, type Recipe, tilted } from "./generator/recipes.ts";
import { TEXTURES, type Texture } from "./generator/textures.ts";
import { doorsOff, joinStrays, openTurnings } from "./generator/turnings.ts";
import { chooseWay, layWay } from "./generator/way.ts";
import { detourOf, GRADES, levelOf, levelsWithRoom } from "./levels.ts";
import { solutionOf } from "./solve.ts";

const MAX_ATTEMPTS = 2000;
/** Once attempts have cost this many cells, any maze of the right level will do. */
const MAX_CELLS_BEING_CHOOSY = 30_000;

export function levelsAt(size: Size): Result<readonly Level[]> {
  const levels = levelsWithRoom(size);
  if (levels.length > 0 && Math.max(size.width, size.height) <= MAX_SIDE) return ok(levels);
  return fail(message("maze.cannotMakeSize", { size, min: GRADES.easy.minSide, max: MAX_SIDE }));
}

/** Variations take the textures in turn. */
export function generate(
  size: Size,
  level: Level,
  random: Random,
  variation?: number,
): Result<{ clues: Maze; solution: Solution }> {
  const textures: Texture[] = Object.values(TEXTURES);
  const chosen = variation === undefined ? undefined : textures.at(variation % textures.length);
  const texture = chosen ?? random.pick(textures);
  if (level === "expert") return fail(message("maze.noneFound", { size, level }));
  const recipe = RECIPES[level];
  const [min, max] = recipe.detour;
  // The narrowest mazes have only one level, so there is nothing to choose.
  const choosyAttempts =
    levelsWithRoom(size).length > 1 ? MAX_CELLS_BEING_CHOOSY / (size.width * size.height) : 0;
  // A large maze misses by much the same each time, so each miss tilts the next attempt.
  let notches = 0;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const built = build(size, tilted(recipe, notches), texture, random);
    if (!built) continue;
    const { maze, way } = built;
    const detour = detourOf(maze);
    const willDo =
      attempt + 1 < choosyAttempts
        ? detour >= min && detour <= max && holdsBackwards(maze, recipe)
        : levelOf(size, detour) === level;
    if (willDo) return ok({ clues: maze, solution: solutionOf(maze, way.sides) });
    notches += Number(detour < min) - Number(detour > max);
  }
  return fail(message("maze.noneFound", { size, level }));
}

function build(
  size: Size,
  recipe: Recipe,
  { carve, grain }: Texture,
  random: Random,
): { maze: Maze; way: Trail } | undefined {
  const builder = new MazeBuilder(size, grain);
  const way = chooseWay(builder, recipe.steps, random);
  layWay(builder, way);
  const doors = doorsOff(builder, way, random);
  const passages = openTurnings(builder, doors, recipe, random);
  if (!passages) return undefined;
  carve(builder, passages, random);
  joinStrays(builder, recipe.plain > recipe.tempting ? doors.toReversed() : doors);
  return builder.isConnected ? { maze: cornerToCorner(builder.walls), way } : undefined;
}

const holdsBackwards = ({ walls, start, goal }: Maze, { minDetourBack }: Recipe): boolean =>
  minDetourBack === undefined || detourOf({ walls, start: goal, goal: start }) >= minDetourBack;
