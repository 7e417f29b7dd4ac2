import { z } from "zod";

const HIDDEN = "[hidden]";
const TOKEN_IN_PATH = /(\/(?:interactions|webhooks)\/\d+\/)[^/?\s"\\]+/g;
const PASSWORD_IN_URL = /(\w:\/\/[^\s:/"]*:)[^\s/"]*@/g;

/** Shorter secrets are struck out only inside URLs: a password of `5` would mangle every line. */
const SHORTEST_SECRET = 6;

/** Text without the given secrets, interaction tokens or passwords in URLs. */
export function scrub(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
    .replace(TOKEN_IN_PATH, `$1${HIDDEN}`)
    .replace(PASSWORD_IN_URL, `$1${HIDDEN}@`);
}

const lenient = <Value>(field: z.ZodType<Value>) => field.optional().catch(undefined);

/** All that is kept of an error's own fields. The others include request bodies, parameters and rows. */
const harmlessFields = z.object({
  code: lenient(z.union([z.string(), z.number()])),
  status: lenient(z.number()),
  method: lenient(z.string()),
  url: lenient(z.string()),
});

const failedQuery = z.object({ query: z.string(), params: z.array(z.unknown()) });

/** Postgres's class of errors that quote the value at fault. */
const isDataException = (code: unknown) => typeof code === "string" && /^22\w{3}$/.test(code);

interface ErrorDescription extends z.infer<typeof harmlessFields> {
  readonly type: string;
  readonly message: string;
  readonly stack?: string;
  readonly cause?: ErrorDescription;
}

const DEEPEST_CAUSE = 4;

export function describeError(error: unknown, depth = 0): ErrorDescription {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error) };

  const fields = harmlessFields.parse(error);
  const query = failedQuery.safeParse(error);
  let { message } = error;
  if (isDataException(fields.code)) message = message.replace(/".*"/s, HIDDEN);
  else if (query.success && error.cause !== undefined) message = `Failed query: ${query.data.query}`;

  const frames = (error.stack ?? "").replace(error.message, "").match(/^ +at .*$/gm) ?? [];
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: error.constructor.name,
    message,
    ...fields,
    stack: frames.map((frame) => frame.trim()).join("\n"),
    ...(cause !== undefined && depth < DEEPEST_CAUSE && { cause: describeError(cause, depth + 1) }),
  };
}
