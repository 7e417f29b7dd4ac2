// Made by `npm run kinds` from the registry, src/kinds/index.ts.
export const TAUGHT = ["tango", "takuzu", "traintracks", "maze", "queens", "zip", "sudoku"] as const;
