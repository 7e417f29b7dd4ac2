// Every button's handler. Those of a larger subject have files of their own.
import {
  choosePuzzle,
  findSetup,
  forgetPlayer,
  hasClosed,
  localTimeOf,
  type Opened,
  openDaily,
  openPractice,
  ownPastedCode,
  reopen,
  solveAgain,
} from "../../game/index.ts";
import { DEFAULT_POST, KIND_NAMES } from "../../kinds/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { launchActivity } from "../activity/launch.ts";
import { HELP_SUBJECTS, IDS, type IdFormat, type StepSet } from "../custom-ids.ts";
import { type Component, type ComponentContext, component, viewerOf } from "../handlers.ts";
import type { View } from "../view.ts";
import { helpView, puzzleHelpView } from "../views/help.ts";
import { dailyRulesView } from "../views/how-to-play.ts";
import { openingView } from "../views/opening.ts";
import { closedView } from "../views/post.ts";
import { solutionView } from "../views/solution.ts";
import { challengeComponents } from "./challenge.ts";
import { learnComponents } from "./learn.ts";
import { moderationComponents } from "./moderation.ts";
import { padComponents } from "./pad.ts";
import { pingComponent } from "./ping.ts";
import { raceComponents } from "./race.ts";
import { readingComponents } from "./reading.ts";
import { roleComponents } from "./roles.ts";
import { setupComponents } from "./setup.ts";
import { standingsComponents } from "./standings.ts";
import { togetherComponent } from "./together.ts";
import { welcomeComponents } from "./welcome.ts";

/** A button that opens a board may be on a public message, so it answers with a new, private one. */
function opener<Args extends unknown[]>(
  format: IdFormat<Args>,
  open: (context: ComponentContext, ...args: Args) => Promise<Opened | View>,
) {
  return component(format, async (context, ...args) => {
    context.respond.inPrivate();
    const opened = await open(context, ...args);
    if (!("attempt" in opened)) return context.respond.reply(opened);
    const view = await openingView(viewerOf(context), opened);
    if (format.name === IDS.play.name) await launchActivity(context, opened.attempt.id);
    context.respond.reply(view);
  });
}

const stepPages = (format: typeof IDS.steps, set: StepSet) =>
  component(format, async ({ game, caller, respond, t }, id, page, _slot) => {
    const pasted = await ownPastedCode(game, caller, id);
    respond.update(await solutionView(t, await solveAgain(game, caller, pasted), page, set));
  });

export const components: readonly Component[] = [
  ...padComponents,
  ...readingComponents,
  ...challengeComponents,
  ...raceComponents,
  togetherComponent,
  ...standingsComponents,
  ...setupComponents,
  ...welcomeComponents,
  ...roleComponents,
  pingComponent,
  ...moderationComponents,
  ...learnComponents,

  opener(IDS.play, async ({ game, caller, t }, name, date) => {
    const kind = kindNamed(name);
    if (await hasClosed(game, caller, kind, date))
      return closedView(t, kind, date, (await localTimeOf(game, caller)).today);
    return openDaily(game, caller, kind, date);
  }),
  opener(IDS.archive, ({ game, caller }, name, date) => openDaily(game, caller, kindNamed(name), date)),
  opener(IDS.practice, ({ game, caller }, name, size, level) => {
    const choice = choosePuzzle(kindNamed(name), size, level === "usual" ? undefined : level);
    return openPractice(game, caller, choice);
  }),
  opener(IDS.resume, ({ game, caller }, attemptId) => reopen(game, caller, attemptId)),

  stepPages(IDS.steps, "all"),
  stepPages(IDS.keySteps, "key"),

  component(IDS.help, async ({ respond, t, commandIds }, topic) => {
    const [kind, subject] = [
      KIND_NAMES.find((name) => name === topic),
      HELP_SUBJECTS.find((name) => name === topic),
    ];
    respond.update(
      kind ? await puzzleHelpView(t, commandIds, kindNamed(kind)) : helpView(t, commandIds, subject),
    );
  }),

  component(IDS.dailyRules, async ({ game, caller, respond, t }, date) => {
    respond.inPrivate();
    const posted = (caller.guildId && (await findSetup(game, caller.guildId))?.kinds) || DEFAULT_POST;
    respond.reply(dailyRulesView(t, posted.map(kindNamed), date));
  }),

  component(IDS.forget, async ({ game, caller, respond, languages, t }, answer) => {
    if (answer === "yes") await forgetPlayer(game, caller);
    languages.forget(caller.playerId);
    respond.update({ content: answer === "yes" ? t("privacy.deleted") : t("privacy.notDeleted") });
  }),
];
