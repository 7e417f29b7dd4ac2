// A player's unfinished games, each with a button that opens it.

import { TimestampStyles, time } from "discord.js";
import type { Attempt } from "../../db/db.ts";
import { isCovered } from "../../game/index.ts";
import { DEFAULT_POST } from "../../kinds/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { IDS } from "../custom-ids.ts";
import { button, joinWithDots, lines, type View } from "../view.ts";
import { levelName, puzzleName } from "./names.ts";
import { boardButtons, type Viewer } from "./opening.ts";

/** One of a message's five rows is kept for the link. */
const MAX_ROWS = 4;

export async function resumeView(viewer: Viewer, attempts: readonly Attempt[]): Promise<View> {
  const { t } = viewer;
  const games = attempts.map((attempt, index) => {
    const name = `${index + 1}. ${puzzleName(t, attempt)}`;
    return {
      line: joinWithDots(
        name,
        levelName(t, attempt.level),
        attempt.mode !== "together" &&
          (isCovered(attempt) ? t("start.notStarted") : t("amount.moves", { count: attempt.moves.length })),
        time(attempt.touchedAt, TimestampStyles.RelativeTime),
      ),
      button: button(IDS.resume.write(attempt.id), { label: name, emoji: kindNamed(attempt.kind).emoji }),
    };
  });
  const buttons = games.map((game) => game.button);
  const perRow = Math.ceil(buttons.length / MAX_ROWS);
  const rows = Array.from({ length: MAX_ROWS }, (_, row) => buttons.slice(row * perRow, (row + 1) * perRow));
  return {
    content:
      games.length > 0
        ? lines(t("resume.title"), ...games.map(({ line }) => line))
        : t("resume.none", { kind: DEFAULT_POST[0] }),
    rows: [await boardButtons(viewer), ...rows],
  };
}
