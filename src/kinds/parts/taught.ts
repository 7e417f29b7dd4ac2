// Which puzzles have lessons, for code that must know without loading any.
import type { KindName } from "../index.ts";
import { TAUGHT } from "./generated/taught.ts";

export const TAUGHT_KINDS: readonly KindName[] = TAUGHT;
