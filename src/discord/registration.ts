import { isDeepStrictEqual } from "node:util";
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  EntryPointCommandHandlerType,
  InteractionContextType,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { z } from "zod";
import { OperatorError } from "../shared/errors.ts";
import type { Application } from "./application.ts";
import type { AnyCommand } from "./handlers.ts";
import { type Credentials, createRest } from "./rest.ts";
import type { CommandIds } from "./view.ts";

const orElse = <T>(schema: z.ZodType<T>, fallback: NoInfer<T>) =>
  schema.nullish().transform((value) => value ?? fallback);

const translations = orElse(z.record(z.string(), z.string()), {});

/** Keeps the fields that we set, with Discord's defaults filled in, so that ours and its copy compare equal. */
const essence: z.ZodType<{ name: string; type: number }> = z.object({
  name: z.string(),
  type: orElse(z.number(), ApplicationCommandType.ChatInput),
  description: orElse(z.string(), ""),
  name_localizations: translations,
  description_localizations: translations,
  handler: orElse(z.number(), 0),
  required: orElse(z.boolean(), false),
  autocomplete: orElse(z.boolean(), false),
  max_length: orElse(z.number(), 0),
  default_member_permissions: orElse(z.string(), ""),
  channel_types: orElse(z.array(z.number()), []),
  contexts: orElse(z.array(z.number()), []),
  integration_types: orElse(z.array(z.number()), []),
  choices: orElse(
    z.array(z.object({ name: z.string(), name_localizations: translations, value: z.unknown() })),
    [],
  ),
  options: orElse(z.array(z.lazy(() => essence)), []),
});

const essenceOf = (commands: readonly unknown[]) =>
  new Map(
    commands
      .map((command) => essence.parse(command))
      .map((command) => [`${command.type} ${command.name}`, command]),
  );

export interface Registration {
  readonly application: Application;
  readonly commands: readonly AnyCommand[];
  /** Whether the bot answers the Activity's Entry Point command, which Discord otherwise answers itself. */
  readonly answersEntryPoint?: boolean;
}

/** Discord refuses a whole list if one command in it names an install that the application lacks. */
function installable({ installTypes }: Application, { definition }: AnyCommand) {
  const types = installTypes.filter((type) => definition.integration_types?.includes(type));
  const contexts = definition.contexts?.filter(
    (context) =>
      context !== InteractionContextType.PrivateChannel ||
      types.includes(ApplicationIntegrationType.UserInstall),
  );
  return types.length > 0 ? [{ ...definition, integration_types: types, contexts }] : [];
}

async function compare(credentials: Credentials, { application, commands, answersEntryPoint }: Registration) {
  const query = new URLSearchParams({ with_localizations: "true" });
  const listed = await createRest(credentials).get(Routes.applicationCommands(application.id), { query });
  const registered = z.array(z.looseObject({ type: z.number().optional() })).parse(listed);
  // Discord adds one of these when Activities are switched on, and refuses a list that leaves it out.
  const entryPoints = registered
    .filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)
    .map((command) =>
      answersEntryPoint ? { ...command, handler: EntryPointCommandHandlerType.AppHandler } : command,
    );
  const wanted = [...commands.flatMap((command) => installable(application, command)), ...entryPoints];
  return { wanted, registered, upToDate: isDeepStrictEqual(essenceOf(registered), essenceOf(wanted)) };
}

export const isRegistered = async (credentials: Credentials, registration: Registration): Promise<boolean> =>
  (await compare(credentials, registration)).upToDate;

const listedIds = z.array(z.object({ name: z.string(), id: z.string() }));

const idsOf = (listed: unknown): CommandIds =>
  new Map(listedIds.parse(listed).map(({ name, id }) => [name, id]));

export async function registerCommands(
  credentials: Credentials,
  registration: Registration,
): Promise<{ hasChanged: boolean; ids: CommandIds }> {
  const { wanted, registered, upToDate } = await compare(credentials, registration);
  if (upToDate) return { hasChanged: false, ids: idsOf(registered) };
  try {
    const listed = await createRest(credentials).put(
      Routes.applicationCommands(registration.application.id),
      {
        body: wanted,
      },
    );
    return { hasChanged: true, ids: idsOf(listed) };
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    const reason = error.message.replace(/\s+/g, " ");
    throw new OperatorError(
      `Discord refused the slash commands (${error.code}: ${reason}). ${adviceFor(error)}`,
    );
  }
}

const adviceFor = ({ code }: DiscordAPIError) =>
  code === RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached
    ? "It takes only so many new commands in a day, so start the bot again tomorrow."
    : "On the developer portal's Installation page, tick Guild Install and User Install, and start the bot again.";
