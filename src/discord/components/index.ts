import { forgetPlayer } from "../../game/privacy.ts";
import { leaderboard } from "../../game/standings.ts";
import { kindNamed } from "../../puzzles/kinds.ts";
import { IDS } from "../custom-ids.ts";
import { type Component, component, inServer } from "../handlers.ts";
import { gameHelpView, puzzleHelpView } from "../views/help.ts";
import { leaderboardView } from "../views/leaderboard.ts";
import { lookupComponents } from "./lookups.ts";
import { openingComponents } from "./opening.ts";
import { padComponents } from "./pad.ts";
import { raceComponent } from "./race.ts";

export const components: readonly Component[] = [
  ...padComponents,
  ...openingComponents,
  ...lookupComponents,
  raceComponent,

  component(IDS.standings, async ({ game, visit, respond }, askerId, period, kind, by, page, _slot) => {
    const query = { period, kind: kind === "all" ? undefined : kind, by, page: Math.max(1, page) };
    const view = leaderboardView(await leaderboard(game, inServer(visit), query), visit.playerId);
    // Anyone else gets a copy of their own, with their own place on it.
    if (askerId === visit.playerId) respond.update(view);
    else respond.reply(view);
  }),

  component(IDS.help, async ({ respond }, topic) => {
    respond.update(await (topic === "game" ? gameHelpView() : puzzleHelpView(kindNamed(topic))));
  }),

  component(IDS.forget, async ({ game, visit, respond }, answer) => {
    if (answer === "yes") await forgetPlayer(game, visit);
    respond.update({ content: answer === "yes" ? "Your data has been deleted." : "Nothing was deleted." });
  }),
];
