import { cutToFit } from "../../../../messages/descriptions.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  amount,
  CELL,
  type Cells,
  cellList,
  counted,
  feminine,
  GAME_ID,
  its,
  LEVELS,
  LINES,
  lineName,
  lineTitle,
  list,
  MAX_CELLS_NAMED,
  masculine,
  numberWord,
  OF_SIDE,
  offTheBoard,
  plural,
  ROUTE,
  TOWARDS,
} from "../../../../messages/translations/fr/grammar.ts";
import { type Cell, cellName, columnName, type Line, sizeName } from "../../../../shared/grid.ts";
import type * as english from "../en/boards.ts";

export const PIECE = masculine("tronçon");
export const LOOSE_END = masculine("bout libre", "bouts libres");
type TracksContradiction = Args<"tracks.contradiction">["contradiction"];

const MAX_LINES_NAMED = 8;
const GIVE_THE_JOINS = `Donnez les tronçons (━ ┃ ┏ ┓ ┗ ┛), ou un trajet comme ${ROUTE}.`;
const GIVE_A_CODE = "Donnez un code du Times, un code long ou un identifiant Tatham.";

/** It never ends "et 1 autre case", since naming that cell is shorter. */
export const named = (cells: Cells): string =>
  cellList(cells, cells.length > MAX_CELLS_NAMED + 1 ? MAX_CELLS_NAMED : undefined);

/** "les colonnes a et b et la ligne 3". */
export function lineList(lines: readonly Line[]): string {
  const namesOf = (wanted: Line["direction"], name: (at: number) => string) => {
    const names = lines.filter(({ direction }) => direction === wanted).map(({ at }) => name(at));
    return names.length > 0
      ? [`${plural(names.length, `la ${LINES[wanted]}`, `les ${LINES[wanted]}s`)} ${list(names)}`]
      : [];
  };
  return list([...namesOf("column", columnName), ...namesOf("row", (y) => String(y + 1))]);
}

/** The cells, which come in reading order, as runs along their rows: "la zone (c1 à f1, c2, d2)". */
export function areaName(area: Cells): string {
  const runs: Cell[][] = [];
  for (const cell of area) {
    const last = runs.at(-1)?.at(-1);
    if (last?.y === cell.y && last.x === cell.x - 1) runs.at(-1)?.push(cell);
    else runs.push([cell]);
  }
  const parts = runs
    .map((run) => run.map(cellName))
    .flatMap((names) => (names.length > 2 ? `${names[0]} à ${names.at(-1)}` : names));
  return area.length > 1 ? `la zone (${parts.join(", ")})` : `la case ${list(parts)}`;
}

export function clauseOf(broken: TracksContradiction): string {
  switch (broken.rule) {
    case "too many":
      return broken.count > 0
        ? `${lineName(broken.line)} dépasse son total de ${broken.count}`
        : `la voie passe par ${lineName(broken.line)}, dont le total est pourtant 0`;
    case "too few":
      return `${lineName(broken.line)} n’a plus la place pour ${its(broken.count, PIECE)}`;
    case "dead end":
      return `la voie finit en impasse en ${cellName(broken.cell)}`;
    case "blocked":
      return `la voie en ${cellName(broken.cell)} ne se raccorde pas aux cases voisines`;
    case "loop":
      return `la voie se referme en boucle en ${cellName(broken.cell)}`;
    case "early finish":
      return `A rejoint B en ${cellName(broken.cell)} sans utiliser tous les tronçons`;
    case "cut off":
      return broken.count > 0
        ? `${areaName(broken.area)} enferme ${counted(broken.count, LOOSE_END)}, ${plural(broken.count, "qui", "dont un")} ne peut en rejoindre aucun autre`
        : `la voie dans ${areaName(broken.area)} est coupée du reste`;
  }
}

const givenName = ({ cell, sides, timesName }: Args<"tracks.givenRunsOff">["piece"]): string =>
  timesName ? `${timesName} (en ${cellName(cell)})` : cellName(cell) + sides.join("");

const isGivenAs = ({ cell, glyph, sides }: Args<"tracks.givenIs">["piece"]): string =>
  `tronçon ${glyph} (${sides.join("")}) en ${cellName(cell)} fait partie de la grille de départ`;

const stepGoes = ({ at, side, cell }: Args<"tracks.routeRunsOff">): string =>
  `Le pas ${at + 1} part de ${cellName(cell)} ${TOWARDS[side]}`;

const piecesMissing = (lines: readonly Line[]): string =>
  `Il manque des tronçons dans ${lines.length > MAX_LINES_NAMED ? counted(lines.length, feminine("rangée")) : lineList(lines)}.`;

function describeTracks({
  size,
  solved,
  ends,
  columns,
  rows,
  givens,
  track,
  empty,
}: Args<"tracks.describe">): string {
  const listed = (label: string, items: readonly string[]) =>
    items.length > 0 ? [`${label}\u00a0: ${list(items)}.`] : [];
  const pieces = givens.map(({ cell, sides }) => `${cellName(cell)} ${sides.join("")}`);
  const text = [
    `Chemin de fer${solved ? " résolu" : ""}, ${size.width} sur ${size.height}.`,
    ...ends.map(({ end, cell, side }) => `${end} est sur le bord ${OF_SIDE[side]}, en ${cellName(cell)}.`),
    `Totaux des colonnes\u00a0: ${columns.join(", ")}.`,
    `Totaux des lignes\u00a0: ${rows.join(", ")}.`,
    ...listed("Tronçons de départ", pieces),
    ...listed("Voie", track.map(cellName)),
    ...listed("Cases vides", empty.map(cellName)),
  ].join(" ");
  return cutToFit(text);
}

export const boards: Translation<typeof english.boards> = {
  "tracks.describe": describeTracks,
  "tracks.joinTool": "Relier",
  "tracks.sizeOutOfRange": ({ size, min, max }) =>
    `Un nouveau Chemin de fer a de ${min} à ${max} cases de côté\u00a0: ${sizeName(size)} ne convient donc pas. Essayez 8x8.`,
  "tracks.noneGenerated": ({ size, level }) =>
    `Cette graine n’a donné aucune grille ${sizeName(size)} de niveau ${LEVELS[level]}. Essayez-en une autre.`,
  "tracks.noCode": ({ example }) => `Il n’y a pas de code ici. ${GIVE_A_CODE} ${example}`,
  "tracks.drawnSymbols": "Utilisez un point pour une case libre, et ━ ┃ ┏ ┓ ┗ ┛ pour les tronçons.",
  "tracks.drawnEnds": ({ example }) =>
    `Le dessin doit montrer les deux extrémités de la voie, chacune par un tronçon qui sort de la grille, ou par A ou B à côté de sa case. ${example}`,
  "tracks.notACode": ({ text, example }) =>
    `«\u00a0${text}\u00a0» n’est pas un code de Chemin de fer. ${GIVE_A_CODE} ${example}`,
  "tracks.noSuchShape": ({ text, example }) =>
    `Le tronçon «\u00a0${text}\u00a0» a une forme qui n’existe pas. Utilisez EW, NS, NE, SE, SW ou NW (W pour ouest). ${example}`,
  "tracks.lineCount": ({ direction, count, max }) =>
    `Il y a ${amount(count, "total", "totaux")} de ${LINES[direction]}, mais une grille a de 1 à ${max} ${LINES[direction]}s.`,
  "tracks.endsNotGiven": ({ min }) =>
    `Donnez les tronçons en A et en B, et aucun autre qui sorte de la grille. On ne peut les omettre que si A est à gauche, B en bas, et si la grille a au moins ${min} cases de côté.`,
  "tracks.timesParts": ({ example }) =>
    `Un code du Times comprend les deux gares, les totaux des colonnes, ceux des lignes et les éventuels tronçons, séparés par -. ${example}`,
  "tracks.timesEnds": ({ text, example }) =>
    `Le code commence par «\u00a0${text}\u00a0», mais il faut deux chiffres\u00a0: la ligne de A en partant du bas, puis la colonne de B. ${example}`,
  "tracks.timesBadCount": ({ direction, text, stray, example }) =>
    `Les totaux des ${LINES[direction]}s, «\u00a0${text}\u00a0», contiennent «\u00a0${stray}\u00a0». Indiquez un chiffre par ${LINES[direction]}. ${example}`,
  "tracks.timesLineCount": ({ direction, count, max, example }) =>
    `Il y a ${amount(count, "total", "totaux")} de ${LINES[direction]}, mais un code du Times en contient de 1 à ${max}. Une grille plus grande demande le code long. ${example}`,
  "tracks.timesRowOfA": ({ row, height, example }) =>
    `A est à la ligne ${row}, mais les lignes vont de 1, en bas, à ${height}. ${example}`,
  "tracks.timesColumnOfB": ({ column, width, example }) =>
    `B est à la colonne ${column}, mais les colonnes vont de 1 à ${width}. ${example}`,
  "tracks.timesNotAPiece": ({ text, example }) =>
    `«\u00a0${text}\u00a0» n’est pas un tronçon. Indiquez sa colonne, sa ligne en partant du bas, puis ses deux côtés. ${example}`,
  "tracks.timesPieceColumn": ({ text, column, width, example }) =>
    `Le tronçon «\u00a0${text}\u00a0» est à la colonne ${column}, mais les colonnes vont de 1 à ${width}. ${example}`,
  "tracks.timesPieceRow": ({ text, row, height, example }) =>
    `Le tronçon «\u00a0${text}\u00a0» est à la ligne ${row}, mais les lignes vont de 1, en bas, à ${height}. ${example}`,
  "tracks.longParts": ({ example }) =>
    `Un code long comprend les totaux des colonnes, ceux des lignes et les tronçons, séparés par /. ${example}`,
  "tracks.longBadCount": ({ direction, text, example }) =>
    `«\u00a0${text}\u00a0» n’est pas un total de ${LINES[direction]}. Indiquez un nombre par ${LINES[direction]}, en les séparant par des virgules. ${example}`,
  "tracks.longNotAPiece": ({ text, example }) =>
    `«\u00a0${text}\u00a0» n’est pas un tronçon. Indiquez sa case, puis ses deux côtés. ${example}`,
  "tracks.longOffTheBoard": ({ text, size, example }) =>
    `Le tronçon «\u00a0${text}\u00a0» est ${offTheBoard(size)}. ${example}`,
  "tracks.longEnds": ({ cells, example }) => {
    const found =
      cells.length > 0
        ? `il y en a ${numberWord(cells.length, true)}, en ${cellList(cells, MAX_CELLS_NAMED)}`
        : "il n’y en a aucune";
    return `La voie doit avoir deux gares, c’est-à-dire deux tronçons qui sortent de la grille. Ici, ${found}. ${example}`;
  },
  "tracks.tathamHeading": ({ example }) =>
    `Un identifiant Tracks commence par sa taille et un deux-points. ${example}`,
  "tracks.tathamSeed": ({ example }) =>
    `C’est une graine aléatoire, que seul le programme de Tatham sait utiliser. Copiez plutôt l’identifiant de la partie\u00a0: ${GAME_ID}. ${example}`,
  "tracks.tathamSize": ({ text, min, max, example }) =>
    `Un identifiant Tracks décrit de ${min} à ${max} cases de côté\u00a0: «\u00a0${text}\u00a0» ne convient donc pas. ${example}`,
  "tracks.tathamBadSymbol": ({ text, at, example }) =>
    `«\u00a0${text}\u00a0», au caractère ${at + 1} après le deux-points, n’est ni un intervalle (a à z) ni un tronçon (3, 5, 6, 9, A ou C). ${example}`,
  "tracks.tathamCellCount": ({ count, size, example }) =>
    `L’identifiant couvre ${amount(count, "case")}, mais une grille ${sizeName(size)} en a ${size.width * size.height}. ${example}`,
  "tracks.tathamBadCount": ({ text, example }) => `«\u00a0${text}\u00a0» n’est pas un total. ${example}`,
  "tracks.tathamLineCount": ({ count, size, example }) =>
    `L’identifiant contient ${amount(count, "total", "totaux")}, mais il en faut ${size.width + size.height} en ${sizeName(size)}\u00a0: les colonnes, puis les lignes. ${example}`,
  "tracks.tathamEnds": ({ example }) =>
    `Il faut un S devant un total de colonne, pour B, et devant un total de ligne, pour A. ${example}`,
  "tracks.totals": ({ columns, rows }) =>
    `La somme des totaux vaut ${columns} pour les colonnes, mais ${rows} pour les lignes.`,
  "tracks.givensOverlap": ({ pieces }) =>
    `Les tronçons ${list(pieces.map(givenName))} sont dans la même case.`,
  "tracks.givensDoNotMeet": ({ pieces }) =>
    `Les tronçons ${list(pieces.map(givenName))} ne se raccordent pas.`,
  "tracks.givenMissesEnd": ({ piece, end }) => `Le tronçon ${givenName(piece)} ne débouche pas sur ${end}.`,
  "tracks.givenRunsOff": ({ piece }) => `Le tronçon ${givenName(piece)} sort de la grille.`,
  "tracks.noTrack": "De toutes les façons de poser la voie, aucune ne respecte tous les totaux.",
  "tracks.missesEnd": ({ cell, end }) => `Le tronçon en ${cellName(cell)} ne débouche pas sur ${end}.`,
  "tracks.runsOff": ({ cell }) => `La voie sort de la grille en ${cellName(cell)}.`,
  "tracks.pointsIntoEmpty": ({ cell, neighbour }) =>
    `Le tronçon en ${cellName(cell)} mène à la case ${cellName(neighbour)}, qui est vide.`,
  "tracks.pointsIntoPiece": ({ cell, neighbour }) =>
    `Le tronçon en ${cellName(cell)} mène à la case ${cellName(neighbour)}, dont le tronçon ne s’y raccorde pas.`,
  "tracks.loop": ({ cell }) => `La voie qui passe par ${cellName(cell)} forme une boucle fermée.`,
  "tracks.branches": ({ cell }) => `La voie bifurque en ${cellName(cell)}.`,
  "tracks.earlyFinish": ({ count, lines }) =>
    `A rejoint B alors qu’il reste ${counted(count, PIECE)} à utiliser.${lines.length > 0 ? ` ${piecesMissing(lines)}` : ""}`,
  "tracks.misfit": ({ cells }) =>
    `Les bonnes cases sont marquées, mais vos rails en ${cellList(cells, MAX_CELLS_NAMED)} sont mal orientés.`,
  "tracks.unjoinable": ({ reason }) =>
    `Les totaux sont respectés, mais les cases ne se raccordent pas en une seule voie. ${reason}`,
  "tracks.someLeftOut": "Certaines resteraient à l’écart.",
  "tracks.shortLine": ({ line, count, placed }) =>
    `${lineTitle(line)} ${placed === 0 ? "ne contient aucun tronçon" : `contient ${counted(placed, PIECE)}`}, alors que son total est ${count}.`,
  "tracks.givenIs": ({ piece }) => `Le ${isGivenAs(piece)}.`,
  "tracks.givenCannotChange": ({ piece }) => `Impossible de changer cela\u00a0: le ${isGivenAs(piece)}.`,
  "tracks.gridSymbols": "Utilisez # pour la voie, x ou un point pour le reste, ou les tronçons ━ ┃ ┏ ┓ ┗ ┛.",
  "tracks.moveSymbols":
    "Utilisez # pour la voie, x pour une case vide, un point pour effacer, ou un tronçon comme NE.",
  "tracks.notARoute": ({ reason }) =>
    `${reason} Vous pouvez aussi donner les lignes, avec # pour la voie et un point pour le reste.`,
  "tracks.routeRunsOff": (step) => `${stepGoes(step)} et sort de la grille.`,
  "tracks.routeCrosses": (step) =>
    `${stepGoes(step)} et arrive en ${cellName(step.neighbour)}, où la voie est déjà passée.`,
  "tracks.routeStops": ({ cell, start, end }) =>
    `Le trajet s’arrête en ${cellName(cell)}. Il doit aller de A, en ${cellName(start)}, à B, en ${cellName(end)}.`,
  "tracks.gridShort": ({ cell, count }) =>
    `Il manque ${counted(count, CELL)} à la grille, à partir de ${cellName(cell)}.`,
  "tracks.piecesMissing": ({ lines }) => `La voie ne relie pas encore A à B. ${piecesMissing(lines)}`,
  "tracks.severalJoins": ({ cells }) =>
    `Ces cases peuvent se raccorder de plusieurs façons en ${cellList(cells, MAX_CELLS_NAMED)}. ${GIVE_THE_JOINS}`,
  "tracks.tooTangled": `Ces cases sont trop enchevêtrées pour être raccordées. ${GIVE_THE_JOINS}`,
};
