// The signed tokens that let a page play. One names a player and a server, and is good for nothing else.
import { errors, jwtVerify, SignJWT } from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { ensureSecret } from "../../db/queries/privacy.ts";
import { assertLinkStands, currentLinkSeries, type Game, LINK_LIFE } from "../../game/index.ts";
import { message } from "../../messages/message.ts";
import { after } from "../../shared/clock.ts";
import { Refusal } from "../../shared/errors.ts";
import { newSecret } from "../../shared/ids.ts";

const MAX_REMEMBERED = 10_000;

export interface Bearer {
  readonly playerId: string;
  readonly guildId?: string | undefined;
  /** Where the token was given out, which is where a result is shared. */
  readonly channelId?: string | undefined;
  /** These two are what Discord has said of an Activity and its player. Such a token never goes in a link. */
  readonly instanceId?: string | undefined;
  readonly seatName?: string | undefined;
}

export interface Tokens {
  issue(bearer: Bearer): Promise<string>;
  /** Refuses a token that has expired or been cancelled, or that this installation did not sign. */
  verify(token: string): Promise<Bearer & { readonly linkSeries: string }>;
}

const claimsSchema = z.object({
  sub: z.string(),
  g: z.string().optional(),
  c: z.string().optional(),
  i: z.string().optional(),
  n: z.string().optional(),
  s: z.string().default(""),
  exp: z.number(),
});

/** The key is kept in the database, so that every process honours every other's tokens. */
export async function openTokens({ db, clock }: Pick<Game, "db" | "clock">): Promise<Tokens> {
  const secret = Buffer.from(await ensureSecret(db, "board links", newSecret()), "base64url");
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
    "verify",
  ]);
  // Checking a signature is a trip to another thread, and a page sends the same token all game.
  const verified = new LRUCache<string, z.infer<typeof claimsSchema>>({ max: MAX_REMEMBERED });

  async function claimsOf(token: string) {
    try {
      const { payload } = await jwtVerify(token, key, { algorithms: ["HS256"], currentDate: clock.now() });
      return claimsSchema.parse(payload);
    } catch (error) {
      throw new Refusal(
        error instanceof errors.JWTExpired ? message("link.expired") : message("link.invalid"),
      );
    }
  }

  return {
    async issue({ playerId, guildId, channelId, instanceId, seatName }) {
      const expiresAt = after(clock.now(), LINK_LIFE);
      const series = await currentLinkSeries(db, playerId);
      return new SignJWT({
        sub: playerId,
        g: guildId,
        c: channelId,
        i: instanceId,
        n: seatName,
        s: series || undefined,
      })
        .setProtectedHeader({ alg: "HS256" })
        .setExpirationTime(expiresAt)
        .sign(key);
    },
    async verify(token) {
      const claims = verified.get(token) ?? (await claimsOf(token));
      if (claims.exp * 1000 <= clock.now().getTime()) throw new Refusal(message("link.expired"));
      verified.set(token, claims);
      await assertLinkStands(db, claims.sub, claims.s);
      const { sub, g, c, i, n, s } = claims;
      return { playerId: sub, guildId: g, channelId: c, instanceId: i, seatName: n, linkSeries: s };
    },
  };
}

/**
 * The token goes in the fragment, which a browser sends to no server and puts in no referrer. The game's kind is there
 * so that the page can fetch that puzzle while it asks for the game.
 */
export function boardLink(
  publicUrl: string,
  token: string,
  attempt?: { id: string; kind: string },
  language?: string,
): string {
  const fragment = new URLSearchParams({
    ...(attempt && { game: attempt.id, kind: attempt.kind }),
    ...(language && { lang: language }),
    token,
  });
  return `${publicUrl.replace(/\/*$/, "/")}#${fragment}`;
}
