import { readdirSync } from "node:fs";
import { ENGLISH } from "./locales.ts";

/** Each folder in `translations/` is a language, and is named by its code. */
export const LANGUAGES: readonly string[] = [
  ENGLISH,
  ...readdirSync(new URL("translations", import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name),
];
