// Buttons that open a board. They may be on a public message, so each answers with a new, private one.

import type { Game } from "../../game/game.ts";
import { hasClosed, openDaily, openPractice, reopen } from "../../game/opening.ts";
import { orderFor } from "../../game/orders.ts";
import { momentOf, type Visit } from "../../game/visit.ts";
import { kindNamed } from "../../puzzles/kinds.ts";
import { IDS, type IdFormat } from "../custom-ids.ts";
import { component } from "../handlers.ts";
import type { View } from "../view.ts";
import { boardView } from "../views/board.ts";
import { closedView } from "../views/post.ts";

function opener<Args extends unknown[]>(
  format: IdFormat<Args>,
  open: (game: Game, visit: Visit, ...args: Args) => Promise<View>,
) {
  return component(format, async ({ game, visit, respond }, ...args) => {
    respond.inPrivate();
    respond.reply(await open(game, visit, ...args));
  });
}

export const openingComponents = [
  opener(IDS.play, async (game, visit, name, date) => {
    const kind = kindNamed(name);
    if (await hasClosed(game, visit, kind, date))
      return closedView(kind, date, (await momentOf(game, visit)).today);
    return boardView(await openDaily(game, visit, kind, date));
  }),
  opener(IDS.archive, async (game, visit, name, date) =>
    boardView(await openDaily(game, visit, kindNamed(name), date)),
  ),
  opener(IDS.practice, async (game, visit, name, size, level) => {
    const order = orderFor(kindNamed(name), size, level === "usual" ? undefined : level);
    return boardView(await openPractice(game, visit, order));
  }),
  opener(IDS.resume, async (game, visit, attemptId) => boardView(await reopen(game, visit, attemptId))),
];
