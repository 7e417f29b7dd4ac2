// A message as the bot composes it: text, buttons and files.
import {
  type APIAllowedMentions,
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIChannelSelectComponent,
  type APIEmbed,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  chatInputApplicationCommandMention,
  codeBlock,
} from "discord.js";
import { withVisibleControls } from "../puzzles/input/excerpt.ts";

export type Button = APIButtonComponentWithCustomId | APIButtonComponentWithURL;

export type Menu = APIChannelSelectComponent | APIStringSelectComponent;

export interface ViewFile {
  readonly name: string;
  readonly data: Buffer;
  /** Alt text. */
  readonly description?: string;
}

/** A whole message. Sent as an edit, it replaces all that was there. */
export interface View {
  readonly content: string;
  readonly embeds?: readonly APIEmbed[];
  /** Each fills a row, above the buttons. */
  readonly menus?: readonly Menu[];
  readonly rows?: readonly (readonly Button[])[];
  readonly files?: readonly ViewFile[];
  /** Nobody is pinged unless named here. */
  readonly pings?: APIAllowedMentions;
}

interface ButtonLook {
  readonly label?: string;
  readonly emoji?: string;
  readonly style?: APIButtonComponentWithCustomId["style"];
  readonly disabled?: boolean;
}

export const button = (
  id: string,
  { label, emoji, style = ButtonStyle.Secondary, disabled }: ButtonLook,
): Button => ({
  type: ComponentType.Button,
  custom_id: id,
  style,
  label,
  emoji: emoji ? { name: emoji } : undefined,
  disabled: disabled || undefined,
});

export const linkButton = (url: string, label: string): Button => ({
  type: ComponentType.Button,
  style: ButtonStyle.Link,
  url,
  label,
});

export const clipped = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;

const ZERO_WIDTH_SPACE = "\u200b";

/** Makes text show exactly as written: no markdown, mention or link comes of it. */
export const plain = (text: string): string =>
  withVisibleControls(text)
    .replace(/[\\*_~`|[<]|^[#>-]/gm, "\\$&")
    .replace(/@|:(?=\/\/)|discord(?=(?:app)?\.\w)/gi, `$&${ZERO_WIDTH_SPACE}`);

/** By name. A message needs a command's id to make it clickable. */
export type CommandIds = ReadonlyMap<string, string>;

/** Turns each command that stands in backticks into one that can be tapped. */
export const clickable = (ids: CommandIds, text: string): string =>
  text.replace(/`\/(([a-z]+)(?: [a-z-]+)?)`/g, (written, path: string, name: string) => {
    const id = ids.get(name);
    return id ? chatInputApplicationCommandMention(path, id) : written;
  });

type Part = string | false | null | undefined;

export const lines = (...parts: Part[]): string =>
  parts.filter((part) => typeof part === "string").join("\n");

export const joinWithDots = (...parts: Part[]): string => parts.filter(Boolean).join(" · ");

const BAR_LENGTH = 8;

/** For a game that is not over, so it is never full. */
export const progressBar = (progress: number): string =>
  "▰".repeat(Math.min(BAR_LENGTH - 1, Math.ceil(progress * BAR_LENGTH))).padEnd(BAR_LENGTH, "▱");

const MEDALS = ["🥇", "🥈", "🥉"];

/** Never "4.", which Discord would take for a list and number afresh. */
export const rankMark = (rank: number): string => MEDALS[rank - 1] ?? `\`#${rank}\``;

/** Together they stay under the 6,000 characters that all of a message's embeds may hold. */
const MAX_IN_EMBED = 4000;
const MAX_WORDS = 1900;

/** Adds fixed-width text to a view, as a file if it is too long to show. */
export function withBlock(view: View, text: string, fileName: string): View {
  if (text.length <= MAX_IN_EMBED)
    return { ...view, embeds: [...(view.embeds ?? []), { description: codeBlock(text) }] };
  return { ...view, files: [...(view.files ?? []), { name: fileName, data: Buffer.from(text) }] };
}

/** Discord puts a message's text above its picture, off a phone's screen. An embed goes just above the buttons. */
export function withWords(view: View, words: readonly string[]): View {
  if (words.length === 0) return view;
  return { ...view, embeds: [...(view.embeds ?? []), { description: clipped(lines(...words), MAX_WORDS) }] };
}
