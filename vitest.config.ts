import { defineConfig } from "vitest/config";

const patience = { testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...patience,
          name: "source",
          include: ["test/**/*.test.ts"],
          exclude: ["test/faults/**"],
        },
      },
      {
        // These run the build as real processes. They go last and alone, as they hold it to real deadlines.
        test: {
          ...patience,
          name: "faults",
          include: ["test/faults/**/*.test.ts"],
          globalSetup: "test/faults/build.ts",
          testTimeout: 180_000,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
