import { giveUpSpoiled, ownLookup, playLookup, solveAgain } from "../../game/lookups.ts";
import { IDS } from "../custom-ids.ts";
import { component } from "../handlers.ts";
import { loadedView, solutionView } from "../views/solution.ts";

export const lookupComponents = [
  component(IDS.steps, async ({ game, visit, respond }, id, page, _slot) => {
    respond.update(await solutionView(await solveAgain(game, visit, await ownLookup(game, visit, id)), page));
  }),
  component(IDS.reveal, async ({ game, visit, respond }, id, purpose) => {
    const lookup = await ownLookup(game, visit, id);
    await giveUpSpoiled(game, visit, lookup);
    if (purpose === "solve") respond.update(await solutionView(await solveAgain(game, visit, lookup)));
    else respond.update(await loadedView(await playLookup(game, visit, lookup)));
  }),
];
