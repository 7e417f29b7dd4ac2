// `--lang`, which is read before the other arguments, because the help that describes them is in it.
import { parseArgs } from "node:util";
import { type Command, InvalidArgumentError } from "commander";
import { inEnglish } from "../kinds/parts/english.ts";
import { LANGUAGES } from "../messages/languages.ts";
import { languageFor } from "../messages/locales.ts";
import type { MessageId, Translate } from "../messages/message.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";

/** One that we lack is English here, and is refused when the command's options are parsed. */
export async function languageInArguments(args: string[]): Promise<Translate> {
  const { lang } = parseArgs({ args, options: { lang: { type: "string" } }, strict: false }).values;
  const language = typeof lang === "string" && languageFor(lang, LANGUAGES);
  return language ? (await import("../kinds/parts/languages.ts")).loadLanguage(language) : inEnglish;
}

const HEADINGS = new Map<string, Extract<MessageId, `cli.heading.${string}`>>([
  ["Usage:", "cli.heading.usage"],
  ["Arguments:", "cli.heading.arguments"],
  ["Options:", "cli.heading.options"],
  ["Commands:", "cli.heading.commands"],
  ["default:", "cli.heading.default"],
  ["choices:", "cli.heading.choices"],
]);

/** Lets a command and all beneath it take the flag, and puts the frame of their help into its language. */
export function offerLanguages(command: Command, t: Translate): void {
  function check(text: string): string {
    if (languageFor(text, LANGUAGES)) return text;
    throw new InvalidArgumentError(t("cli.unknownLanguage", { text: excerpt(text), languages: LANGUAGES }));
  }
  function heading(english: string): string {
    const id = HEADINGS.get(english);
    return id ? t(id) : english;
  }
  command
    .option("--lang <language>", t("cli.help.lang", { languages: LANGUAGES }), check)
    .helpOption("-h, --help", t("cli.help.help"))
    .showHelpAfterError(t("cli.addHelp"))
    .configureHelp({
      styleTitle: heading,
      styleOptionDescription: (text) => text.replace(/(?<=\()\w+:/g, heading),
    });
  if (command.commands.length > 0) command.helpCommand("help [command]", t("cli.help.help"));
  for (const subcommand of command.commands) offerLanguages(subcommand, t);
}
