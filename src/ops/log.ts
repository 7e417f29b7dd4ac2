import { type DestinationStream, type LevelWithSilent, type Logger, pino } from "pino";
import { describeError, scrub } from "./redact.ts";

export type Log = Logger;

interface LogOptions {
  readonly level: LevelWithSilent;
  /** Values to strike out wherever they appear. */
  readonly secrets: readonly string[];
}

/** JSON lines. An error, under `err` or `error`, loses whatever could hold a secret or a solution. */
export function createLog({ level, secrets }: LogOptions, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      hooks: {
        // Given no message, pino would copy the error's own, parameters and all.
        logMethod(args, write) {
          const [details, message] = args;
          if (typeof details === "object" && message === undefined) write.call(this, details, "");
          else write.apply(this, args);
        },
        streamWrite: (line) => scrub(line, secrets),
      },
    },
    destination ?? pino.destination({ sync: true }),
  );
}
