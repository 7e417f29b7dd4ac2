import { expect, test } from "vitest";
import { cellGestures } from "../../src/touch/cell-gestures.ts";

const A1 = { x: 0, y: 0 };

/** One cell, whose key on the pad counts up to `values` and comes round. A move ends in the value that it sets. */
function counter(values: number, readsMoves = false) {
  const setBy = (move = ".") => Number(move.at(-1).replace(".", "0"));
  const boardAt = (value) => ({
    position: String(value),
    after: ([move]) => boardAt(setBy(move)),
    pad: () => ({
      type: "cells",
      key: () => ({
        ...(value > 0 && !readsMoves && { label: String(value) }),
        move: String((value + 1) % values),
      }),
    }),
    play: (move) => ({ ok: readsMoves && /^a1 [\d.]$/.test(move), value: boardAt(setBy(move)) }),
  });
  const moves = [];
  const value = () => setBy(moves.at(-1));
  return {
    value,
    moves,
    hand: cellGestures({ board: () => boardAt(value()), push: (move) => moves.push(move) }),
  };
}

test.each([2, 3, 10])("a tap steps through %i values either way", (values) => {
  const { value, hand } = counter(values);
  const after = (backwards) => {
    hand.tap(A1, backwards);
    return value();
  };
  expect([after(false), after(true), after(true), after(false)]).toEqual([1, 0, values - 1, 0]);
});

test.each([
  ["typed moves", true],
  ["the pad's labels", false],
])("keys set a cell by %s, and one that means nothing does nothing", (_, readsMoves) => {
  const { value, hand } = counter(10, readsMoves);
  const values = ["7", "7", "3", "q", "tab", "backspace"].map((key) => {
    hand.key(A1, key);
    return value();
  });
  expect(values).toEqual([7, 7, 3, 3, 3, 0]);
});

test("a key that changes nothing leaves nothing to undo", () => {
  const { moves, hand } = counter(10, true);
  for (const key of ["backspace", "7", "7"]) hand.key(A1, key);
  expect(moves).toEqual(["a1 7"]);
});
