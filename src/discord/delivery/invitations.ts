import type { Seated } from "../../game/index.ts";
import type { Services } from "../handlers.ts";

/** For a seat that was taken where no reply can be the invitation. A board that gets none is still played. */
export async function announceSeating(
  { liveMessages }: Pick<Services, "liveMessages">,
  { board, isNew }: Seated,
): Promise<void> {
  const { id, guildId, channelId } = board;
  if (isNew && guildId && channelId) await liveMessages.post("together", id, { guildId, channelId });
  else liveMessages.wake("together");
}
