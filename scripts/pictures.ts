// Draws the README's pictures. The seeds are fixed, so they change only when the product does.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DateTime } from "luxon";
import { kinds } from "../src/kinds/parts/engines.ts";
import { inEnglish } from "../src/kinds/parts/english.ts";
import { type Panel, renderGallery } from "../src/kinds/parts/pictures.ts";
import type { Kind } from "../src/puzzles/core/kind.ts";
import { DAILY_LEVELS } from "../src/puzzles/core/kind.ts";
import type { Move } from "../src/puzzles/core/moves.ts";
import { seededRandom } from "../src/puzzles/core/random.ts";
import { renderStats, type StatsCard } from "../src/render/node/stats.ts";
import { formatDuration } from "../src/shared/clock.ts";
import { orThrow } from "../src/shared/errors.ts";
import { packageRoot } from "../src/shared/package-root.ts";

const PLAYED = 0.7;

const titleOf = ({ name }: Kind): string => inEnglish("kind.title", { kind: name });

function midPlay(kind: Kind, place: number): Panel {
  const puzzle = orThrow(kind.generate(kind.sizes.daily.medium, "medium", seededRandom("banner")));
  const moves: Move[] = [];
  let board = puzzle.board();
  for (let hint = board.hint(); hint && board.progress() < PLAYED; hint = board.hint()) {
    moves.push(hint.move);
    board = puzzle.board(moves);
  }
  // The first board also shows a hint.
  const hint = place === 0 ? board.hint() : undefined;
  return { board, overlay: { lit: hint?.cells, evidence: hint?.evidence }, caption: titleOf(kind) };
}

/** An example: a broken habit, then a streak that one freeze has saved. */
function exampleCard(): StatsCard {
  const random = seededRandom("readme");
  const today = DateTime.utc(2026, 6, 19);
  const date = (daysAgo: number) => today.minus({ days: daysAgo }).toFormat("yyyy-MM-dd");
  const [frozenDay, missedDay] = [9, 24];
  const days = new Map<string, number>();
  for (let ago = 0; ago < 100; ago++) {
    const played = ago < missedDay ? ago !== frozenDay : ago > missedDay && random.chance(0.7);
    if (played) days.set(date(ago), 1 + random.below(kinds.length));
  }
  const easySeconds = [52, 125, 101, 38, 54, 27, 72];
  const streak = missedDay - 1;
  return {
    name: "Your stats",
    today: date(0),
    days,
    frozen: new Set([date(frozenDay)]),
    streak,
    longestStreak: streak,
    freezes: 2,
    points: 28_460,
    puzzles: kinds.map((kind, index) => ({
      title: titleOf(kind),
      solved: [...days.values()].filter((solved) => solved > index).length,
      times: DAILY_LEVELS.map((level, rank) => {
        const median = Math.round((easySeconds[index] ?? 60) * 1.7 ** rank);
        return { level, median: formatDuration(median), best: formatDuration(Math.round(median * 0.55)) };
      }),
    })),
  };
}

const folder = join(packageRoot, "docs", "pictures");
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "puzzles.png"), await renderGallery(kinds.map(midPlay)));
writeFileSync(join(folder, "stats.png"), await renderStats(inEnglish, exampleCard()));
