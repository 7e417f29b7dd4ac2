import {
  type APIAllowedMentions,
  type APIButtonComponentWithCustomId,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
} from "discord.js";

export type Button = APIButtonComponentWithCustomId;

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
  readonly rows?: readonly (readonly Button[])[];
  readonly files?: readonly ViewFile[];
  /** Nobody is pinged unless named here. */
  readonly pings?: APIAllowedMentions;
}

interface ButtonLook {
  readonly label?: string;
  readonly emoji?: string;
  readonly style?: Button["style"];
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

export const clipped = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
