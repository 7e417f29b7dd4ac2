// Chooses the screen: a game or a tool if the address names one, and otherwise the list of puzzles.
import { useCallback, useEffect, useState } from "preact/hooks";
import { KIND_NAMES } from "../../../kinds/index.ts";
import { knownKind } from "../../../kinds/parts/views.ts";
import type { GameState, OpenedGame, Opening } from "../../protocol.ts";
import {
  addressOfGame,
  addressWith,
  fragment,
  gameId,
  go,
  goTo,
  layer,
  replace,
  shownDay,
  tool,
} from "../address.ts";
import { type Backend, Unreachable } from "../backend.ts";
import { keepSending, loadOrRecall, sendUnsentMoves } from "../offline.ts";
import { fetched, loadKinds } from "../scripts.ts";
import { Loaded } from "./Loaded.tsx";
import { PlayScreen } from "./PlayScreen.tsx";
import type { Navigation } from "./parts.tsx";

const loadTools = () => Promise.all([fetched(import("../tools/views/Tools.tsx")), loadKinds(...KIND_NAMES)]);

const loadLearning = () => fetched(import("../learning/Learning.tsx"));

function loadLinkedPuzzle() {
  const kind = knownKind(fragment.peek().get(tool.peek() ?? ""));
  return Promise.all([fetched(import("../tools/views/LinkedPuzzle.tsx")), kind && loadKinds(kind)]);
}

/** A game that has just been opened need not be fetched again. */
const opened = new Map<string, OpenedGame>();

/** Asking for a game can start its clock, so a page that is prerendered or opened in the background waits. */
async function inView(): Promise<void> {
  while (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

function nameInAddress(game: OpenedGame): void {
  if (gameId.value === game.id && game.isLocal && !tool.value) replace(addressOfGame(game));
}

async function loadGame(backend: Backend, id: string): Promise<OpenedGame> {
  await inView();
  try {
    const state = opened.get(id) ?? (await loadOrRecall(backend, id));
    opened.delete(id);
    nameInAddress(state);
    return state;
  } catch (error) {
    // The game is another browser's, so what is left of the address opens its puzzle afresh.
    if (gameId.value === id && tool.value === "play" && !(error instanceof Unreachable))
      replace(addressWith({ game: undefined, show: undefined }));
    throw error;
  }
}

async function loadHome(backend: Backend, day: string | undefined) {
  // A game that was solved offline must not be listed as unfinished.
  await sendUnsentMoves(backend);
  const listing = await backend.home(day);
  // Only once the server has answered, since a script that is asked for offline costs a reload.
  const [{ HomeScreen }] = await Promise.all([
    fetched(import("../home/HomeScreen.tsx")),
    loadKinds(...KIND_NAMES),
  ]);
  return { HomeScreen, listing };
}

function Game({ backend, id, navigation }: { backend: Backend; id: string; navigation: Navigation }) {
  const load = useCallback(async () => {
    const game = await loadGame(backend, id);
    await loadKinds(game.kind);
    const table = game.mode === "together" ? await fetched(import("./Together.tsx")) : undefined;
    // Only a newcomer pays for the card.
    const card = "isCovered" in game ? await fetched(import("./StartCard.tsx")) : undefined;
    return { game, table, card };
  }, [backend, id]);
  const [started, setStarted] = useState<{ state: GameState; backend: Backend }>();
  async function start() {
    const state = await backend.start(id);
    nameInAddress(state);
    setStarted({ state, backend });
  }
  return (
    <Loaded
      load={load}
      show={({ game, table, card }) => {
        // A new link in the same tab brings another backend, and the game has moved on since Start.
        const state = started?.backend === backend ? started.state : game;
        if ("isCovered" in state)
          return card && <card.StartCard game={state} navigation={navigation} start={start} />;
        return <PlayScreen backend={backend} state={state} table={table} navigation={navigation} />;
      }}
    />
  );
}

export function App({ backend }: { backend: Backend }) {
  useEffect(() => keepSending(backend), [backend]);
  const day = shownDay.value;
  const loadDay = useCallback(() => loadHome(backend, day), [backend, day]);
  const navigation = {
    home: () => goTo(undefined),
    resume: goTo,
    async open(opening: Opening) {
      const asker = fragment.value;
      const state = await backend.open(opening);
      // A player who has gone elsewhere meanwhile is left there.
      if (fragment.value !== asker) return;
      opened.set(state.id, state);
      // Back must not bring up the dialog that started it.
      (layer.value ? replace : go)(addressOfGame(state));
    },
  };

  const id = gameId.value;
  if (id) return <Game key={id} backend={backend} id={id} navigation={navigation} />;
  if (tool.value === "play" || tool.value === "daily")
    return (
      <Loaded
        key={String(fragment.value)}
        load={loadLinkedPuzzle}
        show={([{ LinkedPuzzle }]) => <LinkedPuzzle backend={backend} address={fragment.value} />}
      />
    );
  if (tool.value === "learn" || tool.value === "progress")
    return (
      <Loaded
        key="learning"
        load={loadLearning}
        show={({ Learning }) => <Learning backend={backend} navigation={navigation} />}
      />
    );
  if (tool.value)
    return (
      <Loaded
        key="tools"
        load={loadTools}
        show={([{ Tools }]) => <Tools backend={backend} navigation={navigation} />}
      />
    );
  return (
    <Loaded
      key="home"
      load={loadDay}
      show={({ HomeScreen, listing }) => (
        <HomeScreen backend={backend} first={listing} navigation={navigation} />
      )}
    />
  );
}
