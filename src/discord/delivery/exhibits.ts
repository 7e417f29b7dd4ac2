// The dailies as a post shows them. Every server gets the same pictures, so each is drawn once.
import { LRUCache } from "lru-cache";
import type { Guild } from "../../db/db.ts";
import { dailyFor } from "../../game/dailies.ts";
import type { Game } from "../../game/game.ts";
import type { Log } from "../../ops/log.ts";
import { kindNamed } from "../../puzzles/kinds.ts";
import { drawExhibit, type Exhibit } from "../views/post.ts";

/** Three dates are current somewhere, each with its kinds, with and without a preview. */
const MOST_KEPT = 64;

export type Gallery = (guild: Guild, date: string) => Promise<Exhibit[]>;

export function createGallery(game: Game, log: Log): Gallery {
  const exhibits = new LRUCache<string, Exhibit, { kind: string; date: string; preview: boolean }>({
    max: MOST_KEPT,
    async fetchMethod(_key, _stale, { context }) {
      const exhibit = await drawExhibit(
        await dailyFor(game, kindNamed(context.kind), context.date),
        context.preview,
      );
      log.info(context, "Drew a daily for the posts");
      return exhibit;
    },
  });
  return ({ kinds, preview }, date) =>
    Promise.all(
      kinds.map((kind) =>
        exhibits.forceFetch(`${kind} ${date} ${preview}`, { context: { kind, date, preview } }),
      ),
    );
}
