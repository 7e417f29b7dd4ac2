// The buttons with which an admin confirms a role, or has the bot make one.
import { type GuildMember, RESTJSONErrorCodes, type Role, roleMention } from "discord.js";
import { confirmRole, guildStatus, type RoleUse, roleFor } from "../../game/index.ts";
import { type Message, message } from "../../messages/message.ts";
import { Refusal } from "../../shared/errors.ts";
import { Queues } from "../../shared/queues.ts";
import { IDS, NO_ROLE } from "../custom-ids.ts";
import { passChampionRoles } from "../delivery/champion-role.ts";
import { isRefusedByDiscord } from "../delivery/sender.ts";
import { type ComponentContext, component, memberOf } from "../handlers.ts";
import { publicLanguage } from "../languages.ts";
import { makingProblem, roleProblem } from "../roles.ts";
import { asAdmin, currentStatus } from "./setup.ts";

const OVERTAKEN = message("setup.overtaken");

/** A server's presses all reach one process. Taken in turn, two of them cannot make two roles. */
const presses = new Queues();

/** `choose` checks that this admin may, and gives the role that is to be confirmed. */
function settleRole(
  context: ComponentContext,
  use: RoleUse,
  shownId: string | null,
  choose: (admin: GuildMember) => Promise<string>,
): Promise<void> {
  const { game, respond, t } = context;
  const caller = asAdmin(context);
  return presses.run(caller.guildId, async () => {
    const { guild } = await guildStatus(game, caller.guildId);
    if (roleFor(guild, use).id !== shownId) throw new Refusal(OVERTAKEN);
    const roleId = await choose(memberOf(context));
    if (!(await confirmRole(game, caller, use, { shownId, roleId }))) throw new Refusal(OVERTAKEN);
    await passChampionRoles(context, caller.guildId);
    const news = [
      t(roleId === shownId ? "role.confirmed" : "role.made", { role: roleMention(roleId) }),
      use === "ping" && guild.pingButton === null && t("role.buttonComing"),
    ];
    respond.update(await currentStatus(context, { heading: `✅ ${news.filter(Boolean).join(" ")}` }));
  });
}

function refuseFor(problem: Message | undefined): void {
  if (problem) throw new Refusal(problem);
}

async function makeRole(context: ComponentContext, admin: GuildMember, use: RoleUse): Promise<Role> {
  refuseFor(makingProblem(admin));
  const t = await publicLanguage(context);
  try {
    return await admin.guild.roles.create({
      name: t(`role.${use}Name`),
      // Left out, these would be a copy of @everyone's, and outlast any change to those.
      permissions: [],
      mentionable: use === "ping",
      reason: t("role.makingReason", { admin: admin.user.username }),
    });
  } catch (error) {
    if (!isRefusedByDiscord(error)) throw error;
    const isFull = error.code === RESTJSONErrorCodes.MaximumNumberOfGuildRolesReached;
    throw new Refusal(
      isFull ? message("role.tooMany") : message("post.refused", { code: String(error.code) }),
    );
  }
}

export const roleComponents = [
  component(IDS.confirmRole, (context, use, roleId) =>
    settleRole(context, use, roleId, async (admin) => {
      refuseFor(roleProblem(admin.guild, roleId, admin));
      return roleId;
    }),
  ),
  component(IDS.makeRole, (context, use, shownId) =>
    settleRole(context, use, shownId === NO_ROLE ? null : shownId, async (admin) => {
      return (await makeRole(context, admin, use)).id;
    }),
  ),
];
