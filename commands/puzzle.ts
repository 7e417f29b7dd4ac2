// One command for each kind of puzzle, all from this factory.

import { InteractionContextType, type SlashCommandSubcommandBuilder } from "discord.js";
import { pictureIn } from "../src/discord/attachments.ts";
import { replyWithReading } from "../src/discord/components/reading.ts";
import { beginTogether } from "../src/discord/components/together.ts";
import { type Command, type CommandContext, type Context, viewerOf } from "../src/discord/handlers.ts";
import { publicLanguage } from "../src/discord/languages.ts";
import { isForcedPrivate } from "../src/discord/permissions.ts";
import type { Choice } from "../src/discord/responder.ts";
import { dailyName, puzzleName } from "../src/discord/views/names.ts";
import { openingView } from "../src/discord/views/opening.ts";
import { loadedView, solutionView } from "../src/discord/views/solution.ts";
import { submissionView } from "../src/discord/views/submission.ts";
import {
  choosePuzzle,
  chooseSharedPuzzle,
  hostRace,
  localTimeOf,
  MAX_TITLE_LENGTH,
  openDaily,
  openPractice,
  parseDate,
  playCode,
  solveCode,
  submit,
  unfinishedAttempts,
} from "../src/game/index.ts";
import { isReadable } from "../src/kinds/parts/readable.ts";
import { message, type Translate } from "../src/messages/message.ts";
import { canBeShared } from "../src/puzzles/authors.ts";
import type { Kind } from "../src/puzzles/core/kind.ts";
import { LEVELS } from "../src/puzzles/core/kind.ts";
import { answerInEnglish, parserIn } from "../src/puzzles/input/languages.ts";
import { levelsOf, parseSize } from "../src/puzzles/input/request.ts";
import { addDays } from "../src/shared/dates.ts";
import { Refusal } from "../src/shared/errors.ts";
import { sizeName } from "../src/shared/grid.ts";
import { runChallenge } from "./challenge.ts";
import { anywhere, asChoices, choice, chosen, described, parsed, text } from "./options.ts";

function definitionOf(kind: Kind) {
  const { name, sizes, options } = kind;
  const named = { kind: name };
  const size = (required: boolean, example = sizes.usual) =>
    text("size", message("command.size", { size: example }), { required, autocomplete: true });
  const level = text("level", message("command.level"), {
    choices: levelsOf(kind).map((level) => choice(message("level.name", { level }), level)),
  });
  const takesPictures = isReadable(name);
  const code = text("code", message("command.code"), { required: !takesPictures });
  const withPicture = (subcommand: SlashCommandSubcommandBuilder) =>
    takesPictures
      ? subcommand.addAttachmentOption((option) => described(option, "picture", message("command.picture")))
      : subcommand;
  const command = anywhere(name, message("command.puzzle", named))
    .addSubcommand((daily) =>
      described(daily, "daily", message("command.daily", named)).addStringOption(
        text("date", message("command.date"), { autocomplete: true }),
      ),
    )
    .addSubcommand((fresh) =>
      described(fresh, "new", message("command.new", named))
        .addStringOption(size(sizes.required))
        .addStringOption(level),
    )
    .addSubcommand((play) =>
      withPicture(
        described(
          play,
          "play",
          message(takesPictures ? "command.play" : "command.playCode", named),
        ).addStringOption(code),
      ),
    )
    .addSubcommand((answer) =>
      described(answer, "submit", message("command.submit"))
        .addStringOption(text("answer", message("command.answer"), { required: true }))
        .addStringOption(text("puzzle", message("command.submitPuzzle"), { autocomplete: true })),
    )
    .addSubcommand((solve) => {
      withPicture(described(solve, "solve", message("command.solve", named)).addStringOption(code));
      for (const option of options) solve.addStringOption(text(option.name, option.description));
      return solve;
    })
    .addSubcommand((race) =>
      described(race, "race", message("command.race", named))
        .addStringOption(size(false))
        .addStringOption(level),
    )
    .addSubcommand((challenge) =>
      withPicture(
        described(challenge, "challenge", message("command.challenge", named)).addStringOption(
          text("code", message("command.challengeCode")),
        ),
      )
        .addStringOption(size(false))
        .addStringOption(level)
        .addStringOption(text("title", message("command.title"), { maxLength: MAX_TITLE_LENGTH })),
    );
  if (canBeShared(kind))
    command.addSubcommand((together) =>
      described(together, "together", message("command.together", named))
        .addStringOption(size(false, sizes.together))
        .addStringOption(level),
    );
  return command.toJSON();
}

/** `solve` and `play`, which take a puzzle as a code or as a picture. */
async function bring(kind: Kind, context: CommandContext, purpose: "solve" | "play"): Promise<void> {
  const { interaction, game, caller, respond, t } = context;
  const code = interaction.options.getString("code");
  const picture = interaction.options.getAttachment("picture");
  const options = Object.fromEntries(
    kind.options.flatMap(({ name }) =>
      interaction.options.get(name) ? [[name, interaction.options.getString(name, true)] as const] : [],
    ),
  );
  if (picture && code !== null) throw new Refusal(message("reading.notBoth"));
  if (picture) {
    const source = { pictures: [pictureIn(picture)], kind: kind.name, options, toPlay: purpose === "play" };
    return replyWithReading(context, source);
  }
  if (code === null) throw new Refusal(message("reading.codeOrPicture"));
  respond.reply(
    await (purpose === "play"
      ? loadedView(viewerOf(context), await playCode(game, caller, kind, code))
      : solutionView(t, await solveCode(game, caller, kind, code, options))),
  );
}

async function run(kind: Kind, context: CommandContext): Promise<void> {
  const { interaction, game, caller, respond, liveMessages, t } = context;
  const viewer = viewerOf(context);
  const { options } = interaction;
  const chosenPuzzle = (choose = choosePuzzle) =>
    choose(kind, options.getString("size") ?? undefined, chosen(interaction, "level", LEVELS));
  switch (options.getSubcommand()) {
    case "daily": {
      const { today } = await localTimeOf(game, caller);
      const date = parsed(
        interaction,
        "date",
        parserIn(t, "date", (typed) => parseDate(typed, today)),
      );
      return respond.reply(await openingView(viewer, await openDaily(game, caller, kind, date)));
    }
    case "new":
      return respond.reply(await openingView(viewer, await openPractice(game, caller, chosenPuzzle())));
    case "play":
      return bring(kind, context, "play");
    case "submit": {
      const submission = await submit(
        game,
        caller,
        kind,
        answerInEnglish(t, kind, options.getString("answer", true)),
        await namedPuzzle(context, kind),
      );
      respond.reply(await submissionView(t, submission));
      if (submission.status === "solved") context.privateBoards.follow(context, viewer, submission.state);
      return;
    }
    case "solve":
      return bring(kind, context, "solve");
    case "race": {
      if (interaction.context === InteractionContextType.BotDM) {
        throw new Refusal(message("race.needsRivals"));
      }
      if (isForcedPrivate(interaction)) throw new Refusal(message("race.wouldBePrivate"));
      respond.inPublic();
      const race = await hostRace(game, caller, chosenPuzzle(), (await publicLanguage(context)).language);
      return liveMessages.reply(context, "race", race.id);
    }
    case "together":
      return beginTogether(context, chosenPuzzle(chooseSharedPuzzle));
    case "challenge":
      return runChallenge(kind, context);
    default:
      throw new Refusal(message("reply.unknownCommand"));
  }
}

function sizeChoices(kind: Kind, typed: string): Choice[] {
  const size = parseSize(typed);
  const own = size.ok && kind.levelsAt(size.value).ok ? [sizeName(size.value)] : [];
  const suggested = kind.sizes.suggested.map(sizeName).filter((name) => name.startsWith(typed.trim()));
  return asChoices([...new Set([...own, ...suggested])]);
}

function dateChoices(t: Translate, kind: Kind, typed: string, today: string): Choice[] {
  const date = parserIn(t, "date", (text) => parseDate(text, today))(typed);
  const dates =
    date.ok && date.value <= today
      ? [date.value]
      : Array.from({ length: 14 }, (_, daysAgo) => addDays(today, -daysAgo));
  return dates.map((value) => ({
    name: t("suggest.date", { date: value, puzzle: dailyName(t, kind, value) }),
    value,
  }));
}

/** No two have the same label, so that a label alone says which is meant. */
async function puzzleChoices({ game, caller, t }: Context<unknown>, kind: Kind): Promise<Choice[]> {
  const { today } = await localTimeOf(game, caller);
  const others = (await unfinishedAttempts(game, caller, kind)).filter(({ date }) => date !== today);
  const copies = new Map<string, number>();
  return [
    { name: t("suggest.today", { puzzle: dailyName(t, kind, today) }), value: "daily" },
    ...others.map((attempt) => {
      const name = t("suggest.attempt", { puzzle: puzzleName(t, attempt), moves: attempt.moveCount });
      const copy = (copies.get(name) ?? 0) + 1;
      copies.set(name, copy);
      return { name: copy > 1 ? `${name} (${copy})` : name, value: attempt.id };
    }),
  ];
}

/** Some Discord apps send a suggestion's label in place of its value. */
async function namedPuzzle(context: CommandContext, kind: Kind): Promise<string | undefined> {
  const sent = context.interaction.options.getString("puzzle");
  if (sent === null) return undefined;
  const suggested = (await puzzleChoices(context, kind)).find(({ name }) => name === sent.trim());
  if (suggested) return suggested.value;
  const { today } = await localTimeOf(context.game, context.caller);
  const date = parserIn(context.t, "date", (text) => parseDate(text, today))(sent);
  return date.ok && !parseDate(sent, today).ok ? date.value : sent;
}

export const puzzleCommand = (kind: Kind): Command => ({
  definition: definitionOf(kind),
  run: (context) => run(kind, context),
  async suggest(context, option, typed) {
    if (option === "size") return sizeChoices(kind, typed);
    if (option === "puzzle") return puzzleChoices(context, kind);
    return dateChoices(context.t, kind, typed, (await localTimeOf(context.game, context.caller)).today);
  },
});
