import type { z } from "zod";

const REFUSALS = {
  unauthorized: [401, 0, "401: Unauthorized"],
  notFound: [404, 0, "404: Not Found"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownGuild: [404, 10004, "Unknown Guild"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownRole: [404, 10011, "Unknown Role"],
  unknownUser: [404, 10013, "Unknown User"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  unknownTag: [404, 10087, "Unknown Tag"],
  tooManyRoles: [400, 30005, "Maximum number of guild roles reached (250)"],
  tooManyFiles: [400, 30015, "Maximum number of attachments in a message reached (10)"],
  tooLarge: [413, 40005, "Request entity too large"],
  alreadyAcknowledged: [400, 40060, "Interaction has already been acknowledged."],
  tagRequired: [400, 40067, "A tag is required to create a forum post in this channel"],
  tooManyFollowUps: [400, 40094, "This interaction has hit the maximum number of follow up messages"],
  missingAccess: [403, 50001, "Missing Access"],
  notAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  closedDms: [403, 50007, "Cannot send messages to this user"],
  notTextChannel: [400, 50008, "Cannot send messages in a non-text channel"],
  missingPermissions: [403, 50013, "Missing Permissions"],
  wrongChannelType: [400, 50024, "Cannot execute action on this channel type"],
  expiredToken: [401, 50027, "Invalid Webhook Token"],
  invalidForm: [400, 50035, "Invalid Form Body"],
  threadArchived: [400, 50083, "Thread is archived"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  noActivities: [400, 50234, "This application does not have Activities enabled"],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation",
  ],
  noSharedGuild: [403, 50278, "Cannot send messages to this user due to having no mutual guilds"],
  threadExists: [400, 160004, "A thread has already been created for this message"],
  threadLocked: [403, 160005, "Thread is locked"],
} as const;

interface Problem {
  readonly path: readonly PropertyKey[];
  readonly code: string;
  readonly message: string;
}

/** A refusal, with the status and code that Discord gives it. */
export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;
  readonly body: object;

  constructor(reason: keyof typeof REFUSALS, problems: readonly Problem[] = []) {
    const [status, code, message] = REFUSALS[reason];
    super([message, ...problems.map((each) => `${each.path.join(".")}: ${each.message}`)].join("; "));
    this.status = status;
    this.code = code;
    this.body = { code, message, ...(problems.length > 0 && { errors: nest(problems, 0) }) };
  }
}

/** The token route refuses in OAuth's form, not Discord's own. */
export class OAuthError extends DiscordError {
  override readonly body: object;

  constructor(error: "invalid_client" | "invalid_grant" | "invalid_request") {
    super(error === "invalid_client" ? "unauthorized" : "invalidForm");
    this.message = error;
    this.body = { error };
  }
}

export function invalidField(path: readonly PropertyKey[], code: string, message: string): DiscordError {
  return new DiscordError("invalidForm", [{ path, code, message }]);
}

export function parseForm<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => ({ ...issue, code: issue.code.toUpperCase() }));
  throw new DiscordError("invalidForm", problems);
}

export function refuse(reason: keyof typeof REFUSALS): never {
  throw new DiscordError(reason);
}

/** Discord's `errors` mirrors the shape of the request, and ends in `_errors` lists. */
function nest(problems: readonly Problem[], depth: number): object {
  const here = problems.filter(({ path }) => path.length === depth);
  if (here.length > 0) return { _errors: here.map(({ code, message }) => ({ code, message })) };
  const under = (key: unknown) => problems.filter(({ path }) => path[depth] === key);
  const keys = new Set(problems.map(({ path }) => path[depth]));
  return Object.fromEntries([...keys].map((key) => [key, nest(under(key), depth + 1)]));
}

/** Something that Discord's own app would not let a player do. It never reaches the bot. */
export class NotPossible extends Error {
  override readonly name = "NotPossible";
}

/** The bot missed the deadline, or deferred and never came back. */
export class NoAnswer extends Error {
  override readonly name = "NoAnswer";
}

export function notPossible(message: string): never {
  throw new NotPossible(message);
}
