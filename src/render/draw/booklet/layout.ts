// Deals puzzles, and then their answers, out onto pages. Lengths are in points, 72 to the inch.

import type { Level } from "../../../messages/arguments.ts";
import { type Message, message } from "../../../messages/message.ts";
import type { BaseScene } from "../../../puzzles/core/board.ts";
import type { Move } from "../../../puzzles/core/moves.ts";
import { fail, ok, type Result } from "../../../shared/errors.ts";
import type { Area, Size } from "../../../shared/grid.ts";
import { grown } from "../layout.ts";
import type { PainterOf, PrintedCell } from "../painter.ts";
import { layoutOf } from "../picture.ts";

export const PAPER_NAMES = ["a4", "letter"] as const;
export type Paper = (typeof PAPER_NAMES)[number];
export const PAPERS: Readonly<Record<Paper, Size>> = {
  a4: { width: 595, height: 842 },
  letter: { width: 612, height: 792 },
};

export const MAX_BOOKLET_PUZZLES = 500;
export const MAX_PER_PAGE = 12;
export const MAX_TITLE_LENGTH = 100;

/** A generated puzzle is one. So is a loaded puzzle, with the `solution` and `level` of its verdict. */
export interface BookletPuzzle<Scene = BaseScene> {
  readonly level?: Level;
  readonly solution: { readonly move: Move };
  board(moves?: readonly Move[]): { scene(): Scene };
  clues(): unknown;
}

export interface BookletOptions {
  readonly title?: string;
  /** A4 by default. */
  readonly paper?: Paper;
  /** By default four, or fewer where the cells would be cramped. */
  readonly perPage?: number;
  /** For puzzles of rising level, which by default share one page if they can be written in there. */
  readonly isGraded?: boolean;
}

/** A puzzle or its answer. */
export interface Figure<Scene = BaseScene> {
  readonly number: number;
  readonly level?: Level;
  readonly scene: Scene;
  readonly rules: Message;
}

export interface PlacedFigure<Scene = BaseScene> extends Figure<Scene> {
  /** For the board with the clues around it. The caption stands on top of it. */
  readonly area: Area;
}

export interface Page<Scene = BaseScene> extends Size {
  readonly title: string | undefined;
  /** From 1. */
  readonly number: number;
  readonly total: number;
  readonly answers: boolean;
  /** One figure for each set of rules that the page needs, so that it can be handed out alone. */
  readonly explained: readonly Figure<Scene>[];
  readonly figures: readonly PlacedFigure<Scene>[];
}

const MILLIMETRE = 72 / 25.4;
export const PAGE = { margin: 42, heading: 46, rule: 30, caption: 20, gap: 18, footer: 18 } as const;

/** More would leave the puzzles too little of the page. */
const MAX_RULES_ON_PAGE = 4;
const USUAL_PER_PAGE = [4, 2, 1];
const ANSWERS_PER_PAGE = [12, 6, 4, 2, 1];

export const PRINT_STYLE = { paper: false, footer: false, compact: true, print: true } as const;

const sameRules = (a: Figure, b: Figure): boolean => JSON.stringify(a.rules) === JSON.stringify(b.rules);

/** As many of the figures as can share a page, where each kind's rules are given once. */
function sharingRules<Scene extends BaseScene>(figures: readonly Figure<Scene>[]): readonly Figure<Scene>[] {
  const clash = figures.findIndex((figure, index) => {
    const before = figures.slice(0, index);
    const alike = before.find((other) => other.scene.kind === figure.scene.kind);
    if (alike) return !sameRules(alike, figure);
    return new Set(before.map(({ scene }) => scene.kind)).size === MAX_RULES_ON_PAGE;
  });
  return clash < 0 ? figures : figures.slice(0, clash);
}

interface Arrangement<Scene> extends Pick<Page<Scene>, "answers" | "explained" | "figures"> {
  /** The smallest cell, as a share of the size that was wanted. */
  readonly room: number;
}

/** Puts the first figures in a grid of that many places, with the columns that leave their cells largest. */
function arrange<Scene extends BaseScene>(
  painterOf: PainterOf,
  paper: Size,
  waiting: readonly Figure<Scene>[],
  places: number,
  wanted: Wanted,
): Arrangement<Scene> {
  const answers = wanted === "answer";
  const figures = answers ? waiting.slice(0, places) : sharingRules(waiting.slice(0, places));
  const explained = answers
    ? []
    : figures.filter((figure) => figures.find((other) => sameRules(other, figure)) === figure);
  const body = grown({ x: 0, y: 0, ...paper }, -PAGE.margin);
  const top = body.y + PAGE.heading + explained.length * PAGE.rule;
  const bottom = body.y + body.height - PAGE.footer;

  function inColumns(columns: number): Arrangement<Scene> {
    const across = (body.width + PAGE.gap) / columns;
    const down = (bottom - top) / Math.ceil(places / columns);
    const sized = figures.map((figure) => {
      const painter = painterOf(figure.scene.kind);
      const cellSide = (which: keyof PrintedCell) => painter.printedCell[which] * MILLIMETRE;
      const { width, height, unit } = layoutOf(painter, figure.scene, PRINT_STYLE);
      const fitted = Math.min((across - PAGE.gap) / width, (down - PAGE.gap - PAGE.caption) / height);
      const scale = Math.min(fitted, (cellSide("max") * (answers ? 0.5 : 1)) / unit);
      const room = (fitted * unit) / cellSide(wanted);
      return { figure, width: width * scale, height: height * scale, room };
    });
    const placed = sized.map(({ figure, width, height }, index) => {
      const x = body.x + (index % columns) * across + (across - PAGE.gap - width) / 2;
      const y = top + Math.floor(index / columns) * down + PAGE.gap / 2 + PAGE.caption;
      return { ...figure, area: { x, y, width, height } };
    });
    return { answers, explained, figures: placed, room: Math.min(...sized.map(({ room }) => room)) };
  }

  return Array.from({ length: places }, (_, index) => inColumns(index + 1)).reduce((best, each) =>
    each.room > best.room ? each : best,
  );
}

type Wanted = "min" | "roomy" | "answer";

/** Each page takes the first of the counts that leaves its cells as large as wanted, or else the last. */
function deal<Scene extends BaseScene>(
  painterOf: PainterOf,
  paper: Size,
  figures: readonly Figure<Scene>[],
  counts: readonly number[],
  wanted: Wanted,
): Arrangement<Scene>[] {
  const pages: Arrangement<Scene>[] = [];
  for (let waiting = figures; waiting.length > 0; ) {
    const page = counts
      .map((places) => arrange(painterOf, paper, waiting, Math.min(places, figures.length), wanted))
      .reduce((chosen, next) => (chosen.room >= 1 ? chosen : next));
    pages.push(page);
    waiting = waiting.slice(page.figures.length);
  }
  return pages;
}

/** Why a board of this kind and size cannot be printed that many to a page, if it cannot. */
export function checkFit(
  painterOf: PainterOf,
  scene: BaseScene,
  { paper = "a4", perPage = 1 }: BookletOptions,
): Message | undefined {
  const { kind, size } = scene;
  const figure = { number: 1, scene, rules: message("kind.rules", { kind }) };
  const fits = (places: number) => arrange(painterOf, PAPERS[paper], [figure], places, "min").room >= 1;
  if (fits(perPage)) return undefined;
  const max = Array.from({ length: perPage }, (_, places) => places).findLast((n) => n > 0 && fits(n));
  return max
    ? message("booklet.tooCrowded", { kind, size, max })
    : message("booklet.tooLarge", { kind, size });
}

/** Why the options, or that many puzzles, will not do, if they will not. */
export function checkBooklet(count: number, options: BookletOptions): Message | undefined {
  const { title = "", paper = "a4", perPage = 1 } = options;
  if (count === 0) return message("booklet.empty");
  if (count > MAX_BOOKLET_PUZZLES) return message("booklet.tooMany", { max: MAX_BOOKLET_PUZZLES });
  if ([...title].length > MAX_TITLE_LENGTH) return message("booklet.longTitle", { max: MAX_TITLE_LENGTH });
  if (!PAPER_NAMES.includes(paper)) return message("booklet.badPaper", { papers: PAPER_NAMES });
  if (!Number.isInteger(perPage) || perPage < 1 || perPage > MAX_PER_PAGE)
    return message("booklet.badPerPage", { max: MAX_PER_PAGE });
  return undefined;
}

/** The pages of a booklet, for `paintPage`: the puzzles in order, and then the answer key on pages of its own. */
export function layOutBooklet<Scene extends BaseScene>(
  painterOf: PainterOf,
  puzzles: readonly BookletPuzzle<Scene>[],
  options: BookletOptions = {},
): Result<Page<Scene>[]> {
  const problem = checkBooklet(puzzles.length, options);
  if (problem) return fail(problem);
  const figuresAfter = (moves: (puzzle: BookletPuzzle) => Move[]) =>
    puzzles.map((puzzle, index): Figure<Scene> => {
      const scene = puzzle.board(moves(puzzle)).scene();
      const rules = painterOf(scene.kind).printedRules(scene, puzzle.clues());
      return { number: index + 1, level: puzzle.level, scene, rules };
    });
  const blank = figuresAfter(() => []);
  const misfit = blank.map(({ scene }) => checkFit(painterOf, scene, options)).find(Boolean);
  if (misfit) return fail(misfit);

  const { title, paper = "a4", perPage, isGraded } = options;
  const size = PAPERS[paper];
  const solved = figuresAfter(({ solution }) => [solution.move]);
  const mayShare = isGraded && !perPage && blank.length <= MAX_PER_PAGE;
  const sheet = mayShare ? arrange(painterOf, size, blank, blank.length, "min") : undefined;
  const fits = sheet && sheet.room >= 1 && sheet.figures.length === blank.length;
  const pages = [
    ...(fits ? [sheet] : deal(painterOf, size, blank, perPage ? [perPage] : USUAL_PER_PAGE, "roomy")),
    ...deal(painterOf, size, solved, ANSWERS_PER_PAGE, "answer"),
  ];
  return ok(
    pages.map((page, index) => ({ ...page, ...size, title, number: index + 1, total: pages.length })),
  );
}
