#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, CommanderError } from "commander";
import { addPuzzleCommands } from "../src/cli/index.ts";
import { languageInArguments } from "../src/cli/language.ts";
import { EXIT } from "../src/cli/terminal.ts";
import { KIND_NAMES } from "../src/kinds/index.ts";
import { packageRoot } from "../src/shared/package-root.ts";
import { addServiceCommands } from "./service.ts";

const manifest: { version: string } = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8"));

// A reader may leave early, as in `dailygrid --help | head`. A command learns of a failed write from `print`.
process.stdout.on("error", () => {});

const t = await languageInArguments(process.argv.slice(2));
// Subcommands inherit these settings, so they come first.
const program = new Command("dailygrid")
  .version(manifest.version, "-V, --version", t("cli.help.version"))
  .enablePositionalOptions()
  .exitOverride();
// It holds a list, and a command that shows no help should not wait for the formatter.
program.on("beforeHelp", () => program.description(t("cli.help.program", { kinds: KIND_NAMES })));
await addPuzzleCommands(program, process, t, process.argv[2]);
addServiceCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
}
