// The command line: its help, its captions, and what it says about bad input.

import { type Size, sizeName } from "../../shared/grid.ts";
import type { Excerpt, Level, Lexicon, Sentence } from "../arguments.ts";
import { amount, list, number } from "./grammar.ts";
import type { OfKind, OfKinds } from "./puzzles.ts";

/** By the system's error code. */
const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ELOCKED: "another run is using it",
};

/** A grid in a collection, counted from 0. */
type GridInFile = { file: string; at: number };

const untouched = (file: string): string => `${file} has been left as it was`;

export const cli = {
  // Every run words its help, so none of these may load a list or number formatter.
  "cli.help.kind": ({ kind }: OfKind, { title }: Lexicon) => `${title(kind)}: solve, make and check puzzles`,
  "cli.help.solve": "Print a puzzle and its solution side by side (the default)",
  "cli.help.new": "Make a fresh puzzle",
  "cli.help.check": "Judge an answer, or a part-filled position, by the rules",
  "cli.help.hint": "Give the next step from a position, without the solution",
  "cli.help.grids": "Add full grids to a collection, never the same one twice",
  "cli.heading.usage": "Usage:",
  "cli.heading.arguments": "Arguments:",
  "cli.heading.options": "Options:",
  "cli.heading.commands": "Commands:",
  "cli.heading.default": "default:",
  "cli.heading.choices": "choices:",
  "cli.help.program": ({ kinds }: OfKinds, { about }: Lexicon) => {
    const puzzles = list(kinds.map((kind) => about(kind).plural));
    return `A self-hostable Discord bot, command line and library for daily logic puzzles: ${puzzles}.`;
  },
  "cli.help.version": "output the version number",
  "cli.addHelp": "Add --help to see how it is used.",
  "cli.help.help": "display help for command",
  "cli.help.lang": ({ languages }: { languages: readonly string[] }) =>
    `the language of sentences: ${languages.join(", ")}`,
  "cli.unknownLanguage": ({ text, languages }: { text: Excerpt; languages: readonly string[] }) =>
    `I don't speak "${text}". Choose ${list(languages, "or")}.`,
  "cli.help.json": "print one JSON object a line",
  "cli.help.solveCode": "the puzzle; without it, standard input is read",
  "cli.help.explain": "give every step and its reason",
  "cli.help.animate": "show the solver at work",
  "cli.help.solvePng": "save a picture too: .png, .svg, .pdf, .jpg or .webp",
  "cli.help.scale": "enlarge the picture, from 0.1 to 20 times",
  "cli.help.batch": "answer each line of standard input",
  "cli.help.newSeed": "the same seed gives the same puzzles",
  "cli.help.newCount": "how many to make",
  "cli.help.newPng": "save a picture too: .png, .svg, .pdf, .jpg or .webp; several are numbered",
  "cli.help.checkCode": "the puzzle, or - for standard input",
  "cli.help.checkAnswer": "the answer, or - for standard input",
  "cli.help.hintPosition": "a part-filled grid, a route or moves, or - for standard input",
  "cli.help.gridsCount": "how many to add",
  "cli.help.gridsOut": "the collection, a JSON file that is created if need be",
  "cli.help.gridsSeed": "the same seed adds the same grids",
  "cli.help.print": "Make a PDF booklet of puzzles, with an answer key",
  "cli.help.printMore":
    "Make a PDF booklet of fresh puzzles, with an answer key. Without --count, --level, --size or --seed, it prints any codes that are piped in, one to a line.",
  "cli.help.printKinds": ({ kinds }: { kinds: readonly string[] }) => `any of ${kinds.join(", ")}`,
  "cli.help.printOut": "the PDF; a file of that name is kept as a numbered copy",
  "cli.help.printCount": "how many of each kind, shared among the levels (default: 4, or one of each level)",
  "cli.help.printLevels":
    "one level, or several for a graded sheet, as in easy,medium,hard (default: medium, if the size allows)",
  "cli.help.printSize": "columns by rows (default: each kind's usual size)",
  "cli.help.printPaper": "a4 or letter",
  "cli.help.printPerPage": "1 to 12 (default: 4, or fewer if the puzzles are large)",
  "cli.help.printTitle": "the heading of every page",
  "cli.help.size": ({ size }: { size: Size }) => `columns by rows (default: ${sizeName(size)})`,
  "cli.help.level": "easy, medium, hard or expert (default: medium, if the size allows)",
  "cli.help.footer": ({ example }: { example: string }) =>
    `Example:\n  ${example}\n\nExit status: 0 done, 1 no solution or a wrong answer, 2 bad input.`,

  "cli.puzzleCaption": "Puzzle",
  "cli.positionCaption": "Position",
  "cli.solutionCaption": "Solution",
  "cli.oneSolutionCaption": "One solution",
  "cli.otherSolutionCaption": "Another",
  "cli.stuckCaption": "Where it sticks",
  "cli.stepCaption": (
    step: { number: number; total: number; technique: string },
    { techniqueName }: Lexicon,
  ) => `Step ${step.number} of ${step.total}: ${techniqueName(step.technique)}`,
  "cli.newCaption": ({ kind, size, level }: OfKind & { size: Size; level: Level }, { title }: Lexicon) =>
    `${title(kind)} ${sizeName(size)}, ${level}`,
  "cli.techniqueTag": ({ technique }: { technique: string }, { techniqueName }: Lexicon) =>
    `[${techniqueName(technique)}]`,
  "cli.line": (line: { number: number }) => `Line ${line.number}`,
  "cli.answer": ({ answer }: { answer: string }) => `Answer: ${answer}`,
  // The command line looks for this label when what `new` printed is piped back in.
  "cli.code": ({ code }: { code: string }) => `Code: ${code}`,
  "cli.progress": ({ done, total }: { done: number; total: number }) => `${done} of ${total}`,
  "cli.pastePrompt": "Paste the puzzle, then press Ctrl+D on a line of its own.",

  "cli.solved": "Solved.",
  "cli.wrong": ({ rule, reason }: { rule: string; reason: Sentence }) => `Wrong (${rule}). ${reason}`,
  "cli.incomplete": ({ reason }: { reason: Sentence }) => `Incomplete. ${reason}`,
  "cli.unfinished": "Those moves do not finish the puzzle.",
  "cli.nothingBroken": "No rule is broken so far.",
  "cli.alreadyBroken": ({ rule, reason }: { rule: string; reason: Sentence }) =>
    `Already broken (${rule}). ${reason}`,

  "cli.gridsAdded": ({
    file,
    added,
    total,
    left,
  }: {
    file: string;
    added: number;
    total: number;
    left: number;
  }) => {
    const held =
      left > 0 ? `${number(total)} of the ${number(total + left)}` : `all ${number(total)}, so none are left`;
    return `Added ${amount(added, "grid")}. ${file} holds ${held}.`;
  },
  "cli.notACollection": ({ file, example }: { file: string; example: readonly string[] }) =>
    `${untouched(file)}: it is not a JSON array of grids, such as ${JSON.stringify([example])}.`,
  "cli.invalidGrid": ({ file, at, example }: GridInFile & { example: readonly string[] }) =>
    `${untouched(file)}: grid ${at + 1} is not a full grid that keeps the rules, such as ${JSON.stringify(example)}.`,
  "cli.repeatedGrid": ({ file, at }: GridInFile) =>
    `${untouched(file)}: grid ${at + 1} repeats an earlier one.`,
  "cli.cannotUseFile": ({ file, code }: { file: string; code: string }) =>
    `Cannot use ${file}: ${FILE_PROBLEMS[code] ?? code}.`,

  "cli.otherPictureFormat": ({
    extension,
    extensions,
  }: {
    extension: string;
    extensions: readonly string[];
  }) => `A picture cannot be saved as ${extension}. End its name with ${list(extensions, "or")}.`,
  "cli.scaleNeedsPicture": "error: --scale is for a picture. Add --picture and a file's name.",

  "cli.printed": ({ file, count, kept }: { file: string; count: number; kept?: string }) =>
    `Saved ${amount(count, "puzzle")} and the answer key to ${file}.${kept ? ` What that file held before is now in ${kept}.` : ""}`,
  "cli.notAPdfName": ({ file }: { file: string }) =>
    `A booklet is a PDF, so its name must end in .pdf, and "${file}" does not.`,
  "cli.notAKind": ({ text, kinds }: { text: Excerpt; kinds: readonly string[] }) =>
    `"${text}" is not a kind of puzzle. Choose ${list(kinds, "or")}.`,
  "cli.nothingToPrint": ({ kinds }: { kinds: readonly string[] }) =>
    `Name what to print: ${list(kinds, "or")}. Or pipe in codes, without --count, --level, --size or --seed.`,
  "cli.cannotPrintLine": ({ line, reason }: { line: number; reason: Sentence }) =>
    `Line ${line} cannot be printed, so nothing was saved. ${reason}`,
  "cli.whichKind": ({ text, kind }: OfKind & { text: Excerpt }) =>
    `It is not clear what kind of puzzle "${text}" is. Name one kind, as in: dailygrid print ${kind}`,

  "cli.unknownOption": ({ option }: { option: string }) => `error: unknown option '${option}'`,
  "cli.unknownCommand": ({ text, commands }: { text: Excerpt; commands: readonly string[] }) =>
    `error: unknown command '${text}'. Use ${list(commands, "or")}, or give a puzzle's code to solve it.`,
  "cli.badLevel": ({ text, levels }: { text: Excerpt; levels: readonly Level[] }) =>
    `--level takes ${list(levels, "or")}, not "${text}".`,
  "cli.badCount": ({ text, max }: { text: Excerpt; max: number }) =>
    `--count takes a whole number from 1 to ${number(max)}, not "${text}".`,
  "cli.fewerThanLevels": ({ count }: { count: number }) =>
    `That is ${count} levels, so --count must be at least ${count}.`,
  "cli.tooLargeToAnimate": ({ max }: { max: number }) =>
    `--animate shows boards up to ${max}x${max}. Use --explain for this one.`,
  "cli.batchTakesNoCode": "--batch reads its codes from standard input, one to a line.",
  "cli.bothFromInput": "Only one of the code and the answer can come from standard input.",
  "cli.inputTooLong": ({ max }: { max: number }) => `The input is over ${number(max)} characters long.`,
  "cli.severalPuzzles": "That is several puzzles. Give --batch their codes, one to a line.",
};
