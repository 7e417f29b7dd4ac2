// Who won a race, what ranked its finishers, and the way into the next. Only a race's result fetches it.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatDuration, MINUTE } from "../../../shared/clock.ts";
import type { GameState, Racer, Rematch, RematchAction } from "../../protocol.ts";
import type { Backend } from "../backend.ts";
import "../styles/race.css";
import { ASK_EVERY, type SyncedGame } from "../sync.ts";
import { racerName, t } from "../words.ts";
import { Alert, type Navigation, useRequest, useSettling } from "./parts.tsx";

const MEDALS = ["🥇", "🥈", "🥉"];
/** A result that is left open stops asking whether anyone wants a rematch. */
const ASK_FOR = 10 * MINUTE;

function Line({ racer, index, hintSeconds }: { racer: Racer; index: number; hintSeconds: number }) {
  const { isYou, solved, gaveUp, seconds, hints = 0, progress, mayBePassed, finishedLater } = racer;
  const added = hints * hintSeconds;
  const notes = [
    seconds !== null &&
      hints > 0 &&
      t("race.withHints", { time: formatDuration(seconds - added), hints, seconds: added }),
    finishedLater && t("race.later"),
    mayBePassed && t("race.soFar"),
  ].filter(Boolean);
  return (
    <li class={isYou ? "you" : undefined}>
      <span>{solved && (MEDALS[index] ?? index + 1)}</span>
      <span class="name">{racerName(racer)}</span>
      {solved && <b>{seconds === null ? t("race.noTime") : formatDuration(seconds)}</b>}
      {gaveUp && <span class="quiet">{t("page.racerGaveUp")}</span>}
      {!solved && !gaveUp && <progress aria-label={racerName(racer)} value={progress} />}
      {notes.length > 0 && <small class="quiet">{notes.join(" · ")}</small>}
    </li>
  );
}

export function Finishers({ state: { racers = [], hintCost } }: { state: GameState }) {
  const winner = racers.find(({ won }) => won);
  const margin = winner?.won?.margin ?? null;
  return (
    <div class="finishers card">
      <div role="status">
        {winner && (
          <h3 class="winner">
            <span aria-hidden="true">🏆</span>{" "}
            {winner.isYou
              ? t("race.youWin", { margin })
              : t("race.wins", { player: racerName(winner), margin })}
          </h3>
        )}
        {racers.some(({ isYou, mayBePassed }) => isYou && mayBePassed) && <p>{t("race.mayBePassed")}</p>}
      </div>
      <ol aria-label={t("page.racers")}>
        {racers.map((racer, index) => (
          <Line key={racer.number} racer={racer} index={index} hintSeconds={hintCost.seconds} />
        ))}
      </ol>
    </div>
  );
}

const hasJoined = (rematch: Rematch | undefined) => rematch?.entrants.some(({ isYou }) => isYou) === true;

/** How the rematch stands. Requests go one at a time, so that an old answer never undoes a press. */
function useRematch(backend: Backend, game: SyncedGame, navigation: Navigation) {
  const { id } = game.state.value;
  const [rematch, setRematch] = useState<Rematch>();
  const latest = useRef<{ request: Promise<unknown>; isShown: boolean; isWaiting?: boolean }>({
    request: Promise.resolve(),
    isShown: true,
  }).current;

  function ask(action?: RematchAction): Promise<void> {
    const request = latest.request.then(async () => {
      const news = await backend.rematch(id, action);
      // Someone who comes Back to this result from the rematch is left here.
      if (news.gameId && latest.isShown && (latest.isWaiting || action)) navigation.resume(news.gameId);
      latest.isWaiting = hasJoined(news) && !news.gameId;
      setRematch(news);
    });
    latest.request = request.catch(() => {});
    return request;
  }

  useEffect(() => {
    const until = Date.now() + ASK_FOR;
    let timer: number | undefined;
    async function look() {
      if (!document.hidden && (latest.isWaiting || Date.now() < until)) await ask().catch(() => {});
      if (latest.isShown)
        timer = window.setTimeout(look, game.isLive.peek() ? ASK_EVERY.otherwise : ASK_EVERY.following);
    }
    void look();
    return () => {
      latest.isShown = false;
      clearTimeout(timer);
    };
  }, []);
  useEffect(() => void (game.isLive.peek() && ask().catch(() => {})), [game.changesHeard.value]);
  return { rematch, ask };
}

interface RematchProps {
  readonly game: SyncedGame;
  readonly backend: Backend;
  readonly navigation: Navigation;
  /** Buttons that stand beside it until the player has joined. */
  readonly children: ComponentChildren;
}

export function RematchPanel({ game, backend, navigation, children }: RematchProps) {
  const { rematch, ask } = useRematch(backend, game, navigation);
  const { entrants = [], isHost, gameId } = rematch ?? {};
  const { run, problem } = useRequest();
  const isWaiting = hasJoined(rematch) && !gameId;
  const canStart = isWaiting && isHost && entrants.length > 1;
  const settling = useSettling(isWaiting);
  const press = (action: RematchAction, label: string, look = "button primary") => (
    <button key={action} type="button" class={look} onClick={() => run(() => ask(action))}>
      {label}
    </button>
  );
  const youFirst = entrants.toSorted((a, b) => Number(b.isYou) - Number(a.isYou));
  const joinLabel = gameId ? "rematch.open" : entrants.length > 0 ? "rematch.join" : "rematch.button";
  return (
    <div class="rematch">
      <p role="status">
        {entrants.length > 0 && !gameId && <b>{t("race.startLine", { players: youFirst.map(racerName) })}</b>}
        {isWaiting && !canStart && (isHost ? t("rematch.needsRival") : t("rematch.startsHere"))}
      </p>
      <Alert reason={problem} />
      <div class={`buttons ${settling}`}>
        {!isWaiting && children}
        {isWaiting ? press("leave", t("button.leave"), "button") : press("join", t(joinLabel))}
        {canStart && press("start", t("button.start"))}
      </div>
    </div>
  );
}
