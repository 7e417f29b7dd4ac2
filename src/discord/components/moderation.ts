// Handles the buttons under `/moderate`'s answers. Each checks the permission afresh.
import { type Interaction, PermissionFlagsBits } from "discord.js";
import {
  type GuildCaller,
  type Moderation,
  moderate,
  moderationLog,
  reviewResult,
} from "../../game/index.ts";
import { message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { IDS } from "../custom-ids.ts";
import { type Context, component, inGuild } from "../handlers.ts";
import type { View } from "../view.ts";
import { logView, moderatedView, reviewView } from "../views/moderation.ts";

/** A server can open the command to anyone, whatever its definition asks for. */
export function asModerator({ caller, interaction }: Context<Interaction>): GuildCaller {
  const moderator = inGuild(caller);
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ModerateMembers))
    throw new Refusal(message("moderate.needsPermission"));
  return moderator;
}

export const carryOut = async (context: Context<Interaction>, asked: Moderation): Promise<View> =>
  moderatedView(context.t, asked.action, await moderate(context.game, asModerator(context), asked));

export const moderationComponents = [
  // It answers with a new message, so that a review, or a choice of results, stays at hand.
  component(IDS.moderate, async (context, action, playerId, kind, date) => {
    context.respond.inPrivate();
    context.respond.reply(await carryOut(context, { action, playerId, kind, date }));
  }),
  component(IDS.moderateTime, async (context, action, playerId, challengeId) => {
    context.respond.inPrivate();
    context.respond.reply(await carryOut(context, { action, playerId, challengeId }));
  }),
  component(IDS.replay, async (context, playerId, kind, date, move, _slot) => {
    const review = await reviewResult(context.game, asModerator(context), { playerId, kind, date }, move);
    context.respond.update(await reviewView(context.t, review));
  }),
  component(IDS.moderationLog, async (context, page) => {
    const log = await moderationLog(context.game, asModerator(context), Math.max(1, page));
    context.respond.update(logView(context.t, log));
  }),
];
