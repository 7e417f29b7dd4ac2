import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from "discord.js";
import type { Play } from "../../game/play.ts";
import { IDS } from "../custom-ids.ts";
import { clipped } from "../view.ts";
import { puzzleName } from "./names.ts";

export const FORM_FIELD = "board";

/** `opening` must differ each time: Discord's phone apps keep the first text that they saw under a form's id. */
export function typingForm(
  { attempt, board, kind }: Play,
  opening: string,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: IDS.typed.write(attempt.id, opening),
    title: clipped(puzzleName(attempt), 45),
    components: [
      {
        type: ComponentType.Label,
        label: "Your board",
        description: clipped(
          `Edit what is here, or replace it with moves such as ${kind.examples.moves}`,
          100,
        ),
        component: {
          type: ComponentType.TextInput,
          custom_id: FORM_FIELD,
          style: TextInputStyle.Paragraph,
          value: (attempt.screen.draft ?? board.form()) || undefined,
          placeholder: clipped(kind.examples.moves, 100),
          required: false,
        },
      },
    ],
  };
}
