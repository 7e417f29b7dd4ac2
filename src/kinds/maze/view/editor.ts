// Editing a maze: a tap or a drag along the lines builds or removes walls, and a tap moves an end.

import { message } from "../../../messages/message.ts";
import { type Cell, sameCell } from "../../../shared/grid.ts";
import type { ClueEditor } from "../../../touch/editor.ts";
import { wallGestures } from "../../walking/view/wall-gestures.ts";
import type { MazeClues } from "../format/clues.ts";
import { maze } from "../index.ts";
import type { MazeScene } from "../play/board.ts";

export const editor: ClueEditor<MazeScene, MazeClues> = {
  brushes: [
    {
      name: "walls",
      label: message("editor.brush.walls"),
      tip: message("editor.tip.clues", { kind: "maze" }),
    },
    {
      name: "start",
      label: message("editor.brush.start"),
      tip: message("editor.tip.start"),
      mends: "scan.doubt.ends",
    },
    { name: "goal", label: message("editor.brush.goal"), tip: message("editor.tip.goal") },
  ],
  // Nobody walks a maze that is being edited.
  shown: (scene) => ({ ...scene, trail: [] }),
  start: ({ start }) => start,
  blank: (size) => maze.fromClues({ size, walls: [] }),
  gestures(draft, brush) {
    /** Put on the other end, it changes places with it. */
    function setEnd(end: "start" | "goal", cell: Cell): void {
      const clues = draft.clues();
      const other = end === "start" ? "goal" : "start";
      const swapped = sameCell(cell, clues[other] ?? cell) && { [other]: clues[end] };
      draft.push(maze.fromClues({ ...clues, ...swapped, [end]: cell }));
    }

    const walls = wallGestures(
      draft.size,
      () => draft.clues().walls,
      (edited) => draft.push(maze.fromClues({ ...draft.clues(), walls: edited })),
    );

    return {
      tap: brush === "start" || brush === "goal" ? (cell) => setEnd(brush, cell) : walls.tap,
      drag: brush === "walls" ? walls.drag : undefined,
      arrow: walls.arrow,
      key(cell, key) {
        if (key === "s" || key === "g") setEnd(key === "s" ? "start" : "goal", cell);
      },
    };
  },
};
