// What each message claims of the board, checked without the engine. A grid is rows of S, M, 0, 1 and dots.
import { nameOf } from "./support.ts";

const OTHER = { sun: "moon", moon: "sun", 0: "1", 1: "0" };
const typed = (symbol) => symbol[0].toUpperCase();

export const cellsOf = ({ grid }, { direction, at }) =>
  direction === "row" ? grid[at].map((_, x) => ({ x, y: at })) : grid.map((_, y) => ({ x: at, y }));
const valueAt = ({ grid }, { x, y }) => grid[y]?.[x];
const hold = (board, cells, symbol) => cells.every((cell) => valueAt(board, cell) === typed(symbol));
const blank = (board, cells) => hold(board, cells, ".");
const textOf = (board, line) =>
  cellsOf(board, line)
    .map((cell) => valueAt(board, cell))
    .join("");
const tally = (text, symbol) => text.split(typed(symbol)).length - 1;
const half = (board, line) => Math.ceil(cellsOf(board, line).length / 2);
const missing = (board, line, symbol) => half(board, line) - tally(textOf(board, line), symbol);
const linesThrough = ({ x, y }) => [
  { direction: "row", at: y },
  { direction: "column", at: x },
];
const isOn = ({ direction, at }, cells) => cells.every(({ x, y }) => at === (direction === "row" ? y : x));
const together = (cells) =>
  cells
    .toSorted((a, b) => a.x - b.x || a.y - b.y)
    .every((cell, n, [first]) => cell.x - first.x + cell.y - first.y === n) &&
  linesThrough(cells[0]).some((line) => isOn(line, cells));
const neighbours = ({ x, y }) => [
  { x: x - 1, y },
  { x: x + 1, y },
  { x, y: y - 1 },
  { x, y: y + 1 },
];
const hasSign = ({ signs }, cells, same) =>
  signs.some((sign) => sign.same === same && `${[sign.a, sign.b].sort()}` === `${cells.map(nameOf).sort()}`);
const couldCopy = (board, line, twin) =>
  !textOf(board, twin).includes(".") && new RegExp(textOf(board, line)).test(textOf(board, twin));

function filled(board, cells, symbol) {
  const grid = board.grid.map((row) => [...row]);
  for (const { x, y } of cells) grid[y][x] = typed(symbol);
  return { ...board, grid };
}

/** Whether the symbol in all of these cells would make three together with them. */
function makesThree(board, cells, symbol) {
  const after = filled(board, cells, symbol);
  return linesThrough(cells[0]).some((line) =>
    cellsOf(after, line).some((_, n, all) => {
      const trio = all.slice(n, n + 3);
      const names = trio.map(nameOf);
      return (
        trio.length === 3 && hold(after, trio, symbol) && cells.every((cell) => names.includes(nameOf(cell)))
      );
    }),
  );
}

/** Every full line with no three alike that fits its cells and signs, whatever its counts. */
function fillings(board, line) {
  const cells = cellsOf(board, line);
  const open = cells.find((cell) => blank(board, [cell]));
  const text = textOf(board, line);
  const defied = cells
    .slice(1)
    .some(
      (cell, n) =>
        !text.slice(n, n + 2).includes(".") && hasSign(board, [cells[n], cell], text[n] !== text[n + 1]),
    );
  if (defied || /([^.])\1\1/.test(text)) return [];
  return open ? board.symbols.flatMap((symbol) => fillings(filled(board, [open], symbol), line)) : [text];
}

const equalPairsAt = (board, cell) =>
  neighbours(cell)
    .map((next) => [cell, next])
    .filter((pair) => hasSign(board, pair, true));

const LINKS = {
  "three alike": (board, { cells, symbol }) =>
    cells.every((cell) => makesThree(board, [cell], OTHER[symbol])),
  sign: (board, { cells: [cell], symbol, same }) =>
    neighbours(cell).some(
      (next) => hasSign(board, [cell, next], same) && hold(board, [next], same ? symbol : OTHER[symbol]),
    ),
  count: (board, { cells, symbol, line }) => isOn(line, cells) && missing(board, line, OTHER[symbol]) <= 0,
  "distinct lines": (board, { cells, symbol, twin }) => {
    const line = linesThrough(cells[0]).find(({ direction }) => direction === twin.direction);
    const others = (each) =>
      cellsOf(board, each).map((cell) => hold(filled(board, cells, OTHER[symbol]), [cell], OTHER[symbol]));
    return !textOf(board, twin).includes(".") && others(twin).every((has, n) => !has || others(line)[n]);
  },
  "equal pair": (board, { cells, symbol, avoids }) =>
    equalPairsAt(board, cells[0]).some((pair) =>
      avoids === "count"
        ? linesThrough(pair[0]).some(
            (line) =>
              isOn(line, pair) && missing(filled(board, pair, OTHER[symbol]), line, OTHER[symbol]) === -1,
          )
        : makesThree(board, pair, OTHER[symbol]),
    ),
  "impossible combination": (board, { cells, symbol, blanks }) =>
    makesThree(board, blanks, symbol) &&
    linesThrough(cells[0]).some((line) => isOn(line, blanks) && missing(board, line, OTHER[symbol]) === 1),
};

const ENDS = {
  "three alike": (board, { cells, symbol }) =>
    cells.length >= 3 && together(cells) && hold(board, cells, symbol),
  count: (board, { line, cells, symbol, count }) =>
    hold(board, cells, symbol) &&
    tally(textOf(board, line), symbol) === cells.length &&
    count === half(board, line) &&
    cells.length > count,
  sign: (board, { cells, same }) =>
    hasSign(board, cells, same) &&
    !cells.some((cell) => blank(board, [cell])) &&
    (valueAt(board, cells[0]) === valueAt(board, cells[1])) !== same,
  "distinct lines": (board, { line, twin }) => couldCopy(board, line, twin) && couldCopy(board, twin, line),
  copies: (board, { line, twins, blanks }) =>
    blank(board, blanks) &&
    tally(textOf(board, line), ".") === blanks.length &&
    `${fillings(board, line)
      .filter((text) => tally(text, board.symbols[0]) === half(board, line))
      .sort()}` === `${twins.map((twin) => textOf(board, twin)).sort()}`,
  shortage: (board, { line, symbol, count, trios, pairs }) => {
    const cells = [...trios, ...pairs].flat();
    return (
      missing(board, line, symbol) === count &&
      trios.length + pairs.length > count &&
      isOn(line, cells) &&
      blank(board, cells) &&
      new Set(cells.map(nameOf)).size === cells.length &&
      trios.every((blanks) => makesThree(board, blanks, OTHER[symbol])) &&
      pairs.every((pair) => hasSign(board, pair, false))
    );
  },
  totals: (board, { line, symbol, count, totals }) =>
    count === half(board, line) &&
    !totals.includes(count) &&
    `${[...new Set(fillings(board, line).map((text) => tally(text, symbol)))].sort((a, b) => a - b)}` ===
      `${totals}`,
};

/** A link may be on the board already, but never in place of another mark. */
function follows(board, [link, ...rest], end) {
  if (!link) return ENDS[end.rule](board, end);
  const fits = !link.cells.some((cell) => hold(board, [cell], OTHER[link.symbol]));
  return (
    fits && LINKS[link.reason](board, link) && follows(filled(board, link.cells, link.symbol), rest, end)
  );
}

const isRight = ({ solution }, cells, symbol) => hold({ grid: solution }, cells, symbol);
const isWrong = (board, cell) =>
  !blank(board, [cell]) && valueAt(board, cell) !== board.solution[cell.y][cell.x];
const wrongCells = (board) =>
  board.grid.flatMap((row, y) => row.map((_, x) => ({ x, y }))).filter((cell) => isWrong(board, cell));
const step = (reason) => (board, args) =>
  blank(board, args.cells) && isRight(board, args.cells, args.symbol) && reason(board, args);
const lastOther = (board, { line, cells, symbol }) =>
  isOn(line, cells) && missing(board, line, OTHER[symbol]) === 1;
const wouldCopy = (board, args) =>
  lastOther(board, args) && couldCopy(filled(board, args.cells, OTHER[args.symbol]), args.line, args.twin);
const threeWithEvidence = (board, { cells, symbol, evidence }) =>
  hold(board, evidence, OTHER[symbol]) && cells.every((cell) => together([cell, ...evidence]));

export const CLAIMS = {
  "binary.sign": step(
    (board, { cells, symbol, evidence, same }) =>
      hasSign(board, [...cells, ...evidence], same) && hold(board, evidence, same ? symbol : OTHER[symbol]),
  ),
  "binary.pair": step(threeWithEvidence),
  "binary.gap": step(threeWithEvidence),
  "binary.count": step(
    (board, { line, cells, symbol, count }) =>
      isOn(line, cells) && count === half(board, line) && missing(board, line, OTHER[symbol]) === 0,
  ),
  "binary.distinctLines": step(wouldCopy),
  "binary.distinctOddLines": step(wouldCopy),
  "binary.equalPairCount": step((board, args) => lastOther(board, args) && hasSign(board, args.cells, true)),
  "binary.equalPairThree": step(
    (board, { cells, symbol, evidence }) =>
      hasSign(board, cells, true) &&
      hold(board, evidence, OTHER[symbol]) &&
      together([...cells, ...evidence]),
  ),
  "binary.oppositePair": step(
    (board, { line, symbol, count, pairs }) =>
      count === half(board, line) &&
      missing(board, line, OTHER[symbol]) === pairs.length &&
      pairs.every((pair) => isOn(line, pair) && blank(board, pair) && hasSign(board, pair, false)),
  ),
  "binary.impossibleCombination": step(
    (board, args) =>
      lastOther(board, args) &&
      blank(board, args.blanks) &&
      together(args.trio) &&
      hold(filled(board, args.blanks, args.symbol), args.trio, args.symbol),
  ),
  "binary.whatIf": step((board, { cells, symbol, chain, contradiction }) =>
    follows(filled(board, cells, OTHER[symbol]), chain, contradiction),
  ),
  "binary.guess": (board, { cell, symbol }) => blank(board, [cell]) && isRight(board, [cell], symbol),

  "binary.framedPair": (board, { line, pair, cells, symbol, count }) => {
    const frame = cellsOf(board, line).filter((cell) => pair.some((each) => together([cell, each])));
    const block = [...new Set([...pair, ...frame].map(nameOf))];
    return (
      hasSign(board, pair, true) &&
      block.length === 4 &&
      blank(board, [...frame, ...cells]) &&
      isOn(line, cells) &&
      !cells.some((cell) => block.includes(nameOf(cell))) &&
      count === half(board, line) &&
      missing(board, line, OTHER[symbol]) === 2
    );
  },
  "binary.lastTwo": (board, { line, trio, cells, symbol }) =>
    hasSign(board, cells, true) &&
    blank(board, cells) &&
    isOn(line, [...cells, ...trio]) &&
    missing(board, line, OTHER[symbol]) === 2 &&
    trio.length === 3 &&
    together(trio) &&
    !trio.some((cell) => hold(filled(board, cells, OTHER[symbol]), [cell], OTHER[symbol])),
  "binary.noDouble": (board, { line, flank, cells, symbol }) => {
    const after = filled(board, cells, OTHER[symbol]);
    const pairs = cellsOf(board, line).flatMap((cell) => equalPairsAt(board, cell));
    return (
      blank(board, [...cells, ...flank]) &&
      missing(after, line, OTHER[symbol]) === 1 &&
      makesThree(after, flank, OTHER[symbol]) &&
      pairs.some((pair) => isOn(line, pair) && blank(after, pair) && together([...pair, ...flank]))
    );
  },
  "binary.nudge": (board, { technique, line }) =>
    cellsOf(board, line).some((cell) =>
      technique === "mistake" ? isWrong(board, cell) : blank(board, [cell]),
    ),
  "binary.nudgeCompare": (board, { line, twin }) => couldCopy(board, line, twin),

  "binary.threeAlike": ENDS["three alike"],
  "binary.tooMany": ENDS.count,
  "binary.tooManyInOddLine": ENDS.count,
  "binary.signBroken": ENDS.sign,
  "binary.copiedLine": ENDS["distinct lines"],
  "binary.mistake": (board, { cells, reason, more }) =>
    cells.every((cell) => isWrong(board, cell)) &&
    more === wrongCells(board).length > cells.length &&
    isTrue(board, reason),
  "binary.leadsTo": (board, { cell, symbol, known, chain, contradiction }) =>
    hold(board, [cell], symbol) &&
    known.every((link) => isRight(board, link.cells, link.symbol)) &&
    follows(board, [...known, ...chain], contradiction),
  "binary.firstMistake": (board, { cell, symbol }) => hold(board, [cell], symbol) && isWrong(board, cell),
  "binary.goBack": (board, args) => isTrue({ ...board, grid: board.after }, args.step),
  "binary.goBackToSee": (board) => wrongCells({ ...board, grid: board.after }).length === 0,
  "binary.goBackAndGuess": (board) => wrongCells({ ...board, grid: board.after }).length === 0,
  sentences: (board, { parts }) => parts.every((part) => isTrue(board, part)),
};

/** `board` has the `grid` shown, its `signs`, `symbols` and `solution`, and the grid `after` the hint's move. */
export function isTrue(board, { id, args }) {
  board.met.add(id);
  return CLAIMS[id](board, args);
}
