// What a strike or a bar means for one game in one server.
import type { Attempt, Db } from "../../db/db.ts";
import { isBarred, isStruck } from "../../db/queries/moderation.ts";
import { type Message, message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";

/** Why it is kept off that server's boards, if it is. */
export async function sanctionOn(
  db: Db,
  guildId: string,
  { id, playerId }: Attempt,
): Promise<Message | undefined> {
  if (await isBarred(db, guildId, playerId)) return message("sanction.barred");
  return (await isStruck(db, guildId, id)) ? message("sanction.resultStruck") : undefined;
}

/** A share would put before the whole server the very time and points that a moderator has taken down. */
export async function assertMayShare(db: Db, guildId: string | undefined, attempt: Attempt): Promise<void> {
  const sanction = guildId && (await sanctionOn(db, guildId, attempt));
  if (sanction)
    throw new Refusal(message(sanction.id === "sanction.barred" ? "share.barred" : "share.struck"));
}
