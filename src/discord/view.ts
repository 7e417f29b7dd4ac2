import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponentWithCustomId,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
} from "discord.js";

export const MOST_CONTENT = 2000;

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

const actionRow = (buttons: readonly Button[]): APIActionRowComponent<Button> => ({
  type: ComponentType.ActionRow,
  components: [...buttons],
});

export const clipped = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;

/** The view as Discord's REST API takes it. */
export function toRequest({ content, embeds = [], rows = [], files = [], pings = { parse: [] } }: View) {
  return {
    body: {
      content: clipped(content, MOST_CONTENT),
      embeds,
      components: rows.filter((row) => row.length > 0).map(actionRow),
      attachments: files.map(({ name, description }, id) => ({
        id,
        filename: name,
        description: description && clipped(description, 1024),
      })),
      allowed_mentions: pings,
    },
    files: files.map(({ name, data }) => ({
      name,
      data,
      contentType: name.endsWith(".png") ? "image/png" : "text/plain; charset=utf-8",
    })),
  };
}
