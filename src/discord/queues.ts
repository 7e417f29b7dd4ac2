/** Runs work under the same key one piece at a time, in the order given. An idle key takes no memory. */
export class Queues {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(work);
    const forget = () => this.#tails.get(key) === tail && this.#tails.delete(key);
    const tail: Promise<unknown> = result.then(forget, forget);
    this.#tails.set(key, tail);
    return result;
  }

  idle(): Promise<unknown> {
    return Promise.all(this.#tails.values());
  }
}
