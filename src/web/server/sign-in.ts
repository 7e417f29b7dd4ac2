// The routes that need no token: whose board this is, and the sign-in by which an Activity gets one.

import { Hono } from "hono";
import { latestLaunch } from "../../discord/activity/launch.ts";
import { chosenLanguage, type Game } from "../../game/index.ts";
import { DEFAULT_POST } from "../../kinds/index.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { type Allowance, rateLimiter } from "../../shared/queues.ts";
import { type BoardOwner, type SignedIn, type SignIn, signIn } from "../protocol.ts";
import { bodyOf } from "./api.ts";
import { offerOf } from "./together.ts";
import type { Bearer, Tokens } from "./tokens.ts";
import type { VisitorOf } from "./visitors.ts";

/**
 * Each try costs requests to Discord, so these bound what a stranger can make the bot send. An address
 * gets much, since every Activity comes through Discord's proxy, but only a third of the whole.
 */
const PROCESS_ALLOWANCE: Allowance = { burst: 180, perSecond: 9 };
const VISITOR_ALLOWANCE: Allowance = { burst: 60, perSecond: 3 };
const INSTANCE_ALLOWANCE: Allowance = { burst: 20, perSecond: 0.5 };

export interface SignInOptions {
  readonly game: Game;
  readonly tokens: Tokens;
  readonly applicationId: string;
  /** Has Discord say who a page's player is, or refuses. Absent where there is no Activity. */
  readonly identify?: ((claim: SignIn) => Promise<Bearer & { locale?: string }>) | undefined;
}

export function createSignIn(
  { game, tokens, applicationId, identify }: SignInOptions,
  visitorOf: VisitorOf,
): Hono {
  const admitsAny = rateLimiter(game.clock, PROCESS_ALLOWANCE);
  const admitsVisitor = rateLimiter(game.clock, VISITOR_ALLOWANCE);
  const admitsInstance = rateLimiter(game.clock, INSTANCE_ALLOWANCE);

  return new Hono()
    .get("/owner", (context) =>
      context.json<BoardOwner>({ applicationId, hasActivity: identify !== undefined }),
    )
    .post("/sign-in", async (context) => {
      if (!identify) throw new Refusal(message("activity.off", { kind: DEFAULT_POST[0] }));
      const visitor = visitorOf(context);
      const claim = await bodyOf(context, signIn);
      if (!admitsInstance(`${visitor} ${claim.instanceId}`) || !admitsVisitor(visitor) || !admitsAny(""))
        throw new Refusal(message("activity.busy"));
      const bearer = await identify(claim);
      return context.json<SignedIn>({
        token: await tokens.issue(bearer),
        ...(await latestLaunch(game, bearer.playerId)),
        offer: await offerOf(game, bearer),
        locale: (await chosenLanguage(game, bearer.playerId)) ?? bearer.locale,
      });
    });
}
