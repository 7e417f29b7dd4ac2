// The page's language. Only the catalogue in use is fetched.
import { computed, signal } from "@preact/signals";
import { ENGLISH, languageFor } from "../../messages/locales.ts";
import { type Catalogue, message, type Translate, translator } from "../../messages/message.ts";
import type { ListedGame } from "../protocol.ts";
import { Unreachable } from "./backend.ts";

const translations = import.meta.glob<Catalogue>("../../messages/translations/*/index.ts", {
  import: "catalogue",
});

const CATALOGUES = new Map<string, () => Promise<Catalogue>>([
  [ENGLISH, async () => (await import("../../messages/en/index.ts")).english],
  ...Object.entries(translations).map(
    ([path, load]) => [path.replace(/^.*translations\/|\/.*/g, ""), load] as const,
  ),
]);

export const LANGUAGES = [...CATALOGUES.keys()];

const wordless = translator({}, ENGLISH, () => "");
const current = signal<Translate>(wordless);

/** Nothing can be said until a catalogue has come, though a game can be fetched meanwhile. */
export const hasWords = computed(() => current.value !== wordless);

/** Reading it makes a component follow a change of language. */
export const t: Translate = new Proxy(current.peek(), {
  apply: (_target, _this, args) => Reflect.apply(current.value, undefined, args),
  get: (_target, property) => Reflect.get(current.value, property),
});

/** Speaks the first of these locales that we have a language for. */
export async function speak(locales: readonly (string | undefined)[]): Promise<void> {
  const language =
    locales.flatMap((locale) => (locale && languageFor(locale, LANGUAGES)) || [])[0] ?? ENGLISH;
  const catalogue = await CATALOGUES.get(language)?.().catch(() => {
    throw new Unreachable(message("page.unreachable"));
  });
  if (!catalogue) return;
  // A page that was open while the server was upgraded may be sent a message that it has never heard of.
  current.value = translator(catalogue, language, () => catalogue["page.outOfDate"]);
  document.documentElement.lang = language;
}

export const gameName = ({ kind, mode, size, number = 0 }: ListedGame): string =>
  mode === "daily" ? t("name.daily", { kind, number }) : t(`name.${mode}`, { kind, size });
