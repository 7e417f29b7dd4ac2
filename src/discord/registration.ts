import { isDeepStrictEqual } from "node:util";
import { ApplicationCommandType, Routes } from "discord.js";
import { z } from "zod";
import type { Command } from "./handlers.ts";
import { type Credentials, createRest, firstContact } from "./rest.ts";

const orElse = <T>(schema: z.ZodType<T>, fallback: NoInfer<T>) =>
  schema.nullish().transform((value) => value ?? fallback);

/** Keeps the fields that we set, with Discord's defaults filled in, so that ours and its copy compare equal. */
const essence: z.ZodType<{ name: string }> = z.object({
  name: z.string(),
  type: orElse(z.number(), ApplicationCommandType.ChatInput),
  description: orElse(z.string(), ""),
  required: orElse(z.boolean(), false),
  autocomplete: orElse(z.boolean(), false),
  max_length: orElse(z.number(), 0),
  default_member_permissions: orElse(z.string(), ""),
  channel_types: orElse(z.array(z.number()), []),
  contexts: orElse(z.array(z.number()), []),
  integration_types: orElse(z.array(z.number()), []),
  choices: orElse(z.array(z.object({ name: z.string(), value: z.unknown() })), []),
  options: orElse(z.array(z.lazy(() => essence)), []),
});

const essenceOf = (commands: readonly unknown[]) =>
  new Map(commands.map((command) => essence.parse(command)).map((command) => [command.name, command]));

async function compare(credentials: Credentials, applicationId: string, commands: readonly Command[]) {
  const listed = await createRest(credentials).get(Routes.applicationCommands(applicationId));
  const registered = z.array(z.looseObject({ type: z.number().optional() })).parse(listed);
  // Discord adds one of these when Activities are switched on, and refuses a list that leaves it out.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const wanted = [...commands.map(({ definition }) => definition), ...entryPoints];
  return { wanted, upToDate: isDeepStrictEqual(essenceOf(registered), essenceOf(wanted)) };
}

/** Whether anything had to change. */
export async function registerCommands(
  credentials: Credentials,
  applicationId: string,
  commands: readonly Command[],
) {
  const { wanted, upToDate } = await compare(credentials, applicationId, commands);
  if (!upToDate)
    await createRest(credentials).put(Routes.applicationCommands(applicationId), { body: wanted });
  return !upToDate;
}

export async function checkRegistration(credentials: Credentials, commands: readonly Command[]) {
  const application = await firstContact(credentials, Routes.currentApplication());
  const { id, name } = z.object({ id: z.string(), name: z.string() }).parse(application);
  return { botName: name, upToDate: (await compare(credentials, id, commands)).upToDate };
}
