// Editing a Zip: taps number the cells in order, a drag moves a number, and walls are built as in any walled puzzle.

import { message } from "../../../messages/message.ts";
import { type Cell, neighbour, sameCell } from "../../../shared/grid.ts";
import type { ClueEditor } from "../../../touch/editor.ts";
import { CLEARING_KEYS, cellUnder, type Gestures, sideTowards } from "../../../touch/gestures.ts";
import { wallGestures } from "../../walking/view/wall-gestures.ts";
import type { ZipClues } from "../format/clues.ts";
import { zip } from "../index.ts";
import type { ZipScene } from "../play/board.ts";

export const editor: ClueEditor<ZipScene, ZipClues> = {
  brushes: [
    {
      name: "numbers",
      label: message("editor.brush.numbers"),
      tip: message("editor.tip.clues", { kind: "zip" }),
    },
    {
      name: "order",
      label: message("editor.brush.order"),
      tip: message("editor.tip.order"),
      mends: "zip.doubt.order",
    },
    {
      name: "walls",
      label: message("editor.brush.walls"),
      tip: message("editor.tip.walls"),
      mends: "zip.doubt.wall",
    },
  ],
  shown: (scene) => ({ ...scene, trail: [] }),
  blank: (size) => zip.fromClues({ size, numbers: [] }),
  gestures(draft, brush) {
    const change = (edit: Partial<ZipClues>) => draft.push(zip.fromClues({ ...draft.clues(), ...edit }));
    const numbers = () => draft.clues().numbers;
    const indexAt = (cell: Cell) => numbers().findIndex((each) => sameCell(each, cell));
    const remove = (cell: Cell) => change({ numbers: numbers().filter((each) => !sameCell(each, cell)) });

    /** Swaps it with the number that is higher by so much. */
    function shift(cell: Cell, by: number): void {
      const at = indexAt(cell);
      const other = numbers()[at + by];
      if (at >= 0 && other)
        change({
          numbers: numbers()
            .with(at, other)
            .with(at + by, cell),
        });
    }

    const walls = wallGestures(
      draft.size,
      () => (draft.clues().walls ?? []).map(([cell, other]) => ({ cell, side: sideTowards(cell, other) })),
      (edited) => change({ walls: edited.map(({ cell, side }) => [cell, neighbour(cell, side)]) }),
    );
    const numbering: Gestures = {
      tap(cell, backwards) {
        if (brush === "order") shift(cell, backwards ? 1 : -1);
        else if (indexAt(cell) >= 0) remove(cell);
        else change({ numbers: [...numbers(), cell] });
      },
      drag(from) {
        const at = indexAt(cellUnder(from));
        if (at < 0) return undefined;
        return (to) => {
          if (indexAt(cellUnder(to)) < 0) change({ numbers: numbers().with(at, cellUnder(to)) });
        };
      },
    };

    return {
      ...(brush === "walls" ? walls : numbering),
      arrow: walls.arrow,
      key(cell, key) {
        if (CLEARING_KEYS.includes(key)) remove(cell);
        else if (key === "+" || key === "-") shift(cell, key === "+" ? 1 : -1);
      },
    };
  },
};
