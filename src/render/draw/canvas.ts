// Paints a board on a screen. Stamps are fitted to the device's own pixels and painted at that size, so that
// nothing is blurred and no seam shows, whatever the zoom.

import type { BaseScene } from "../../puzzles/core/board.ts";
import type { Area } from "../../shared/grid.ts";
import { around, type Layout } from "./layout.ts";
import type { PainterOf } from "./painter.ts";
import { type Context2D, type Font, Pen } from "./pen.ts";
import { type Overlay, type Style, scenePicture } from "./picture.ts";
import { FADED_ALPHA, type Sprite, type Stamp, unshared } from "./stamps.ts";
import { light, type Theme } from "./theme.ts";

interface Transform {
  readonly a: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export interface Canvas2D {
  getContext(type: "2d"): Context2D | null;
}

/** A context onto which canvases of type `Image` can be copied. */
export interface TargetContext<Image> extends Context2D {
  globalAlpha: number;
  getTransform(): Transform;
  resetTransform(): void;
  clip(): void;
  clearRect(x: number, y: number, width: number, height: number): void;
  drawImage(image: Image, x: number, y: number, width: number, height: number): void;
}

export interface Platform<Image extends Canvas2D> {
  createCanvas(width: number, height: number): Image;
  /** Text is cached as painted, so the font must have loaded first. */
  readonly font: Font;
}

export interface PaintOptions extends Style {
  readonly theme?: Theme;
  /** In the picture's pixels. Stamps wholly outside it are skipped. */
  readonly visible?: Area;
  /**
   * Start with an empty object, and pass it again for as long as nothing but the scene and overlay changes.
   * Then only the part that differs is cleared and painted.
   */
  readonly shown?: { stamps?: readonly Stamp[] };
}

/** Paints under the context's transform, which may move and enlarge but not turn or mirror. */
export type PaintBoard<Image, Scene = BaseScene> = (
  context: TargetContext<Image>,
  scene: Scene,
  overlay?: Overlay,
  options?: PaintOptions,
) => Layout;

/** A larger sprite, such as the frame, is mostly blank, and is quicker to paint than to copy. */
const MAX_SPRITE_PIXELS = 2 ** 18;
/** Past either of these, the cache starts afresh. */
const MAX_CACHED_PIXELS = 2 ** 22;
const MAX_CACHED_LOOKS = 2000;

/** Past this many patches, it is quicker to repaint all that they span. */
const MAX_PATCHES = 6;

/** Anything thinner than this is a wall or a ruled line. */
const MAX_LINE_THICKNESS = 12;

const overlap = (a: Area, b: Area): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * An area in whole device pixels. Whatever fills a cell has each edge rounded, to meet its neighbours. Anything
 * thinner has its thickness rounded instead, so that all lines are equally heavy and their ends meet squarely.
 */
function snapped({ x, y, width, height }: Area, { a, d, e, f }: Transform, unit: number): Area {
  const thickness = Math.min(width, height);
  const kept = thickness < unit ? thickness : 0;
  const end = (at: number, scale: number, shift: number) =>
    Math.round((at - kept) * scale + shift) + (kept && Math.max(1, Math.round(kept * scale)));
  const [left, top] = [Math.round(x * a + e), Math.round(y * d + f)];
  return { x: left, y: top, width: end(x + width, a, e) - left, height: end(y + height, d, f) - top };
}

/** A few areas that cover these. A tap changes a cell and its two counts, and not the board between them. */
function patchesOver(areas: readonly Area[]): Area[] {
  const patches: Area[] = [];
  for (const area of areas) {
    const near = patches.findIndex((patch) => overlap(patch, area));
    patches.push(near < 0 ? area : around([area, ...patches.splice(near, 1)]));
    if (patches.length > MAX_PATCHES) return [around(areas)];
  }
  return patches;
}

function clipTo(context: TargetContext<never>, ...areas: Area[]): void {
  context.beginPath();
  for (const { x, y, width, height } of areas) context.rect(x, y, width, height);
  context.clip();
}

function paintSprite(pen: Pen, sprite: Sprite, { x, y, width, height }: Area): void {
  pen.context.translate(x + width / 2, y + height / 2);
  pen.context.scale(width / sprite.width, height / sprite.height);
  sprite.paint(pen);
}

/** Stamps enlarged and put on whole pixels, for a picture that is painted only once. */
export function fittedToPixels(stamps: readonly Stamp[], scale: number): Stamp[] {
  return stamps.map((stamp) => {
    const box = snapped(stamp, { a: scale, d: scale, e: 0, f: 0 }, MAX_LINE_THICKNESS);
    if (!stamp.paint) return { ...stamp, ...box };
    const centred = { ...box, x: -box.width / 2, y: -box.height / 2 };
    return { ...stamp, ...box, paint: (pen) => paintSprite(pen, stamp, centred) };
  });
}

/** Sprites as painted in one theme, by look and size. */
class SpriteCache<Image extends Canvas2D> {
  readonly #platform: Platform<Image>;
  /** A look that has been asked for only once has no image yet. */
  readonly #images = new Map<string, Image | undefined>();
  #pixels = 0;
  #theme: Theme = light;

  constructor(platform: Platform<Image>) {
    this.#platform = platform;
  }

  prepare(theme: Theme): void {
    const full = this.#pixels > MAX_CACHED_PIXELS || this.#images.size > MAX_CACHED_LOOKS;
    if (!full && theme === this.#theme) return;
    this.#images.clear();
    this.#pixels = 0;
    this.#theme = theme;
  }

  /** None if the sprite is better painted in place: many are used once and never again. */
  imageOf(sprite: Sprite, width: number, height: number): Image | undefined {
    if (width * height > MAX_SPRITE_PIXELS) return undefined;
    const key = `${sprite.look}${sprite.width}x${sprite.height} ${width}x${height}`;
    const cached = this.#images.get(key);
    if (cached) return cached;
    // Faded in place, a sprite's parts would show through one another.
    const image = this.#images.has(key) || sprite.faded ? this.#painted(sprite, width, height) : undefined;
    this.#images.set(key, image);
    return image;
  }

  #painted(sprite: Sprite, width: number, height: number): Image | undefined {
    const image = this.#platform.createCanvas(width, height);
    const context = image.getContext("2d");
    if (!context) return undefined;
    paintSprite(new Pen(context, this.#theme, this.#platform.font), sprite, { x: 0, y: 0, width, height });
    this.#pixels += width * height;
    return image;
  }
}

/** Make one and keep it: it remembers the sprites that it has painted. */
export function boardPainter<Image extends Canvas2D>(
  platform: Platform<Image>,
  painterOf: PainterOf,
): PaintBoard<Image> {
  const cache = new SpriteCache(platform);

  return (context, scene, overlay, { theme = light, visible, shown, ...style } = {}) => {
    const { stamps, layout } = scenePicture(painterOf(scene.kind), scene, overlay, style);
    const { a, d, e, f } = context.getTransform();
    const transform = { a, d, e, f };
    const pen = new Pen(context, theme, platform.font);
    cache.prepare(theme);

    function place(sprite: Sprite, box: Area): void {
      const image = cache.imageOf(sprite, box.width, box.height);
      if (image && !sprite.faded) {
        context.drawImage(image, box.x, box.y, box.width, box.height);
        return;
      }
      context.save();
      if (sprite.faded) context.globalAlpha *= FADED_ALPHA;
      if (image) {
        context.drawImage(image, box.x, box.y, box.width, box.height);
      } else {
        clipTo(context, box);
        paintSprite(pen, sprite, box);
      }
      context.restore();
    }

    const changes = shown?.stamps && unshared(shown.stamps, stamps);
    if (shown) shown.stamps = stamps;
    if (changes?.length === 0) return layout;
    const boxes = changes?.map((stamp) => snapped(stamp, transform, layout.unit));
    const patches = boxes && patchesOver(boxes);

    context.save();
    context.resetTransform();
    if (patches) clipTo(context, ...patches);
    for (const { x, y, width, height } of patches ?? []) context.clearRect(x, y, width, height);
    for (const stamp of stamps) {
      if (visible && !overlap(stamp, visible)) continue;
      const box = snapped(stamp, transform, layout.unit);
      if (box.width < 1 || box.height < 1 || patches?.every((patch) => !overlap(box, patch))) continue;
      if (stamp.paint) place(stamp, box);
      else pen.fillArea(box, stamp.look);
    }
    context.restore();
    return layout;
  };
}
