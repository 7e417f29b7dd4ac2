// Joins what the quick commands need into a few files, as loading 300 takes longer than most commands do.
import { join, relative } from "node:path";
import { build } from "vite";
import { packageRoot } from "../src/shared/package-root.ts";

const BIN = join(packageRoot, "dist/bin");

/** Whatever else is imported on demand stays in the files that `tsc` wrote. */
const JOINED = /\/(cli\/(solve|new|check|hint)|kinds\/\w+\/index)\.js$/;
/** Those files must throw the same `Refusal`, and the list of languages finds its folder by its own address. */
const SHARED = /\/(shared\/errors|messages\/languages)\.js$/;

/** Each file costs a millisecond, so all that two of them share goes into one. */
const COMMON = { name: "common", test: /\/src\/(?!kinds\/(?!parts))/, minShareCount: 2 };

export async function bundleCommandLine(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: ["commander", "picocolors", "pure-rand", "cli-progress"] },
    plugins: [
      {
        name: "leave-the-rest",
        enforce: "pre",
        resolveId(source, importer, { kind }) {
          if (!importer || !source.startsWith(".") || importer.includes("node_modules/", BIN.length))
            return undefined;
          const file = join(importer, "..", source).replaceAll("\\", "/");
          const isLeft = SHARED.test(file) || (kind === "dynamic-import" && !JOINED.test(file));
          return isLeft
            ? { id: `./${relative(BIN, file).replaceAll("\\", "/")}`, external: true }
            : undefined;
        },
      },
    ],
    build: {
      ssr: join(BIN, "dailygrid.js"),
      outDir: BIN,
      emptyOutDir: false,
      target: "node20",
      minify: true,
      rolldownOptions: {
        output: { chunkFileNames: "cli-[hash].js", codeSplitting: { groups: [COMMON] } },
        checks: { pluginTimings: false },
      },
    },
  });
}
