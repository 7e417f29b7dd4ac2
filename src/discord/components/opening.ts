// Buttons that open a board. They may be on a public message, so each answers with a new, private one.
import { hasClosed, openDaily, openPractice, reopen } from "../../game/opening.ts";
import { orderFor } from "../../game/orders.ts";
import { momentOf } from "../../game/visit.ts";
import { kindNamed } from "../../puzzles/kinds.ts";
import { IDS } from "../custom-ids.ts";
import { component } from "../handlers.ts";
import { boardView } from "../views/board.ts";
import { closedView } from "../views/post.ts";

export const openingComponents = [
  component(IDS.play, async ({ game, visit, respond }, name, date) => {
    const kind = kindNamed(name);
    if (await hasClosed(game, visit, kind, date))
      respond.reply(closedView(kind, date, (await momentOf(game, visit)).today));
    else respond.reply(await boardView(await openDaily(game, visit, kind, date)));
  }),
  component(IDS.archive, async ({ game, visit, respond }, name, date) => {
    respond.reply(await boardView(await openDaily(game, visit, kindNamed(name), date)));
  }),
  component(IDS.practice, async ({ game, visit, respond }, name, size, level) => {
    const order = orderFor(kindNamed(name), size, level === "usual" ? undefined : level);
    respond.reply(await boardView(await openPractice(game, visit, order)));
  }),
  component(IDS.resume, async ({ game, visit, respond }, attemptId) => {
    respond.reply(await boardView(await reopen(game, visit, attemptId)));
  }),
];
