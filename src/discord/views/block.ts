import { codeBlock } from "discord.js";
import type { View } from "../view.ts";

const MOST_IN_EMBED = 4000;

/** Adds fixed-width text to a view, as a file if it is too long to show. */
export function withBlock(view: View, text: string, fileName: string): View {
  if (text.length <= MOST_IN_EMBED)
    return { ...view, embeds: [...(view.embeds ?? []), { description: codeBlock(text) }] };
  return { ...view, files: [...(view.files ?? []), { name: fileName, data: Buffer.from(text) }] };
}
