// The pages of `/help`.
import { ButtonStyle } from "discord.js";
import * as game from "../../game/index.ts";
import { KIND_NAMES } from "../../kinds/index.ts";
import { kinds } from "../../kinds/parts/engines.ts";
import { renderSideBySide } from "../../kinds/parts/pictures.ts";
import type { Translate } from "../../messages/message.ts";
import type { Kind } from "../../puzzles/core/kind.ts";
import { HOUR } from "../../shared/clock.ts";
import { IDS } from "../custom-ids.ts";
import { type Button, button, lines, plain, type View } from "../view.ts";
import { kindTitle, stepText } from "./names.ts";

/** The page is written from the figures that the game uses. */
const NUMBERS = {
  ...game.DAILY_POINTS,
  graceHours: game.GRACE / HOUR,
  hintPercent: game.HINT_PERCENT,
  wrongPercent: game.WRONG_PERCENT,
  floorPercent: game.FLOOR_PERCENT,
  practicePoints: game.PRACTICE_POINTS,
  practicePerDay: game.PRACTICE_PER_DAY,
  daysPerFreeze: game.DAYS_PER_FREEZE,
  maxFreezes: game.MAX_FREEZES,
  hintSeconds: game.RACE_HINT_SECONDS,
};

const gameRules = (t: Translate) => [
  { name: t("help.dailiesTitle"), value: t("help.dailies", NUMBERS) },
  { name: t("help.pointsTitle"), value: t("help.points", NUMBERS) },
  { name: t("help.timeTitle"), value: t("help.time") },
  { name: t("help.streaksTitle"), value: t("help.streaks", NUMBERS) },
  { name: t("help.racesTitle"), value: t("help.races", NUMBERS) },
  { name: t("help.togetherTitle"), value: t("help.together", { max: game.MAX_PLAYERS }) },
  { name: t("help.challengesTitle"), value: t("help.challenges", { max: game.MAX_CHALLENGES_A_DAY }) },
  { name: t("help.picturesTitle"), value: t("help.pictures") },
  { name: t("help.spoilersTitle"), value: t("help.spoilers") },
  { name: t("help.moreTitle"), value: t("help.more") },
];

const topics = (t: Translate, current?: Kind): Button[][] => [
  kinds.map((kind) =>
    button(IDS.help.write(kind.name), {
      label: kindTitle(t, kind),
      emoji: kind.emoji,
      style: kind === current ? ButtonStyle.Primary : undefined,
    }),
  ),
  current ? [button(IDS.help.write("game"), { label: t("help.gameButton") })] : [],
];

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

export async function puzzleHelpView(t: Translate, kind: Kind): Promise<View> {
  const { text, files } = await workedExample(t, kind);
  const facts = { kind: kind.name, ...kind.examples };
  return {
    content: lines(
      text,
      "",
      `${plain(t("kind.padHelp", facts))} ${t("help.typing", facts)}`,
      t("help.commands", facts),
    ),
    files,
    rows: topics(t, kind),
  };
}

export async function gameHelpView(t: Translate): Promise<View> {
  const [first] = kinds;
  const example = first && (await workedExample(t, first));
  return {
    content: lines(t("help.start", { kinds: KIND_NAMES }), example?.text),
    files: example?.files,
    embeds: [{ title: t("help.title"), fields: gameRules(t) }],
    rows: topics(t),
  };
}
