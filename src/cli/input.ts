// What a command is given: standard input and counts.
import { pipeline } from "node:stream";
import { inEnglish } from "../kinds/parts/english.ts";
import { message, type Translate } from "../messages/message.ts";
import { excerpt } from "../puzzles/input/excerpt.ts";
import { Refusal } from "../shared/errors.ts";
import type { Terminal } from "./terminal.ts";

/** More than any kind will read, so that endless input is refused rather than stored. */
const MAX_INPUT_LENGTH = 16_000_000;
const MAX_COUNT = 1_000_000;

/** UTF-8, unless the first two bytes mark it as UTF-16, which Windows PowerShell writes. */
export const ENCODING = { transportLayerEncodingLabel: "utf-8", maxBytes: 2 };

async function* chunksOf({ stdin }: Terminal): AsyncGenerator<string> {
  // Loaded late, as most runs read no input.
  const { DecodeStream } = await import("encoding-sniffer");
  yield* pipeline(stdin, new DecodeStream(ENCODING), () => {});
}

/** What `new` printed can be piped in whole. */
export async function readInput(terminal: Terminal, t: Translate): Promise<string> {
  if (terminal.stdin.isTTY) terminal.stderr.write(`${t("cli.pastePrompt")}\n`);
  const input = await readAll(terminal);
  const [printed, another] = printedCodes(t, input);
  if (another) throw new Refusal(message("cli.severalPuzzles"));
  return printed?.text ?? input;
}

export async function readAll(terminal: Terminal): Promise<string> {
  let text = "";
  for await (const chunk of chunksOf(terminal)) {
    text += chunk;
    if (text.length > MAX_INPUT_LENGTH)
      throw new Refusal(message("cli.inputTooLong", { max: MAX_INPUT_LENGTH }));
  }
  return text;
}

export interface CodeLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

/** The codes that `new` put under its boards, in English or in the language of `t`. */
export function printedCodes(t: Translate, input: string): CodeLine[] {
  const labels = [inEnglish, t].map((words) => words("cli.code", { code: "" }));
  return input.split(/\r\n?|\n/).flatMap((typed, at, lines) => {
    const label = labels.find((each) => typed.startsWith(each));
    const text = label && typed.slice(label.length).trim();
    return text && !/\s/.test(text) && lines[at - 1] === "" ? { line: at + 1, text } : [];
  });
}

/** An overlong line is cut short, though still too long for any kind, so that the next gets its answer. Lines that arrive together are given together. */
export async function* readLines(terminal: Terminal): AsyncGenerator<string[]> {
  let line = "";
  for await (const chunk of chunksOf(terminal)) {
    const lines: string[] = [];
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        lines.push(line);
        line = "";
      }
      if (line.length <= MAX_INPUT_LENGTH) line += piece;
    }
    yield lines;
  }
  if (line !== "") yield [line];
}

export function parseCount(text: string, max = MAX_COUNT): number {
  const count = /^\d+(?:,\d{3})*$/.test(text) ? Number(text.replaceAll(",", "")) : 0;
  if (count >= 1 && count <= max) return count;
  throw new Refusal(message("cli.badCount", { text: excerpt(text), max }));
}
