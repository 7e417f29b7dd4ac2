import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import type { Measurement } from "./measurement.ts";

const NOT_BENCHMARKS = ["index", "measurement"];

const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length))
  .filter((name) => !NOT_BENCHMARKS.includes(name));

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${available.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log("| Work | Ours | Against | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |");
for (const name of asked.length > 0 ? asked : available) {
  const benchmark: { default: () => Promise<Measurement[]> } = await import(`./${name}.ts`);
  for (const { work, ours, against, ratio, target, met } of await benchmark.default()) {
    const cells = [
      work,
      ours,
      against ?? "",
      ratio ? `${ratio.toFixed(2)}x` : "",
      target,
      met ? "yes" : "NO",
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
