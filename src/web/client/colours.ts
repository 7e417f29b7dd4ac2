import { viewOf } from "../../kinds/parts/views.ts";
import { theme } from "./preferences.ts";

/** The style that dresses an element, and all that is in it, in a puzzle's own colour. */
export const colouredAs = (kind: string) => ({ "--accent": theme.value[viewOf(kind).painter.colour] });
