// How a game ended, how a race stands, and what to do next.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { TAUGHT_KINDS } from "../../../kinds/parts/taught.ts";
import { viewOf } from "../../../kinds/parts/views.ts";
import { message } from "../../../messages/message.ts";
import { ranked, stumblesIn } from "../../../puzzles/learning/stumbles.ts";
import { keyTo, solveLine } from "../../../puzzles/solve-line.ts";
import { formatDuration } from "../../../shared/clock.ts";
import { sizeName } from "../../../shared/grid.ts";
import type { DailyPlace, GameResult, GameState, Opening, Racer } from "../../protocol.ts";
import { addressToLearn, openLayer } from "../address.ts";
import type { Backend } from "../backend.ts";
import { unlessMoved } from "../backend.ts";
import { copyText } from "../clipboard.ts";
import { loadKinds } from "../scripts.ts";
import type { SyncedGame } from "../sync.ts";
import { gameName, racerName, t } from "../words.ts";
import { Offer } from "./Offer.tsx";
import { Alert, type Navigation, useRequest, useSettling } from "./parts.tsx";

export function Racers({ racers }: { racers: readonly Racer[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A large field scrolls, and the keyboard must reach it.
    <ol class="racers" aria-label={t("page.racers")} tabIndex={0}>
      {racers.map((racer) => {
        const { number, isYou, progress, seconds, solved, gaveUp } = racer;
        const who = racerName(racer);
        const time = seconds === null ? t("race.noTime") : formatDuration(seconds);
        const outcome = solved ? time : gaveUp && t("page.racerGaveUp");
        return (
          <li key={number} class={isYou ? "you" : undefined}>
            <span class="name">{who}</span>
            {outcome ? <span>{outcome}</span> : <progress aria-label={who} value={progress} />}
          </li>
        );
      })}
    </ol>
  );
}

function Figures({ state, result }: { state: GameState; result: GameResult }) {
  const { award, solved, whyNoPoints } = result;
  const { racers } = state;
  if (!solved) return null;
  if (racers) {
    const finish = { rank: racers.findIndex(({ isYou }) => isYou) + 1, players: racers.length };
    const mayChange = racers[finish.rank - 1]?.mayBePassed;
    return <p class="earned">{t(mayChange ? "race.placeSoFar" : "race.place", finish)}</p>;
  }
  if (result.streak) return <p class="earned">{t("amount.streak", { days: result.streak })}</p>;
  if (!award) return whyNoPoints ? <p class="quiet">{t(whyNoPoints)}</p> : null;
  return (
    <p class="earned">
      <b>+{t("amount.points", award)}</b>
      {award.streak ? ` · ${t("amount.streak", { days: award.streak })}` : ""}
    </p>
  );
}

/** Its headline stands even if the rest cannot be fetched. */
function Place({ place }: { place: DailyPlace }) {
  const [parts, setParts] = useState<typeof import("./Standing.tsx")>();
  useEffect(() => void import("./Standing.tsx").then(setParts, () => {}), []);
  return (
    <div class="standing card">
      <h3 aria-live="polite">{t(place.headline)}</h3>
      {parts && <parts.Standing place={place} />}
    </div>
  );
}

const shareText = (state: GameState, { seconds, award, streak }: GameResult, line: string): string =>
  t("share.text", {
    emoji: viewOf(state.kind).kind.emoji,
    puzzle: gameName(state),
    time: seconds === null ? undefined : formatDuration(seconds),
    line,
    hints: state.hints,
    streak: award?.streak ?? streak ?? 0,
  });

const lineOf = ({ puzzle, history }: SyncedGame, { hintedMoves }: GameResult): string =>
  solveLine(puzzle, history.value, hintedMoves);

/** The technique that held the player up most. A puzzle with no level may need a long search for each hint. */
function weakestIn({ puzzle, history, state }: SyncedGame, { solved, hintedMoves = [] }: GameResult) {
  if (!state.value.level || !TAUGHT_KINDS.includes(state.value.kind)) return undefined;
  return ranked(stumblesIn(puzzle, { history: history.value, hinted: hintedMoves, solved }))[0];
}

/** Today's next daily, or else another of the same. */
function nextFrom(state: GameState): { label: string; opening: Opening } {
  const { kind, size, level } = state;
  const daily = state.result?.next;
  if (daily) return { label: t("page.next", { kind: daily }), opening: { type: "daily", kind: daily } };
  const levels = viewOf(kind).kind.levelsAt(size);
  const same = levels.ok && level && levels.value.includes(level) ? { size: sizeName(size), level } : {};
  return { label: t("button.newPuzzle", { kind }), opening: { type: "practice", kind, ...same } };
}

interface ResultProps {
  readonly game: SyncedGame;
  readonly backend: Backend;
  readonly navigation: Navigation;
}

export function Result({ game, backend, navigation }: ResultProps) {
  const state = game.state.value;
  const { result } = state;
  const heading = useRef<HTMLHeadingElement>(null);
  const [isFresh] = useState(!result);
  const [shared, setShared] = useState<{ text: string; stays?: boolean }>();
  const request = useRequest();
  const settling = useSettling(result === undefined);
  const line = useMemo(() => (result?.solved ? lineOf(game, result) : ""), [game, result?.solved]);
  const weakest = useMemo(() => result && weakestIn(game, result), [game, result === undefined]);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [result === undefined]);
  const [race, setRace] = useState<typeof import("./RaceEnding.tsx")>();
  // Without it, the player's own place still stands, and the lobby in Discord has the rest.
  useEffect(
    () => void (state.racers && import("./RaceEnding.tsx").then(setRace, () => {})),
    [result === undefined],
  );
  const next = nextFrom(state);
  // So that the next puzzle opens at once. If this fails, that game's screen will say so.
  useEffect(() => void loadKinds(next.opening.kind).catch(() => {}), [next.opening.kind]);

  const time = typeof result?.seconds === "number" ? formatDuration(result.seconds) : undefined;
  const title = (
    <h2 ref={heading} tabIndex={-1}>
      {result?.solved === false ? t("page.gaveUp") : t("result.solved", { time })}
    </h2>
  );
  if (!result) {
    const problem = game.problem.value;
    return (
      <section class="result">
        {title}
        {problem ? (
          <Alert
            reason={
              problem.mayPass ? unlessMoved(problem.reason, message("page.solveUnsent")) : problem.reason
            }
          />
        ) : (
          <p class="quiet">{t("page.saving")}</p>
        )}
      </section>
    );
  }

  async function copy(result: GameResult) {
    // Whoever reads it can then play the same puzzle.
    const site = state.isLocal && state.mode === "daily" ? [new URL("./", location.href).href] : [];
    const text = [shareText(state, result, line), ...site].join("\n");
    // Where nothing may be copied for them, the player is shown what to copy.
    setShared((await copyText(text)) ? { text: t("page.copied") } : { text, stays: true });
  }
  async function share(result: GameResult) {
    if (!result.canShare) return copy(result);
    await backend.share(state.id);
    setShared({ text: t("page.shared") });
  }

  const shareButton = result.solved && (
    <button type="button" class="button" onClick={() => request.run(() => share(result))}>
      {t("button.share")}
    </button>
  );

  return (
    <section class={isFresh ? "result fresh" : "result"}>
      {title}
      <Figures state={state} result={result} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: On a small screen it scrolls, and the keyboard must reach it. */}
      <div class="story" tabIndex={0}>
        {!result.solved && game.board.value.solved && <p class="quiet">{t("page.solutionShown")}</p>}
        {race && <race.Finishers state={state} />}
        {result.best && <p class="cheer">🏆 {t(result.best)}</p>}
        {result.remarks?.map((remark) => (
          <p key={remark.id} class="quiet">
            {t(remark)}
          </p>
        ))}
        {result.setDone && <p class="cheer done">✅ {t(result.setDone)}</p>}
        {result.standing && <Place place={result.standing} />}
        {weakest && (
          <a class="link" href={addressToLearn(state.kind, weakest.technique, "drill")}>
            {t("learn.drillOf", weakest)}
          </a>
        )}
        {line && (
          <p class="solve-line">
            <span>{line}</span>
            <small class="quiet">{keyTo(t, line)}</small>
          </p>
        )}
      </div>
      <Offer navigation={navigation} />
      {race ? (
        <race.RematchPanel game={game} backend={backend} navigation={navigation}>
          {shareButton}
        </race.RematchPanel>
      ) : (
        <div class={`buttons ${settling}`}>
          {shareButton}
          <button
            type="button"
            class="button primary"
            onClick={() => request.run(() => navigation.open(next.opening))}
          >
            {next.label}
          </button>
        </div>
      )}
      <div class="links">
        <button type="button" class="link" onClick={() => openLayer("steps")}>
          {t("page.review")}
        </button>
        {result.canShare && (
          <button type="button" class="link" onClick={() => copy(result)}>
            {t("page.copy")}
          </button>
        )}
      </div>
      <div class="toast" role="status">
        {request.problem ? (
          <Alert reason={request.problem} />
        ) : (
          shared && (
            <p key={shared} class={shared.stays ? "card" : "card brief"}>
              {shared.text}
            </p>
          )
        )}
      </div>
    </section>
  );
}
