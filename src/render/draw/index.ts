// Drawing that runs anywhere. The caller supplies the canvas and the font.
export {
  type BookletOptions,
  type BookletPuzzle,
  layOutBooklet,
  MAX_BOOKLET_PUZZLES,
  MAX_PER_PAGE,
  MAX_TITLE_LENGTH,
  PAPERS,
  type Page,
  type Paper,
} from "./booklet/layout.ts";
export { paintPage } from "./booklet/paint.ts";
export { boardPainter, type PaintBoard, type PaintOptions, type Platform } from "./canvas.ts";
export { type Illustration, illustrate, illustrateFrame } from "./illustrate.ts";
export type { Layout } from "./layout.ts";
export type { Painter, PainterOf } from "./painter.ts";
export type { Font } from "./pen.ts";
export { layoutOf, type Overlay, type Style } from "./picture.ts";
export { type Colour, dark, light, type Theme } from "./theme.ts";
