// Which part of a board's picture is on screen: the one place where pixels become cells.
import { computed, signal } from "@preact/signals";
import { around, grown, type Layout } from "../../render/draw/layout.ts";
import type { Cell, Size } from "../../shared/grid.ts";
import type { Point } from "../../touch/gestures.ts";

/** Zooming stops when a cell is this many pixels wide. */
const MAX_CELL_PIXELS = 72;
/** Below this, cells are too small to tap with ease. */
const MIN_EASY_CELL_PIXELS = 28;
/** A pinch is over when the zoom has not changed for this long. */
const PINCH_REST = 200;

/** In CSS pixels from the top left of the board's box. */
export type Pixel = Cell;

/** A picture's pixel shows at `pixel * scale + (x, y)`. */
export interface Transform extends Pixel {
  readonly scale: number;
}

export class Viewport {
  readonly layout: Layout;
  readonly box = signal<Size>({ width: 0, height: 0 });
  /** `centre` is the point of the picture that lies in the middle of the box. */
  readonly #camera;
  /** The cell last revealed, until the player looks elsewhere. */
  #followed: Cell | undefined;

  readonly #fit = computed(() =>
    Math.min(this.box.value.width / this.layout.width, this.box.value.height / this.layout.height),
  );
  readonly #maxZoom = computed(() => Math.max(1, MAX_CELL_PIXELS / (this.#fit.value * this.layout.unit)));
  readonly isZoomed = computed(() => this.#camera.value.zoom > 1);
  /** During a pinch, the transform at which it began. */
  readonly pinchedFrom = signal<Transform | undefined>(undefined);
  #pinchTimer: ReturnType<typeof setTimeout> | undefined;
  readonly needsZoom = computed(
    () => this.#fit.value > 0 && this.#fit.value * this.layout.unit < MIN_EASY_CELL_PIXELS,
  );

  readonly transform = computed(() => this.#transformAt(this.#camera.value));
  /** The one that shows the whole picture. */
  readonly whole = computed(() => this.#transformAt({ zoom: 1, centre: { x: 0, y: 0 } }));

  constructor(layout: Layout) {
    this.layout = layout;
    this.#camera = signal({ zoom: 1, centre: { x: layout.width / 2, y: layout.height / 2 } });
  }

  #transformAt({ zoom, centre }: { zoom: number; centre: Pixel }): Transform {
    const scale = this.#fit.value * zoom;
    const offset = (room: number, extent: number, middle: number) =>
      extent * scale <= room
        ? (room - extent * scale) / 2
        : Math.max(room - extent * scale, Math.min(0, room / 2 - middle * scale));
    const { width, height } = this.box.value;
    return {
      scale,
      x: offset(width, this.layout.width, centre.x),
      y: offset(height, this.layout.height, centre.y),
    };
  }

  get cellPixels(): number {
    return this.transform.value.scale * this.layout.unit;
  }

  pointAt(pixel: Pixel): Point {
    const { scale, x, y } = this.transform.value;
    const { board, unit } = this.layout;
    return { x: ((pixel.x - x) / scale - board.x) / unit, y: ((pixel.y - y) / scale - board.y) / unit };
  }

  /** Zooms by a factor, and brings what was at `from` to `to`. */
  move(from: Pixel, to: Pixel, factor = 1): void {
    this.#followed = undefined;
    const { scale, x, y } = this.transform.value;
    const zoom = Math.max(1, Math.min(this.#maxZoom.value, this.#camera.value.zoom * factor));
    const newScale = this.#fit.value * zoom;
    const { width, height } = this.box.value;
    const centre = {
      x: (from.x - x) / scale + (width / 2 - to.x) / newScale,
      y: (from.y - y) / scale + (height / 2 - to.y) / newScale,
    };
    this.#camera.value = { zoom, centre };
  }

  /** One of many small moves. */
  pinch(from: Pixel, to: Pixel, factor: number): void {
    clearTimeout(this.#pinchTimer);
    this.#pinchTimer = setTimeout(() => {
      this.pinchedFrom.value = undefined;
    }, PINCH_REST);
    this.pinchedFrom.value ??= this.transform.value;
    this.move(from, to, factor);
  }

  zoomBy(factor: number): void {
    const middle = { x: this.box.value.width / 2, y: this.box.value.height / 2 };
    const followed = this.#followed;
    this.move(middle, middle, factor);
    if (followed) this.reveal(followed);
  }

  /** Pans and zooms out no further than it must to show some cells and their neighbours. */
  reveal(...cells: readonly Cell[]): void {
    const area = grown(around(cells.map(this.layout.box)), this.layout.unit);
    const { width, height } = this.box.value;
    const factor = Math.min(width / area.width, height / area.height) / this.transform.value.scale;
    if (this.isZoomed.value && factor < 1) this.move({ x: 0, y: 0 }, { x: 0, y: 0 }, factor);

    const { scale, x, y } = this.transform.value;
    const shift = (start: number, extent: number, room: number) =>
      Math.max(0, -start) + Math.min(0, room - start - extent);
    const by = {
      x: shift(area.x * scale + x, area.width * scale, width),
      y: shift(area.y * scale + y, area.height * scale, height),
    };
    if (this.isZoomed.value && (by.x || by.y)) this.move({ x: 0, y: 0 }, by);
    this.#followed = cells[0];
  }
}
