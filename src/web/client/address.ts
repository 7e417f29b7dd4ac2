// Every screen and dialog is a view of the address, and only this file changes it. All that an address holds is in
// its fragment, so any host and any path will do.
import { computed, signal } from "@preact/signals";
import type { CodedPuzzle, OpenedGame } from "../protocol.ts";

/** `dailygrid site` adds this mark to the page. */
export const isStandalone = document.querySelector("meta[name=dailygrid-site]") !== null;

/** The static site may have one of its own. */
export const siteTitle = document.title;

/** Inside Discord the page has an address that nobody else can open, and no camera, clipboard or printer. */
export const isActivity = new URLSearchParams(location.search).has("frame_id");

/** A frame shares its history with the page around it, so there this one adds nothing to it and never goes back in it. */
const isFramed = window !== window.parent;

const TOOLS = ["daily", "play", "edit", "read", "camera", "print", "learn", "progress"] as const;
export type Tool = (typeof TOOLS)[number];

/** What can lie over a screen: a dialog, or a tab of the review or of the solution. */
const LAYERS = [
  "menu",
  "archive",
  "practice",
  "together",
  "code",
  "share",
  "new",
  "counts",
  "picture",
  "steps",
  "replay",
  "solution",
  "solved-picture",
] as const;
export type Layer = (typeof LAYERS)[number];

const fieldsIn = (address: string) => new URLSearchParams(address.slice(1));

export const fragment = signal(fieldsIn(location.hash));
export const gameId = computed(() => fragment.value.get("game") ?? undefined);
/** The earlier day that the home screen lists. */
export const shownDay = computed(() => fragment.value.get("day") ?? undefined);
export const tool = computed(() => TOOLS.find((name) => fragment.value.has(name)));
export const layer = computed(() => LAYERS.find((name) => name === fragment.value.get("show")));

export const HOME = "#";

/** The kind comes last, because a chat takes a closing dot or dash for the end of a sentence. */
export const addressOf = (name: Tool, { kind, code, options }: CodedPuzzle, more = {}): string =>
  `#${new URLSearchParams({ code, ...options, ...more, [name]: kind })}`;

/** A puzzle's lessons, or one of them. A `stage` leads to that technique's drills, or to the timed run. */
export const addressToLearn = (kind: string, technique?: string, stage?: "drill" | "run"): string =>
  `#${new URLSearchParams({ ...(technique && { technique }), ...(stage && { stage }), learn: kind })}`;

/** A browser's own game names its puzzle too, for any browser that does not have the game. */
export const addressOfGame = (game: OpenedGame): string =>
  game.isLocal && "code" in game ? addressOf("play", game, { game: game.id }) : `#game=${game.id}`;

/** The present address with other values in some fields. `undefined` removes one. */
export function addressWith(changes: Readonly<Record<string, string | undefined>>): string {
  const fields = new URLSearchParams(fragment.peek());
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) fields.delete(name);
    else fields.set(name, value);
  }
  return `#${fields}`;
}

/** Marks an entry of the history that this page put on top of another of its own. */
const STACKED = "stacked";

let recorded: Promise<unknown> = Promise.resolve();
let onWentBack: (() => void) | undefined;

/** The screen changes at once. The history follows in order, since going back takes a browser a moment. */
function show(address: string, record: () => unknown): void {
  // Safari throws when the address changes very often, and the next change makes up for it.
  recorded = recorded.then(record).catch(() => {});
  fragment.value = fieldsIn(address);
}

/** Back then leads to wherever it did before. */
export const replace = (address: string): void =>
  show(address, () => history.replaceState(history.state, "", address));

export function go(address: string): void {
  if (isFramed || address === addressWith({})) replace(address);
  else show(address, () => history.pushState(STACKED, "", address));
}

/** To the screen from which this one was opened. After a pasted link there is none, and `address` stands in. */
export function goBack(address: string): void {
  show(address, async () => {
    if (history.state !== STACKED) return history.replaceState(null, "", address);
    await new Promise<void>((resolve) => {
      onWentBack = resolve;
      history.back();
    });
    if (address === addressWith({})) fragment.value = fieldsIn(location.hash);
  });
}

/** To a game, or with none to the list of puzzles. */
export const goTo = (id: string | undefined): void => go(id ? `#game=${id}` : HOME);

/** One layer takes another's place, so that a single Back always leads to the puzzle. */
export const openLayer = (name: Layer): void => (layer.peek() ? replace : go)(addressWith({ show: name }));

export function closeLayer(): void {
  if (layer.peek()) goBack(addressWith({ show: undefined }));
}

addEventListener("popstate", () => {
  if (onWentBack) onWentBack();
  else fragment.value = fieldsIn(location.hash);
  onWentBack = undefined;
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  (link.hasAttribute("data-in-place") ? replace : go)(link.getAttribute("href") ?? HOME);
});
