// What can be seen on a board, worked out from its scene alone and without any engine.
import { cellAt, indexOf } from "../../src/shared/grid.ts";

export const rangeTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Each as the places of its cells. */
export const linesOf = ({ width, height }) => [
  ...rangeTo(height).map((y) => rangeTo(width).map((x) => y * width + x)),
  ...rangeTo(width).map((x) => rangeTo(height).map((y) => y * width + x)),
];

export function housesOf(size) {
  const [across, down] = { 4: [2, 2], 6: [3, 2], 9: [3, 3] }[size.width];
  const boxOf = (index) =>
    `${Math.floor(cellAt(size, index).x / across)} ${Math.floor(cellAt(size, index).y / down)}`;
  const all = rangeTo(size.width ** 2);
  return [
    ...linesOf(size),
    ...[...new Set(all.map(boxOf))].map((box) => all.filter((at) => boxOf(at) === box)),
  ];
}

export function candidatesIn({ size, cells }) {
  const houses = housesOf(size);
  return cells.map(({ digit }, index) =>
    rangeTo(size.width)
      .map((each) => each + 1)
      .filter(
        (each) =>
          !digit &&
          !houses.some((house) => house.includes(index) && house.some((at) => cells[at].digit === each)),
      ),
  );
}

function binary({ size, cells, signs }) {
  const texts = linesOf(size).map((line) => line.map((at) => cells[at].value ?? ".").join(""));
  const isBlank = (cell) => cells[indexOf(size, cell)].value === undefined;
  return {
    sign: signs.some(({ between: [a, b] }) => isBlank(a) !== isBlank(b)),
    pair: texts.some((text) => /\.(00|11)|(00|11)\./.test(text)),
    gap: texts.some((text) => /0\.0|1\.1/.test(text)),
    count: texts.some(
      (text) => text.includes(".") && [0, 1].some((value) => text.split(value).length > text.length / 2),
    ),
  };
}

function sudoku(scene) {
  const [houses, candidates] = [housesOf(scene.size), candidatesIn(scene)];
  const placesFor = (house, digit) => house.filter((at) => candidates[at].includes(digit));
  return {
    "last blank": houses.some((house) => house.filter((at) => !scene.cells[at].digit).length === 1),
    "hidden single": houses.some((house) =>
      rangeTo(10).some((digit) => placesFor(house, digit).length === 1),
    ),
    "naked single": candidates.some(({ length }) => length === 1),
  };
}

function traintracks({ size, cells, rows, columns }) {
  const lines = linesOf(size).map((line, at) => {
    const count = (wanted) => line.filter((cell) => cells[cell].mark === wanted).length;
    return { left: [...rows, ...columns][at].wanted - count("track"), free: count("blank") };
  });
  return {
    "full line": lines.some(({ left, free }) => free > 0 && left === 0),
    "fill line": lines.some(({ left, free }) => free > 0 && left === free),
  };
}

export const unitsOf = ({ size, cells }) => [
  ...linesOf(size),
  ...rangeTo(size.width).map((region) => rangeTo(cells.length).filter((at) => cells[at].region === region)),
];

export const isOpen = ({ mark, isAttacked }) => mark === "blank" && !isAttacked;

const queens = (scene) => ({
  "last place": unitsOf(scene).some((unit) => unit.filter((at) => isOpen(scene.cells[at])).length === 1),
});

const READERS = { tango: binary, takuzu: binary, sudoku, traintracks, queens };

/** The plainest techniques that would give a mark here. */
export const plainSteps = (scene) =>
  Object.entries(READERS[scene.kind]?.(scene) ?? {}).flatMap(([name, applies]) => (applies ? name : []));
