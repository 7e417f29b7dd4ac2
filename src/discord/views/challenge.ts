// A challenge's public post. It holds nothing of the grid, so that nobody can work on it off the clock.
import { ButtonStyle, subtext, TimestampStyles, time } from "discord.js";
import {
  type ChallengeBoard,
  type Finisher,
  openUntil,
  puzzleOf,
  RACE_HINT_SECONDS,
} from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import type { Translate } from "../../messages/message.ts";
import { IDS } from "../custom-ids.ts";
import { inLanguage } from "../languages.ts";
import { button, joinWithDots, lines, plain, rankMark, type View } from "../view.ts";
import { levelName, playerName } from "./names.ts";
import { timeWithHints } from "./race-ending.ts";

const MAX_TIMES_SHOWN = 5;

const timeLine = (t: Translate, finisher: Finisher): string =>
  `${rankMark(finisher.rank)} ${playerName(finisher)} ${timeWithHints(t, finisher.seconds, finisher.hints)}`;

/** `staysCurrent` is false where the bot can edit the post only for a while after each press on it. */
export function challengeView({ challenge, author, finishers }: ChallengeBoard, staysCurrent: boolean): View {
  const t = inLanguage(challenge.language);
  const { id, title, level } = challenge;
  const { emoji, name: kind } = kindNamed(challenge.kind);
  const name = t("name.challenge", { kind, size: puzzleOf(challenge).size });
  const others = finishers.length - MAX_TIMES_SHOWN;
  const until = time(openUntil(challenge), TimestampStyles.RelativeTime);
  return {
    content: lines(
      `### ${emoji} ${title ? plain(title) : name}`,
      joinWithDots(
        title && name,
        levelName(t, level),
        t(challenge.isGenerated ? "challenge.postedBy" : "challenge.setBy", { author: playerName(author) }),
      ),
      ...finishers.slice(0, MAX_TIMES_SHOWN).map((finisher) => timeLine(t, finisher)),
      finishers.length === 0 && t("challenge.noTimes"),
      others > 0 && t("challenge.moreTimes", { count: others }),
      subtext(t("challenge.rules", { seconds: RACE_HINT_SECONDS, until })),
      !staysCurrent && subtext(t("race.mayFallBehind")),
    ),
    rows: [
      [
        button(IDS.challenge.write(id, "play"), {
          label: t("button.play", { kind }),
          emoji,
          style: ButtonStyle.Primary,
        }),
        ...(staysCurrent ? [] : [button(IDS.challenge.write(id, "refresh"), { label: t("button.refresh") })]),
      ],
    ],
  };
}
