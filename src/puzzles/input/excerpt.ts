// Shows someone's text back to them.
import type { Excerpt } from "../../messages/arguments.ts";

const MAX_EXCERPT = 24;

/** The start of someone's text, on one line. Whatever shows it must make it harmless there. */
export function excerpt(text: string): Excerpt {
  const characters = [
    ...text
      .slice(0, 4 * MAX_EXCERPT)
      .trim()
      .replace(/\s+/g, " "),
  ];
  return `${characters.slice(0, MAX_EXCERPT).join("")}${characters.length > MAX_EXCERPT ? "…" : ""}` as Excerpt;
}

/** Spells out, as in `\u001b`, each character that would steer a screen or cannot be sent to one. */
export const withVisibleControls = (text: string): string =>
  text.replace(
    /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
