// The puzzle commands, defined once for every kind. Each loads its own code only when it runs.

import { type Command, Option } from "commander";
import { DEFAULT_POST, KIND_NAMES } from "../kinds/index.ts";
import { loaders } from "../kinds/parts/generated/loaders.ts";
import { READABLE } from "../kinds/parts/readable.ts";
import { TAUGHT_KINDS } from "../kinds/parts/taught.ts";
import { message, type Translate } from "../messages/message.ts";
import type { Kind, Options, Puzzle } from "../puzzles/core/kind.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";
import { orRefuse, Refusal } from "../shared/errors.ts";
import { sizeName } from "../shared/grid.ts";
import type { DrillFlags } from "./drill.ts";
import type { GridsFlags } from "./grids.ts";
import { readInput } from "./input.ts";
import { offerLanguages } from "./language.ts";
import type { NewFlags } from "./new.ts";
import type { PrintFlags } from "./print.ts";
import type { ScanFlags } from "./scan.ts";
import type { SiteFlags } from "./site.ts";
import type { SolveFlags } from "./solve.ts";
import { type Exit, forTerminal, runCommand, type Terminal } from "./terminal.ts";

const STANDARD_INPUT = "-";
/** Shorter than the smallest grid, which may also open with dashes. */
const FLAG = /^--?[a-z][a-z-]{0,12}(?:=|$)/i;
/** Letters alone, and not just those that a row of a grid can be written in. */
const WORD = /^(?![smxowb-]+$)[a-z][a-z-]*$/i;

/** If `first`, the first argument, names a puzzle, the others are left out, as loading them takes longer than a solve. */
export async function addPuzzleCommands(
  program: Command,
  terminal: Terminal,
  translate: Translate,
  first?: string,
): Promise<void> {
  const t = forTerminal(translate);
  const named = KIND_NAMES.filter((name) => name === first);
  const kinds: Kind[] = await Promise.all(
    (named.length > 0 ? named : KIND_NAMES).map((name) => loaders[name]()),
  );
  for (const kind of kinds) {
    const group = program
      .command(kind.name)
      .summary(t("cli.help.kind", { kind: kind.name }))
      .description(t("kind.rules", { kind: kind.name }));
    addSolve(group, kind, terminal, t);
    addNew(group, kind, terminal, t);
    addCheck(group, kind, terminal, t);
    addHint(group, kind, terminal, t);
    if (TAUGHT_KINDS.includes(kind.name)) addDrill(group, kind, terminal, t);
    if (kind.allGrids) addGrids(group, kind.allGrids, terminal, t);
    for (const command of group.commands) command.option("--json", t("cli.help.json"));
    group.hook("preSubcommand", () => refuseStrayWord(group, t));
  }
  addScan(program, terminal, t);
  addPrint(program, terminal, t);
  addSite(program, terminal, t);
  offerLanguages(program, t);
}

function addScan(program: Command, terminal: Terminal, t: Translate): void {
  const example = "dailygrid scan screenshot.png --overlay solved.png";
  program
    .command("scan")
    .description(t("scan.cli.help"))
    .argument("<file...>", t("scan.cli.help.files"))
    .addOption(new Option("--kind <kind>", t("scan.cli.help.kind")).choices(READABLE))
    .option("--overlay <file>", t("scan.cli.help.overlay"))
    .option("--json", t("cli.help.json"))
    .addHelpText("after", () => `\n${t("cli.help.footer", { example })}`)
    .action((files: string[], flags: ScanFlags) =>
      runCommand(terminal, t, flags.json, async () => {
        const { scanFiles } = await import("./scan.ts");
        return scanFiles(terminal, t, files, flags);
      }),
    );
}

/** Whatever names no subcommand goes to `solve`, which must not take a mistyped one for a puzzle. */
function refuseStrayWord(group: Command, t: Translate): void {
  const [first] = group.args;
  if (first === undefined) group.help({ error: true });
  const commands = group.commands.map((command) => command.name());
  if (WORD.test(first) && !commands.includes(first))
    group.error(t("cli.unknownCommand", { text: excerpt(first), commands }), {
      code: "commander.unknownCommand",
    });
}

function refuseLoneScale(command: Command, t: Translate): void {
  const { scale, png } = command.opts();
  if (scale !== undefined && png === undefined) command.error(t("cli.scaleNeedsPicture"));
}

function addSolve(group: Command, kind: Kind, terminal: Terminal, t: Translate): void {
  const command = subcommand(group, "solve", `'${kind.examples.code}' --explain`, t)
    .argument("[code...]", t("cli.help.solveCode"))
    .option("--explain", t("cli.help.explain"))
    .addOption(new Option("--animate", t("cli.help.animate")).conflicts("json"))
    .option("--picture, --png <file>", t("cli.help.solvePng"))
    .option("--scale <n>", t("cli.help.scale"))
    .hook("preAction", (command) => refuseLoneScale(command, t))
    .addOption(new Option("--batch", t("cli.help.batch")).conflicts(["animate", "png"]));
  const optionsOf = takeCodes(command, kind, t);
  command.action((words: string[], flags: SolveFlags) =>
    runCommand(terminal, t, flags.json, async () => {
      const { solve, solveBatch } = await import("./solve.ts");
      const code = words.length > 0 ? words.join(" ") : STANDARD_INPUT;
      if (!flags.batch) return solve(terminal, t, kind, await textOf(terminal, t, code), optionsOf(), flags);
      if (code !== STANDARD_INPUT) throw new Refusal(message("cli.batchTakesNoCode"));
      return solveBatch(terminal, t, kind, optionsOf(), flags);
    }),
  );
}

function addNew(group: Command, kind: Kind, terminal: Terminal, t: Translate): void {
  const { usual } = kind.sizes;
  subcommand(group, "new", `${sizeName(usual)} --level hard --seed friday`, t)
    .argument("[size...]", t("cli.help.size", { size: usual }))
    .option("--level <level>", t("cli.help.level"))
    .option("--seed <text>", t("cli.help.newSeed"))
    .option("--count <n>", t("cli.help.newCount"), "1")
    .option("--picture, --png <file>", t("cli.help.newPng"))
    .option("--scale <n>", t("cli.help.scale"))
    .hook("preAction", (command) => refuseLoneScale(command, t))
    .action((words: string[], flags: NewFlags) =>
      runCommand(terminal, t, flags.json, async () => {
        const { makePuzzles } = await import("./new.ts");
        return makePuzzles(terminal, t, kind, words.length > 0 ? words.join(" ") : undefined, flags);
      }),
    );
}

function addCheck(group: Command, kind: Kind, terminal: Terminal, t: Translate): void {
  const { examples } = kind;
  const command = subcommand(group, "check", `'${examples.code}' '${examples.answer}'`, t)
    .argument("<code>", t("cli.help.checkCode"))
    .argument("<answer...>", t("cli.help.checkAnswer"));
  actOnPosition(command, kind, terminal, t, async (puzzle, answer, json) => {
    const { check } = await import("./check.ts");
    return check(terminal, t, puzzle, answer, json);
  });
}

function addHint(group: Command, kind: Kind, terminal: Terminal, t: Translate): void {
  const { examples } = kind;
  const command = subcommand(group, "hint", `'${examples.code}' '${examples.moves}'`, t)
    .argument("<code>", t("cli.help.checkCode"))
    .argument("[position...]", t("cli.help.hintPosition"));
  actOnPosition(command, kind, terminal, t, async (puzzle, position, json) => {
    const { hint } = await import("./hint.ts");
    return hint(terminal, t, puzzle, position, json);
  });
}

function addDrill(group: Command, kind: Kind, terminal: Terminal, t: Translate): void {
  subcommand(group, "drill", "--json", t)
    .argument("[technique...]", t("cli.help.drillTechnique"))
    .option("--seed <text>", t("cli.help.newSeed"))
    .option("--count <n>", t("cli.help.newCount"), "1")
    .action((words: string[], flags: DrillFlags) =>
      runCommand(terminal, t, flags.json, async () => {
        const { listTechniques, makeDrills } = await import("./drill.ts");
        if (words.length === 0) return listTechniques(terminal, t, kind, flags.json);
        return makeDrills(terminal, t, kind, words.join(" "), flags);
      }),
    );
}

/** For a command that takes a code and then a player's work on it. */
function actOnPosition(
  command: Command,
  kind: Kind,
  terminal: Terminal,
  t: Translate,
  act: (puzzle: Puzzle, position: string, json?: boolean) => Promise<Exit>,
): void {
  const optionsOf = takeCodes(command, kind, t);
  command.action((code: string, words: string[], { json }: { json?: boolean }) =>
    runCommand(terminal, t, json, async () => {
      const position = words.join(" ");
      if (code === STANDARD_INPUT && position === STANDARD_INPUT) {
        throw new Refusal(message("cli.bothFromInput"));
      }
      const puzzle = orRefuse(kind.parse(await textOf(terminal, t, code), optionsOf()));
      const { answerInEnglish } = await import("../puzzles/input/languages.ts");
      return act(puzzle, answerInEnglish(t, kind, await textOf(terminal, t, position)), json);
    }),
  );
}

function addGrids(group: Command, allGrids: () => string[][], terminal: Terminal, t: Translate): void {
  subcommand(group, "grids", "--count 100 --out grids.json", t)
    .option("--count <n>", t("cli.help.gridsCount"), "1")
    .requiredOption("--out <file>", t("cli.help.gridsOut"))
    .option("--seed <text>", t("cli.help.gridsSeed"))
    .action((flags: GridsFlags) =>
      runCommand(terminal, t, flags.json, async () => {
        const { collectGrids } = await import("./grids.ts");
        return collectGrids(terminal, t, allGrids(), flags);
      }),
    );
}

function addPrint(program: Command, terminal: Terminal, t: Translate): void {
  const example = `dailygrid print ${DEFAULT_POST.join(" ")} --count 8 --level easy --title 'Class 5' --out week.pdf`;
  program
    .command("print")
    .summary(t("cli.help.print"))
    .description(t("cli.help.printMore"))
    .argument("[kind...]", t("cli.help.printKinds", { kinds: KIND_NAMES }))
    .requiredOption("--out <file>", t("cli.help.printOut"))
    .option("--count <n>", t("cli.help.printCount"))
    .option("--level <levels>", t("cli.help.printLevels"), (text, earlier?: string) =>
      earlier ? `${earlier},${text}` : text,
    )
    .option("--size <size>", t("cli.help.printSize"))
    .option("--seed <text>", t("cli.help.newSeed"))
    .option("--paper <paper>", t("cli.help.printPaper"), "a4")
    .option("--per-page <n>", t("cli.help.printPerPage"))
    .option("--title <text>", t("cli.help.printTitle"))
    .option("--json", t("cli.help.json"))
    .addHelpText("after", () => `\n${t("cli.help.footer", { example })}`)
    .action((words: string[], flags: PrintFlags) =>
      runCommand(terminal, t, flags.json, async () => {
        const { printBooklet } = await import("./print.ts");
        return printBooklet(terminal, t, words, flags);
      }),
    );
}

function addSite(program: Command, terminal: Terminal, t: Translate): void {
  program
    .command("site")
    .description(t("site.cli.help"))
    .requiredOption("--out <dir>", t("site.cli.help.out"))
    .option("--title <text>", t("site.cli.help.title"))
    .option("--url <address>", t("site.cli.help.url"))
    .option("--json", t("cli.help.json"))
    .addHelpText(
      "after",
      () =>
        `\n${t("cli.help.footer", { example: "dailygrid site --out public --title 'Class 5' --url https://example.org/puzzles/" })}`,
    )
    .action((flags: SiteFlags) =>
      runCommand(terminal, t, flags.json, async () => {
        const { writeSite } = await import("./site.ts");
        return writeSite(terminal, t, flags);
      }),
    );
}

function subcommand(
  group: Command,
  name: "solve" | "new" | "check" | "hint" | "drill" | "grids",
  example: string,
  t: Translate,
): Command {
  const footer = () => t("cli.help.footer", { example: `dailygrid ${group.name()} ${name} ${example}` });
  return group
    .command(name, { isDefault: name === "solve" })
    .description(t(`cli.help.${name}`))
    .addHelpText("after", () => `\n${footer()}`);
}

/** Adds the kind's own options, and lets through a code that opens with a dash for a blank. */
function takeCodes(command: Command, kind: Kind, t: Translate): () => Options {
  for (const { name, description } of kind.options)
    command.option(
      `--${name} <value>`,
      t(description).replace(/^./, (first) => first.toLowerCase()),
    );
  command.allowUnknownOption().hook("preAction", () => {
    const unknown = command.args.find((argument) => FLAG.test(argument));
    if (unknown)
      command.error(t("cli.unknownOption", { option: unknown }), { code: "commander.unknownOption" });
  });
  return () => Object.fromEntries(kind.options.map(({ name }) => [name, command.getOptionValue(name)]));
}

const textOf = async (terminal: Terminal, t: Translate, argument: string): Promise<string> =>
  argument === STANDARD_INPUT ? readInput(terminal, t) : argument;
