// A shared board's public message. Until the game is over it shows nothing of the grid.
import { ButtonStyle, subtext } from "discord.js";
import { creditsOf, MAX_PLAYERS, puzzleOf, type Table } from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { renderBoard } from "../../kinds/parts/pictures.ts";
import { shortHash } from "../../shared/ids.ts";
import { IDS } from "../custom-ids.ts";
import type { Rendered } from "../delivery/rendered.ts";
import { inLanguage } from "../languages.ts";
import { button, joinWithDots, lines, progressBar } from "../view.ts";
import { levelName } from "./names.ts";
import { againButton, endingLines, seatName, signaturesOf } from "./table.ts";

/** `staysCurrent` is false where the bot can edit it only for a while after each press on it. */
export function invitationView(table: Table, staysCurrent: boolean): Rendered {
  const { id, language, level, outcome, moves } = table.board;
  const t = inLanguage(language);
  const { name: kind, emoji } = kindNamed(table.board.kind);
  const puzzle = puzzleOf(table.board);
  const credits = creditsOf(table, puzzle);
  const heading = joinWithDots(
    `${emoji} **${t("name.together", { kind, size: puzzle.size })}**`,
    levelName(t, level),
  );

  if (outcome) {
    const overlay = { solved: outcome === "solved", signatures: signaturesOf(table, credits), washed: true };
    const draw = async () => ({
      rows: [[againButton(t, id)]],
      files: [
        {
          name: "board.png",
          data: await renderBoard(credits.board, overlay),
          description: t(credits.board.describe()),
        },
      ],
    });
    return {
      content: lines(heading, ...endingLines(t, table, credits)),
      frame: { key: shortHash(JSON.stringify(overlay)), draw },
    };
  }

  const seated = table.seats.filter(({ hasLeft }) => !hasLeft);
  const press = (action: "leave" | "refresh") =>
    button(IDS.together.write(id, action), { label: t(`button.${action}`) });
  return {
    content: lines(
      heading,
      seated.length > 0 ? t("together.seated", { players: seated.map(seatName) }) : t("together.nobody"),
      moves.length > 0 && progressBar(credits.board.progress()),
      subtext(t("together.rules", { max: MAX_PLAYERS })),
      !staysCurrent && subtext(t("race.mayFallBehind")),
    ),
    rows: [
      [
        button(IDS.together.write(id, "join"), { label: t("button.join"), style: ButtonStyle.Primary }),
        press("leave"),
        ...(staysCurrent ? [] : [press("refresh")]),
      ],
    ],
  };
}
