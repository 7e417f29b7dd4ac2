// Keeps a request on its way for as long as a test likes, so that others can overtake it.
import type { Socket } from "node:net";

/** A request that the bot has sent, and that Discord has yet to act on. */
export interface HeldRequest {
  /** Breaks the connection, so that the bot gives up on a request that can still arrive. */
  cut(): void;
  /** Lets it arrive, and settles once Discord has acted on it. */
  release(): Promise<void>;
}

export class Holds {
  readonly #waiting: { route: string; onCaught(request: HeldRequest): void }[] = [];

  next(route: string): Promise<HeldRequest> {
    return new Promise((onCaught) => this.#waiting.push({ route, onCaught }));
  }

  /** Runs `act` at once, or on release if a hold is waiting for that route. */
  pass<Result>(route: string, socket: Socket, act: () => Promise<Result>): Promise<Result> {
    const index = this.#waiting.findIndex((hold) => hold.route === route);
    const [hold] = index < 0 ? [] : this.#waiting.splice(index, 1);
    if (!hold) return act();
    return new Promise((resolve, reject) =>
      hold.onCaught({
        cut: () => void socket.resetAndDestroy(),
        release: () => act().then(resolve, reject),
      }),
    );
  }
}
