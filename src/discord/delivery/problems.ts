import { RESTJSONErrorCodes } from "discord.js";
import { listOf } from "../../puzzles/core/words.ts";
import { NEEDED_TO_POST } from "../permissions.ts";
import { isRefusedByDiscord } from "./courier.ts";

const KNOWN = new Map<number | string, string>([
  [RESTJSONErrorCodes.UnknownChannel, "The channel no longer exists. Pick another with /dailygrid setup."],
  [RESTJSONErrorCodes.UnknownMessage, "The post was deleted. /dailygrid post sends it again."],
  [RESTJSONErrorCodes.MissingAccess, "I can't see the channel. Give me the View Channel permission there."],
  [
    RESTJSONErrorCodes.MissingPermissions,
    `I am missing a permission in the channel. I need ${listOf(NEEDED_TO_POST)}.`,
  ],
]);

/** A failed request, in words for a server's admin. */
export function problemOf(error: unknown): string {
  if (!isRefusedByDiscord(error)) return "Discord did not answer, or I could not prepare the post.";
  return KNOWN.get(error.code) ?? `Discord refused it, with error ${error.code}.`;
}
