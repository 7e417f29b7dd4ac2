// The puzzle commands, defined once for every kind. Each loads its own code only when it runs.
import { type Command, Option } from "commander";
import { sizeName } from "../puzzles/core/grid.ts";
import { LEVELS } from "../puzzles/core/kind.ts";
import { listOf } from "../puzzles/core/words.ts";
import { type AnyKind, kinds } from "../puzzles/kinds.ts";
import type { GridsFlags } from "./grids.ts";
import { readInput } from "./input.ts";
import type { NewFlags } from "./new.ts";
import { accepted, BadInput, runCommand } from "./outcome.ts";
import type { KindOptions, SolveFlags } from "./solve.ts";
import type { Terminal } from "./terminal.ts";

const STANDARD_INPUT = "-";
/** Shorter than the smallest grid, which may also open with dashes. */
const FLAG = /^--?[a-z][a-z-]{0,12}(?:=|$)/i;
const EXIT_HELP = "Exit status: 0 done, 1 no solution or a wrong answer, 2 bad input.";

export function addPuzzleCommands(program: Command, terminal: Terminal = process): void {
  for (const kind of kinds) {
    const group = program
      .command(kind.name)
      .summary(`${kind.title}: solve, make and check puzzles`)
      .description(kind.rules);
    addSolve(group, kind, terminal);
    addNew(group, kind, terminal);
    addCheck(group, kind, terminal);
    if (kind.allGrids) addGrids(group, kind.allGrids, terminal);
    for (const command of group.commands) command.option("--json", "print one JSON object a line");
  }
}

function addSolve(group: Command, kind: AnyKind, terminal: Terminal): void {
  const command = subcommand(
    group,
    "solve",
    "Print a puzzle and its solution side by side",
    `'${kind.examples.code}' --explain`,
  )
    .argument("[code...]", "the puzzle; without it, standard input is read")
    .option("--explain", "give every step and its reason")
    .addOption(new Option("--animate", "show the solver at work").conflicts("json"))
    .option("--png <file>", "save a picture too")
    .addOption(new Option("--batch", "answer each line of standard input").conflicts(["animate", "png"]));
  const optionsOf = takeCodes(command, kind);
  command.action((words: string[], flags: SolveFlags) =>
    runCommand(terminal, flags.json, async () => {
      const { solve, solveBatch } = await import("./solve.ts");
      const code = words.length > 0 ? words.join(" ") : STANDARD_INPUT;
      if (!flags.batch) return solve(terminal, kind, await textOf(terminal, code), optionsOf(), flags);
      if (code !== STANDARD_INPUT)
        throw new BadInput("--batch reads its codes from standard input, one to a line.");
      return solveBatch(terminal, kind, optionsOf(), flags);
    }),
  );
}

function addNew(group: Command, kind: AnyKind, terminal: Terminal): void {
  const usual = sizeName(kind.sizes.usual);
  subcommand(group, "new", "Make a fresh puzzle", `${usual} --level hard --seed friday`)
    .argument("[size...]", `columns by rows (default: ${usual})`)
    .option("--level <level>", `${listOf(LEVELS, "or")} (default: medium, if the size allows)`)
    .option("--seed <text>", "the same seed gives the same puzzles")
    .option("--count <n>", "how many to make", "1")
    .option("--png <file>", "save a picture too; several are numbered")
    .action((words: string[], flags: NewFlags) =>
      runCommand(terminal, flags.json, async () => {
        const { makePuzzles } = await import("./new.ts");
        return makePuzzles(terminal, kind, words.length > 0 ? words.join(" ") : undefined, flags);
      }),
    );
}

function addCheck(group: Command, kind: AnyKind, terminal: Terminal): void {
  const { examples } = kind;
  const command = subcommand(
    group,
    "check",
    "Judge an answer by the rules",
    `'${examples.code}' '${examples.answer}'`,
  )
    .argument("<code>", "the puzzle, or - for standard input")
    .argument("<answer...>", "the answer, or - for standard input");
  const optionsOf = takeCodes(command, kind);
  command.action((code: string, words: string[], { json }: { json?: boolean }) =>
    runCommand(terminal, json, async () => {
      const { check } = await import("./check.ts");
      const answer = words.join(" ");
      if (code === STANDARD_INPUT && answer === STANDARD_INPUT) {
        throw new BadInput("Only one of the code and the answer can come from standard input.");
      }
      const puzzle = accepted(kind.parse(await textOf(terminal, code), optionsOf()));
      return check(terminal, puzzle, await textOf(terminal, answer), json);
    }),
  );
}

function addGrids(group: Command, allGrids: () => string[][], terminal: Terminal): void {
  subcommand(
    group,
    "grids",
    "Add full grids to a collection, never the same one twice",
    "--count 100 --out grids.json",
  )
    .option("--count <n>", "how many to add", "1")
    .requiredOption("--out <file>", "the collection, a JSON file that is created if need be")
    .option("--seed <text>", "the same seed adds the same grids")
    .action((flags: GridsFlags) =>
      runCommand(terminal, flags.json, async () => {
        const { collectGrids } = await import("./grids.ts");
        return collectGrids(terminal, allGrids(), flags);
      }),
    );
}

function subcommand(group: Command, name: string, description: string, example: string): Command {
  return group
    .command(name)
    .description(description)
    .addHelpText("after", `\nExample:\n  dailygrid ${group.name()} ${name} ${example}\n\n${EXIT_HELP}`);
}

/** Adds the kind's own options, and lets through a code that opens with a dash for a blank. */
function takeCodes(command: Command, kind: AnyKind): () => KindOptions {
  for (const { name, description } of kind.options)
    command.option(
      `--${name} <value>`,
      description.replace(/^./, (first) => first.toLowerCase()),
    );
  command.allowUnknownOption().hook("preAction", () => {
    const unknown = command.args.find((argument) => FLAG.test(argument));
    if (unknown) command.error(`error: unknown option '${unknown}'`, { code: "commander.unknownOption" });
  });
  return () => Object.fromEntries(kind.options.map(({ name }) => [name, command.getOptionValue(name)]));
}

const textOf = async (terminal: Terminal, argument: string): Promise<string> =>
  argument === STANDARD_INPUT ? readInput(terminal) : argument;
