import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { SECOND } from "../game/clock.ts";
import { overduePosts, takeVitals, type Watched } from "./vitals.ts";

export interface Metrics {
  readonly contentType: string;
  noteAnswer(type: string, milliseconds: number): void;
  /** In Prometheus's text format. */
  report(): Promise<string>;
}

export function createMetrics(watched: Watched): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const gauge = (name: string, help: string) => new Gauge({ name: `dailygrid_${name}`, help, registers });

  const gateway = gauge("gateway_up", "1 if every shard of this process is connected.");
  const database = gauge("database_up", "1 if the database answers.");
  const lastTick = gauge("last_tick_timestamp_seconds", "When the scheduler last ran, or 0.");
  const overdue = gauge("overdue_posts", "Posts over five minutes late, in all processes. NaN if unknown.");
  const answers = new Histogram({
    name: "dailygrid_answer_seconds",
    help: "How long players waited for an answer to a tap, a command or something else.",
    labelNames: ["type"],
    // Discord's deadline is three seconds.
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10],
    registers,
  });
  for (const type of ["tap", "command", "other"]) answers.zero({ type });

  return {
    contentType: registry.contentType,
    noteAnswer: (type, milliseconds) => answers.observe({ type }, milliseconds / SECOND),
    async report() {
      const [vitals, late] = await Promise.all([takeVitals(watched), overduePosts(watched)]);
      gateway.set(Number(vitals.gateway));
      database.set(Number(vitals.database));
      lastTick.set((vitals.lastTickAt?.getTime() ?? 0) / SECOND);
      overdue.set(late ?? Number.NaN);
      return registry.metrics();
    },
  };
}
