// Why the board's server refuses a request, or its page a browser.

import { list, number } from "./grammar.ts";
import type { OfKind } from "./puzzles.ts";

const TRY_AGAIN = "Leave it and press Play again, or use the link that I sent you in the chat.";

export const web = {
  "link.expired": "This link has expired. Run /resume in Discord for a new one. Your moves are kept.",
  "link.cancelled":
    "This link was cancelled, by /privacy cancel-links or /privacy delete. Run /resume in Discord for a new one.",
  "link.invalid": "This link is incomplete or has been changed. Run /resume in Discord for a new one.",
  "activity.off": ({ kind }: OfKind) =>
    `This bot has no board inside Discord. Use a puzzle's command, such as /${kind} daily.`,
  "activity.orByLink":
    "If the board doesn't open here, this link opens it in your browser. It plays as you, so keep it to yourself.",
  "activity.notRunning": `Discord says that this Activity has ended. ${TRY_AGAIN}`,
  "activity.notVerified": `Discord couldn't confirm that you are in this Activity. ${TRY_AGAIN}`,
  "activity.notAllowed": `The board needs to know your Discord name, to keep your games and points. ${TRY_AGAIN}`,
  "activity.noAnswer": `Discord didn't answer, so I couldn't sign you in. ${TRY_AGAIN}`,
  "activity.unreachable": `The board couldn't reach the bot. ${TRY_AGAIN}`,
  "activity.busy": `Too many people are signing in just now. ${TRY_AGAIN}`,
  "web.badRequest": "I couldn't read that request. Reload the page and try again.",
  "web.oldBrowser": ({ browsers }: { browsers: readonly string[] }) =>
    `This browser is too old to show the puzzles. Update it, or open this page in another. You need at least ${list(browsers, "or")}.`,
  "web.usePad": ({ button }: { button: string }) =>
    `You can still play in Discord. Go back to the message with the link, and press “${button}”.`,
  "web.tooLarge": ({ max }: { max: number }) =>
    `That is more than the ${number(max)} bytes that I take at once.`,
  "web.tooLikeLive":
    "That looks like a puzzle that others are still playing, so I'll keep it to myself for now.",
};
