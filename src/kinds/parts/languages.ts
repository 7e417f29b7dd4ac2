// The front ends that run on Node get their words here. Nothing below them puts a message into words.
import { catalogue as english } from "../../messages/en/index.ts";
import { ENGLISH } from "../../messages/locales.ts";
import { type Catalogue, orEnglish, type Translate, translator } from "../../messages/message.ts";
import { inEnglish } from "./english.ts";
import { words } from "./generated/words.ts";

export { LANGUAGES } from "../../messages/languages.ts";

/** `language` is one of `LANGUAGES`. Whatever has not been translated is said in English. */
export async function loadLanguage(language: string): Promise<Translate> {
  if (language === ENGLISH) return inEnglish;
  const { catalogue }: { catalogue: Catalogue } = await import(
    `../../messages/translations/${language}/index.ts`
  );
  const puzzles = await Promise.all(
    Object.entries(inEnglish.puzzles).map(
      async ([kind, original]) => [kind, orEnglish(original, await words[kind]?.[language]?.())] as const,
    ),
  );
  return translator({ ...english, ...catalogue }, Object.fromEntries(puzzles), language);
}
