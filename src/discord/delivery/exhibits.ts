// The dailies as a post shows them. Every server gets the same pictures, so each is drawn once.
import { LRUCache } from "lru-cache";
import type { Guild } from "../../db/db.ts";
import { dailyFor } from "../../game/dailies.ts";
import type { Game } from "../../game/game.ts";
import { kindNamed } from "../../puzzles/kinds.ts";
import { drawExhibit, type Exhibit } from "../views/post.ts";

/** Three dates are current somewhere, each with its kinds, with and without a preview. */
const MOST_KEPT = 64;

const galleries = new WeakMap<Game, LRUCache<string, Promise<Exhibit>>>();

export function exhibitsFor(game: Game, { kinds, preview }: Guild, date: string): Promise<Exhibit[]> {
  const gallery = galleries.get(game) ?? new LRUCache<string, Promise<Exhibit>>({ max: MOST_KEPT });
  galleries.set(game, gallery);
  return Promise.all(
    kinds.map((kind) => {
      const key = `${kind} ${date} ${preview}`;
      const exhibit =
        gallery.get(key) ??
        dailyFor(game, kindNamed(kind), date).then((daily) => drawExhibit(daily, preview));
      gallery.set(key, exhibit);
      exhibit.catch(() => gallery.delete(key));
      return exhibit;
    }),
  );
}
