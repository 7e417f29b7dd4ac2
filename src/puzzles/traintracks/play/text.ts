// A scene as text: drawn for a fixed-width font, or described for a screen reader.
import type { Ink } from "../../core/board.ts";
import {
  type Cell,
  cellAt,
  cellName,
  columnName,
  indexOf,
  isInside,
  neighbour,
  type Side,
  sameCell,
} from "../../core/grid.ts";
import { cellList, LONGEST_DESCRIPTION, listOf } from "../../core/words.ts";
import type { TracksScene, TracksSceneCell } from "../scene.ts";
import { glyphOf, sidesSpelt, spell } from "../sides.ts";

const EDGE: Readonly<Record<Side, string>> = { N: "top", E: "right", S: "bottom", W: "left" };

const pieceOf = ({ rails }: TracksSceneCell) => sidesSpelt(rails.join(""));

const symbolOf = (cell: TracksSceneCell): string =>
  glyphOf(pieceOf(cell)) ?? { track: "#", empty: "x", blank: "·" }[cell.mark];

/** Coordinates go above and to the left, counts below and to the right. */
export function drawText(scene: TracksScene, ink: Ink = (text) => text): string {
  const { size, cells, columns, rows, ends } = scene;
  const digits = (numbers: readonly number[]) => String(Math.max(...numbers)).length;
  const pitch = digits(columns.map(({ wanted }) => wanted)) + 1;
  const left = digits([size.height]);
  const right = digits(rows.map(({ wanted }) => wanted));
  // The margin all round the board holds A and B.
  const xs = Array.from({ length: size.width + 2 }, (_, at) => at - 1);
  const cellIn = (place: Cell) => (isInside(size, place) ? cells[indexOf(size, place)] : undefined);

  function drawCell(place: Cell): string {
    const cell = cellIn(place);
    const before = cellIn(neighbour(place, "W"));
    const isLinked = cell?.rails.includes("W") || before?.rails.includes("E");
    const link = isLinked
      ? ink("━".repeat(pitch - 1), (cell ?? before)?.given ? "clue" : "mark")
      : " ".repeat(pitch - 1);
    if (cell)
      return (
        link + ink(symbolOf(cell), cell.given ? "clue" : cell.mark === "blank" ? "frame" : "mark", place)
      );
    const end = ends.findIndex((each) => sameCell(neighbour(each.cell, each.side), place));
    return link + (end < 0 ? " " : ink("AB".charAt(end), "clue"));
  }

  const unlabelled = (middle: string) => `${" ".repeat(left)}${middle} ${" ".repeat(right)}`;
  const across = (label: (x: number) => string, role: "frame" | "clue") =>
    unlabelled(ink(xs.map((x) => (columns[x] ? label(x) : "").padStart(pitch)).join(""), role));
  const drawRow = (y: number) => xs.map((x) => drawCell({ x, y })).join("");
  const margin = (side: Side, y: number) =>
    ends.some((end) => end.side === side) ? [unlabelled(drawRow(y))] : [];

  return [
    across(columnName, "frame"),
    ...margin("N", -1),
    ...rows.map(
      ({ wanted }, y) =>
        `${ink(String(y + 1).padStart(left), "frame")}${drawRow(y)} ${ink(String(wanted).padStart(right), "clue")}`,
    ),
    ...margin("S", size.height),
    across((x) => String(columns[x]?.wanted), "clue"),
  ].join("\n");
}

export function describeScene({ size, cells, columns, rows, ends }: TracksScene, solved: boolean): string {
  const givens = cells.flatMap((cell, index) =>
    cell.given ? `${cellName(cellAt(size, index))} ${spell(pieceOf(cell))}` : [],
  );
  const marked = (mark: TracksSceneCell["mark"], label: string) => {
    const places = cells.flatMap((cell, index) =>
      cell.mark === mark && !cell.given ? cellAt(size, index) : [],
    );
    return places.length > 0 ? [`${label}: ${cellList(places)}.`] : [];
  };
  const text = [
    `${solved ? "Solved " : ""}Train Tracks, ${size.width} by ${size.height}.`,
    ...ends.map(({ cell, side }, end) => `${"AB"[end]} is on the ${EDGE[side]} edge at ${cellName(cell)}.`),
    `Column counts: ${columns.map(({ wanted }) => wanted).join(", ")}.`,
    `Row counts: ${rows.map(({ wanted }) => wanted).join(", ")}.`,
    ...(givens.length > 0 ? [`Given pieces: ${listOf(givens)}.`] : []),
    ...marked("track", "Track"),
    ...marked("empty", "Empty"),
  ].join(" ");
  if (text.length <= LONGEST_DESCRIPTION) return text;
  return `${text.slice(0, text.lastIndexOf(" ", LONGEST_DESCRIPTION - 2))} …`;
}
