// Tells what is drawn on a page from its creases, stains and shadows. The networks go by shape alone, and a crease has a rail's.
import { EVEN, greyOf, localContrast } from "../image/filters.ts";
import { brightness } from "../image/pixels.ts";
import { maxBy, median, quantile, shareOf } from "../statistics.ts";
import { around, type Grid, middleOf, patchOf } from "./grid.ts";
import type { Look } from "./looks.ts";

/** What a network made of a cell. */
export interface Sighting {
  readonly look: Look;
  /** The chance that it has the shape of a mark. */
  readonly chance: number;
  /** Whether that mark is one straight line, as a fold is. */
  readonly straight: boolean;
}

/** How far a cell's fine detail is from its paper, as shares of the light. */
interface Relief {
  /** From its darkest to its lightest. */
  readonly span: number;
  /** How much further it goes towards the ink than away. Creases, grain and the edges of shadows go both ways. */
  readonly stroke: number;
}

/** The part of a cell that is clear of the grid's lines, and how many pixels across it is sampled at. */
const INSIDE = 0.76;
const SIDE = 32;
/** Stains and shadows are broader than this many of those pixels. */
const DETAIL = 4;
/** The least share of them that a line covers. A speck covers less. */
const LINE_SHARE = 0.03;

/** Print spans this much of the light or, in a dull picture, this share of what the boldest print does. */
const PRINT = { span: 0.28, share: 0.6 };
const FIRM = { stroke: 0.06, chance: 0.5 };
const FAINT = { stroke: 0.015, chance: 0.9 };
/** So many marks that are not straight show that somebody has played, however faint they are. */
const MIN_TELLING_MARKS = 3;

function reliefOf(grid: Grid, { cell, paper }: Look, boldest: Look): Relief {
  const { levels } = localContrast(greyOf(patchOf(grid, around(middleOf(cell), INSIDE), SIDE)), DETAIL);
  const [darker, lighter] = [EVEN - quantile(levels, LINE_SHARE), quantile(levels, 1 - LINE_SHARE) - EVEN];
  const isInkLight = brightness(boldest.peak) > brightness(boldest.paper);
  const light = Math.max(1, brightness(isInkLight ? boldest.peak : paper));
  return {
    span: (darker + lighter) / light,
    stroke: (isInkLight ? lighter - darker : darker - lighter) / light,
  };
}

/** A screenshot has no flaws. Its empty cells are flat, and all of one colour or of two. */
export function isScreenshot(looks: readonly Look[]): boolean {
  const plainest = looks.toSorted((a, b) => a.contrast - b.contrast).slice(0, Math.ceil(looks.length / 3));
  const usual = median(plainest.map(({ paper }) => brightness(paper)));
  return (
    shareOf(plainest, ({ contrast, paper }) => contrast <= 1 && Math.abs(brightness(paper) - usual) < 0.5) >
    0.4
  );
}

/** The sightings that are only flaws in the paper. `looks` has every cell of the grid. */
export function flawsAmong(grid: Grid, looks: readonly Look[], sightings: readonly Sighting[]): Set<Look> {
  const boldest = maxBy(looks, ({ contrast }) => contrast);
  if (!boldest || isScreenshot(looks)) return new Set();
  const weighed = sightings.map((sighting) => ({ ...sighting, ...reliefOf(grid, sighting.look, boldest) }));
  const printed = Math.min(PRINT.span, PRINT.share * Math.max(...weighed.map(({ span }) => span)));
  const unprinted = weighed.filter(({ span }) => span < printed);
  const passing = (least: typeof FIRM) =>
    unprinted.filter(({ stroke, chance }) => stroke > least.stroke && chance > least.chance);
  const [firm, faint] = [passing(FIRM), passing(FAINT)];
  const isPlayed = faint.filter(({ straight }) => !straight).length >= MIN_TELLING_MARKS;
  const drawn = new Set(isPlayed ? [...firm, ...faint] : firm);
  return new Set(unprinted.filter((each) => !drawn.has(each)).map(({ look }) => look));
}
