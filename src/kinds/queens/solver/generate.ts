// Makes a puzzle: a theme, queens that suit it, and regions that spread round them. Those then give up a cell at a
// time, until one solution is left and the level's techniques find it.
import { message } from "../../../messages/message.ts";
import { DAILY_LEVELS, type DailyLevel, LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import type { Random } from "../../../puzzles/core/random.ts";
import type { Solution } from "../../../puzzles/core/verdict.ts";
import { isFairExpert } from "../../../puzzles/reasoning/levels.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import { cellAt, indexOf, type Size, square } from "../../../shared/grid.ts";
import { type Clues, cluesOf, sizeProblem } from "../format/clues.ts";
import { solutionOf } from "../play/moves.ts";
import { cellsIn, overlap } from "./cell-set.ts";
import { deduce } from "./deduce.ts";
import { Draft } from "./draft.ts";
import { type Shape, THEME_COUNT, type Theme, themeOf } from "./figures.ts";
import { logicOf } from "./logic.ts";
import { Position, type Regions } from "./position.ts";
import { graded } from "./techniques.ts";

const [MIN_SIDE, MAX_SIDE] = [5, 11];
const MAX_DRAFTS = 20_000;
/** Then another theme is tried, since some cannot give some levels at some sizes. */
const DRAFTS_PER_THEME = 40;
const MAX_QUEENS_TRIED = 200;
const PLACINGS_PER_SHAPE = 12;
/** How often a draft spreads and is repaired, and how many cells it may give up each time. */
const [MAX_ROUNDS, MAX_REPAIRS] = [16, 30];
/** In tries for each cell. */
const SPREAD = { first: 2, later: 0.3 };

/** The steps of its own level that a puzzle must take, besides placing queens. The smallest boards need only one. */
const MIN_STEPS: Readonly<Record<DailyLevel, number>> = { easy: 2, medium: 2, hard: 1 };

export function levelsAt(size: Size): Result<readonly Level[]> {
  const problem = sizeProblem(size, MIN_SIDE, MAX_SIDE);
  return problem ? fail(problem) : ok(size.width < 7 ? DAILY_LEVELS : LEVELS);
}

/** One in each row and column, none touching, and one in each part of the centrepiece. */
function randomQueens(
  side: number,
  parts: readonly (readonly number[])[],
  random: Random,
): number[] | undefined {
  const ends = parts.map((part) => Math.max(...part));
  let tried = 0;
  function from(queens: number[], free: readonly number[]): number[] | undefined {
    const y = queens.length;
    const isSpoilt = parts.some((part, at) => {
      const held = queens.filter((queen) => part.includes(queen)).length;
      return held > 1 || (held === 0 && (ends[at] ?? 0) < y * side);
    });
    if (isSpoilt) return undefined;
    if (y === side) return queens;
    const last = (queens.at(-1) ?? -2) % side;
    for (const x of random.shuffle(free.filter((each) => Math.abs(each - last) > 1))) {
      if (tried++ > MAX_QUEENS_TRIED) break;
      const found = from(
        [...queens, y * side + x],
        free.filter((other) => other !== x),
      );
      if (found) return found;
    }
    return undefined;
  }
  return from([], [...Array(side).keys()]);
}

/** Lays a shape over a queen, somewhere that leaves one solution while the other regions are still small. */
function fitShape(draft: Draft, region: number, shapes: readonly Shape[], random: Random): boolean {
  const { side, queens } = draft;
  const queen = cellAt(square(side), queens[region] ?? 0);
  for (let tries = 0; tries < PLACINGS_PER_SHAPE; tries++) {
    const { width, height, cells } = random.pick(shapes);
    const anchor = random.pick(cells);
    const [dx, dy] = [queen.x - anchor.x, queen.y - anchor.y];
    if (dx < 0 || dy < 0 || dx + width > side || dy + height > side) continue;
    const placed = cells.map(({ x, y }) => (y + dy) * side + x + dx);
    if (draft.fix(region, placed)) return true;
  }
  return false;
}

/** A draft with its queens and the theme's figures, if they fit. */
function sketch(side: number, theme: Theme, random: Random): Draft | undefined {
  const parts = theme.centrepiece.map((part) => part.map((cell) => indexOf(square(side), cell)));
  const queens = randomQueens(side, parts, random);
  if (!queens) return undefined;
  const holders = parts.map((part) => queens.findIndex((queen) => part.includes(queen)));
  const [sea = 0, ...others] = random.shuffle(
    [...queens.keys()].filter((region) => !holders.includes(region)),
  );
  const draft = new Draft(side, queens, sea);
  // From the inside out, so that no ring closes round a piece of sea.
  if (!parts.reduceRight((fits, part, at) => fits && draft.fix(holders[at] ?? 0, part), true))
    return undefined;
  let fitted = 0;
  for (const region of others)
    if (fitted < theme.wanted && fitShape(draft, region, theme.shapes, random)) fitted++;
  return fitted >= theme.needed ? draft : undefined;
}

/** The cells that the techniques up to a level leave open. */
function undecidedAt(level: Level, board: Regions): number[] {
  const position = new Position(board);
  logicOf(position, level).follow();
  return cellsIn(position.open);
}

/** Says whether it could. A board with one solution is seldom beyond the hard techniques, so those can wait. */
function repair(draft: Draft, level: Level, random: Random): boolean {
  for (let repairs = 0; repairs < MAX_REPAIRS; repairs++) {
    const rivals = draft.rivals();
    const trouble =
      rivals.length > 0 || level === "hard" || level === "expert" ? rivals : undecidedAt(level, draft);
    if (trouble.length === 0) return true;
    if (!draft.giveOneOf(trouble, random)) return false;
  }
  return false;
}

/** Whether it needs its level's techniques, and only an easy one gives a queen away in a region of one cell. */
function isWorthy(board: Regions, level: Level, maxArea: number): boolean {
  const position = new Position(board);
  const areas = position.units.slice(0, board.side).map(({ cells }) => overlap(cells, cells));
  if (areas.filter((area) => area === 1).length > (level === "easy" ? 1 : 0) || Math.max(...areas) > maxArea)
    return false;
  const below = LEVELS[LEVELS.indexOf(level) - 1];
  if (below && undecidedAt(below, board).length === 0) return false;
  const steps = deduce(position, level === "expert", (step) =>
    step.queen === undefined ? [graded(step)] : [],
  ).flat();
  if (position.waiting.length > 0) return false;
  if (level === "expert") return isFairExpert(steps, board.side ** 2);
  return steps.filter((step) => step.level === level).length >= (board.side < 7 ? 1 : MIN_STEPS[level]);
}

/** Spreads and repairs a draft again and again, until it is worthy of its level or there is little hope. */
function finish(draft: Draft, level: Level, { maxShare }: Theme, random: Random): boolean {
  const area = draft.side ** 2;
  let sound: readonly number[] | undefined;
  for (let round = 0; round < (sound ? MAX_ROUNDS : 2); round++) {
    draft.spread(area * (sound ? SPREAD.later : SPREAD.first), random);
    const isNew = () => draft.regions.some((region, cell) => region !== sound?.[cell]);
    if (isNew() && repair(draft, level, random) && isNew()) {
      if (isWorthy(draft, level, maxShare * area)) return true;
      sound = draft.regions;
    } else if (sound) draft.regions = sound;
  }
  return false;
}

export function generate(
  { width: side }: Size,
  level: Level,
  random: Random,
  variation = random.below(THEME_COUNT),
): Result<{ clues: Clues; solution: Solution }> {
  for (let drafts = 0; drafts < MAX_DRAFTS; drafts++) {
    const theme = themeOf(variation + Math.floor(drafts / DRAFTS_PER_THEME), side, random);
    const draft = theme && sketch(side, theme, random);
    if (!draft || !finish(draft, level, theme, random)) continue;
    const clues = cluesOf(draft.regions);
    return ok({ clues, solution: solutionOf(clues, draft.queens) });
  }
  return fail(message("queens.noneGenerated"));
}
