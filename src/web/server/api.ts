// The routes that a page plays through. Each needs a token, and none can export, delete or administer.
import { type Context, Hono } from "hono";
import type * as z from "zod/mini";
import type { Race } from "../../db/db.ts";
import { latestLaunch } from "../../discord/activity/launch.ts";
import * as games from "../../game/index.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { ENGLISH } from "../../messages/locales.ts";
import { message } from "../../messages/message.ts";
import { orRefuse, Refusal } from "../../shared/errors.ts";
import { type Allowance, rateLimiter } from "../../shared/queues.ts";
import {
  batch,
  calling,
  consent,
  type Launch,
  type Opening,
  opening,
  type RematchAction,
  refusing,
  rematchPress,
  run,
} from "../protocol.ts";
import { rematchStateOf } from "./races.ts";
import { coveredGameOf, gameStateOf, homeOf } from "./states.ts";
import { offerOf } from "./together.ts";
import type { Bearer, Tokens } from "./tokens.ts";

/** For opening and listing games. The game itself limits moves, hints and reads. */
const OPENING_ALLOWANCE: Allowance = { burst: 40, perSecond: 1 };
const GAME = "/games/:id{[\\w-]{1,32}}";

type Signed = { Variables: { bearer: Bearer } };

export const tokenOf = ({ req }: Context): string =>
  req.header("authorization")?.replace(/^Bearer /, "") ?? "";

export async function bodyOf<Body>(context: Context, schema: z.ZodMiniType<Body>): Promise<Body> {
  const body = schema.safeParse(await context.req.json().catch(() => undefined));
  if (!body.success) throw new Refusal(message("web.badRequest"));
  return body.data;
}

/** A program may give up with no body at all. */
const answeringIn = async (context: Context): Promise<number | undefined> =>
  (await context.req.text()) ? (await bodyOf(context, consent)).answering : undefined;

async function open(game: games.Game, bearer: Bearer, asked: Opening): Promise<games.Opened | games.Seated> {
  const kind = kindNamed(asked.kind);
  switch (asked.type) {
    case "together": {
      if (!bearer.instanceId) throw new Refusal(message("together.needsPlayers"));
      const language = (bearer.guildId && (await games.guildLanguage(game, bearer.guildId))) ?? ENGLISH;
      const choice = games.chooseSharedPuzzle(kind, asked.size, asked.level);
      return games.hostTogether(game, bearer, choice, { channelId: bearer.channelId ?? null, language });
    }
    case "join":
      return games.joinOffered(game, bearer, asked.board);
    case "again": {
      const { board, seat } = await games.tableOf(game, { ...bearer, attemptId: asked.game });
      return games.playAgain(game, { ...bearer, seatName: seat?.name ?? undefined }, board.id);
    }
    case "daily": {
      const date =
        asked.date && orRefuse(games.parseDate(asked.date, (await games.localTimeOf(game, bearer)).today));
      return games.openDaily(game, bearer, kind, date);
    }
    case "practice":
      return games.openPractice(game, bearer, games.choosePuzzle(kind, asked.size, asked.level));
    case "code": {
      const loaded = await games.playCode(game, bearer, kind, asked.code, asked.options);
      if ("spoils" in loaded) throw new Refusal(message("web.tooLikeLive"));
      return loaded;
    }
  }
}

/** Posts a result in a channel, or refuses. */
type PostShare = (request: games.AttemptRequest, channelId: string) => Promise<void>;

type ActOnRematch = (caller: games.Caller, old: Race, action: RematchAction) => Promise<void>;

/** What the bot does in Discord for a page. */
export interface InDiscord {
  readonly announceSeating?: ((seated: games.Seated) => Promise<void>) | undefined;
  readonly postShare?: PostShare | undefined;
  readonly actOnRematch?: ActOnRematch | undefined;
}

export function createApi(
  game: games.Game,
  tokens: Tokens,
  { postShare, actOnRematch, announceSeating }: InDiscord,
): Hono<Signed> {
  const admitsOpening = rateLimiter(game.clock, OPENING_ALLOWANCE);

  function limited({ var: { bearer } }: Context<Signed>): Bearer {
    if (!admitsOpening(bearer.playerId)) throw new Refusal(message("flood.slowDown"));
    return bearer;
  }

  const requestOf = (context: Context<Signed>): games.AttemptRequest => ({
    ...context.var.bearer,
    attemptId: context.req.param("id") ?? "",
  });

  const answer = async (
    context: Context<Signed>,
    state: games.AttemptState | games.Opened,
    known = context.req.query("revision"),
  ) =>
    context.json(
      "board" in state ? await gameStateOf(game, context.var.bearer, state, known) : coveredGameOf(state),
    );

  return new Hono<Signed>()
    .use(async (context, next) => {
      // The body first, or a slow sender could have a token checked long before it is used.
      if (context.req.method === "POST") await context.req.text().catch(() => {});
      context.set("bearer", await tokens.verify(tokenOf(context)));
      await next();
    })
    .get("/home", async (context) =>
      context.json(await homeOf(game, limited(context), context.req.query("date"))),
    )
    .get("/progress", async (context) => context.json(await games.progressOf(game, limited(context))))
    .get("/runs", async (context) => context.json(await games.bestRunsOf(game, limited(context))))
    .post("/runs", async (context) =>
      context.json(await games.recordRun(game, limited(context), await bodyOf(context, run))),
    )
    .get("/launch", async (context) => {
      const { bearer } = context.var;
      if (!game.admitsMove(bearer.playerId)) throw new Refusal(message("flood.slowDown"));
      return context.json<Launch>({
        ...(await latestLaunch(game, bearer.playerId)),
        offer: await offerOf(game, bearer),
      });
    })
    .post("/games", async (context) => {
      const bearer = limited(context);
      const begun = await open(game, bearer, await bodyOf(context, opening));
      if ("opened" in begun) await announceSeating?.(begun);
      const opened = "opened" in begun ? begun.opened : begun;
      return answer(context, opened.isNewcomer ? opened : await games.uncover(game, bearer, opened));
    })
    .get(GAME, async (context) => {
      const visited = await games.visitAttempt(game, requestOf(context));
      // A page that names a revision has been here before.
      if (!context.req.query("revision")) await games.noteInstance(game, context.var.bearer, visited.attempt);
      return answer(context, visited);
    })
    .post(`${GAME}/start`, async (context) =>
      answer(context, await games.readAttempt(game, requestOf(context))),
    )
    .post(`${GAME}/moves`, async (context) =>
      answer(context, await games.playMoves(game, requestOf(context), await bodyOf(context, batch))),
    )
    .post(`${GAME}/hint`, async (context) => answer(context, await games.giveHint(game, requestOf(context))))
    .post(`${GAME}/pause`, async (context) =>
      answer(context, await games.setPaused(game, requestOf(context), true)),
    )
    .post(`${GAME}/resume`, async (context) =>
      answer(context, await games.setPaused(game, requestOf(context), false)),
    )
    .post(`${GAME}/share`, async (context) => {
      const { guildId, channelId } = context.var.bearer;
      if (!postShare || !guildId || !channelId) throw new Refusal(message("share.nowhere"));
      await postShare(requestOf(context), channelId);
      return context.json({});
    })
    .get(`${GAME}/rematch`, async (context) => {
      const { bearer } = context.var;
      return context.json(await rematchStateOf(game, bearer, await games.raceOf(game, requestOf(context))));
    })
    .post(`${GAME}/rematch`, async (context) => {
      const bearer = limited(context);
      const old = await games.raceOf(game, requestOf(context));
      await actOnRematch?.(bearer, old, (await bodyOf(context, rematchPress)).action);
      return context.json(await rematchStateOf(game, bearer, old));
    })
    .post(`${GAME}/give-up`, async (context) =>
      answer(context, await games.giveUp(game, requestOf(context), await answeringIn(context))),
    )
    .post(`${GAME}/restart`, async (context) =>
      answer(context, await games.restart(game, requestOf(context), await answeringIn(context))),
    )
    .post(`${GAME}/no`, async (context) =>
      answer(
        context,
        await games.sayNo(game, requestOf(context), (await bodyOf(context, refusing)).answering),
      ),
    )
    .post(`${GAME}/reveal`, async (context) =>
      answer(context, await games.revealHint(game, requestOf(context))),
    )
    .post(`${GAME}/call`, async (context) =>
      answer(context, await games.callTo(game, requestOf(context), (await bodyOf(context, calling)).cell)),
    )
    .post(`${GAME}/leave`, async (context) => {
      await games.leaveTogether(
        game,
        limited(context),
        (await games.tableOf(game, requestOf(context))).board.id,
      );
      return context.json({});
    });
}
