import { hopping, phaseAt } from "../../../render/draw/celebration.ts";
import { grown, type Layout } from "../../../render/draw/layout.ts";
import { createPainter, givenCells } from "../../../render/draw/painter.ts";
import { block, fadedIf, icon, type Stamp } from "../../../render/draw/stamps.ts";
import type { Colour } from "../../../render/draw/theme.ts";
import { type Area, type Cell, cellAt, indexOf } from "../../../shared/grid.ts";
import { boxOf } from "../format/clues.ts";
import type { SudokuScene } from "../play/board.ts";

/** A player's digit is lighter as well as blue, so that it is told from a given without colour. */
const numeral = icon((pen, digit: number, given: boolean, isCalled: boolean) => {
  if (isCalled) pen.circle(36).fill("teal");
  pen.write(String(digit), [0, 0], {
    size: 62,
    colour: isCalled ? "inverse" : given ? "ink" : "deepBlue",
    weight: given ? "bold" : "medium",
  });
});

const note = icon((pen, digit: number, look: "plain" | "alike" | "struck") => {
  if (look === "alike") pen.roundedSquare(48, 22).fill("window");
  const colour = ({ plain: "softInk", alike: "inverse", struck: "fault" } as const)[look];
  pen.write(String(digit), [0, 0], { size: 92, colour, weight: look === "alike" ? "bold" : "medium" });
  if (look === "struck") pen.lines("M-40,30 40,-30").stroke("fault", 9);
});

const wash = icon((pen, colour: Colour) => {
  pen.roundedSquare(50, 0).fill(colour);
});

const cursor = icon((pen) => {
  pen.roundedSquare(46, 8).stroke("window", 8);
});

/** A cell's notes are laid out as a box's cells are. */
function placeOfNote(cell: Area, side: number, digit: number): Area {
  const { width: across, height: down } = boxOf(side);
  const inner = grown(cell, -Math.round(cell.width * 0.05));
  const span = Math.floor(inner.width / 3);
  const { x, y } = cellAt({ width: across, height: down }, digit - 1);
  const middle = (at: number, count: number) => Math.round(((at + 0.5) * inner.width) / count - span / 2);
  return { x: inner.x + middle(x, across), y: inner.y + middle(y, down), width: span, height: span };
}

function boxLines({ board, unit }: Layout, side: number, print: boolean): Stamp[] {
  const { width: across, height: down } = boxOf(side);
  const reach = print ? 3 : 2;
  const stamps: Stamp[] = [];
  for (let x = across * unit; x < board.width; x += across * unit)
    stamps.push(block({ ...board, x: board.x + x - reach, width: 2 * reach }, "ink"));
  for (let y = down * unit; y < board.height; y += down * unit)
    stamps.push(block({ ...board, y: board.y + y - reach, height: 2 * reach }, "ink"));
  return stamps;
}

const digitAt = ({ size, cells }: SudokuScene, cell?: Cell): number =>
  (cell && cells[indexOf(size, cell)]?.digit) ?? 0;

export const painter = createPainter<SudokuScene>({
  colour: "teal",
  givens: givenCells,

  // Its row, column and box faintly, and the same digit elsewhere more strongly.
  selection(scene, { box }, selected) {
    const { width, height } = boxOf(scene.size.width);
    const boxAt = ({ x, y }: Cell) => `${Math.floor(x / width)} ${Math.floor(y / height)}`;
    return scene.cells.flatMap(({ digit }, index) => {
      const cell = cellAt(scene.size, index);
      if (digit && digit === digitAt(scene, selected)) return wash(box(cell), "alike");
      const isPeer = cell.x === selected.x || cell.y === selected.y || boxAt(cell) === boxAt(selected);
      return isPeer ? wash(box(cell), "nearby") : [];
    });
  },

  contents(scene, layout, { celebration, print, isPencilled, selected }) {
    const { size, cells } = scene;
    const chosen = digitAt(scene, selected);
    const marks = cells.flatMap(({ digit, given, notes, struck = [] }, index) => {
      const cell = cellAt(size, index);
      const box = layout.box(cell);
      // The digits are counted off: all the 1s, then all the 2s.
      const phase = phaseAt((digit - 1) / (size.width - 1), celebration);
      const isCalled = phase > 0.3 && phase < 0.7;
      if (digit) return fadedIf(isPencilled(cell), numeral(hopping(box, phase), digit, given, isCalled));
      return [
        ...notes.map((each) =>
          note(placeOfNote(box, size.width, each), each, each === chosen ? "alike" : "plain"),
        ),
        ...struck.map((each) => note(placeOfNote(box, size.width, each), each, "struck")),
      ];
    });
    return [
      ...boxLines(layout, size.width, print),
      ...(selected ? [cursor(grown(layout.box(selected), 2))] : []),
      ...marks,
    ];
  },
});
