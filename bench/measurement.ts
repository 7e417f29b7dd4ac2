/** One line of the benchmark report. */
export interface Measurement {
  readonly work: string;
  /** Our figure, with its unit. */
  readonly ours: string;
  /** The peer or baseline from the same run, with its unit. */
  readonly against?: string;
  readonly ratio?: number;
  readonly target: string;
  readonly met: boolean;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const milliseconds = (value: number): string => `${Number(value.toPrecision(3))} ms`;

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Processor time, which other programs on the machine disturb less than they do the clock. */
export function cpuTimed(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
