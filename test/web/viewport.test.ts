import { expect, test } from "vitest";
import { layOut } from "../../src/render/draw/layout.ts";
import { Viewport } from "../../src/web/client/viewport.ts";

const BOX = { width: 360, height: 400 };

function zoomedIn() {
  const margins = { N: 20, E: 20, S: 20, W: 20 };
  const viewport = new Viewport(layOut({ width: 15, height: 15 }, { minUnit: 40, margins }));
  viewport.box.value = BOX;
  viewport.zoomBy(3);
  return viewport;
}

function shows(viewport, { x, y }) {
  const [from, to] = [viewport.pointAt({ x: 0, y: 0 }), viewport.pointAt({ x: BOX.width, y: BOX.height })];
  return from.x <= x && from.y <= y && x + 1 <= to.x && y + 1 <= to.y;
}

test.each([
  ["near", { x: 12, y: 2 }, false],
  ["far", { x: 6, y: 9 }, true],
  ["at the other end", { x: 0, y: 14 }, true],
])("two cells come into view when one is %s, and the zoom changes only if it must", (_, other, zoomsOut) => {
  const [viewport, cell] = [zoomedIn(), { x: 13, y: 1 }];
  const before = viewport.cellPixels;
  expect(shows(viewport, cell)).toBe(false);
  viewport.reveal(cell, other);
  expect([shows(viewport, cell), shows(viewport, other), viewport.cellPixels < before]).toEqual([
    true,
    true,
    zoomsOut,
  ]);
});
