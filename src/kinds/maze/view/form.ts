import { message } from "../../../messages/message.ts";
import type { Puzzle } from "../../../puzzles/core/kind.ts";
import { excerpt } from "../../../puzzles/input/excerpt.ts";
import type { Form } from "../../../scan/form.ts";
import { fail, orThrow, type Result } from "../../../shared/errors.ts";
import { isInside, neighbour, OPPOSITE, type Side, sameCell } from "../../../shared/grid.ts";
import { maze } from "../index.ts";
import type { MazeScene } from "../play/board.ts";

const SIDE_WORDS: Readonly<Record<string, Side>> = { up: "N", right: "E", down: "S", left: "W" };
const WALL = /^\(?(\d+) *, *(\d+)\)? *([a-z]+)$/i;

/** A maze's plan is too large to edit on a phone, so the player names the walls that are wrong. */
function withWallsSwitched(code: string, typed: string): Result<Puzzle> {
  const { size, walls } = orThrow(maze.decode(code)).clues();
  let standing = walls;
  for (const piece of typed.split(/[;\n]|(?<=[a-z])[ ,]+(?=[\d(])/i).filter((each) => each.trim())) {
    const [, x, y, word = ""] = WALL.exec(piece.trim()) ?? [];
    const cell = { x: Number(x), y: Number(y) };
    const side = Object.entries(SIDE_WORDS).find((names) =>
      names.some((name) => name.toLowerCase() === word.toLowerCase()),
    )?.[1];
    if (!side || !isInside(size, cell) || !isInside(size, neighbour(cell, side)))
      return fail(message("reading.notAWall", { text: excerpt(piece.trim()) }));
    const others = standing.filter((wall) =>
      wall.side === OPPOSITE[side]
        ? !sameCell(wall.cell, neighbour(cell, side))
        : wall.side !== side || !sameCell(wall.cell, cell),
    );
    standing = others.length < standing.length ? others : [...standing, { cell, side }];
  }
  return maze.fromClues({ size, walls: standing });
}

export const form: Form<MazeScene> = {
  fields: [
    { name: "from", label: message("field.from"), help: message("fieldHelp.from"), isOneLine: true },
    { name: "to", label: message("field.to"), help: message("fieldHelp.to"), isOneLine: true },
    {
      name: "walls",
      label: message("field.walls"),
      help: message("fieldHelp.walls"),
      isOptional: true,
      inEnglish: (text, asAnswer) => text.replace(/\p{L}+(?: \p{L}+)*/gu, asAnswer),
    },
  ],
  fill(puzzle) {
    const { start, goal } = puzzle.board().scene();
    return { from: `${start.x},${start.y}`, to: `${goal.x},${goal.y}`, walls: "" };
  },
  read({ from, to, walls = "" }, before) {
    const rebuilt = withWallsSwitched(before.code, walls);
    return rebuilt.ok ? maze.decode(rebuilt.value.code, { from, to }) : rebuilt;
  },
};
