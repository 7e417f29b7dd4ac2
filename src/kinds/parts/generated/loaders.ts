// Made by `npm run kinds` from the registry, src/kinds/index.ts.

export const loaders = {
  tango: async () => (await import("../../tango/index.ts")).tango,
  takuzu: async () => (await import("../../takuzu/index.ts")).takuzu,
  traintracks: async () => (await import("../../traintracks/index.ts")).traintracks,
  maze: async () => (await import("../../maze/index.ts")).maze,
  queens: async () => (await import("../../queens/index.ts")).queens,
  zip: async () => (await import("../../zip/index.ts")).zip,
  sudoku: async () => (await import("../../sudoku/index.ts")).sudoku,
};
