import type { Cell, Side, Size } from "../core/grid.ts";

/** A Train Tracks board, ready to draw. */
export interface TracksScene {
  readonly kind: "traintracks";
  readonly size: Size;
  /** In reading order. */
  readonly cells: readonly TracksSceneCell[];
  readonly columns: readonly Count[];
  readonly rows: readonly Count[];
  /** A, then B: the cell, and the side on which the track leaves the board. */
  readonly ends: readonly { readonly cell: Cell; readonly side: Side }[];
}

export interface TracksSceneCell {
  readonly mark: "blank" | "track" | "empty";
  readonly given: boolean;
  /** The sides known to carry rails: none, one, or a whole piece's two. */
  readonly rails: readonly Side[];
  /** The sides that an explanation has ruled out. */
  readonly closed: readonly Side[];
}

export interface Count {
  readonly wanted: number;
  readonly state: "short" | "met" | "over";
}
