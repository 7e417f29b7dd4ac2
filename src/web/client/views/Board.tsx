// A board on screen: the painters' picture on a canvas, under a grid for the keyboard and screen readers.
// biome-ignore-all lint/a11y/useSemanticElements: A table cannot be laid over the picture as cheaply.
// biome-ignore-all lint/a11y/useFocusableInteractive: Only cells take the focus, not rows or headings.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: Keys are heard by the whole board.

import { signal } from "@preact/signals";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { viewOf } from "../../../kinds/parts/views.ts";
import type { BaseScene } from "../../../puzzles/core/board.ts";
import {
  boardPainter,
  type Font,
  type Layout,
  layoutOf,
  type Overlay,
  type PainterOf,
  type PaintOptions,
} from "../../../render/draw/index.ts";
import { type Cell, indexOf, type Size, sizeName } from "../../../shared/grid.ts";
import { headOf } from "../cells.ts";
import type { BoardInput } from "../input.ts";
import { theme } from "../preferences.ts";
import { type Transform, Viewport } from "../viewport.ts";
import { t } from "../words.ts";
import { PinnedCounts } from "./PinnedCounts.tsx";
import { Unless } from "./parts.tsx";

const STYLE = { paper: false, footer: false, compact: true, patterns: true };

/** The device's own, as in base.css, so there is none to fetch. */
const FONTS = '-apple-system, "Segoe UI", Roboto, system-ui, sans-serif';
export const font: Font = (pixels, weight) => `${weight === "bold" ? 700 : 500} ${pixels}px ${FONTS}`;

export const painterOf: PainterOf = (kind) => viewOf(kind).painter;

const newPainter = () =>
  boardPainter(
    {
      createCanvas: (width, height) => Object.assign(document.createElement("canvas"), { width, height }),
      font,
    },
    painterOf,
  );

const painter = signal(newPainter());
function replacePainter(): void {
  painter.value = newPainter();
}
// A phone that is short of memory blanks the canvases of a hidden page.
addEventListener("contextrestored", replacePainter, { capture: true });
document.addEventListener("visibilitychange", replacePainter);

export const layoutFor = (scene: BaseScene, bare = false): Layout =>
  layoutOf(painterOf(scene.kind), scene, { ...STYLE, bare });

interface CanvasProps {
  readonly scene: BaseScene;
  readonly overlay?: Overlay;
  readonly viewport: Viewport;
  readonly bare?: boolean;
}

/** The board as painted under one transform, and stretched to the viewport's if that differs. */
function Layer({ scene, overlay, viewport, bare, at }: CanvasProps & { readonly at: Transform }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [box, paint, colours, ratio] = [viewport.box.value, painter.value, theme.value, devicePixelRatio];
  const { scale, x, y } = at;
  const shown = useMemo<PaintOptions["shown"]>(() => ({}), [box, scale, x, y, paint, colours, ratio]);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !scale) return;
    context.resetTransform();
    if (!shown?.stamps) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(scale * ratio, 0, 0, scale * ratio, x * ratio, y * ratio);
    const visible = {
      x: -x / scale,
      y: -y / scale,
      width: box.width / scale,
      height: box.height / scale,
    };
    paint(context, scene, overlay, { ...STYLE, bare, theme: colours, visible, shown });
  }, [shown, scene, overlay, bare]);

  const now = viewport.transform.value;
  const by = now.scale / scale;
  const stretched = { transform: `translate(${now.x - x * by}px, ${now.y - y * by}px) scale(${by})` };
  return (
    <canvas
      ref={canvas}
      width={Math.round(box.width * ratio)}
      height={Math.round(box.height * ratio)}
      {...(viewport.pinchedFrom.value && { class: "stretched", style: stretched })}
    />
  );
}

/** A pinch paints nothing anew. It stretches what was on show, over the whole board for what comes into view. */
function Canvas({ frame, ...props }: CanvasProps & { readonly frame: RefObject<HTMLElement | null> }) {
  const { viewport } = props;
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = () => {
      viewport.box.value = { width: element.clientWidth, height: element.clientHeight };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [viewport]);

  const [from, whole] = [viewport.pinchedFrom.value, viewport.whole.value];
  return (
    <>
      {from && from.scale > whole.scale && <Layer {...props} at={whole} />}
      <Layer {...props} at={from ?? viewport.transform.value} />
    </>
  );
}

interface PictureProps {
  readonly scene: BaseScene;
  readonly overlay?: Overlay;
  /** Without one it is decoration, for a caption to explain. */
  readonly label?: string;
  /** Leaves out the coordinates. */
  readonly bare?: boolean;
}

/** A board to look at. */
export function Picture({ scene, overlay, label, bare }: PictureProps) {
  const viewport = useMemo(
    () => new Viewport(layoutFor(scene, bare)),
    [scene.kind, sizeName(scene.size), bare],
  );
  const frame = useRef<HTMLDivElement>(null);
  return (
    <div
      ref={frame}
      class={label ? "picture large" : "picture"}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <Canvas frame={frame} scene={scene} overlay={overlay} viewport={viewport} bare={bare} />
    </div>
  );
}

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

function indexesOf(size: Size, cells: readonly Cell[] = []): Set<number> {
  return new Set(cells.map((cell) => indexOf(size, cell)));
}

function Rows({ scene, overlay, input, names, nameAt }: Omit<BoardProps, "drawn" | "viewport" | "label">) {
  const { size } = scene;
  const view = viewOf(scene.kind);
  const cursor = indexOf(size, input.cursor.value);
  const head = headOf(scene);
  const [lit, faulty] = [indexesOf(size, overlay.lit), indexesOf(size, overlay.faulty)];
  const stamps = names ? [...names] : view.cellStates(scene);
  for (const [flag, indexes] of [
    ["*", lit],
    ["!", faulty],
    ["@", [cursor]],
    ["^", head ? [indexOf(size, head)] : []],
  ] as const) {
    for (const index of indexes) stamps[index] += flag;
  }

  const makers = new Map(overlay.signatures?.map(({ cell, seat }) => [indexOf(size, cell), nameAt?.(seat)]));
  for (const [index, maker] of makers) stamps[index] += ` ${maker}`;

  function gridcell(cell: Cell) {
    const index = indexOf(size, cell);
    const facts = {
      contents: view.describeCell(scene, cell),
      isHinted: lit.has(index),
      isFaulty: faulty.has(index),
    };
    const [contents, player] = [names?.[index] ?? t("cell.withFlags", facts), makers.get(index)];
    return (
      <div
        role="gridcell"
        aria-label={player ? t("together.markedBy", { contents, player }) : contents}
        tabIndex={index === cursor ? 0 : -1}
        onFocus={() => input.focus(cell)}
        // A screen reader clicks with no pointer. Fingers and mice are heard by the whole board.
        onClick={({ detail }) => detail === 0 && input.tap(cell)}
      />
    );
  }

  const counts = view.counts?.(scene);
  const heading = (role: "rowheader" | "columnheader", at: number) => {
    const count = (role === "rowheader" ? counts?.rows : counts?.columns)?.[at];
    return (
      count && (
        <Unless
          stamp={`${count.numbers} ${count.state}`}
          draw={() => (
            <div role={role} class="unseen">
              {t(count.description)}
            </div>
          )}
        />
      )
    );
  };

  return (
    <>
      {counts && (
        <div role="row" class="unseen">
          <div role="columnheader">{t("cell.counts")}</div>
          {range(size.width).map((x) => heading("columnheader", x))}
        </div>
      )}
      {range(size.height).map((y) => {
        const inRow = stamps.slice(y * size.width, (y + 1) * size.width);
        const row = () => (
          <div role="row">
            {heading("rowheader", y)}
            {inRow.map((stamp, x) => (
              <Unless key={x} stamp={stamp} draw={() => gridcell({ x, y })} />
            ))}
          </div>
        );
        return (
          <Unless
            key={y}
            stamp={[counts?.rows[y]?.numbers, counts?.rows[y]?.state, inRow].join()}
            draw={row}
          />
        );
      })}
    </>
  );
}

interface BoardProps {
  /** As the player has it. */
  readonly scene: BaseScene;
  /** As it is drawn, which differs while a hint shows what a wrong mark would lead to. */
  readonly drawn: BaseScene;
  readonly overlay: Overlay;
  readonly viewport: Viewport;
  readonly input: BoardInput;
  readonly label: string;
  /** The editor's own names for the cells, in reading order, and its own keys. */
  readonly names?: readonly string[];
  readonly keys?: string;
  /** On a shared board: who has each seat, and what lies over the cells. */
  readonly nameAt?: ((seat: number) => string) | undefined;
  readonly children?: ComponentChildren;
}

/** A board to play on. */
export function Board({
  scene,
  drawn,
  overlay,
  viewport,
  input,
  label,
  names,
  keys,
  nameAt,
  children,
}: BoardProps) {
  const box = useRef<HTMLDivElement>(null);
  const cursor = input.cursor.value;
  useLayoutEffect(() => (box.current ? input.listen(box.current) : undefined), [input]);
  useLayoutEffect(() => {
    if (input.usesKeys && box.current?.contains(document.activeElement))
      box.current.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }, [cursor]);

  const { scale, x, y } = viewport.transform.value;
  const { board } = viewport.layout;
  const view = viewOf(scene.kind);
  const counts = view.counts?.(drawn);
  const place = {
    width: `${board.width}px`,
    height: `${board.height}px`,
    transform: `translate(${x + board.x * scale}px, ${y + board.y * scale}px) scale(${scale})`,
  };
  return (
    <div ref={box} class="board">
      <Canvas frame={box} scene={drawn} overlay={overlay} viewport={viewport} />
      <div role="grid" aria-label={label} aria-describedby="keys" style={place}>
        <Rows key={t.language} scene={scene} overlay={overlay} input={input} names={names} nameAt={nameAt} />
      </div>
      {children}
      {counts && <PinnedCounts counts={counts} viewport={viewport} />}
      <p id="keys" hidden>
        {keys ?? t("page.keys", { kind: view.kind.name })}
      </p>
    </div>
  );
}
