// Finds out who is playing, from a link or from Discord, and shows the game that the address names.

import { render } from "preact";
import * as z from "zod/mini";
import { KIND_NAMES } from "../../kinds/index.ts";
import { addressWith, fragment, gameId, goTo, isActivity, isStandalone, replace, tool } from "./address.ts";
import { httpBackend, reasonOf } from "./backend.ts";
import { keepPageFiles } from "./offline.ts";
import { applyLanguage, botLanguage, tabStore } from "./preferences.ts";
import { fetched, loadKinds, NeedsReload, reloadOnceServerAnswers } from "./scripts.ts";
import { App } from "./views/App.tsx";
import { Problem } from "./views/parts.tsx";
import { hasWords } from "./words.ts";

const TOKEN_KEY = "dailygrid:token";

/** Takes the token out of the address, so that copying the address does not hand the game to someone else. */
function tokenFromLink(): string | undefined {
  const token = fragment.value.get("token");
  if (!token) return tabStore.read(TOKEN_KEY, z.string());
  tabStore.write(TOKEN_KEY, token);
  botLanguage.value = fragment.value.get("lang") ?? "";
  replace(addressWith({ token: undefined, lang: undefined, kind: undefined }));
  return token;
}

/** Fetches the first screen's puzzles while the server is being asked, not after. Any failure is that screen's to tell. */
function fetchAhead(hinted: string | null | undefined): void {
  const isOneGame = gameId.value || tool.value === "play" || tool.value === "daily";
  loadKinds(...KIND_NAMES.filter((each) => !isOneGame || each === hinted)).catch(() => {});
}

async function signIn(): Promise<string | undefined> {
  if (isActivity) {
    const [activity] = await fetched(Promise.all([import("./activity.ts"), applyLanguage()]));
    const { token, gameId, kind, locale = "" } = await activity.signInThroughDiscord(start);
    botLanguage.value = locale;
    goTo(gameId);
    fetchAhead(kind);
    return token;
  }
  fetchAhead(fragment.value.get("kind") ?? fragment.value.get("play") ?? fragment.value.get("daily"));
  return isStandalone ? undefined : tokenFromLink();
}

/** Words in another language are better than a reload. */
const speakAnyhow = () => (hasWords.value ? applyLanguage().catch(() => {}) : fetched(applyLanguage()));

async function start(): Promise<void> {
  try {
    const token = await signIn();
    const backend = token
      ? httpBackend(location.href, token)
      : (await fetched(import("./tools/standalone.ts"))).backendWithoutPlayer();
    render(<App backend={backend} />, document.body);
    await speakAnyhow();
    // The site has a worker of its own, and Discord allows an Activity none.
    if (!isStandalone && !isActivity) keepPageFiles().catch(() => {});
  } catch (error) {
    await speakAnyhow().catch(() => {});
    render(<Problem reason={reasonOf(error)} />, document.body);
    if (error instanceof NeedsReload) await reloadOnceServerAnswers();
  }
}

// A browser that `too-old.js` has turned away may still get this far, and must not start a game's clock.
if (!document.querySelector(".too-old")) {
  // A new link that is opened in the same tab changes only the fragment.
  addEventListener("hashchange", () => fragment.value.has("token") && start());
  void start();
}
