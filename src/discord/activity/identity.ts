// Asks Discord who is in an Activity, and where. All that the page itself says could be forged.
import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { z } from "zod";
import type { Guest } from "../../game/index.ts";
import { message } from "../../messages/message.ts";
import { OperatorError, Refusal } from "../../shared/errors.ts";
import { isRefusedByDiscord, isRefusedWith, type Sender } from "../delivery/sender.ts";
import type { LinkHolder } from "../handlers.ts";
import { type Credentials, createRest } from "../rest.ts";

/** A code can be exchanged only once, and a player is waiting. */
const PATIENCE = { timeout: 5000, retries: 0, rejectOnRateLimit: () => true };

const grantSchema = z.object({ access_token: z.string() });
const userSchema = z.object({
  id: z.string(),
  username: z.string(),
  global_name: z.string().nullish(),
  locale: z.string().optional(),
});
const memberSchema = z.object({ nick: z.string().nullish() });
const instanceSchema = z.object({
  location: z.object({ channel_id: z.string(), guild_id: z.string().nullish() }),
  users: z.array(z.string()),
});

/** The application as an OAuth client. */
export class OAuthClient {
  readonly rest: REST;
  readonly #identity: { readonly client_id: string; readonly client_secret: string };

  constructor(credentials: Credentials, applicationId: string, clientSecret: string) {
    this.rest = createRest(credentials, PATIENCE);
    this.#identity = { client_id: applicationId, client_secret: clientSecret };
  }

  async checkSecret(): Promise<void> {
    await this.#accessToken({ grant_type: "client_credentials", scope: "identify" });
  }

  /** The access token serves this one question, and is neither kept nor given to the page. */
  async userOf(code: string): Promise<z.infer<typeof userSchema>> {
    const token = await this.#accessToken({ grant_type: "authorization_code", code });
    const asUser = { auth: false, headers: { Authorization: `Bearer ${token}` } };
    return userSchema.parse(await this.rest.get(Routes.user(), asUser));
  }

  async #accessToken(grant: Record<string, string>): Promise<string> {
    try {
      const granted = await this.rest.post(Routes.oauth2TokenExchange(), {
        auth: false,
        headers: { "Content-Type": "application/x-www-form-urlencoded" },
        body: new URLSearchParams({ ...this.#identity, ...grant }),
        passThroughBody: true,
      });
      return grantSchema.parse(granted).access_token;
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      if (error.code === "invalid_grant") throw new Refusal(message("activity.notVerified"));
      if (error.code !== "invalid_client" && error.status !== 401) throw error;
      throw new OperatorError(
        "Discord refused DISCORD_CLIENT_SECRET. On the developer portal's OAuth2 page, press Reset Secret, and use the new one.",
      );
    }
  }
}

async function findInstance(sender: Sender, instanceId: string) {
  try {
    const route = Routes.applicationActivityInstance(sender.applicationId, instanceId);
    return instanceSchema.parse(await sender.request("get", route));
  } catch (error) {
    throw isRefusedByDiscord(error) ? new Refusal(message("activity.notRunning")) : error;
  }
}

/** Only a server that the bot has joined answers. Its shard may be another process's, so no cache will do. */
async function memberWithBot(sender: Sender, guildId: string, playerId: string) {
  try {
    return memberSchema.parse(await sender.request("get", Routes.guildMember(guildId, playerId)));
  } catch (error) {
    const { UnknownGuild, UnknownMember, MissingAccess } = RESTJSONErrorCodes;
    if (isRefusedWith(error, UnknownGuild, UnknownMember, MissingAccess)) return undefined;
    throw error;
  }
}

/** Where the bot is not a member, the player plays in no server, as they do by command. */
export async function identifyPlayer(
  { sender, oauth }: { sender: Sender; oauth: OAuthClient },
  { instanceId, code }: { instanceId: string; code: string },
): Promise<LinkHolder & Guest & { locale?: string }> {
  const { location, users } = await findInstance(sender, instanceId);
  const { id: playerId, username, global_name, locale } = await oauth.userOf(code);
  if (!users.includes(playerId)) throw new Refusal(message("activity.notVerified"));
  const { guild_id: guildId, channel_id: channelId } = location;
  const member = guildId && (await memberWithBot(sender, guildId, playerId));
  const anywhere = { playerId, instanceId, locale, seatName: global_name ?? username };
  return member ? { ...anywhere, guildId, channelId, seatName: member.nick ?? anywhere.seatName } : anywhere;
}
