// The dailies as a post shows them. Servers with the same choices get the same picture, so each is drawn once.

import { LRUCache } from "lru-cache";
import type { Guild } from "../../db/db.ts";
import type { Game } from "../../game/index.ts";
import { dailyFor } from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import type { Log } from "../../ops/log.ts";
import { inLanguage } from "../languages.ts";
import type { ViewFile } from "../view.ts";
import { drawPostPicture } from "../views/post.ts";

/** Three dates are current somewhere, each with its sets of puzzles, with and without a preview, in each language. */
const MAX_KEPT = 256;

type Subject = Pick<Guild, "kinds" | "preview" | "language"> & { readonly date: string };

export type PostPictures = (guild: Guild, date: string) => Promise<ViewFile>;

export function cachePostPictures(game: Game, log: Log): PostPictures {
  const pictures = new LRUCache<string, ViewFile, Subject>({
    max: MAX_KEPT,
    async fetchMethod(_key, _stale, { context }) {
      const { kinds, date, preview, language } = context;
      const dailies = await Promise.all(kinds.map((kind) => dailyFor(game, kindNamed(kind), date)));
      const picture = await drawPostPicture(inLanguage(language), date, dailies, preview);
      log.info(context, "Drew a post's picture");
      return picture;
    },
  });
  return ({ kinds, preview, language }, date) => {
    const context = { kinds, date, preview, language };
    return pictures.forceFetch(JSON.stringify(context), { context });
  };
}
