import { cutToFit } from "../../../../messages/descriptions.ts";
import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  amount,
  type Cells,
  cellCount,
  cellList,
  counted,
  EDGES,
  LEVELS,
  LINES,
  lineName,
  list,
  MAX_CELLS_NAMED,
  number,
  numberWord,
  offTheBoard,
  plural,
  ROUTE,
  span,
  towards,
  WHERE_THE_ID_IS,
} from "../../../../messages/translations/de/grammar.ts";
import { type Cell, cellName, columnName, type Line, sizeName } from "../../../../shared/grid.ts";
import type * as english from "../en/boards.ts";

export const pieceCount = (count: number): string => counted(count, "ein Gleisstück", "Gleisstücke");
type Broken = Args<"tracks.contradiction">["contradiction"];
/** In parts, because the verb goes before the subject after "dann" or "also". */
export type Clause = readonly [subject: string, verb: string, rest: string];
const MAX_LINES_NAMED = 8;
const GIVE_THE_JOINS = `Gib die Gleisstücke an (━ ┃ ┏ ┓ ┗ ┛) oder eine Route wie ${ROUTE}.`;
const GIVE_A_CODE = "Gib einen Times-Code, einen langen Code oder eine Tatham-ID an.";

export const direct = (clause: Clause): string => clause.join(" ");
export const inverted = ([subject, verb, rest]: Clause): string => `${verb} ${subject} ${rest}`;
export const onCells = (cells: Cells): string =>
  `auf ${cellList(cells, MAX_CELLS_NAMED, "weiteren Feldern")}`;
export const itsPieces = (count: number): string =>
  count === 1 ? "ihr einziges Gleisstück" : `ihre ${pieceCount(count)}`;
export const leftOver = (count: number): string =>
  `obwohl noch ${pieceCount(count)} übrig ${plural(count, "ist", "sind")}`;

/** "Spalte a und b sowie Zeile 3". */
export function lineList(lines: readonly Line[]): string {
  const namesOf = (wanted: Line["direction"], name: (at: number) => string) => {
    const names = lines.filter(({ direction }) => direction === wanted).map(({ at }) => name(at));
    return names.length > 0 ? [`${LINES[wanted]} ${list(names)}`] : [];
  };
  return [...namesOf("column", columnName), ...namesOf("row", (y) => String(y + 1))].join(" sowie ");
}

/** Follows "im" or "aus dem". The cells come in reading order, and are named as runs along their rows. */
export function areaName(area: Cells): string {
  const runs: Cell[][] = [];
  for (const cell of area) {
    const last = runs.at(-1)?.at(-1);
    if (last?.y === cell.y && last.x === cell.x - 1) runs.at(-1)?.push(cell);
    else runs.push([cell]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? span(run) : run.map(cellName)));
  return area.length > 1 ? `Bereich (${parts.join(", ")})` : `Feld ${list(parts)}`;
}

function clauseOf(broken: Broken): Clause {
  switch (broken.rule) {
    case "too many":
      return broken.count > 0
        ? [lineName(broken.line), "hat", `mehr als ${itsPieces(broken.count)}`]
        : [lineName(broken.line), "enthält", "ein Gleis, obwohl ihre Randzahl 0 ist"];
    case "too few":
      return [lineName(broken.line), "hat", `nicht genug Platz für ${itsPieces(broken.count)}`];
    case "dead end":
      return ["die Strecke", "endet", `auf ${cellName(broken.cell)} in einer Sackgasse`];
    case "blocked":
      return [`das Gleis auf ${cellName(broken.cell)}`, "passt", "nicht zu seinen Nachbarn"];
    case "loop":
      return ["die Strecke", "bildet", `bei ${cellName(broken.cell)} eine Schleife`];
    case "early finish":
      return ["A", "ist", `bei ${cellName(broken.cell)} mit B verbunden, obwohl noch Gleisstücke übrig sind`];
    case "cut off": {
      const inside = `im ${areaName(broken.area)}`;
      if (broken.count === 0) return [`das Gleis ${inside}`, "ist", "vom Rest abgeschnitten"];
      return broken.count === 1
        ? [inside, "ist", "ein offenes Ende eingeschlossen, das kein Gegenstück findet"]
        : [
            inside,
            "sind",
            `${numberWord(broken.count)} offene Enden eingeschlossen, von denen eines kein Gegenstück findet`,
          ];
    }
  }
}

export const asSentence = (broken: Broken): string => `${capitalised(direct(clauseOf(broken)))}.`;
export const butThen = (broken: Broken): string => `Doch dann ${inverted(clauseOf(broken))}.`;

const givenName = ({ cell, sides, timesName }: Args<"tracks.givenRunsOff">["piece"]): string =>
  timesName ? `${timesName} (auf ${cellName(cell)})` : cellName(cell) + sides.join("");

const isGivenAs = ({ cell, glyph, sides }: Args<"tracks.givenIs">["piece"]): string =>
  `Das Gleisstück auf ${cellName(cell)} ist als ${glyph} (${sides.join("")}) vorgegeben.`;

const stepGoes = ({ at, side, cell }: Args<"tracks.routeRunsOff">): string =>
  `Schritt ${at + 1} führt von ${cellName(cell)} ${towards(side)}`;

const piecesMissing = (lines: readonly Line[]): string =>
  `In ${lines.length > MAX_LINES_NAMED ? `${numberWord(lines.length)} Reihen` : lineList(lines)} fehlen noch Gleisstücke.`;

function tracksDescription(board: Args<"tracks.describe">): string {
  const listed = (label: string, items: readonly string[]) =>
    items.length > 0 ? [`${label}: ${list(items)}.`] : [];
  const pieces = board.givens.map(({ cell, sides }) => `${cellName(cell)} ${sides.join("")}`);
  const text = [
    `Gleisbau, ${board.size.width} mal ${board.size.height}${board.solved ? ", gelöst" : ""}.`,
    ...board.ends.map(({ end, cell, side }) => `${end} liegt am ${EDGES[side]} Rand bei ${cellName(cell)}.`),
    `Spaltenzahlen: ${board.columns.join(", ")}.`,
    `Zeilenzahlen: ${board.rows.join(", ")}.`,
    ...listed("Vorgegebene Gleisstücke", pieces),
    ...listed("Gleis", board.track.map(cellName)),
    ...listed("Leer", board.empty.map(cellName)),
  ].join(" ");
  return cutToFit(text);
}

export const boards: Translation<typeof english.boards> = {
  "tracks.describe": tracksDescription,
  "tracks.joinTool": "Verbinden",
  "tracks.sizeOutOfRange": ({ size, min, max }) =>
    `Ein neues Gleisbau-Rätsel hat ${min} bis ${max} Felder pro Seite, ${sizeName(size)} geht also nicht. Versuch es mit 8x8.`,
  "tracks.noneGenerated": ({ size, level }) =>
    `Mit diesem Startwert hat sich kein ${sizeName(size)}-Rätsel der Stufe „${LEVELS[level]}“ gefunden. Versuch einen anderen.`,
  "tracks.noCode": ({ example }) => `Hier steht kein Code. ${GIVE_A_CODE} ${example}`,
  "tracks.drawnSymbols": "Schreib . für ein freies Feld und ━ ┃ ┏ ┓ ┗ ┛ für die Gleisstücke.",
  "tracks.drawnEnds": ({ example }) =>
    `Die Zeichnung muss beide Enden der Strecke zeigen: jeweils als Gleisstück, das vom Spielfeld führt, oder als A oder B neben seinem Feld. ${example}`,
  "tracks.notACode": ({ text, example }) => `„${text}“ ist kein Gleisbau-Code. ${GIVE_A_CODE} ${example}`,
  "tracks.noSuchShape": ({ text, example }) =>
    `Das Gleisstück „${text}“ hat keine gültige Form. Verwende EW, NS, NE, SE, SW oder NW (E steht für Osten). ${example}`,
  "tracks.lineCount": ({ direction, count, max }) =>
    `Der Code hat ${count} ${LINES[direction]}nzahlen, aber ein Spielfeld hat 1 bis ${max} ${LINES[direction]}n.`,
  "tracks.endsNotGiven": ({ min }) =>
    `Gib die Gleisstücke bei A und B an und sonst keines, das vom Spielfeld führt. Fehlen dürfen sie nur, wenn A links und B unten liegt und das Spielfeld mindestens ${min} Felder pro Seite hat.`,
  "tracks.timesParts": ({ example }) =>
    `Ein Times-Code besteht aus den beiden Enden, den Spaltenzahlen, den Zeilenzahlen und etwaigen Gleisstücken, jeweils durch - getrennt. ${example}`,
  "tracks.timesEnds": ({ text, example }) =>
    `Der Code beginnt mit „${text}“, braucht dort aber zwei Ziffern: die Zeile von A, von unten gezählt, dann die Spalte von B. ${example}`,
  "tracks.timesBadCount": ({ direction, text, stray, example }) =>
    `In den ${LINES[direction]}nzahlen „${text}“ steht „${stray}“. Gib für jede ${LINES[direction]} eine Ziffer an. ${example}`,
  "tracks.timesLineCount": ({ direction, count, max, example }) =>
    `Das sind ${count} ${LINES[direction]}nzahlen, aber ein Times-Code fasst 1 bis ${max}. Größere Rätsel brauchen den langen Code. ${example}`,
  "tracks.timesRowOfA": ({ row, height, example }) =>
    `A liegt in Zeile ${row}, aber die Zeilen reichen von 1 (unten) bis ${height}. ${example}`,
  "tracks.timesColumnOfB": ({ column, width, example }) =>
    `B liegt in Spalte ${column}, aber die Spalten reichen von 1 bis ${width}. ${example}`,
  "tracks.timesNotAPiece": ({ text, example }) =>
    `„${text}“ ist kein Gleisstück. Gib seine Spalte an, seine Zeile von unten und dann seine beiden Seiten. ${example}`,
  "tracks.timesPieceColumn": ({ text, column, width, example }) =>
    `Das Gleisstück „${text}“ liegt in Spalte ${column}, aber die Spalten reichen von 1 bis ${width}. ${example}`,
  "tracks.timesPieceRow": ({ text, row, height, example }) =>
    `Das Gleisstück „${text}“ liegt in Zeile ${row}, aber die Zeilen reichen von 1 (unten) bis ${height}. ${example}`,
  "tracks.longParts": ({ example }) =>
    `Ein langer Code besteht aus den Spaltenzahlen, den Zeilenzahlen und den Gleisstücken, jeweils durch / getrennt. ${example}`,
  "tracks.longBadCount": ({ direction, text, example }) =>
    `„${text}“ ist keine ${LINES[direction]}nzahl. Gib für jede ${LINES[direction]} eine Zahl an, durch Kommas getrennt. ${example}`,
  "tracks.longNotAPiece": ({ text, example }) =>
    `„${text}“ ist kein Gleisstück. Gib sein Feld an und dann seine beiden Seiten. ${example}`,
  "tracks.longOffTheBoard": ({ text, size, example }) =>
    `Das Gleisstück „${text}“ liegt ${offTheBoard(size)}. ${example}`,
  "tracks.longEnds": ({ cells, example }) =>
    `Die Strecke braucht zwei Enden, also Gleisstücke, die vom Spielfeld führen. Hier gibt es ${counted(cells.length, "ein Ende", "Enden")}${cells.length > 0 ? `, ${onCells(cells)}` : ""}. ${example}`,
  "tracks.tathamHeading": ({ example }) =>
    `Eine Tracks-ID beginnt mit der Größe und einem Doppelpunkt. ${example}`,
  "tracks.tathamSeed": ({ example }) =>
    `Das ist ein Zufallsstartwert, mit dem nur Tathams eigenes Programm etwas anfangen kann. Kopiere stattdessen die Spiel-ID: Du findest sie ${WHERE_THE_ID_IS}. ${example}`,
  "tracks.tathamSize": ({ text, min, max, example }) =>
    `Eine Tracks-ID hat ${min} bis ${max} Felder pro Seite, „${text}“ geht also nicht. ${example}`,
  "tracks.tathamBadSymbol": ({ text, at, example }) =>
    `„${text}“ an Stelle ${at + 1} nach dem Doppelpunkt ist weder eine Lücke (a bis z) noch ein Gleisstück (3, 5, 6, 9, A oder C). ${example}`,
  "tracks.tathamCellCount": ({ count, size, example }) =>
    `Die ID beschreibt ${amount(count, "Feld", "Felder")}, aber ${sizeName(size)} hat ${number(size.width * size.height)}. ${example}`,
  "tracks.tathamBadCount": ({ text, example }) => `„${text}“ ist keine Randzahl. ${example}`,
  "tracks.tathamLineCount": ({ count, size, example }) =>
    `Die ID hat ${amount(count, "Randzahl", "Randzahlen")}, aber ${sizeName(size)} braucht ${size.width + size.height}: erst die Spalten, dann die Zeilen. ${example}`,
  "tracks.tathamEnds": ({ example }) =>
    `Vor einer Spaltenzahl muss ein S für B stehen und vor einer Zeilenzahl eines für A. ${example}`,
  "tracks.totals": ({ columns, rows }) =>
    `Die Spaltenzahlen ergeben zusammen ${columns}, die Zeilenzahlen aber ${rows}.`,
  "tracks.givensOverlap": ({ pieces }) =>
    `Die Gleisstücke ${list(pieces.map(givenName))} liegen auf demselben Feld.`,
  "tracks.givensDoNotMeet": ({ pieces }) =>
    `Die Gleisstücke ${list(pieces.map(givenName))} passen nicht aneinander.`,
  "tracks.givenMissesEnd": ({ piece, end }) =>
    `Das Gleisstück ${givenName(piece)} führt nicht zu ${end} hinaus.`,
  "tracks.givenRunsOff": ({ piece }) => `Das Gleisstück ${givenName(piece)} führt vom Spielfeld.`,
  "tracks.noTrack": "Wie man die Strecke auch legt, sie erfüllt nie alle Randzahlen.",
  "tracks.missesEnd": ({ cell, end }) => `Das Gleisstück auf ${cellName(cell)} führt nicht zu ${end} hinaus.`,
  "tracks.runsOff": ({ cell }) => `Die Strecke führt bei ${cellName(cell)} vom Spielfeld.`,
  "tracks.pointsIntoEmpty": ({ cell, neighbour }) =>
    `Das Gleisstück auf ${cellName(cell)} zeigt auf das leere Feld ${cellName(neighbour)}.`,
  "tracks.pointsIntoPiece": ({ cell, neighbour }) =>
    `Das Gleisstück auf ${cellName(cell)} zeigt auf ${cellName(neighbour)}, aber das Gleisstück dort schließt nicht an.`,
  "tracks.loop": ({ cell }) => `Das Gleis durch ${cellName(cell)} bildet eine geschlossene Schleife.`,
  "tracks.branches": ({ cell }) => `Die Strecke verzweigt sich auf ${cellName(cell)}.`,
  "tracks.earlyFinish": ({ count, lines }) =>
    `A ist mit B verbunden, ${leftOver(count)}.${lines.length > 0 ? ` ${piecesMissing(lines)}` : ""}`,
  "tracks.misfit": ({ cells }) =>
    `Die richtigen Felder sind markiert, aber deine Schienen ${onCells(cells)} führen in die falsche Richtung.`,
  "tracks.unjoinable": ({ reason }) =>
    `Die Randzahlen stimmen, aber die Felder lassen sich nicht zu einer einzigen Strecke verbinden. ${reason}`,
  "tracks.someLeftOut": "Einige blieben übrig.",
  "tracks.shortLine": ({ line, count, placed }) =>
    `${lineName(line)} hat ${pieceCount(placed)}, aber ihre Randzahl ist ${count}.`,
  "tracks.givenIs": ({ piece }) => isGivenAs(piece),
  "tracks.givenCannotChange": ({ piece }) => `Das lässt sich nicht ändern: ${isGivenAs(piece)}`,
  "tracks.gridSymbols": "Verwende # für Gleis und x oder . für den Rest, oder die Gleisstücke ━ ┃ ┏ ┓ ┗ ┛.",
  "tracks.moveSymbols": "Verwende # für Gleis, x für leer, . für frei oder ein Gleisstück wie NE.",
  "tracks.notARoute": ({ reason }) => `${reason} Oder gib die Zeilen an, mit # für Gleis und . für den Rest.`,
  "tracks.routeRunsOff": (step) => `${stepGoes(step)} und damit vom Spielfeld.`,
  "tracks.routeCrosses": (step) =>
    `${stepGoes(step)} auf ${cellName(step.neighbour)}, wo die Strecke schon war.`,
  "tracks.routeStops": ({ cell, start, end }) =>
    `Die Route endet auf ${cellName(cell)}. Sie muss von A bei ${cellName(start)} bis B bei ${cellName(end)} führen.`,
  "tracks.gridShort": ({ cell, count }) =>
    `Dem Gitter ${plural(count, "fehlt", "fehlen")} ab ${cellName(cell)} ${cellCount(count)}.`,
  "tracks.piecesMissing": ({ lines }) =>
    `Die Strecke reicht noch nicht von A nach B. ${piecesMissing(lines)}`,
  "tracks.severalJoins": ({ cells }) =>
    `Die Gleise ${onCells(cells)} lassen sich auf mehrere Arten verbinden. ${GIVE_THE_JOINS}`,
  "tracks.tooTangled": `Diese Felder sind zu verworren, um sie zu verbinden. ${GIVE_THE_JOINS}`,
};
