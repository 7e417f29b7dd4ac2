import { joinRace, leaveRace, openRaceBoard, startRace } from "../../game/races.ts";
import { IDS } from "../custom-ids.ts";
import { type ComponentContext, component } from "../handlers.ts";
import { boardView } from "../views/board.ts";
import { lobbyView } from "../views/race.ts";

async function start({ game, visit, interaction, respond, lobbies, courier }: ComponentContext, id: string) {
  const address = {
    channelId: interaction.channelId,
    messageId: interaction.message?.id,
    token: interaction.token,
  };
  const { lobby, boards } = await startRace(game, visit, id, address);
  respond.update(lobbyView(lobby));
  await Promise.all(
    boards.map(async ({ play, token }) => {
      const view = await boardView(play);
      if (play.attempt.playerId === visit.playerId) return respond.reply(view);
      if (!token) return;
      // A board that cannot be delivered is still one press away, on the lobby.
      await lobbies
        .replace(token, view)
        .catch((error: unknown) => courier.log.warn({ error }, "Could not deliver a race board"));
    }),
  );
}

export const raceComponent = component(IDS.race, async (context, id, action) => {
  const { game, visit, interaction, respond, lobbies } = context;
  // For Join this is vital: its token must lead to a private message, as the board is delivered through it.
  if (action !== "start") respond.inPrivate();
  switch (action) {
    case "join":
      await joinRace(game, visit, id, interaction.token);
      respond.reply({ content: "You're in. Keep this message open: your board appears here at the start." });
      return lobbies.refresh(id);
    case "leave":
      await leaveRace(game, visit, id);
      respond.reply({ content: "You have left the race." });
      return lobbies.refresh(id);
    case "start":
      return start(context, id);
    case "open":
      return respond.reply(await boardView(await openRaceBoard(game, visit, id)));
  }
});
