import { saveEntrantToken, takeEntrantTokens } from "../../db/queries/races.ts";
import { joinRace, leaveRace, openRaceBoard, startRace } from "../../game/index.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { IDS } from "../custom-ids.ts";
import { type ComponentContext, component, viewerOf } from "../handlers.ts";
import { inLanguage } from "../languages.ts";
import { toRequest } from "../request.ts";
import { openingView } from "../views/opening.ts";

async function start(context: ComponentContext, id: string) {
  const { game, caller, respond, liveMessages, sender, log } = context;
  const boards = await startRace(game, caller, id);
  const tokens = await takeEntrantTokens(game.db, id);
  await liveMessages.update(context, "race", id);
  await Promise.all(
    boards.map(async (state) => {
      const { playerId } = state.attempt;
      if (playerId === caller.playerId) return respond.reply(await openingView(viewerOf(context), state));
      const { token, language } = tokens.get(playerId) ?? {};
      if (!token) return;
      const view = await openingView(viewerOf({ ...context, t: inLanguage(language) }, playerId), state);
      // A board that cannot be delivered is still one press away, on the lobby.
      await sender
        .requestReply("patch", token, toRequest(view))
        .catch((error: unknown) => log.warn({ error }, "Could not deliver a race board"));
    }),
  );
}

/** A press brings a new token, which is the only way to edit an old lobby where the bot is not a member. */
async function refresh(context: ComponentContext, id: string) {
  if (!(await context.liveMessages.update(context, "race", id))) throw new Refusal(message("race.over"));
}

export const raceComponent = component(IDS.race, async (context, id, action) => {
  if (action === "refresh") return refresh(context, id);
  const { game, caller, interaction, respond, liveMessages, t } = context;
  // For Join this is vital: its token must lead to a private message, as the board is delivered through it.
  if (action !== "start") respond.inPrivate();
  switch (action) {
    case "join":
      await joinRace(game, caller, id, (tx) =>
        saveEntrantToken(tx, id, caller.playerId, { token: interaction.token, language: t.language }),
      );
      respond.reply({ content: t("race.joined") });
      return liveMessages.wake("race");
    case "leave":
      await leaveRace(game, caller, id);
      respond.reply({ content: t("race.left") });
      return liveMessages.wake("race");
    case "start":
      return start(context, id);
    case "open":
      return respond.reply(await openingView(viewerOf(context), await openRaceBoard(game, caller, id)));
  }
});
