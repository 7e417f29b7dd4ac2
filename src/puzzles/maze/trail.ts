import type { Side } from "../core/grid.ts";
import type { Place, Walls } from "./walls.ts";

/** A walk that forgets its detours: stepping onto itself cuts it back to that cell. */
export class Trail {
  readonly places: Place[];
  readonly sides: Side[] = [];
  readonly #walls: Walls;
  readonly #visited: Set<Place>;

  constructor(walls: Walls, start: Place) {
    this.#walls = walls;
    this.places = [start];
    this.#visited = new Set(this.places);
  }

  get end(): Place {
    return this.places.at(-1) ?? 0;
  }

  /** Takes no notice of walls. */
  step(side: Side): void {
    const next = this.#walls.beyond(this.end, side);
    if (!this.#visited.has(next)) {
      this.#visited.add(next);
      this.places.push(next);
      this.sides.push(side);
    }
    while (this.end !== next) {
      this.#visited.delete(this.end);
      this.places.pop();
      this.sides.pop();
    }
  }

  /** Goes as far as the walls allow, and gives the number of steps taken. */
  follow(route: readonly Side[]): number {
    for (const [taken, side] of route.entries()) {
      if (!this.#walls.isOpen(this.end, side)) return taken;
      this.step(side);
    }
    return route.length;
  }
}
