// Signs in inside a Discord Activity, and follows each later press of Play. Loaded only there, because the SDK is large.

import { DiscordSDK } from "@discord/embedded-app-sdk";
import type * as z from "zod/mini";
import { DEFAULT_POST } from "../../kinds/index.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { boardOwner, type Launch, launch, refusal, type SignedIn, signedIn } from "../protocol.ts";
import { goTo } from "./address.ts";
import { invite, offer } from "./instance.ts";

const TIMEOUT = 15_000;
/** The first time, the player has Discord's question to read. */
const CONSENT_TIMEOUT = 180_000;
const RETRY_AFTER = 1000;
const ASK_FOR_LAUNCH_EVERY = 2000;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** When something is amiss, the SDK's calls never settle. */
function within<Answer>(milliseconds: number, call: Promise<Answer>): Promise<Answer> {
  const tooLate = sleep(milliseconds).then(() => Promise.reject(new Refusal(message("activity.noAnswer"))));
  return Promise.race([call, tooLate]);
}

async function request<Answer>(
  schema: z.ZodMiniType<Answer>,
  path: string,
  init?: RequestInit,
): Promise<Answer> {
  const signal = AbortSignal.timeout(TIMEOUT);
  const response = await fetch(`api/${path}`, { ...init, signal }).catch(() => undefined);
  const json: unknown = await response?.json().catch(() => undefined);
  const answer = schema.safeParse(json);
  if (response?.ok && answer.success) return answer.data;
  throw new Refusal(refusal.safeParse(json).data?.message ?? message("activity.unreachable"));
}

async function shakeHands(): Promise<DiscordSDK> {
  const { applicationId, hasActivity } = await request(boardOwner, "owner");
  if (!hasActivity) throw new Refusal(message("activity.off", { kind: DEFAULT_POST[0] }));
  const sdk = new DiscordSDK(applicationId, { disableConsoleLogOverride: true });
  await within(TIMEOUT, sdk.ready());
  return sdk;
}

async function signIn(sdk: DiscordSDK): Promise<SignedIn> {
  const consent = sdk.commands
    .authorize({
      client_id: sdk.clientId,
      response_type: "code",
      state: "",
      prompt: "none",
      scope: ["identify"],
    })
    .catch(() => Promise.reject(new Refusal(message("activity.notAllowed"))));
  const { code } = await within(CONSENT_TIMEOUT, consent);
  const claim = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ instanceId: sdk.instanceId, code }),
  };
  try {
    return await request(signedIn, "sign-in", claim);
  } catch (error) {
    // Discord can take a moment to list an Activity that has just begun. The code is still unspent.
    if (!(error instanceof Refusal) || error.reason.id !== "activity.notRunning") throw error;
    await sleep(RETRY_AFTER);
    return request(signedIn, "sign-in", claim);
  }
}

/** Soon, or as the player comes back to the frame. */
async function nextLook(): Promise<void> {
  const waiting = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, ASK_FOR_LAUNCH_EVERY);
    for (const event of ["focus", "resize", "visibilitychange"]) addEventListener(event, resolve, waiting);
  });
  waiting.abort();
  if (document.hidden) await nextLook();
}

/**
 * Discord keeps a running frame when Play is pressed again, and tells it nothing, so the page asks the bot.
 * A token that has expired or been cancelled is replaced, but the player is back in only once they press Play.
 */
async function followLaunches(sdk: DiscordSDK, first: SignedIn, restart: () => void): Promise<void> {
  let { token } = first;
  let shown: Launch = first;
  async function ask(): Promise<Launch> {
    try {
      return await request(launch, "launch", { headers: { authorization: `Bearer ${token}` } });
    } catch (error) {
      if (!(error instanceof Refusal) || !error.reason.id.startsWith("link."))
        return { ...shown, offer: offer.value };
      const renewed = await signIn(sdk);
      token = renewed.token;
      return renewed;
    }
  }
  for (;;) {
    await nextLook();
    const latest = await ask();
    offer.value = latest.offer;
    if (!latest.gameId || (latest.gameId === shown.gameId && latest.launchedAt === shown.launchedAt))
      continue;
    if (token !== first.token) return restart();
    shown = latest;
    goTo(latest.gameId);
  }
}

/** Discord answers a frame's handshake only once. */
let handshake: Promise<DiscordSDK> | undefined;

/** `restart` is called when the page should sign in anew. */
export async function signInThroughDiscord(restart: () => void): Promise<SignedIn> {
  handshake ??= shakeHands();
  const sdk = await handshake;
  const session = await signIn(sdk);
  offer.value = session.offer;
  invite.value = () =>
    sdk.commands
      .openInviteDialog()
      .catch(() => Promise.reject(new Refusal(message("together.inviteFailed"))));
  // If a new token is refused, the page goes on saying why its old one was, and Play still sends a link.
  followLaunches(sdk, session, restart).catch(() => {});
  return session;
}
