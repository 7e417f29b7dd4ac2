import { ButtonStyle } from "discord.js";
import type { Attempt } from "../../db/db.ts";
import { dailyNumber } from "../../game/dates.ts";
import { puzzleOf } from "../../game/play.ts";
import { type Size, sizeName } from "../../puzzles/core/grid.ts";
import type { Level } from "../../puzzles/core/kind.ts";
import { type AnyKind, kindNamed } from "../../puzzles/kinds.ts";
import { IDS } from "../custom-ids.ts";
import { type Button, button } from "../view.ts";

const MODE_NAMES = { daily: "", practice: "practice", loaded: "from a code", race: "race" };

export const dailyName = (kind: AnyKind, date: string): string => `${kind.title} #${dailyNumber(date)}`;

/** "Tango #724", "Maze 8x8 practice". */
export function puzzleName(
  target: Pick<Attempt, "kind" | "code" | "date"> & Partial<Pick<Attempt, "mode">>,
): string {
  const kind = kindNamed(target.kind);
  if (target.date) return dailyName(kind, target.date);
  return `${kind.title} ${sizeName(puzzleOf(target).size)} ${MODE_NAMES[target.mode ?? "daily"]}`;
}

export const playButton = (kind: AnyKind, date: string, label = `Play ${kind.title}`): Button =>
  button(IDS.play.write(kind.name, date), { label, emoji: kind.emoji, style: ButtonStyle.Primary });

/** None for a size that can be loaded but not generated. */
export function newPuzzleButton(kind: AnyKind, size: Size, level?: Level | null): Button[] {
  const levels = kind.levelsAt(size);
  if (!levels.ok) return [];
  const id = IDS.practice.write(
    kind.name,
    sizeName(size),
    level && levels.value.includes(level) ? level : "usual",
  );
  return [button(id, { label: `New ${kind.noun}` })];
}
