// The pages of `/help`: three lines to begin with, and a button for each puzzle and each subject.
import { ButtonStyle } from "discord.js";
import * as game from "../../game/index.ts";
import { DEFAULT_POST } from "../../kinds/index.ts";
import { kinds } from "../../kinds/parts/engines.ts";
import { renderSideBySide } from "../../kinds/parts/pictures.ts";
import type { Translate } from "../../messages/message.ts";
import { canBeShared } from "../../puzzles/authors.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import { HOUR } from "../../shared/clock.ts";
import { HELP_SUBJECTS, type HelpSubject, IDS } from "../custom-ids.ts";
import { type Button, button, type CommandIds, clickable, lines, plain, type View } from "../view.ts";
import { kindTitle, stepText } from "./names.ts";

/** The pages are written from the figures that the game uses. */
const FACTS = {
  ...game.DAILY_POINTS,
  kind: DEFAULT_POST[0],
  graceHours: game.GRACE / HOUR,
  hintPercent: game.HINT_PERCENT,
  wrongPercent: game.WRONG_PERCENT,
  practicePoints: game.PRACTICE_POINTS,
  practicePerDay: game.PRACTICE_PER_DAY,
  daysPerFreeze: game.DAYS_PER_FREEZE,
  maxFreezes: game.MAX_FREEZES,
  hintSeconds: game.RACE_HINT_SECONDS,
  max: game.MAX_PLAYERS,
};

const EMOJI: Readonly<Record<HelpSubject, string>> = { points: "⭐", friends: "🏁", more: "🧭" };

function topics(t: Translate, current?: string): Button[][] {
  const topic = (name: Parameters<typeof IDS.help.write>[0], label: string, emoji: string) =>
    button(IDS.help.write(name), { label, emoji, style: name === current ? ButtonStyle.Primary : undefined });
  return [
    kinds.map((kind) => topic(kind.name, kindTitle(t, kind), kind.emoji)),
    HELP_SUBJECTS.map((subject) => topic(subject, t(`help.button.${subject}`), EMOJI[subject])),
  ];
}

export async function workedExample(t: Translate, kind: Kind) {
  const named = { kind: kind.name };
  const puzzle = game.puzzleOf({ ...named, code: kind.examples.code });
  const board = puzzle.board();
  const hint = board.hint();
  const judgement = puzzle.check(kind.examples.answer);
  const data = await renderSideBySide([
    { board, caption: t("help.firstStep"), overlay: { lit: hint?.cells, evidence: hint?.evidence } },
    { board: puzzle.board(judgement.status === "solved" ? [judgement.move] : []), caption: t("help.solved") },
  ]);
  return {
    text: lines(
      `### ${kind.emoji} ${kindTitle(t, kind)}`,
      plain(t("kind.rules", named)),
      hint && `💡 ${stepText(t, hint)}`,
    ),
    files: [
      { name: "example.png", data, description: t("help.exampleAlt", { ...named, board: board.describe() }) },
    ],
  };
}

export async function puzzleHelpView(t: Translate, ids: CommandIds, kind: Kind): Promise<View> {
  const { text, files } = await workedExample(t, kind);
  const ways = ["daily", "new", "race", ...(canBeShared(kind) ? ["together"] : []), "challenge", "solve"];
  return {
    content: lines(text, clickable(ids, ways.map((way) => `\`/${kind.name} ${way}\``).join(" "))),
    files,
    rows: topics(t, kind.name),
  };
}

/** Without a subject, the first page. */
export const helpView = (t: Translate, ids: CommandIds, subject?: HelpSubject): View => ({
  content: clickable(
    ids,
    subject
      ? lines(`### ${EMOJI[subject]} ${t(`help.button.${subject}`)}`, t(`help.${subject}`, FACTS))
      : t("help.start", FACTS),
  ),
  rows: topics(t, subject),
});
