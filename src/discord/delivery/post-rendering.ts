// A daily post as a live message. The first send and every edit render it here, so that they cannot differ.
import type { Guild } from "../../db/db.ts";
import { type MemberLookup, postSummaryFor } from "../../game/index.ts";
import type { Services } from "../handlers.ts";
import { inLanguage } from "../languages.ts";
import { fingerprintOf } from "../request.ts";
import { postFrame, postText } from "../views/post.ts";
import { pictureOfWeek } from "../views/week.ts";
import type { Rendered } from "./rendered.ts";

/** A week's picture is the server's own, and takes longer to draw than a post to send. In a rush it is left to the first edit. */
export async function renderPost(
  { game, postPictures }: Pick<Services, "game" | "postPictures">,
  guild: Guild,
  date: string,
  { lookUp, isRushed = false }: { lookUp?: MemberLookup | undefined; isRushed?: boolean },
): Promise<Rendered> {
  const t = inLanguage(guild.language);
  const summary = await postSummaryFor(game, guild, date, lookUp);
  const week = summary.lastWeek && !isRushed ? pictureOfWeek(t, summary.lastWeek) : undefined;
  const frame = postFrame(t, guild, date, week !== undefined);
  return {
    ...postText(t, guild, summary),
    lastsUntil: summary.playing.lastsUntil,
    frame: {
      // The frame's buttons tell of the puzzles and the language, which the picture also goes by.
      key: fingerprintOf({ ...frame, content: `preview ${guild.preview}${week?.key ?? ""}` }),
      async draw() {
        const grids = await postPictures(guild, date);
        return { ...frame, files: week ? [grids, await week.draw()] : [grids] };
      },
    },
  };
}
