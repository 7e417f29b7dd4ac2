/** What a cell holds, as a message names it. */
export type CellSymbol = "sun" | "moon" | "0" | "1";

export const OTHER: Readonly<Record<CellSymbol, CellSymbol>> = { sun: "moon", moon: "sun", 0: "1", 1: "0" };
