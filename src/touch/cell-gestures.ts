// The gestures of a puzzle that is marked cell by cell, which its engine already knows.
import type { Board, Key } from "../puzzles/core/board.ts";
import type { Move } from "../puzzles/core/moves.ts";
import { type Cell, cellName } from "../shared/grid.ts";
import { CLEARING_KEYS, type Draft, type Gestures } from "./gestures.ts";

const CLEAR = ".";

function keyOnPad(board: Board, cell: Cell): Key {
  const pad = board.pad();
  return pad.type === "cells" ? pad.key(cell) : {};
}

/** Each press of a cell's key until it would come round, with the key that it leaves. */
function pressesRound(from: Board, cell: Cell): { move: Move; shows: Key }[] {
  const presses = [];
  const passed = new Set([from.position]);
  for (let board = from; ; passed.add(board.position)) {
    const { move } = keyOnPad(board, cell);
    if (!move) return presses;
    board = board.after([move]);
    if (passed.has(board.position)) return presses;
    presses.push({ move, shows: keyOnPad(board, cell) });
  }
}

const symbolOn = ({ label, emoji }: Key): string => (label ?? emoji ?? CLEAR).toLowerCase();

/**
 * A tap presses the cell's key on the pad. A typed character is played as a move, such as `b3 S`, or else presses
 * that key until its label is the character.
 */
export function cellGestures(draft: Draft): Gestures {
  function play(presses: readonly { move: Move }[]): void {
    for (const { move } of presses) draft.push(move);
  }

  return {
    tap(cell, backwards) {
      if (backwards) return play(pressesRound(draft.board(), cell));
      const { move } = keyOnPad(draft.board(), cell);
      if (move) draft.push(move);
    },
    key(cell, key) {
      const symbol = CLEARING_KEYS.includes(key) ? CLEAR : key;
      if (symbol.length > 1) return;
      const [board, move] = [draft.board(), `${cellName(cell)} ${symbol.toUpperCase()}`];
      const played = board.play(move);
      if (played.ok) return play(played.value.position === board.position ? [] : [{ move }]);
      const presses = pressesRound(board, cell);
      play(presses.slice(0, presses.findIndex(({ shows }) => symbolOn(shows) === symbol) + 1));
    },
  };
}
