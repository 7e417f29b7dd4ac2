import type { Step } from "../../puzzles/core/verdict.ts";
import { capitalised } from "../../puzzles/core/words.ts";
import { plain } from "../markup.ts";

/** With the technique's name in front, so that a player learns what to look for. */
export const stepText = ({ technique, text }: Step): string =>
  `**${plain(capitalised(technique))}.** ${plain(text)}`;
