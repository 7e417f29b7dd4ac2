// The buttons and menus of `/learn`, and the one under a result that leads there.
import type { RepliableInteraction } from "discord.js";
import { drillFor, newDrillSeed, readAttempt, stumblesOf } from "../../game/index.ts";
import { courseOf } from "../../kinds/parts/courses.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import { IDS } from "../custom-ids.ts";
import { type Component, type Context, component, viewerOf } from "../handlers.ts";
import type { View } from "../view.ts";
import { drillView, FRESH, LESSON, puzzlesToLearnView, techniquesView } from "../views/learn.ts";

type Asking = Context<RepliableInteraction>;

export async function techniquesFor(context: Asking, kind: KindName): Promise<View> {
  const link = await viewerOf(context).link?.();
  return techniquesView(context.t, kind, link && `${link}&learn=${kind}`);
}

/** The seed in its buttons makes the same drill again, so nothing is stored. */
export async function drillViewFor(
  { game, caller, t }: Asking,
  kind: KindName,
  technique: string,
  wanted: string,
  answer?: number,
): Promise<View> {
  const seed = wanted === FRESH ? newDrillSeed(game, caller, kind) : wanted;
  const drill = await drillFor(game, caller, { kind, technique, seed: seed === LESSON ? undefined : seed });
  return drillView(t, drill, answer);
}

export const learnComponents: readonly Component[] = [
  component(IDS.learn, async (context, kind) => {
    const { interaction, respond, t } = context;
    const [technique] = interaction.isStringSelectMenu() ? interaction.values : [];
    if (kind === "all") return respond.update(puzzlesToLearnView(t));
    respond.update(
      await (technique ? drillViewFor(context, kind, technique, LESSON) : techniquesFor(context, kind)),
    );
  }),

  component(IDS.drill, async (context, kind, technique, seed, answer) => {
    const view = await drillViewFor(context, kind, technique, seed, answer === "ask" ? undefined : answer);
    context.respond.update(view);
  }),

  component(IDS.weakest, async (context, attemptId) => {
    const { game, caller, respond } = context;
    respond.inPrivate();
    const { attempt } = await readAttempt(game, { ...caller, attemptId });
    const { kind } = attempt;
    // Of a game that is not over, it would be a hint for nothing.
    const stumbles = attempt.outcome ? await stumblesOf(game, caller, [attempt]) : [];
    const weakest = stumbles.find(({ technique }) =>
      courseOf(kind).lessons.some((lesson) => lesson.technique === technique),
    );
    respond.reply(
      await (weakest ? drillViewFor(context, kind, weakest.technique, FRESH) : techniquesFor(context, kind)),
    );
  }),
];
