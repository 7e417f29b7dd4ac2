// The editor's model, under any run of taps, drags and keys.

import fc from "fast-check";
import { expect, test } from "vitest";
import { editorOf } from "../../src/kinds/parts/editors.ts";
import { kindNamed } from "../../src/kinds/parts/engines.ts";
import { recognise } from "../../src/kinds/parts/recognise.ts";
import { EDITABLE_KINDS, loadView } from "../../src/kinds/parts/views.ts";
import { orThrow } from "../../src/shared/errors.ts";
import { SIDES, square } from "../../src/shared/grid.ts";
import { cellUnder } from "../../src/touch/gestures.ts";
import { encoded, exactly } from "../../src/web/client/tools/coded.ts";
import { Editor, marksAsMove, marksIn } from "../../src/web/client/tools/editor/editor.ts";

await Promise.all(EDITABLE_KINDS.map(loadView));

const SIZE = { width: 6, height: 4 };

const blankEditor = (kind, size = SIZE) =>
  new Editor({ kind, puzzle: orThrow(editorOf(kind).blank(size)), marks: [], picture: "1" });

function act(editor, gesture) {
  gesture(editor.gestures);
  editor.commitDraft();
}

const within = (low, high) => fc.integer({ min: 10 * low, max: 10 * high - 1 }).map((tenths) => tenths / 10);
const inside = fc.record({ x: within(0, SIZE.width), y: within(0, SIZE.height) });
const anywhere = fc.record({ x: within(-1, SIZE.width + 1), y: within(-1, SIZE.height + 1) });
const cell = inside.map(cellUnder);
const gesture = fc.oneof(
  fc.tuple(inside, fc.boolean()).map(
    ([point, back]) =>
      (hand) =>
        hand.tap(cellUnder(point), back, point),
  ),
  cell.map((at) => (hand) => hand.tap(at, false)),
  anywhere.map((point) => (hand) => hand.tapMargin(point, false)),
  fc.tuple(anywhere, anywhere).map(
    ([from, to]) =>
      (hand) =>
        hand.drag(from, 1)?.(to, { x: to.x - from.x, y: to.y - from.y }),
  ),
  fc.tuple(cell, fc.constantFrom(...SIDES)).map(
    ([at, side]) =>
      (hand) =>
        hand.arrow(at, side, true),
  ),
  fc.tuple(cell, fc.constantFrom(..."123", undefined)).map(
    ([at, symbol]) =>
      (hand) =>
        hand.enter?.(at, symbol, false),
  ),
  fc.tuple(cell, fc.constantFrom(..."smg01x", "backspace")).map(
    ([at, key]) =>
      (hand) =>
        hand.key(at, key),
  ),
);

test.each(EDITABLE_KINDS)("a %s always has a link that gives it back, and undoes to a blank", (kind) => {
  // A link keeps a Queens' regions, but not their colours.
  const cluesOf = (puzzle) => (kind === "queens" ? puzzle.board().text() : puzzle.clues());
  let edits = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), gesture), { minLength: 10, maxLength: 30 }), (steps) => {
      const editor = blankEditor(kind, editorOf(kind).blank(SIZE).ok ? SIZE : square(SIZE.width));
      const blank = editor.sheet.value;
      for (const [brush, step] of steps) {
        editor.chosenBrush.value = editor.brushes.value[brush]?.name;
        act(editor, step);
        const { puzzle, marks } = editor.sheet.value;
        const linked = exactly(encoded(kind, puzzle));
        expect(cluesOf(linked)).toEqual(cluesOf(puzzle));
        expect(linked.board(marksIn(marksAsMove(editor.sheet.value) ?? "")).position).toBe(
          puzzle.board(marks).position,
        );
      }
      edits += editor.undos.value.length;
      for (const _ of steps) editor.undo();
      expect(editor.sheet.value).toBe(blank);
    }),
    { seed: 14, numRuns: 70 },
  );
  expect(edits).toBeGreaterThan(100);
});

test("a mark that becomes a given leaves the player's other marks", () => {
  const editor = blankEditor("tango");
  editor.change({ ...editor.sheet.value, marks: marksIn("a1 M, b2 S") });
  act(editor, (hand) => hand.key({ x: 0, y: 0 }, "s"));
  expect(marksAsMove(editor.sheet.value)).toBe("b2 S");
});

test("a tap with no point reaches every pair of walls on a cell's right and below it", () => {
  const editor = blankEditor("maze");
  const walls = Array.from({ length: 4 }, () => {
    act(editor, (hand) => hand.tap({ x: 1, y: 1 }, false));
    return editor.sheet.value.puzzle
      .clues()
      .walls.map(({ side }) => side)
      .join("");
  });
  expect(walls).toEqual(["E", "S", "ES", ""]);
});

test("an end on the top or right is given the piece that its code needs", () => {
  const editor = blankEditor("traintracks");
  act(editor, (hand) => hand.arrow({ x: 1, y: 0 }, "N", true));
  expect(editor.sheet.value.puzzle.code).toBe("0,0,0,0,0,0/0,0,0,0/b1NS,e4NS");
});

test("pasted 0s and 1s whose lines repeat are a Takuzu with another reading, not a Tango", () => {
  const { kind, code } = recognise("1010\n1010\n0101\n01..");
  expect(kind).toBe("takuzu");
  expect(orThrow(kindNamed(kind).decode(code)).solve().alternative).toBeDefined();
});
