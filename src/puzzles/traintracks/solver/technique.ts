import type { Level } from "../../core/kind.ts";
import type { Position } from "./position.ts";

export type TechniqueName =
  | "only way"
  | "two sides"
  | "full line"
  | "fill line"
  | "dead end"
  | "no loop"
  | "no early finish"
  | "straight on"
  | "last piece"
  | "last gap"
  | "cut off"
  | "parity"
  | "what if"
  | "guess";

export interface Technique {
  readonly name: TechniqueName;
  readonly level: Level;
  /** The places worth trying: cells, lines or claims, as the technique likes. */
  sites(position: Position): readonly number[];
  /** Draws its conclusions at one site, and says whether there were any. */
  apply(position: Position, site: number): boolean;
}

/** A reason as data. With the position that it was drawn in, it can be carried out again or put into words. */
export interface Deduction {
  readonly technique: Technique;
  readonly site: number;
}

export const everyCell = (position: Position): readonly number[] => position.layout.cells;

export const everyLine = (position: Position): readonly number[] => position.layout.lines;

export const redo = (position: Position, { technique, site }: Deduction): boolean =>
  technique.apply(position, site);
