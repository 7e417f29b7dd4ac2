// Names and buttons that several messages have in common.
import { ButtonStyle, subtext, userMention } from "discord.js";
import type { Attempt } from "../../db/db.ts";
import { type NamedPlayer, puzzleOf } from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import type { Translate } from "../../messages/message.ts";
import type { Kind, Level } from "../../puzzles/core/kind.ts";
import type { Step } from "../../puzzles/core/verdict.ts";
import { dailyNumber } from "../../shared/dates.ts";
import { type Size, sizeName } from "../../shared/grid.ts";
import { IDS } from "../custom-ids.ts";
import { type Button, button, plain } from "../view.ts";

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** As text where their name is known, because a mention that pings nobody can read `@unknown-user`. */
export function playerName({ playerId, name }: NamedPlayer): string {
  if (!name) return userMention(playerId);
  const text = plain(name.replace(/\p{Bidi_Control}/gu, ""));
  // Unless it is isolated, such a name changes places with the numbers beside it.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${text}\u2069` : text;
}

export const kindTitle = (t: Translate, { name }: Kind): string => t("kind.title", { kind: name });

export const levelName = (t: Translate, level: Level | null): string | null =>
  level && t("level.name", { level });

export const dailyName = (t: Translate, { name }: Kind, date: string): string =>
  t("name.daily", { kind: name, number: dailyNumber(date) });

/** Its title, and then "#724" or "8x8 practice". */
export function puzzleName(
  t: Translate,
  target: Pick<Attempt, "kind" | "code" | "date"> & Partial<Pick<Attempt, "mode">>,
): string {
  const kind = kindNamed(target.kind);
  if (target.date) return dailyName(t, kind, target.date);
  const mode = !target.mode || target.mode === "daily" ? "practice" : target.mode;
  return t(`name.${mode}`, { kind: kind.name, size: puzzleOf(target).size });
}

/** With the technique's name in front, so that a player learns what to look for. */
export const stepText = (t: Translate, { technique, message }: Step): string =>
  `**${plain(t("technique.name", { technique }))}.** ${plain(t(message))}`;

/** Says how to read the picture of a step that tries something out. */
export const trialNote = (t: Translate, { trial }: Step): string[] =>
  trial?.links.some(({ cells }) => cells.length > 0) ? [subtext(t("pad.trialNote"))] : [];

export const playButton = (kind: Kind, date: string, label: string): Button =>
  button(IDS.play.write(kind.name, date), { label, emoji: kind.emoji, style: ButtonStyle.Primary });

/** Lets whoever sees a shared result play the same puzzle. */
export function playSharedButton(t: Translate, { id, kind: name, date }: Attempt): Button {
  const kind = kindNamed(name);
  const label = t("button.play", { kind: name });
  return date
    ? playButton(kind, date, label)
    : button(IDS.shared.write(id), { label, emoji: kind.emoji, style: ButtonStyle.Primary });
}

/** None for a size that can be loaded but not generated. */
export function newPuzzleButton(t: Translate, kind: Kind, size: Size, level?: Level | null): Button[] {
  const levels = kind.levelsAt(size);
  if (!levels.ok) return [];
  const id = IDS.practice.write(
    kind.name,
    sizeName(size),
    level && levels.value.includes(level) ? level : "usual",
  );
  return [button(id, { label: t("button.newPuzzle", { kind: kind.name }) })];
}
