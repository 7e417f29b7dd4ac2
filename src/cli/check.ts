import type { AnyPuzzle } from "../puzzles/kinds.ts";
import { BadInput, EXIT, type Exit } from "./outcome.ts";
import { pairsOf, print, printJson, type Terminal } from "./terminal.ts";

export async function check(
  terminal: Terminal,
  puzzle: AnyPuzzle,
  answer: string,
  json?: boolean,
): Promise<Exit> {
  const judgement = puzzle.check(answer);
  const say = (text: string, details: object = {}) =>
    json
      ? printJson(terminal, { code: puzzle.code, status: judgement.status, ...details })
      : print(terminal, text);

  switch (judgement.status) {
    case "solved":
      await say("Solved.");
      return EXIT.done;
    case "wrong": {
      const { rule, text, cells } = judgement.fault;
      await say(`Wrong (${rule}). ${text}`, { rule, message: text, cells: pairsOf(cells) });
      return EXIT.unsolved;
    }
    case "incomplete":
      await say(`Incomplete. ${judgement.message}`, { message: judgement.message });
      return EXIT.unsolved;
    case "unreadable":
      throw new BadInput(judgement.message);
  }
}
