import { expect, test } from "vitest";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { authorsOf, canBeShared, folded } from "../../src/puzzles/authors.ts";
import { movesIn, playedMove } from "../../src/puzzles/history.ts";
import { orThrow } from "../../src/shared/errors.ts";

test.each(kinds.filter(canBeShared))("a folded $name history keeps each mark its maker's", (kind) => {
  const puzzle = orThrow(kind.decode(kind.examples.code));
  const steps = puzzle.solve().steps.filter(({ move }) => move);
  const history = steps.map(({ move }, index) => playedMove(move, index, index + 1, 1 + (index % 2)));
  const makers = (moves) =>
    authorsOf(puzzle, moves, puzzle.board(movesIn(moves)))
      .map(({ cell, author }) => JSON.stringify([cell, author]))
      .sort();

  const short = folded(puzzle, history);
  expect(short.map(({ author }) => author).sort()).toEqual([1, 2]);
  expect(puzzle.board(movesIn(short)).position).toBe(puzzle.board(movesIn(history)).position);
  expect(makers(short)).toEqual(makers(history));
});
