// Tells taps, drags, pans and pinches apart, and hands them and the keys to a kind's gestures.
import { batch, type Signal, signal } from "@preact/signals";
import { viewOf } from "../../kinds/parts/views.ts";
import { type Cell, isInside, neighbour, type Side, sameCell } from "../../shared/grid.ts";
import { cellUnder, type Drag, type Gestures, type Point } from "../../touch/gestures.ts";
import { firstCursor, headOf } from "./cells.ts";
import { keyOf } from "./keys.ts";
import { gesturesFor, type Surface } from "./surface.ts";
import type { Pixel, Viewport } from "./viewport.ts";

/** In pixels. A finger that stays this close to where it landed is tapping. */
const TAP_SLOP = 8;
/** One that has drawn and panned nothing may roll this far, and still meant to tap. */
const TAP_DRIFT = 18;
/** In milliseconds. */
const LONG_PRESS = 500;
const FINGERTIP = 44;
const WHEEL_PIXELS_PER_DOUBLING = 250;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

const ARROWS = new Map<string, Side>([
  ["ArrowUp", "N"],
  ["ArrowRight", "E"],
  ["ArrowDown", "S"],
  ["ArrowLeft", "W"],
]);

const TAKES_ARROWS = ".board, dialog, input, select, textarea, .words, .story, .racers";

/** One finger's or the mouse's journey, from landing to lifting. */
interface Stroke {
  readonly start: Pixel;
  at: Pixel;
  readonly button: number;
  does: "nothing yet" | "pan" | Drag;
  /** Whether it has changed the board, even if it then went back. */
  drew: boolean;
}

type PinchStep = Parameters<Viewport["pinch"]>;

function pixelOf({ clientX, clientY }: MouseEvent, box: Element): Pixel {
  const { left, top } = box.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

const apart = (a: Pixel, b: Pixel) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Pixel, b: Pixel): Pixel => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export class BoardInput {
  /** The cell that the keyboard acts on. */
  readonly cursor: Signal<Cell>;
  /** Whether the last thing used was a key, so that the focus must follow the cursor. A pointer moves it itself. */
  usesKeys = true;
  /** For a board that others can see: the cell that the player is on, and one that they hold a finger on. */
  audience: { point(cell: Cell): void; call(cell: Cell): void } | undefined;
  readonly #surface: Surface;
  readonly #viewport: Viewport;
  readonly #gestures: Gestures;
  readonly #strokes = new Map<number, Stroke>();
  /** It lasts until all fingers have lifted, so that a pinch marks nothing. */
  #isPinch = false;
  readonly #pinchSteps: PinchStep[] = [];

  constructor(
    surface: Surface,
    viewport: Viewport,
    gestures = gesturesFor(surface),
    cursor = signal(firstCursor(surface.scene.value)),
  ) {
    this.#surface = surface;
    this.#viewport = viewport;
    this.#gestures = gestures;
    this.cursor = cursor;
  }

  /** Gives the way to stop listening. */
  listen(box: HTMLElement): () => void {
    const stopped = new AbortController();
    const options = { signal: stopped.signal, passive: false };
    box.addEventListener("pointerdown", (event) => this.#land(event, box), options);
    box.addEventListener("pointermove", (event) => this.#move(event, box), options);
    for (const type of ["pointerup", "pointercancel"] as const)
      box.addEventListener(type, (event) => this.#lift(event, box), options);
    box.addEventListener("wheel", (event) => this.#wheel(event, box), options);
    box.addEventListener("keydown", (event) => this.#key(event), options);
    addEventListener("keydown", (event) => this.#strayArrow(event, box), options);
    box.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    return () => stopped.abort();
  }

  /** A screen reader moves the focus by itself. */
  focus(cell: Cell): void {
    if (!sameCell(cell, this.cursor.value)) this.cursor.value = cell;
  }

  tap(cell: Cell, backwards = false, point?: Point): void {
    if (!isInside(this.#surface.scene.value.size, cell)) {
      if (point) this.#act(() => this.#gestures.tapMargin?.(point, backwards));
      return;
    }
    this.#act(() => this.#gestures.tap(cell, backwards, point), cell);
    this.cursor.value = headOf(this.#surface.scene.value) ?? cell;
  }

  /** The cell to show as selected, on a board that has a keypad. */
  get selected(): Cell | undefined {
    const { scene, isOver } = this.#surface;
    return viewOf(scene.value.kind).keypad && !isOver.value ? this.cursor.value : undefined;
  }

  enter(symbol: string | undefined, asNote: boolean): void {
    this.#act(() => this.#gestures.enter?.(this.cursor.value, symbol, asNote));
  }

  #act(gesture: () => void, tapped?: Cell): void {
    if (this.#surface.isOver.value) return;
    batch(() => {
      gesture();
      this.#surface.commitDraft(tapped);
    });
  }

  #land(event: PointerEvent, box: HTMLElement): void {
    this.usesKeys = false;
    // A lift that the browser never reported must not turn every later tap into a pinch.
    if (event.isPrimary) this.#strokes.clear();
    const start = pixelOf(event, box);
    box.setPointerCapture(event.pointerId);
    // On a board that needs no zoom, two still fingers are quick thumbs, whose taps overlap.
    const { needsZoom, isZoomed } = this.#viewport;
    const mayTap = ({ does }: Stroke) =>
      does === "nothing yet" && !this.#isPinch && !needsZoom.value && !isZoomed.value;
    this.#isPinch = !([...this.#strokes.values()].every(mayTap) && this.#strokes.size < 2);
    const stroke: Stroke = { start, at: start, button: event.button, does: "nothing yet", drew: false };
    this.#strokes.set(event.pointerId, stroke);
    if (this.#surface.draft.value.length > 0) this.#surface.draft.value = [];
    this.#show("point", start);
    if (this.audience) setTimeout(() => this.#hold(event.pointerId, stroke), LONG_PRESS);
  }

  #hold(pointerId: number, stroke: Stroke): void {
    const isStill = apart(stroke.start, stroke.at) <= TAP_SLOP && stroke.does === "nothing yet";
    if (this.#strokes.get(pointerId) !== stroke || this.#strokes.size > 1 || this.#isPinch || !isStill)
      return;
    // It is over, so that lifting the finger marks nothing.
    this.#strokes.delete(pointerId);
    this.#show("call", stroke.start);
  }

  #show(how: "point" | "call", pixel: Pixel): void {
    const cell = cellUnder(this.#viewport.pointAt(pixel));
    if (isInside(this.#surface.scene.value.size, cell)) this.audience?.[how](cell);
  }

  #move(event: PointerEvent, box: HTMLElement): void {
    const stroke = this.#strokes.get(event.pointerId);
    if (this.audience && !(stroke && this.#isPinch)) this.#show("point", pixelOf(event, box));
    if (!stroke) return;
    const [from, to] = [stroke.at, pixelOf(event, box)];
    stroke.at = to;
    const hasMoved = apart(stroke.start, to) > TAP_SLOP;
    const other = [...this.#strokes.values()].find((each) => each !== stroke)?.at;
    this.#isPinch ||= other !== undefined && hasMoved;
    if (!this.#isPinch && hasMoved && stroke.does === "nothing yet") stroke.does = this.#purposeOf(stroke);

    if (this.#isPinch && other) {
      const factor = apart(to, other) / Math.max(1, apart(from, other));
      this.#pinchInNextFrame(between(from, other), between(to, other), factor);
    } else if (this.#isPinch || stroke.does === "pan") this.#viewport.move(from, to);
    else if (stroke.does !== "nothing yet") {
      // A browser reports one move a frame, and a quick finger turns corners in between.
      const passed = event.getCoalescedEvents?.().map((each) => pixelOf(each, box)) ?? [];
      this.#draw(stroke, stroke.does, [...passed, to]);
    }
  }

  /** Each finger reports its own move, and the board should be painted once for both. */
  #pinchInNextFrame(...step: PinchStep): void {
    if (this.#pinchSteps.push(step) > 1) return;
    requestAnimationFrame(() =>
      batch(() => {
        for (const each of this.#pinchSteps.splice(0)) this.#viewport.pinch(...each);
      }),
    );
  }

  #draw(stroke: Stroke, drag: Drag, pixels: readonly Pixel[]): void {
    const { board, draft } = this.#surface;
    const start = this.#viewport.pointAt(stroke.start);
    batch(() => {
      for (const point of pixels.map((pixel) => this.#viewport.pointAt(pixel)))
        if (!board.value.solved) drag(point, { x: point.x - start.x, y: point.y - start.y });
    });
    stroke.drew ||= draft.value.length > 0;
    if (board.value.solved) this.#surface.commitDraft();
  }

  #purposeOf({ start, button }: Stroke): Stroke["does"] {
    const viewport = this.#viewport;
    const mayDraw = button !== MIDDLE_BUTTON && !this.#surface.isOver.value;
    const drag = mayDraw && this.#gestures.drag?.(viewport.pointAt(start), FINGERTIP / viewport.cellPixels);
    return drag || (viewport.isZoomed.value ? "pan" : "nothing yet");
  }

  #lift(event: PointerEvent, box: HTMLElement): void {
    const stroke = this.#strokes.get(event.pointerId);
    this.#strokes.delete(event.pointerId);
    if (!stroke || this.#isPinch) return;
    this.#surface.commitDraft();
    if (
      event.type === "pointercancel" ||
      stroke.does === "pan" ||
      stroke.drew ||
      stroke.button === MIDDLE_BUTTON
    )
      return;
    const end = pixelOf(event, box);
    const point = this.#viewport.pointAt(stroke.start);
    const cell = cellUnder(point);
    const stayed =
      apart(stroke.start, end) <= TAP_DRIFT || sameCell(cell, cellUnder(this.#viewport.pointAt(end)));
    if (stayed) this.tap(cell, stroke.button === RIGHT_BUTTON, point);
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl. */
  #wheel(event: WheelEvent, box: HTMLElement): void {
    const viewport = this.#viewport;
    const at = pixelOf(event, box);
    if (event.ctrlKey || (viewport.needsZoom.value && !viewport.isZoomed.value))
      viewport.pinch(at, at, 2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING));
    else if (viewport.isZoomed.value) viewport.move(at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
    else return;
    event.preventDefault();
  }

  /** An arrow plays on the board wherever the focus is, unless that is in something which has a use for it. */
  #strayArrow(event: KeyboardEvent, box: HTMLElement): void {
    const { target, key } = event;
    if (!ARROWS.has(key) || !(target instanceof Element) || target.closest(TAKES_ARROWS)) return;
    box.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
    this.#key(event);
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    this.usesKeys = true;
    const cell = this.cursor.value;
    const side = ARROWS.get(event.key);
    if (side) this.#arrow(cell, side, event.shiftKey);
    else if (event.key === "Enter" || event.key === " ") this.tap(cell, event.shiftKey);
    else if (this.audience && keyOf(event) === "l") this.audience.call(cell);
    else this.#act(() => this.#gestures.key?.(cell, keyOf(event)));
    // These would scroll the page.
    if (side || event.key === " ") event.preventDefault();
  }

  #arrow(cell: Cell, side: Side, shift: boolean): void {
    let next = neighbour(cell, side);
    this.#act(() => {
      next = this.#gestures.arrow?.(cell, side, shift) ?? next;
    });
    if (!isInside(this.#surface.scene.value.size, next)) return;
    this.cursor.value = next;
    this.audience?.point(next);
    this.#viewport.reveal(next);
  }
}
