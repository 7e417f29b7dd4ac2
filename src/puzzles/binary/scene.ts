import type { Cell, Size } from "../core/grid.ts";

/** A two-symbol board, ready to draw. */
export interface BinaryScene<Name extends string> {
  readonly kind: Name;
  readonly size: Size;
  /** In reading order. In Tango, 1 is a sun and 0 a moon. */
  readonly cells: readonly { readonly value: 0 | 1 | undefined; readonly given: boolean }[];
  readonly signs: readonly {
    readonly between: readonly [Cell, Cell];
    readonly same: boolean;
    readonly defied: boolean;
  }[];
}
