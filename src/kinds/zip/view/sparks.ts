import { grown, type Layout } from "../../../render/draw/layout.ts";
import { icon, type Stamp } from "../../../render/draw/stamps.ts";
import type { Cell } from "../../../shared/grid.ts";
import { pointOn } from "../../walking/view/lines.ts";

const spark = icon((pen) => {
  pen.lines("M0,-45 12,-12 45,0 12,12 0,45 -12,12 -45,0 -12,-12 0,-45").fill("white").stroke("deepAmber", 7);
});

const SPARKS = 7;

/** A spark with a dwindling tail, some share of the way along the trail. */
export function sparks(trail: readonly Cell[], { box, unit }: Layout, progress: number): Stamp[] {
  if (progress <= 0 || progress >= 1) return [];
  const spacing = 0.45;
  const front = progress * (trail.length - 1 + SPARKS * spacing);
  return Array.from({ length: SPARKS }, (_, index) => SPARKS - 1 - index).flatMap((behind) =>
    pointOn(trail, front - behind * spacing).map((point) =>
      spark(grown(box(point), (unit / 2) * 0.8 ** behind)),
    ),
  );
}
