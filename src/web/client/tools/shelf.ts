// The games in a browser's storage.
import * as z from "zod/mini";
import { gameState } from "../../protocol.ts";
import type { Store } from "../storage.ts";

const KEY = "dailygrid:game:";
const MAX_GAMES = 40;

const keptGame = z.extend(gameState, {
  moves: z.array(z.string()),
  moveTimes: z.array(z.number()),
  told: z.optional(z.readonly(z.array(z.string()))),
  hintedMoves: z.optional(z.array(z.number())),
  seenAt: z.number(),
  awaitsStart: z.optional(z.boolean()),
});
export type KeptGame = z.infer<typeof keptGame>;

export const isUnderWay = ({ result, moves }: KeptGame): boolean => !result && moves.length > 0;

export function shelfIn(store: Store) {
  const find = (id: string): KeptGame | undefined => store.read(KEY + id, keptGame);

  /** Those under way come first, and then the latest. */
  function all(): KeptGame[] {
    return store
      .keys()
      .flatMap((key) => (key.startsWith(KEY) && store.read(key, keptGame)) || [])
      .sort((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)) || b.seenAt - a.seenAt);
  }

  function keep(game: KeptGame): KeptGame {
    store.write(KEY + game.id, game);
    return game;
  }

  function add(game: KeptGame): KeptGame {
    for (const { id } of all().slice(MAX_GAMES - 1)) {
      for (const key of store.keys().filter((each) => each.includes(id))) store.write(key, undefined);
    }
    return keep(game);
  }

  return { find, all, keep, add };
}
