import { describe, expect, it } from "vitest";
import { tango } from "../../../src/library/index.ts";
import { DAILY_LEVELS } from "../../../src/puzzles/core/kind.ts";
import { at, cellOf, generated, nameOf, parsed, signsOf } from "../binary/support.ts";

const GRID = "...MM./.S..../....../....../....M./.SS...";
const SIGNS = "a3=b3,a4xa5,e4xf4,f2=f3";
const CODE = `${GRID}:${SIGNS}`;

describe("a code", () => {
  it.each([
    CODE,
    CODE.toLowerCase(),
    CODE.toUpperCase(),
    `${GRID.replaceAll("S", "☀️").replaceAll("M", "🌙")}:${SIGNS.replaceAll("x", "×")}`,
    `${GRID.replaceAll("S", "1").replaceAll("M", "0")}:${SIGNS}`,
    `${GRID.replaceAll("/", " ")} : b3 = a3, a5 x a4; e4xf4 f3=f2, f2=f3.`,
    `Tango of the day\n${GRID.replaceAll("/", "\r\n")}\r\n\r\n${SIGNS.replaceAll(",", "\r\n")}`,
    `${GRID.replaceAll("/", "\n")}\nSigns: ${SIGNS}`,
    `Puzzle: ||${CODE.replaceAll("...", "…")}||`,
    `6x6:${CODE}`,
    `${GRID.replaceAll("/", "")}:${SIGNS}`,
  ])("is read from %j", (text) => {
    expect(parsed(tango, text).code).toBe(CODE);
  });

  it("needs no colon without signs", () => {
    expect(parsed(tango, `${GRID}:`).code).toBe(GRID);
  });

  it.each([
    [`${GRID}:a1=c1`, "a1 is not next to c1"],
    [`${GRID}:a1=a1`, "a1 is not next to a1"],
    [`${GRID}:f1=g1`, "g1 is off the board"],
    [`${GRID}:a1-b1`, '"a1-b1" is not a sign'],
    ["S..../...../...../...../.....", "both sides must be even"],
    [".".repeat(784), "4 to 26 cells a side"],
  ])("%s is refused", (text, error) => {
    expect(tango.parse(text).error).toContain(error);
  });
});

const MAPPINGS = [
  ({ x, y }) => ({ x: 5 - x, y: 5 - y }),
  ({ x, y }) => ({ x: 5 - x, y }),
  ({ x, y }) => ({ x, y: 5 - y }),
  ({ x, y }) => ({ x: y, y: x }),
  ({ x, y }) => ({ x: 5 - y, y: 5 - x }),
];

describe.each(DAILY_LEVELS)("%s puzzles look published", (level) => {
  const puzzles = generated(tango, 6, level, 200).map((puzzle) => {
    const rows = puzzle.code.split(":")[0].split("/");
    const givens = rows.flatMap((row, y) =>
      [...row].flatMap((cell, x) => (cell === "." ? [] : nameOf({ x, y }))),
    );
    const signs = signsOf(puzzle.code);
    return { puzzle, rows, givens, signs, signed: signs.flatMap(({ a, b }) => [a, b]) };
  });

  it("with symmetric clues, and no sign against a given", () => {
    for (const { puzzle, rows, givens, signed } of puzzles) {
      const clued = [...givens, ...signed];
      const symmetric = MAPPINGS.some((map) =>
        clued.every((name) => clued.includes(nameOf(map(cellOf(name))))),
      );
      expect(symmetric, puzzle.code).toBe(true);
      expect(signed.filter((name) => at(rows, name) !== ".")).toEqual([]);
    }
  });

  it("in a few frames and blocks, often with two symmetries", () => {
    const layouts = puzzles.map(({ givens, signed }) => [...new Set([...givens, ...signed])].map(cellOf));
    const symmetriesOf = (cells) =>
      MAPPINGS.filter((map) => cells.every((cell) => cells.map(nameOf).includes(nameOf(map(cell))))).length;
    const touches = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
    const groupsOf = (cells) =>
      cells.reduce((groups, cell) => {
        const joined = groups.filter((group) => group.some((other) => touches(cell, other)));
        return [...groups.filter((group) => !joined.includes(group)), [cell, ...joined.flat()]];
      }, []);
    expect(layouts.filter((cells) => symmetriesOf(cells) > 1).length).toBeGreaterThan(60);
    expect(layouts.flatMap(groupsOf).length / 200).toBeLessThan(3.4);
  });

  it("with about twelve clues of both kinds", () => {
    const counts = puzzles.map(({ givens, signs }) => givens.length + signs.length).sort((a, b) => a - b);
    expect([12, 13, 14]).toContain(counts[100]);
    expect(counts.at(-1)).toBeLessThanOrEqual(20);
    expect(puzzles.filter(({ givens, signs }) => givens.length < 4 || signs.length < 2)).toEqual([]);
  });

  it("and seldom repeat a layout or a solution", () => {
    expect(new Set(puzzles.map(({ givens, signed }) => `${givens}:${signed}`)).size).toBeGreaterThan(195);
    expect(new Set(puzzles.map(({ puzzle }) => puzzle.solve().solution.answer)).size).toBeGreaterThan(192);
  });
});
