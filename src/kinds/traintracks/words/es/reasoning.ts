import { capitalised } from "../../../../messages/helpers.ts";
import type { Args, Translation } from "../../../../messages/message.ts";
import {
  anyOf,
  CELL,
  type Cells,
  counted,
  its,
  LINES,
  lineName,
  lineTitle,
  list,
  MAX_CELLS_NAMED,
  numberWord,
  plural,
} from "../../../../messages/translations/es/grammar.ts";
import { cellName } from "../../../../shared/grid.ts";
import type * as english from "../en/reasoning.ts";
import { areaName, clauseOf, LOOSE_END, lineList, named, PIECE } from "./boards.ts";

type Statement = Args<"tracks.guess">["statement"];
const MAX_EMPTIES_NAMED = 4;

const holdTrack = (cells: Cells): string => plural(cells.length, "lleva vía", "llevan vía");
const areEmpty = (cells: Cells): string => plural(cells.length, "queda vacía", "quedan vacías");
const areLeftOver = (count: number): string =>
  `${plural(count, "sobraría", "sobrarían")} ${counted(count, PIECE)}`;

function stated(statement: Statement, holds = statement.holds): string {
  if (statement.about === "cell") return `${cellName(statement.cell)} ${holds ? "lleva vía" : "queda vacía"}`;
  return `la vía ${holds ? "une" : "no une"} ${named(statement.cells)}`;
}

function parityArgument(looseEnds: Cells): string {
  const { length } = looseEnds;
  if (length === 0) return "Si la vía entrara, no podría salir, así que no pasa por ahí.";
  if (length === 1)
    return `Su único cabo suelto, en ${named(looseEnds)}, no tiene con cuál unirse, así que debe salir por ahí.`;
  const inside = `Sus ${counted(length, LOOSE_END)} están en ${named(looseEnds)}.`;
  return length % 2 === 1
    ? `${inside} Se unen de dos en dos, así que el que sobra debe salir por ahí.`
    : `${inside} Si uno saliera, otro se quedaría sin pareja, así que la vía no pasa por ahí.`;
}

function joinedUp({ first, more, loops, shortCuts }: Args<"tracks.joinUp">): string {
  const barred = (pairs: readonly Cells[], result: string) => {
    const joins = pairs.map((pair) => pair.map(cellName).join(" con "));
    return joins.length > 0 ? [`Unir ${list(joins, "o")} ${result}.`] : [];
  };
  return [
    "Ya se cumplen todos los números, así que las demás casillas quedan vacías.",
    ...first,
    ...(more ? ["Sigue del mismo modo, uniendo cada tramo al que solo le quede una opción."] : []),
    ...barred(loops, "cerraría un bucle"),
    ...barred(shortCuts, "conectaría A con B antes de tiempo"),
  ].join(" ");
}

export const reasoning: Translation<typeof english.reasoning> = {
  "tracks.followRails": ({ cells }) =>
    `Ya ${plural(cells.length, "llega un riel", "llegan rieles")} a ${named(cells)}, así que ${holdTrack(cells)}.`,
  "tracks.onlyWay": ({ cell, cells }) => `La vía de ${cellName(cell)} solo puede seguir por ${named(cells)}.`,
  "tracks.twoSides": ({ cell, cells }) =>
    `La vía de ${cellName(cell)} solo puede unirse con ${named(cells)}.`,
  "tracks.fullLine": ({ line, count, cells }) => {
    const premise =
      count === 0
        ? `El número de ${lineName(line)} es 0`
        : `${lineTitle(line)} ya tiene ${its(count, PIECE)}`;
    const rest = cells.length > MAX_EMPTIES_NAMED ? "sus demás casillas" : named(cells);
    return `${premise}, así que ${rest} ${areEmpty(cells)}.`;
  },
  "tracks.fullLines": ({ lines, cells }) => {
    const rest = cells.length > MAX_EMPTIES_NAMED ? "sus demás casillas" : named(cells);
    return `${capitalised(lineList(lines))} ya tienen todos sus tramos, así que ${rest} ${areEmpty(cells)}.`;
  },
  "tracks.fillLine": ({ line, count, cells }) => {
    const { length } = cells;
    return `${lineTitle(line)} necesita ${counted(length, PIECE)}${length === count ? "" : " más"} y solo tiene ${counted(length, CELL)} ${plural(length, "libre")}, así que ${named(cells)} ${holdTrack(cells)}.`;
  },
  "tracks.deadEnd": ({ cells, later }) => {
    const knockOn = later.length > 0 ? ` Entonces pasa lo mismo con ${named(later)}.` : "";
    return `Un tramo en ${anyOf(cells)} sería una vía muerta, así que ${plural(cells.length, "esa casilla", "esas casillas")} ${areEmpty(cells)}.${knockOn}`;
  },
  "tracks.noLoop": ({ cells }) => `La vía no puede unir ${named(cells)}: se cerraría un bucle.`,
  "tracks.noEarlyFinish": ({ cells, count }) =>
    `La vía no puede unir ${named(cells)}: A llegaría a B y ${areLeftOver(count)}.`,
  "tracks.straightOn": ({ line, cell, cells }) =>
    `A ${lineName(line)} le falta un tramo. La vía no puede atravesarla de lado a lado por ninguna casilla libre, así que ese tramo debe unirse al único cabo suelto que hay en ella: ${cellName(cell)} sigue por ${named(cells)}.`,
  "tracks.lastPiece": ({ line, count, cells }) => {
    const where =
      cells.length > MAX_CELLS_NAMED ? `cualquiera de las casillas ${named(cells)}` : anyOf(cells);
    return `${lineTitle(line)} solo admite un tramo${count === 1 ? "" : " más"}. Si fuera en ${where}, haría falta otro en esa ${LINES[line.direction].one}, así que ${plural(cells.length, "esa casilla", "esas casillas")} ${areEmpty(cells)}.`;
  },
  "tracks.lastGap": ({ line, needed, cell, neighbour }) =>
    `${lineTitle(line)} necesita vía en ${numberWord(needed, CELL)} de sus ${numberWord(needed + 1)} casillas libres, así que solo una queda vacía. Si fuera ${cellName(cell)}, ${cellName(neighbour)} sería una vía muerta y también quedaría vacía. Por tanto, ${cellName(cell)} lleva vía.`,
  "tracks.cutOff": ({ cells }) =>
    `Ningún cabo suelto puede llegar a ${named(cells)}, así que ${areEmpty(cells)}.`,
  "tracks.sealed": ({ cells }) => `Ya no puede entrar ni salir más vía de ${named(cells)}.`,
  "tracks.parity": ({ area, gap, looseEnds }) =>
    `La única salida de ${areaName(area)} está entre ${named(gap)}. ${parityArgument(looseEnds)}`,
  "tracks.whatIf": ({ supposed, steps, contradiction }) =>
    [
      `Supón que ${stated(supposed)}.`,
      ...steps,
      `Pero entonces ${clauseOf(contradiction)}.`,
      `Por tanto, ${stated(supposed, !supposed.holds)}.`,
    ].join(" "),
  "tracks.guess": ({ statement }) =>
    `Ningún razonamiento corto permite avanzar, así que hay que tantear: ${stated(statement)}. Una búsqueda confirma que funciona.`,
  "tracks.joinUp": joinedUp,
  "tracks.contradiction": ({ contradiction }) => `${capitalised(clauseOf(contradiction))}.`,
};

export const techniques: Translation<typeof english.techniques> = {
  "technique.follow rails": "seguir los rieles",
  "technique.only way": "única salida",
  "technique.two sides": "dos lados",
  "technique.full line": "línea completa",
  "technique.fill line": "completar la línea",
  "technique.dead end": "sin salida",
  "technique.no loop": "sin bucles",
  "technique.no early finish": "sin atajos",
  "technique.straight on": "seguir recto",
  "technique.last piece": "último tramo",
  "technique.last gap": "último hueco",
  "technique.cut off": "zona aislada",
  "technique.parity": "paridad",
  "technique.join up": "unir los tramos",
};
