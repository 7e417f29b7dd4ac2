// Pictures name their colours, and a theme gives each name its value when they are painted.

/**
 * A PNG is opaque and brings its own paper, so this one theme serves a dark chat and a light one. Its palette is
 * made from these values, in this order.
 */
export const light = {
  paper: "#f5efe3",
  cell: "#ffffff",
  given: "#e6dfd0",
  line: "#d3cbba",
  ink: "#272a3a",
  softInk: "#6b6456",
  white: "#ffffff",
  /** For what is written on ink or on a strong colour. */
  inverse: "#ffffff",
  sheen: "#ffffff14",

  window: "#6246ea",
  /** Round a selected cell: those that it bears on, and those that hold the same. */
  nearby: "#6246ea17",
  alike: "#6246ea4d",
  lit: "#ffe45c",
  litEdge: "#a86a00",
  evidence: "#ffe45c59",
  evidenceEdge: "#cf9f1f",
  fault: "#d92638",
  faultWash: "#ff5a6629",
  faultHatch: "#e8404f80",

  success: "#12805c",
  successWash: "#cdebd9",
  successInk: "#0f6b4f",
  solvedPaper: "#0f6b4f",
  solvedInk: "#c9efdc",
  gold: "#ffcb3d",
  coral: "#ff8f7a",
  sky: "#8fd3ff",
  mint: "#7fe3b0",
  /** A day with no daily solved, then one, two, three, and four or more. */
  heat0: "#f0ebe0",
  heat1: "#a9e0bf",
  heat2: "#5cc08f",
  heat3: "#1f9468",
  heat4: "#0b5c43",

  amber: "#ffb627",
  deepAmber: "#d9730d",
  blue: "#4f8df5",
  deepBlue: "#2352b8",
  paleBlue: "#dbe8ff",
  rust: "#c2570c",
  paleRust: "#ffe6c7",
  wood: "#d9a566",
  darkWood: "#a8794a",
  violet: "#6246ea",
  paleViolet: "#a996ff",
  /** With `deepBlue` and `violet`, the puzzles' own colours. Each can be read on paper, and white can be read on it. */
  ember: "#ad4708",
  pine: "#0f6b4f",
  plum: "#96289a",
  berry: "#c01a52",
  teal: "#08697f",

  /** Along a long path, from its start to its end, and on the cells that it has filled. */
  ramp0: "#f98a1f",
  ramp1: "#fa6a3c",
  ramp2: "#f24f6b",
  ramp3: "#dd449c",
  ramp4: "#ae4bd3",
  ramp5: "#7c58ee",
  rampWash: "#f24f6b1a",

  /** For the regions of a board. The earlier ones are the most unlike. */
  tint0: "#c9b8f5",
  tint1: "#ffc999",
  tint2: "#9fcdfb",
  tint3: "#b4e3a4",
  tint4: "#ffa9a0",
  tint5: "#f5ea8f",
  tint6: "#dcdde3",
  tint7: "#f7b8dd",
  tint8: "#8fe0d6",
  tint9: "#cdb99c",
  tint10: "#a3aef0",
  tint11: "#d3e37c",
  tint12: "#7fc8a0",
  tint13: "#d99fe0",
};

export type Colour = keyof typeof light;
export type Theme = Readonly<Record<Colour, string>>;

const TINTS = Object.keys(light).filter((name): name is Colour => name.startsWith("tint"));

export const tint = (at: number): Colour => TINTS[at % TINTS.length] ?? "cell";

/** "Deep" and "pale" are measured from the cell, so here a deep colour is the brighter one. */
export const dark: Theme = {
  paper: "#14161f",
  cell: "#1f2230",
  given: "#393e54",
  line: "#4d536b",
  ink: "#e9ebf5",
  softInk: "#aab0c5",
  white: "#ffffff",
  inverse: "#14161f",
  sheen: "#ffffff14",

  window: "#b3a4ff",
  nearby: "#8f7bff26",
  alike: "#7a62ff8c",
  lit: "#5e4c0e",
  litEdge: "#ffd84d",
  evidence: "#ffd84d1f",
  evidenceEdge: "#dcb944",
  fault: "#ff7580",
  faultWash: "#ff4d5e2e",
  faultHatch: "#ff6b785c",

  success: "#4fd6a0",
  successWash: "#17483a",
  successInk: "#a5f2d0",
  solvedPaper: "#0b3f30",
  solvedInk: "#c9efdc",
  gold: "#ffcb3d",
  coral: "#ff8f7a",
  sky: "#8fd3ff",
  mint: "#7fe3b0",
  heat0: "#2a2e3f",
  heat1: "#17483a",
  heat2: "#1c7a58",
  heat3: "#35b583",
  heat4: "#8af0c4",

  amber: "#ffc247",
  deepAmber: "#f79a2b",
  blue: "#5b95f7",
  deepBlue: "#9cc2ff",
  paleBlue: "#28437a",
  rust: "#ffab66",
  paleRust: "#63371a",
  wood: "#9a6f3f",
  darkWood: "#a8794a",
  violet: "#b3a4ff",
  paleViolet: "#7d6be0",
  ember: "#ffab66",
  pine: "#4fd6a0",
  plum: "#eb9ff0",
  berry: "#ff94b4",
  teal: "#5fd3ea",

  ramp0: "#f5952f",
  ramp1: "#f7774b",
  ramp2: "#f25f78",
  ramp3: "#e057a6",
  ramp4: "#b962dc",
  ramp5: "#8d70f5",
  rampWash: "#f25f781f",

  tint0: "#55459a",
  tint1: "#8a5324",
  tint2: "#27598f",
  tint3: "#336b35",
  tint4: "#923b3b",
  tint5: "#71681c",
  tint6: "#4c5162",
  tint7: "#873a6c",
  tint8: "#176b68",
  tint9: "#5f4a38",
  tint10: "#343b85",
  tint11: "#4f6117",
  tint12: "#1c4f3d",
  tint13: "#652c7d",
};

const [BLACK, WHITE] = ["#000000", "#ffffff"];

/** For a booklet, on a printer with one ink. Lines are solid, since a thin grey one prints as a row of dots. */
export const mono: Theme = {
  ...light,
  paper: WHITE,
  given: "#ececec",
  line: BLACK,
  ink: BLACK,
  softInk: BLACK,
  fault: BLACK,
  amber: WHITE,
  deepAmber: BLACK,
  blue: BLACK,
  deepBlue: BLACK,
  wood: "#c4c4c4",
  darkWood: "#7a7a7a",
  violet: BLACK,
  paleViolet: "#8c8c8c",
};
