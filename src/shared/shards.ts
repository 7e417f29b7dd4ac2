/** Some of the gateway's shards, out of `count`. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}
