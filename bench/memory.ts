import { kinds } from "../src/puzzles/kinds.ts";
import type { Measurement } from "./measurement.ts";
import { inArena } from "./support/arena.ts";
import { gatherCrowd } from "./support/crowd.ts";

export default function memory(): Promise<Measurement[]> {
  return inArena(async (arena) => {
    const bot = await arena.launch();
    const crowd = await gatherCrowd(
      arena,
      kinds.map(({ name }) => `${name} daily`),
    );
    const samples = [];
    for (let taps = 0; taps < 20_000; taps += 2000) {
      await crowd.tapFlatOut(2000);
      samples.push(bot.megabytes());
    }
    const [first, last, peak] = [samples[0], samples.at(-1), Math.max(...samples)];
    return [
      {
        work: "Resident memory after 20,000 taps, all four puzzles",
        ours: `${last.toFixed(0)} MB (every 2,000: ${samples.map(Math.round).join(" ")})`,
        against: `${first.toFixed(0)} MB after 2,000`,
        ratio: last / first,
        target: "within 1.1x, under 300 MB",
        met: last / first <= 1.1 && peak < 300,
      },
    ];
  });
}
