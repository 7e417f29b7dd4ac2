// The player's choices, kept in this browser, and what their device asks for.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as z from "zod/mini";
import { dark, light } from "../../render/draw/index.ts";
import { storeIn } from "./storage.ts";
import { speak } from "./words.ts";

export const store = storeIn(() => localStorage);
/** For this tab alone, so that two players' links can be open side by side. */
export const tabStore = storeIn(() => sessionStorage);

function kept<Value>(name: string, schema: z.ZodMiniType<Value>, usual: Value): Signal<Value> {
  const choice = signal(store.read(`dailygrid:${name}`, schema) ?? usual);
  effect(() => store.write(`dailygrid:${name}`, choice.value === usual ? undefined : choice.value));
  return choice;
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const APPEARANCES = ["auto", "light", "dark"] as const;

export const appearance = kept("appearance", z.enum(APPEARANCES), "auto");
/** Empty unless the player has chosen one on the page. */
export const chosenLanguage = kept("language", z.string(), "");
/** The one in which the bot last spoke to them. */
export const botLanguage = kept("bot-language", z.string(), "");
export const showsClock = kept("clock", z.boolean(), true);
export const showsFaults = kept("faults", z.boolean(), true);
/** The kinds whose boards are to make no marks by themselves. */
export const aidsOff = kept<string[]>("aids-off", z.array(z.string()), []);
/** The kinds that have been solved here, which need no start card. */
export const learned = kept<string[]>("learned", z.array(z.string()), []);

export const reducesMotion = media("(prefers-reduced-motion: reduce)");

const deviceIsDark = media("(prefers-color-scheme: dark)");
const isPrinting = signal(false);
for (const event of ["beforeprint", "afterprint"])
  addEventListener(event, () => {
    isPrinting.value = event === "beforeprint";
  });
const isForPaper = media("print");
const isDark = computed(
  () =>
    !isPrinting.value &&
    !isForPaper.value &&
    (appearance.value === "auto" ? deviceIsDark.value : appearance.value === "dark"),
);
export const theme = computed(() => (isDark.value ? dark : light));

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

/** Fetches the words of the language that the preferences now ask for. */
export const applyLanguage = (): Promise<void> =>
  speak([chosenLanguage.value, botLanguage.value, ...navigator.languages]);

// A language chosen in one tab is taken up by the others.
addEventListener("storage", ({ key }) => {
  if (key !== "dailygrid:language") return;
  chosenLanguage.value = store.read(key, z.string()) ?? "";
  applyLanguage().catch(() => {});
});
