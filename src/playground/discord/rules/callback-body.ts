import { InteractionType, InteractionResponseType as Response } from "discord-api-types/v10";
import { z } from "zod";
import { choice } from "./command-body.ts";
import { modalBody } from "./components.ts";
import { messageBody } from "./message-body.ts";

export const callbackBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal(Response.ChannelMessageWithSource), data: messageBody }),
  z.object({
    type: z.literal(Response.DeferredChannelMessageWithSource),
    data: messageBody.pick({ flags: true }).optional(),
  }),
  z.object({ type: z.literal(Response.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Response.UpdateMessage), data: messageBody }),
  z.object({
    type: z.literal(Response.ApplicationCommandAutocompleteResult),
    data: z.object({ choices: z.array(choice).max(25) }),
  }),
  z.object({ type: z.literal(Response.Modal), data: modalBody }),
]);

export type CallbackBody = z.output<typeof callbackBody>;

const REPLIES = [Response.ChannelMessageWithSource, Response.DeferredChannelMessageWithSource];
const UPDATES = [Response.DeferredMessageUpdate, Response.UpdateMessage];

export const SUITABLE_RESPONSES: Record<InteractionType, readonly Response[]> = {
  [InteractionType.Ping]: [Response.Pong],
  [InteractionType.ApplicationCommand]: [...REPLIES, Response.Modal],
  [InteractionType.MessageComponent]: [...REPLIES, ...UPDATES, Response.Modal],
  [InteractionType.ApplicationCommandAutocomplete]: [Response.ApplicationCommandAutocompleteResult],
  [InteractionType.ModalSubmit]: [...REPLIES, ...UPDATES],
};
