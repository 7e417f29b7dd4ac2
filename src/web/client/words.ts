// The page's language. It fetches the common words and those of the puzzles that it shows, in that language alone.
import { computed, signal } from "@preact/signals";
import { words } from "../../kinds/parts/generated/words.ts";
import { ENGLISH, languageFor } from "../../messages/locales.ts";
import { type Catalogue, message, orEnglish, type Translate, translator } from "../../messages/message.ts";
import type { ListedGame, Racer } from "../protocol.ts";
import { Unreachable } from "./backend.ts";

/** A language's index, to which vite.config.js adds the name of every puzzle. */
interface Common {
  readonly catalogue: Catalogue;
  readonly names: Translate["puzzles"];
}

const COMMON = new Map(
  Object.entries(import.meta.glob<Common>("../../messages/{en,translations/*}/index.ts")).map(
    ([path, load]) => [path.replace(/.*\/(.+)\/index\.ts$/, "$1"), load] as const,
  ),
);

export const LANGUAGES = [...COMMON.keys()];

const wordless = translator({}, {}, ENGLISH, () => "");
const current = signal<Translate>(wordless);

/** Nothing can be said until a catalogue has come, though a game can be fetched meanwhile. */
export const hasWords = computed(() => current.value !== wordless);

/** Reading it makes a component follow a change of language. */
export const t: Translate = new Proxy(current.peek(), {
  apply: (_target, _this, args) => Reflect.apply(current.value, undefined, args),
  get: (_target, property) => Reflect.get(current.value, property),
});

/** What the page is to be able to say. */
interface Wish {
  readonly language?: string;
  readonly kinds: readonly string[];
  /** With the English beneath each puzzle's translation. */
  readonly withEnglish?: boolean;
}

let wished: Wish = { kinds: [] };
let granted: Wish | undefined;
let latest = Promise.resolve();

async function wordsOf(kind: string, { language = ENGLISH, withEnglish }: Wish) {
  const files = words[kind] ?? {};
  const [own, english] = await Promise.all([
    (files[language] ?? files[ENGLISH])?.(),
    withEnglish ? files[ENGLISH]?.() : undefined,
  ]);
  return own ? [[kind, english ? orEnglish(english, own) : own] as const] : [];
}

async function translatorFor(wish: Wish): Promise<Translate> {
  const load = wish.language && COMMON.get(wish.language);
  if (!load) return wordless;
  const [{ catalogue, names }, ...puzzles] = await Promise.all([
    load(),
    ...wish.kinds.map((kind) => wordsOf(kind, wish)),
  ]);
  // A page that was open while the server was upgraded may be sent a message that it has never heard of.
  const whenMissing = () => (wish.withEnglish ? catalogue["page.outOfDate"] : blankUntilFetched());
  return translator(
    catalogue,
    { ...names, ...Object.fromEntries(puzzles.flat()) },
    wish.language,
    whenMissing,
  );
}

/** For a sentence that belongs to some other puzzle, or is not translated. */
function blankUntilFetched(): string {
  if (!wished.withEnglish) wishFor({ kinds: Object.keys(words), withEnglish: true }).catch(() => {});
  return "";
}

/** Files may come in any order, so only the last wish counts. If it fails, the page keeps the words that it has. */
function wishFor(change: Partial<Wish>): Promise<void> {
  const wish = { ...wished, ...change };
  wished = wish;
  latest = translatorFor(wish).then(
    (fetched) => {
      if (wish !== wished) return latest;
      if (fetched === wordless) return undefined;
      granted = wish;
      current.value = fetched;
      document.documentElement.lang = fetched.language;
      return undefined;
    },
    () => {
      if (wish !== wished) return latest;
      wished = granted ?? wished;
      throw new Unreachable(message("page.unreachable"));
    },
  );
  return latest;
}

/** Speaks the first of these locales that we have a language for. */
export const speak = (locales: readonly (string | undefined)[]): Promise<void> =>
  wishFor({
    language: locales.flatMap((locale) => (locale && languageFor(locale, LANGUAGES)) || [])[0] ?? ENGLISH,
  });

/** Adds these puzzles' words to what `t` can say, in this language and in any later one. */
export const loadWords = (kinds: readonly string[]): Promise<void> =>
  wishFor({ kinds: [...new Set([...wished.kinds, ...kinds])] });

/** In the page's language. Ours is British English, which puts the day first. */
export const writtenDate = (date: Date, parts: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString(t.language === ENGLISH ? "en-GB" : t.language, parts);

export const racerName = ({ isYou, name, number }: Racer): string =>
  isYou ? t("page.you") : (name ?? t("page.rival", { number }));

export const gameName = ({ kind, mode, size, number = 0 }: ListedGame): string =>
  mode === "daily"
    ? t("name.daily", { kind, number })
    : t(mode === "loaded" ? "editor.title" : `name.${mode}`, { kind, size });
