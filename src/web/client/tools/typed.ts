// Reads puzzles as people type them. The page itself reads only exact codes, and leaves the guessing to a worker.
import type { Puzzle } from "../../../puzzles/core/kind.ts";
import { orRefuse } from "../../../shared/errors.ts";
import type { CodedPuzzle } from "../../protocol.ts";
import { assertFitsOnPage, decoded, exactly } from "./coded.ts";
import { puzzleThread } from "./threads.ts";

const thread = puzzleThread();

/** It refuses what cannot be read, or is too large for a page. */
export async function parsed(typed: CodedPuzzle): Promise<Puzzle> {
  const puzzle = exactly(typed) ?? decoded(orRefuse(await thread.run((jobs) => jobs.parse(typed))));
  assertFitsOnPage(puzzle.size);
  return puzzle;
}

/** The puzzle in some text, of whichever kind. */
export const recognised = (text: string) => thread.run((jobs) => jobs.recognise(text));
