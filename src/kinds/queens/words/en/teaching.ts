// Queens: the sentence of each lesson, and of each link of an argument, for someone who sees the board.
import type { Units } from "../arguments.ts";

const LESSONS = {
  "last place":
    "Every row, column and region needs a queen. When only one of its cells is left, the queen goes there.",
  overlap:
    "If all of a region's places lie in one line, that line's queen is there, so cross out the rest of it. It works the other way round too.",
  blocking:
    "Cross out any cell from which a queen would attack every place left in some row, column or region.",
  confinement:
    "If two regions fit inside two lines, they use up both those lines' queens, so cross out the rest. The same goes for three or more.",
  "what if":
    "Picture a queen in a cell, and follow what it forces. If some row, column or region is left no place, cross that cell out.",
};

export type Taught = keyof typeof LESSONS;

type Facts = { unit: Units["type"]; within: Units["type"]; count: number };

function frames({ unit, within, count }: Facts) {
  return {
    suppose: "Suppose that a queen stands here.",
    "last place": `Then this is the last place in this ${unit}, and takes its queen.`,
    overlap: `This ${unit}'s places all lie in one ${within}, which rules out the rest of that.`,
    blocking: `A queen here would leave this ${unit} no place.`,
    confinement: `These ${count} ${unit}s have all their places in just ${count} ${within}s.`,
    "none to spare": `So these ${unit}s have no queen to spare. Cross out the rest of them.`,
    "no room": `But now this ${unit} has no place left.`,
    conclude: "So cross this out.",
  };
}

export const teaching = {
  "queens.lesson": ({ technique }: { technique: Taught }) => LESSONS[technique],
  "queens.frame": (frame: Facts & { says: keyof ReturnType<typeof frames> }) => frames(frame)[frame.says],
};
