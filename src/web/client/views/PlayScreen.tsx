// The screen on which a game is played: its heading, the board, what there is to say about it, and the tools.

import { effect, useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { viewOf } from "../../../kinds/parts/views.ts";
import type { Fault } from "../../../puzzles/core/verdict.ts";
import { illustrate, type Overlay } from "../../../render/draw/index.ts";
import { formatDuration, SECOND } from "../../../shared/clock.ts";
import type { GameState } from "../../protocol.ts";
import { layer, openLayer } from "../address.ts";
import type { Backend } from "../backend.ts";
import { headOf, isFull, unaided } from "../cells.ts";
import { colouredAs } from "../colours.ts";
import { Hints } from "../hints.ts";
import { BoardInput } from "../input.ts";
import type { Live } from "../live.ts";
import { remember } from "../offline.ts";
import { aidsOff, learned, reducesMotion, showsClock, showsFaults, store, tabStore } from "../preferences.ts";
import { keepInSync } from "../schedule.ts";
import { fetched } from "../scripts.ts";
import { Session } from "../session.ts";
import { SyncedGame } from "../sync.ts";
import { Viewport } from "../viewport.ts";
import { gameName, t } from "../words.ts";
import { Board, layoutFor } from "./Board.tsx";
import { Controls } from "./Controls.tsx";
import { Loaded } from "./Loaded.tsx";
import { Menu } from "./Menu.tsx";
import { Alert, IconButton, type Navigation, useRequest } from "./parts.tsx";
import { pictureOf } from "./Reason.tsx";
import { Racers, Result } from "./Result.tsx";
import { mayBeSent, ShareDialog } from "./ShareDialog.tsx";

/** A cell on its way through its values is not yet held against the player. */
const PAUSE_BEFORE_FAULTS = 700;
const USUAL_CELEBRATION = 1800;

const loadReview = () => fetched(import("./Review.tsx"));

/** It sorts after those of earlier pages, so that moves left unsent go out in the order that they were made. */
const newPageId = () => Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1)).join("");

/** A broken rule shows after a pause, and goes as soon as it is mended. */
function useFaults(session: Session): readonly Fault[] {
  const board = session.board.value;
  const [shown, setShown] = useState<ReadonlySet<string>>(new Set());
  const isWanted = !session.isOver.value && (showsFaults.value || isFull(session.scene.value));
  const faults = useMemo(() => (isWanted ? board.faults() : []), [board, isWanted]);
  const keyOf = ({ rule, cells }: Fault) => JSON.stringify([rule, cells]);
  useEffect(() => {
    const timer = setTimeout(() => setShown(new Set(faults.map(keyOf))), PAUSE_BEFORE_FAULTS);
    return () => clearTimeout(timer);
  }, [board.position, isWanted]);
  return faults.filter((fault) => shown.has(keyOf(fault)));
}

/** Runs from 0 to 1 when the player solves the board, though not when they come back to a solved one. */
function useCelebration({ game }: Session): number {
  const progress = useSignal(0);
  const { kind, result } = game.state.value;
  const isWon = game.board.value.solved && result?.solved !== false;
  const [wasWon] = useState(isWon);
  useEffect(() => {
    if (!isWon || wasWon) return undefined;
    learned.value = [...new Set([...learned.value, kind])];
    if (reducesMotion.value) return undefined;
    const start = performance.now();
    const duration = viewOf(kind).celebration ?? USUAL_CELEBRATION;
    let frame = requestAnimationFrame(function advance() {
      progress.value = Math.min(1, (performance.now() - start) / duration);
      if (progress.value < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isWon]);
  return progress.value;
}

/**
 * Words that need more room take it from the board. It is given back only when a button is pressed, so that cells
 * never move under a finger.
 */
function holdHeight(panel: HTMLElement | null): (() => void) | undefined {
  if (!panel) return undefined;
  const observer = new ResizeObserver(() => panel.style.setProperty("--held", `${panel.offsetHeight}px`));
  const release = () => {
    panel.style.removeProperty("--held");
    observer.disconnect();
    observer.observe(panel);
  };
  release();
  panel.addEventListener("click", release);
  addEventListener("resize", release);
  return () => {
    observer.disconnect();
    removeEventListener("resize", release);
  };
}

/** Keeps a socket open for as long as the page is in view, and others can change what it shows. */
function useLive(game: SyncedGame, backend: Backend): Live | undefined {
  const [live, setLive] = useState<Live>();
  const { together, racers, result } = game.state.value;
  const isWanted = Boolean(together || racers || result?.standing?.isOpen) && !game.problem.value;
  useEffect(() => {
    if (!isWanted) return undefined;
    const left = new AbortController();
    function begin({ Live }: typeof import("../live.ts")) {
      if (left.signal.aborted) return;
      const live = new Live(game, backend);
      const follow = () => (document.hidden || left.signal.aborted ? live.close() : live.open());
      document.addEventListener("visibilitychange", follow, left);
      left.signal.addEventListener("abort", follow);
      follow();
      setLive(live);
    }
    import("../live.ts").then(begin, () => {});
    return () => left.abort();
  }, [game, isWanted]);
  return live;
}

function Clock({ game }: { game: SyncedGame }) {
  const seconds = useSignal(Math.floor(game.elapsedSeconds()));
  useEffect(() => {
    const timer = setInterval(() => {
      seconds.value = Math.floor(game.elapsedSeconds());
    }, SECOND / 4);
    return () => clearInterval(timer);
  }, [game]);
  return (
    <span class="clock" role="timer" aria-label={t("page.clock")}>
      {formatDuration(seconds.value)}
    </span>
  );
}

function Heading({ session, navigation }: { session: Session; navigation: Navigation }) {
  const { game } = session;
  const state = game.state.value;
  const facts = [
    !state.result &&
      !state.isLocal &&
      state.mode !== "race" &&
      !state.together &&
      (state.points > 0 ? t("amount.points", state) : t("board.noPoints")),
    // On a shared board each move goes at once, and the word would only flicker.
    game.unsent.value.length > 0 &&
      (game.problem.value ? t("page.notSaved") : !state.together && t("page.saving")),
  ];
  return (
    <header class="heading">
      <IconButton icon="back" label={t("page.home")} onClick={navigation.home} />
      <div class="title">
        <h1>{gameName(state)}</h1>
        <p>
          {state.level && <span class="level">{t("level.name", { level: state.level })}</span>}
          {facts.map((fact) => fact && <span key={fact}>{fact}</span>)}
        </p>
      </div>
      {showsClock.value && !session.isOver.value && <Clock game={game} />}
      {state.clock === "running" && !session.isOver.value && (
        // A failure shows as the game's problem.
        <IconButton
          icon="pause"
          label={t("review.pause")}
          onClick={() => game.act("pause").catch(() => {})}
        />
      )}
      <IconButton icon="menu" label={t("page.menu")} onClick={() => openLayer("menu")} />
    </header>
  );
}

/** It stands in for the board, so that no thinking is done off the clock. */
function Paused({ game }: { game: SyncedGame }) {
  const { run, problem, busy } = useRequest();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <main class="notice-screen">
      <h2>{t("page.paused")}</h2>
      <Alert reason={problem} />
      <button
        ref={button}
        type="button"
        class="button primary"
        aria-disabled={busy}
        onClick={() => run(() => game.act("resume"))}
      >
        {t("home.state", { state: "begun" })}
      </button>
    </main>
  );
}

/** As the player has chosen to see it. */
const chosenScene = ({ scene: { value } }: Session) =>
  aidsOff.value.includes(value.kind) ? unaided(value) : value;

/** What to draw: the player's board, with a hint's cells or the marks that its reasoning tries or takes as read. */
function picture(session: Session, hints: Hints, faults: readonly Fault[]) {
  const board = session.board.value;
  const scene = session.scene.value;
  const hint = hints.shown.value;
  const overlay: Overlay = {
    faulty: faults.flatMap(({ cells }) => cells),
    hideSceneFaults: faults.length === 0 && !viewOf(scene.kind).alwaysPaintsFaults,
    pencilled: session.pencilled.value,
    solved: board.solved && session.game.state.value.result?.solved !== false,
  };
  if (!hint) return { drawn: chosenScene(session), overlay };
  if (hints.isNudging.value) return { drawn: scene, overlay: { ...overlay, evidence: hint.nudge.cells } };
  const frame = hint.frames?.[hints.link.value];
  // The lights go with the card's words, unless those are about marks that were only tried.
  const plain =
    frame && !frame.isTried ? { evidence: [], ...frame } : { ...hint, notes: undefined, trial: undefined };
  const shown = hints.showsTrial.value ? pictureOf(board, hint, hints.link.value) : illustrate(board, plain);
  const pencilled = [...session.pencilled.value, ...(shown.overlay.pencilled ?? [])];
  return {
    drawn: shown.board === board ? scene : shown.board.scene(),
    overlay: { ...overlay, ...shown.overlay, pencilled },
  };
}

export function PlayScreen({
  backend,
  state,
  table,
  navigation,
}: {
  backend: Backend;
  state: GameState;
  /** The parts that only a shared board needs. */
  table: typeof import("./Together.tsx") | undefined;
  navigation: Navigation;
}) {
  const { session, hints, viewport, input } = useMemo(() => {
    const session = new Session(new SyncedGame(backend, store, newPageId(), state), store);
    const viewport = new Viewport(layoutFor(session.scene.value));
    return {
      session,
      hints: new Hints(session, tabStore),
      viewport,
      input: new BoardInput(session, viewport),
    };
  }, [backend, state]);
  const { game } = session;
  const open = layer.value;
  const faults = useFaults(session);
  const celebration = useCelebration(session);
  const scene = session.scene.value;
  const isOver = session.isOver.value;
  const hasResult = game.state.value.result !== undefined;

  // While there is sure to be a connection.
  useEffect(() => void (hasResult && loadReview().catch(() => {})), [hasResult]);
  useEffect(() => keepInSync(game), [game]);
  useEffect(() => remember(game), [game]);
  const live = useLive(game, backend);
  useEffect(() => {
    if (state.together && !isOver)
      input.audience = {
        point: (cell) => live?.point(cell),
        call: (cell) => game.act("call", { cell }).catch(() => {}),
      };
    return () => {
      input.audience = undefined;
    };
  }, [input, live, isOver]);
  const signatures = useMemo(
    () => table?.signaturesOn(game, game.history.value, game.board.value),
    [game.history.value, game.state.value],
  );
  useEffect(() => {
    document.title = gameName(state);
  }, [state, t.language]);
  useEffect(() => {
    let followed: string | undefined;
    return effect(() => {
      const hint = hints.shown.value;
      const cells = (hints.isNudging.value ? hint?.nudge : hint)?.cells ?? [];
      const [cell] = cells;
      if (!cell || !hints.isOwn.value) return;
      const isTold = !hints.isNudging.value;
      const frame = isTold ? hint?.frames?.[hints.link.value] : undefined;
      const pointedAt = [frame?.cells, frame?.broken, frame?.outlined].find((some) => some?.length) ?? cells;
      queueMicrotask(() => {
        viewport.reveal(...pointedAt);
        // So that one press of a key obeys it.
        if (isTold && input.selected && hint?.move !== followed) input.focus(cell);
        if (isTold) followed = hint?.move;
      });
    });
  }, [session]);
  useEffect(() => {
    const head = headOf(scene);
    if (isOver) viewport.zoomBy(0);
    else if (head) viewport.reveal(head);
  }, [session.board.value.position, isOver]);

  // Anyone can type an address, so it is the result that allows a review.
  if ((open === "steps" || open === "replay") && hasResult)
    return <Loaded load={loadReview} show={({ Review }) => <Review game={game} />} />;
  const { drawn, overlay } = picture(session, hints, faults);
  const { racers, together } = game.state.value;
  const shared = table && together && { game, together };

  async function leave() {
    await game.sync();
    await backend.leave?.(state.id);
    navigation.home();
  }

  return (
    <div
      class={["play", isOver && "over", shared && "together"].filter(Boolean).join(" ")}
      style={colouredAs(state.kind)}
    >
      <Heading session={session} navigation={navigation} />
      {game.state.value.clock === "paused" ? (
        <Paused game={game} />
      ) : (
        <main>
          <Board
            scene={chosenScene(session)}
            drawn={drawn}
            overlay={{
              ...overlay,
              celebration,
              signatures,
              washed: shared && isOver,
              selected: input.selected,
            }}
            viewport={viewport}
            input={input}
            label={gameName(state)}
            nameAt={shared && ((seat) => table.nameAt(together, seat))}
          >
            {shared && !isOver && <table.Pointers {...shared} live={live} viewport={viewport} />}
          </Board>
          <div class="panel" ref={holdHeight}>
            {racers && !game.state.value.result && <Racers racers={racers} />}
            {shared && !isOver && <table.Roster together={together} />}
            {shared && hasResult ? (
              <table.Ending {...shared} navigation={navigation} />
            ) : isOver ? (
              <Result game={game} backend={backend} navigation={navigation} />
            ) : (
              <Controls session={session} hints={hints} viewport={viewport} input={input} faults={faults}>
                {shared && <table.TableTalk {...shared} viewport={viewport} />}
              </Controls>
            )}
          </div>
        </main>
      )}
      {open === "menu" && <Menu session={session} leave={leave} />}
      {open === "share" && mayBeSent(state) && (
        <ShareDialog kind={state.kind} puzzle={game.puzzle} isSound={state.level !== null} opensIn="play" />
      )}
    </div>
  );
}
