import { drillViewFor, techniquesFor } from "../src/discord/components/learn.ts";
import type { Command } from "../src/discord/handlers.ts";
import { LESSON, puzzlesToLearnView } from "../src/discord/views/learn.ts";
import { courseOf, findLesson } from "../src/kinds/parts/courses.ts";
import { TAUGHT_KINDS } from "../src/kinds/parts/taught.ts";
import { message } from "../src/messages/message.ts";
import { excerpt } from "../src/puzzles/input/excerpt.ts";
import { orRefuse, Refusal } from "../src/shared/errors.ts";
import { anywhere, choice, chosen, text } from "./options.ts";

export const learnCommand: Command = {
  definition: anywhere("learn", message("learn.command"))
    .addStringOption(
      text("puzzle", message("learn.commandPuzzle"), {
        choices: TAUGHT_KINDS.map((kind) => choice(message("kind.title", { kind }), kind)),
      }),
    )
    .addStringOption(
      text("technique", message("learn.commandTechnique"), { autocomplete: true, maxLength: 100 }),
    )
    .toJSON(),

  async run(context) {
    const { interaction, respond, t } = context;
    const [named, typed] = [
      chosen(interaction, "puzzle", TAUGHT_KINDS),
      interaction.options.getString("technique"),
    ];
    if (typed === null)
      return respond.reply(named ? await techniquesFor(context, named) : puzzlesToLearnView(t));
    const lessonIn = (kind: string) => findLesson(kind, typed, (lesson) => t("technique.name", lesson));
    const kind = named ?? TAUGHT_KINDS.find((each) => lessonIn(each).ok);
    if (!kind) throw new Refusal(message("learn.unknownTechnique", { text: excerpt(typed) }));
    respond.reply(await drillViewFor(context, kind, orRefuse(lessonIn(kind)).technique, LESSON));
  },

  suggest({ interaction, t }, _option, typed) {
    const named = interaction.options.getString("puzzle");
    const names = TAUGHT_KINDS.filter((kind) => named === null || kind === named)
      .flatMap((kind) => courseOf(kind).lessons)
      .map((lesson) => [lesson.technique, t("technique.name", lesson)] as const)
      .filter((both) => both.some((name) => name.toLowerCase().includes(typed.trim().toLowerCase())));
    return [...new Map(names)].map(([value, name]) => ({ name, value }));
  },
};
