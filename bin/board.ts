// Wires the touch board to the bot.
import { identifyPlayer, OAuthClient } from "../src/discord/activity/identity.ts";
import { announceSeating } from "../src/discord/delivery/invitations.ts";
import { actOnRematch } from "../src/discord/delivery/races.ts";
import { postShare } from "../src/discord/delivery/shares.ts";
import type { BoardLink, Services } from "../src/discord/handlers.ts";
import type { InvalidRequests } from "../src/discord/invalid-requests.ts";
import type { Credentials } from "../src/discord/rest.ts";
import type { WebSettings } from "../src/ops/settings.ts";
import type { TunnelState } from "../src/ops/tunnel/driver.ts";
import { createWebApp, serveWeb, type WebServer } from "../src/web/server/server.ts";
import { createSockets } from "../src/web/server/sockets.ts";
import { boardLink, openTokens } from "../src/web/server/tokens.ts";

export interface BoardOptions extends WebSettings {
  readonly tunnelState?: (() => TunnelState) | undefined;
  /** Who may show the page in a frame, besides Discord. */
  readonly frameAncestors?: readonly string[];
}

export interface Board extends WebServer {
  readonly link: BoardLink;
  hasAddress(): boolean;
}

export async function serveBoard(
  { publicUrl, tunnelState, host, port, proxy, clientSecret, frameAncestors }: BoardOptions,
  credentials: Credentials,
  services: Pick<Services, "game" | "log" | "sender" | "liveMessages"> & {
    readonly invalidRequests: InvalidRequests;
  },
): Promise<Board> {
  const { game, log, sender, invalidRequests } = services;
  const { applicationId } = sender;
  const tokens = await openTokens(game);
  const oauth = clientSecret ? new OAuthClient(credentials, applicationId, clientSecret) : undefined;
  if (oauth) invalidRequests.watch(oauth.rest);
  const currentAddress = () => publicUrl ?? tunnelState?.().address;
  const link: BoardLink = async (holder, language, attempt) => {
    const address = currentAddress();
    return address && boardLink(address, await tokens.issue(holder), attempt, language);
  };
  const app = createWebApp({
    publicUrl,
    proxy,
    tunnelState,
    frameAncestors,
    applicationId,
    game,
    tokens,
    log,
    postShare: (request, channelId) => postShare(services, request, channelId),
    actOnRematch: (...press) => actOnRematch({ ...services, boardLink: link }, ...press),
    announceSeating: (seated) => announceSeating(services, seated),
    identify: oauth && ((claim) => identifyPlayer({ sender, oauth }, claim)),
  });
  return {
    ...(await serveWeb(app, { host, port }, createSockets(game, tokens, log))),
    link,
    hasAddress: () => currentAddress() !== undefined,
  };
}
