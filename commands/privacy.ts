import { ButtonStyle } from "discord.js";
import { IDS } from "../src/discord/custom-ids.ts";
import type { Command, CommandContext } from "../src/discord/handlers.ts";
import { button, type View } from "../src/discord/view.ts";
import { exportViews } from "../src/discord/views/export.ts";
import { cancelLinks, exportPlayer } from "../src/game/index.ts";
import { message, type Translate } from "../src/messages/message.ts";
import { Refusal } from "../src/shared/errors.ts";
import { Queues } from "../src/shared/queues.ts";
import { anywhere, described } from "./options.ts";

const confirmation = (t: Translate): View => ({
  content: t("privacy.confirm"),
  rows: [
    [
      button(IDS.forget.write("no"), { label: t("privacy.keep"), style: ButtonStyle.Primary }),
      button(IDS.forget.write("yes"), { label: t("privacy.delete"), style: ButtonStyle.Danger }),
    ],
  ],
});

const exporting = new Queues();

function sendExport({ game, caller: { playerId }, respond, t }: CommandContext): Promise<void> {
  if (exporting.lengthOf(playerId) > 0) throw new Refusal(message("privacy.exporting"));
  return exporting.run(playerId, async () => {
    for await (const view of exportViews(t, exportPlayer(game, playerId))) {
      respond.reply(view);
      if (!(await respond.isDelivered())) return;
    }
  });
}

export const privacyCommand: Command = {
  definition: anywhere("privacy", message("command.privacy"))
    .addSubcommand((command) => described(command, "export", message("command.privacyExport")))
    .addSubcommand((command) => described(command, "delete", message("command.privacyDelete")))
    .addSubcommand((command) => described(command, "cancel-links", message("command.privacyCancelLinks")))
    .addSubcommand((command) => described(command, "policy", message("command.privacyPolicy")))
    .toJSON(),

  async run(context) {
    const { interaction, game, caller, respond, t } = context;
    switch (interaction.options.getSubcommand()) {
      case "export":
        return sendExport(context);
      case "delete":
        return respond.reply(confirmation(t));
      case "cancel-links":
        await cancelLinks(game, caller);
        return respond.reply({ content: t("privacy.linksCancelled") });
      default:
        return respond.reply({ content: t("privacy.policy") });
    }
  },
};
