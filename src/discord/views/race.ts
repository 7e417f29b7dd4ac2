// A race's public message. It never holds anything of the puzzle.
import { ButtonStyle, subtext, TimestampStyles, time } from "discord.js";
import { LOBBY_LIFE, type Lobby, RACE_HINT_SECONDS, type Racer } from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import type { Translate } from "../../messages/message.ts";
import { after } from "../../shared/clock.ts";
import { IDS } from "../custom-ids.ts";
import { inLanguage } from "../languages.ts";
import { button, joinWithDots, lines, progressBar, rankMark, type View } from "../view.ts";
import { raceRulesButton } from "./how-to-play.ts";
import { levelName, playerName } from "./names.ts";
import { rematchButton, timeWithHints, winnerLine } from "./race-ending.ts";

/** A larger field has no room in one message for the sum behind each time. */
const MAX_SPELT_OUT = 10;

function racerLine(t: Translate, racer: Racer, index: number, { race, racers }: Lobby): string {
  const { attempt, seconds, progress } = racer;
  const who = playerName(racer);
  const hints = attempt?.hints.length ?? 0;
  if (attempt?.outcome === "solved")
    return joinWithDots(
      `${rankMark(index + 1)} ${who} ${timeWithHints(t, seconds, hints, racers.length > MAX_SPELT_OUT)}`,
      racer.finishedLater && t("race.later"),
      racer.mayBePassed && `*${t("race.soFar")}*`,
    );
  if (attempt?.outcome) return `🏳️ ${t("race.gaveUp", { player: who })}`;
  if (race.state === "over") return `💤 ${t("race.didNotFinish", { player: who })}`;
  return `${progressBar(progress)} ${who}`;
}

/** `staysCurrent` is false where the bot can edit it only for a while after each press on it. */
export function lobbyView({ race, racers }: Lobby, staysCurrent: boolean): View {
  const t = inLanguage(race.language);
  const kind = kindNamed(race.kind);
  const heading = joinWithDots(
    `🏁 **${t("race.title", { kind: kind.name })}**`,
    race.series && t("rematch.button"),
    race.size,
    levelName(t, race.level),
  );
  const standings = [
    winnerLine(t, racers),
    ...racers.map((racer, index) => racerLine(t, racer, index, { race, racers })),
  ];
  switch (race.state) {
    case "lobby": {
      const host = racers.find(({ playerId }) => playerId === race.hostId);
      const closes = time(after(race.createdAt, LOBBY_LIFE), TimestampStyles.RelativeTime);
      return {
        content: lines(
          heading,
          t("race.startLine", { players: racers.map(playerName) }),
          subtext(t("race.waiting", { host: host ? playerName(host) : null, time: closes })),
        ),
        rows: [
          [
            button(IDS.race.write(race.id, "join"), { label: t("button.join"), style: ButtonStyle.Primary }),
            button(IDS.race.write(race.id, "leave"), { label: t("button.leave") }),
            button(IDS.race.write(race.id, "start"), {
              label: t("button.start"),
              style: ButtonStyle.Success,
            }),
          ],
          [raceRulesButton(t, kind)],
        ],
      };
    }
    case "running":
      return {
        content: lines(
          heading,
          ...standings,
          subtext(t("race.running", { seconds: RACE_HINT_SECONDS })),
          !staysCurrent && subtext(t("race.mayFallBehind")),
        ),
        rows: [
          [
            button(IDS.race.write(race.id, "open"), {
              label: t("button.openMyBoard"),
              style: ButtonStyle.Primary,
            }),
            ...(staysCurrent
              ? []
              : [button(IDS.race.write(race.id, "refresh"), { label: t("button.refresh") })]),
          ],
        ],
      };
    case "over":
      if (!race.startedAt) return { content: lines(heading, t("race.neverStarted")) };
      return {
        content: lines(heading, ...standings, subtext(t("race.finished"))),
        rows: [[rematchButton(t, race.id)]],
      };
  }
}
