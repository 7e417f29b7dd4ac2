// The maze in + - and |, drawn and read back.
import type { Ink } from "../core/board.ts";
import { type Cell, cellAt } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { wallsFromPlan } from "./code.ts";
import type { Trail } from "./trail.ts";
import { cornerToCorner, type Maze, type Place } from "./walls.ts";

const START = "S";
const GOAL = "G";
const PLAYER = "@";
const FOOTPRINT = "•";
const EXAMPLE = "Draw it with + at every corner, - and | for walls, and a closed border, as in +-+-+.";

export function drawDiagram({ walls, start, goal }: Maze, trail: Trail, ink: Ink = (text) => text): string {
  const { size } = walls;
  const stepAt = new Map(trail.places.map((place, index) => [place, index]));
  const frame = (text: string) => ink(text, "frame");
  const [post, across, upright] = [frame("+"), frame("-"), frame("|")];

  function inside(place: Place): string {
    if (place === start || place === goal)
      return ink(place === start ? START : GOAL, "clue", cellAt(size, place));
    return stepAt.has(place)
      ? ink(place === trail.end ? PLAYER : FOOTPRINT, "mark", cellAt(size, place))
      : " ";
  }
  function edge(place: Place, side: "E" | "S"): string {
    if (!walls.isOpen(place, side)) return side === "E" ? upright : across;
    const gap = (stepAt.get(place) ?? Number.NaN) - (stepAt.get(walls.beyond(place, side)) ?? Number.NaN);
    return Math.abs(gap) === 1 ? ink(FOOTPRINT, "mark", cellAt(size, place)) : " ";
  }

  const margin = String(size.height - 1).length + 1;
  const indent = " ".repeat(margin);
  const lines = columnHeadings(size.width).map((heading) => indent + frame(heading));
  lines.push(indent + post + (across + post).repeat(size.width));
  for (let y = 0; y < size.height; y++) {
    const row = Array.from({ length: size.width }, (_, x) => y * size.width + x);
    lines.push(
      frame(`${y} `.padStart(margin)) +
        upright +
        row.map((place) => inside(place) + edge(place, "E")).join(""),
    );
    lines.push(indent + post + row.map((place) => edge(place, "S") + post).join(""));
  }
  return lines.join("\n");
}

/** Each column's number, written downwards. */
function columnHeadings(width: number): string[] {
  const digits = String(width - 1).length;
  const numbers = Array.from({ length: width }, (_, x) => String(x).padStart(digits));
  return Array.from(
    { length: digits },
    (_, digit) => ` ${numbers.map((number) => number[digit]).join(" ")} `,
  );
}

export const isDiagram = (text: string): boolean => /\+\p{Pd}{1,4}\+/u.test(text);

/** Reads the first diagram in the text, with cells of any width. Its S and G, if marked, are the two ends. */
export function parseDiagram(typed: string): Result<Maze> {
  const text = typed.replaceAll("—", "--").replace(/(?!-)\p{Pd}/gu, "-");
  const top = text.indexOf("+-");
  const pitch = text.indexOf("+", top + 1) - top;
  let width = 0;
  while (text[top + (width + 1) * pitch] === "+" && text[top + (width + 1) * pitch - 1] === "-") width++;
  if (width === 0) return fail(`The top border of the diagram is broken. ${EXAMPLE}`);

  const lines = linesOf(text.slice(top), width * pitch + 1);
  const plan: string[] = [];
  const marks = new Map<string, Cell>();
  for (const [row, line] of lines.entries()) {
    const upright = row % 2 === 0 ? "+" : "|";
    if (line[0] !== upright || line[width * pitch] !== upright) {
      return fail(
        `Line ${row + 1} of the diagram should be ${width * pitch + 1} characters from ${upright} to ${upright}, like its top border. ${EXAMPLE}`,
      );
    }
    const bits = ["1"];
    for (let x = 0; x < width; x++) {
      const between = line.slice(x * pitch + 1, (x + 1) * pitch).trim();
      if (between === START || between === GOAL) marks.set(between, { x, y: Math.floor(row / 2) });
      bits.push(/[-|+]/.test(between) ? "1" : "0", line[(x + 1) * pitch] === upright ? "1" : "0");
    }
    plan.push(bits.join(""));
  }
  if (lines.length % 2 === 0 || lines.length === 1)
    return fail(`The diagram has no bottom border. ${EXAMPLE}`);

  const walls = wallsFromPlan({ width, height: (lines.length - 1) / 2 }, plan.join(""));
  if (!walls.ok) return walls;
  const usual = cornerToCorner(walls.value);
  const [start, goal] = [marks.get(START), marks.get(GOAL)].map((cell) => cell && cell.y * width + cell.x);
  return ok({ ...usual, start: start ?? usual.start, goal: goal ?? usual.goal });
}

/** Each line from its left border, without coordinates or whatever stands beside it. */
function linesOf(text: string, length: number): string[] {
  const isFlattened = !/\n[^\n]*\|/.test(text.slice(0, 4 * length + 200));
  if (isFlattened) return text.match(new RegExp(`[+|].{${length - 1}}`, "g")) ?? [];
  const lines = text.split("\n");
  const end = lines.findIndex((line) => !/[+|]/.test(line));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .map((line) => line.slice(line.search(/[+|]/)).slice(0, length));
}
