// Editing a Tango or a Takuzu: a tap cycles a given, or the sign between two cells.
import { message } from "../../../messages/message.ts";
import type { BaseScene } from "../../../puzzles/core/board.ts";
import type { Kind } from "../../../puzzles/core/kind.ts";
import { type Cell, neighbour, type Side, sameCell } from "../../../shared/grid.ts";
import { type Brush, type ClueEditor, isInner, stepFrom, tapLine } from "../../../touch/editor.ts";
import { CLEARING_KEYS } from "../../../touch/gestures.ts";
import { type BinaryClues, opposite } from "../format/clues.ts";
import type { Value, Variant } from "../variant.ts";

const SIGNS = [undefined, true, false];

const SIGN_BRUSH: Brush = {
  name: "signs",
  label: message("editor.brush.signs"),
  tip: message("editor.tip.signs"),
  mends: "scan.doubt.sign",
};

export function binaryEditor(
  kind: Kind<BaseScene, BinaryClues>,
  { characters, firstTap, hasSigns }: Variant,
): ClueEditor<BaseScene, BinaryClues> {
  const values = [firstTap, opposite(firstTap)];
  const tip = message("editor.tip.clues", { kind: kind.name });
  return {
    brushes: [
      { name: "givens", label: message("editor.brush.givens"), tip },
      ...(hasSigns ? [SIGN_BRUSH] : []),
    ],
    takesMarks: true,
    blank: (size) => kind.fromClues({ size, givens: [] }),
    gestures(draft, brush) {
      const { size, clues } = draft;

      function setGiven(cell: Cell, value: Value | undefined): void {
        const others = clues().givens.filter((given) => !sameCell(given.cell, cell));
        const givens = value === undefined ? others : [...others, { cell, value }];
        draft.push(kind.fromClues({ ...clues(), givens }));
      }

      function stepSign(cell: Cell, side: Side, backwards = false): boolean {
        const between = [cell, neighbour(cell, side)] as const;
        const { signs = [] } = clues();
        const held = signs.filter((sign) =>
          sign.between.every((end) => between.some((each) => sameCell(each, end))),
        );
        const others = signs.filter((sign) => !held.includes(sign));
        const same = stepFrom(SIGNS, held[0]?.same, backwards);
        draft.push(
          kind.fromClues({ ...clues(), signs: same === undefined ? others : [...others, { between, same }] }),
        );
        return same === undefined;
      }

      return {
        tap(cell, backwards, point) {
          if (brush === "signs") return tapLine(size, cell, point, (side) => stepSign(cell, side, backwards));
          const held = clues().givens.find((given) => sameCell(given.cell, cell))?.value;
          setGiven(cell, stepFrom([undefined, ...values], held, backwards));
        },
        arrow(cell, side, shift) {
          if (!shift || !hasSigns) return undefined;
          if (isInner(size, cell, side)) stepSign(cell, side);
          return cell;
        },
        key(cell, key) {
          const value = values.find((each) => characters[each].toLowerCase() === key);
          if (value !== undefined || CLEARING_KEYS.includes(key)) setGiven(cell, value);
        },
      };
    },
  };
}
