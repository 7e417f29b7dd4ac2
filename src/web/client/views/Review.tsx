// After a game: its reasoning, key steps first, and a replay of the player's own moves.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Puzzle } from "../../../puzzles/core/kind.ts";
import type { Move } from "../../../puzzles/core/moves.ts";
import { keySteps } from "../../../puzzles/core/verdict.ts";
import { illustrate } from "../../../render/draw/index.ts";
import { formatDuration, SECOND } from "../../../shared/clock.ts";
import { square } from "../../../shared/grid.ts";
import { closeLayer, layer, openLayer } from "../address.ts";
import { changedCells } from "../cells.ts";
import { colouredAs } from "../colours.ts";
import { reducesMotion } from "../preferences.ts";
import { nameAt, signaturesOn } from "../seats.ts";
import type { SyncedGame } from "../sync.ts";
import { gameName, t } from "../words.ts";
import { Picture } from "./Board.tsx";
import { IconButton, Tabs, Words } from "./parts.tsx";

/** A replay runs at this many times the player's speed, within these bounds on a move's milliseconds. */
const REPLAY = { speed: 3, shortest: 40, longest: 700 };

export function Reasoning({ puzzle }: { puzzle: Puzzle }) {
  const { steps } = useMemo(() => puzzle.solve(), [puzzle]);
  const key = useMemo(() => keySteps(steps), [steps]);
  const [showsAll, setShowsAll] = useState(key.length === 0);
  const [index, setIndex] = useState(key[0] ?? 0);
  const listed = showsAll ? [...steps.keys()] : key;
  const place = listed.indexOf(index);
  const step = steps[index];
  const before = puzzle.board(steps.slice(0, index).map(({ move }) => move));
  const { board, overlay } = step ? illustrate(before, step) : { board: before, overlay: {} };

  function toggle() {
    setIndex(showsAll ? (key[0] ?? 0) : 0);
    setShowsAll(!showsAll);
  }

  return (
    <main>
      <Picture scene={board.scene()} overlay={overlay} label={t(board.describe())} />
      <div class="panel">
        <div class="advice">
          <Words>
            <p class="card hint">
              {step ? (
                <span>
                  <strong>{t("technique.name", step)}.</strong> {t(step.message)}
                </span>
              ) : (
                t("review.noSteps")
              )}
            </p>
          </Words>
        </div>
        <div class="stepper">
          <IconButton
            icon="back"
            label={t("button.previous")}
            disabled={place <= 0}
            onClick={() => setIndex(listed[place - 1] ?? index)}
          />
          <div>
            <p>
              {showsAll
                ? t("solve.step", { step: index + 1, steps: steps.length })
                : t("review.keyStep", { step: place + 1, steps: key.length })}
            </p>
            {key.length > 0 && key.length < steps.length && (
              <button type="button" class="link" onClick={toggle}>
                {showsAll ? t("review.keyOnly") : t("review.all", { count: steps.length })}
              </button>
            )}
          </div>
          <IconButton
            icon="forward"
            label={t("button.next")}
            disabled={place >= listed.length - 1}
            onClick={() => setIndex(listed[place + 1] ?? index)}
          />
        </div>
      </div>
    </main>
  );
}

/** The move that ended the longest wait. */
function longestPause(times: readonly number[]): { index: number; seconds: number } {
  const pauses = times.map((time, index) => ({ index, seconds: Math.round(time - (times[index - 1] ?? 0)) }));
  return pauses.reduce((longest, pause) => (pause.seconds > longest.seconds ? pause : longest), {
    index: 0,
    seconds: 0,
  });
}

export function Replay({
  puzzle,
  moves,
  times,
  shared,
}: {
  puzzle: Puzzle;
  moves: readonly Move[];
  times: readonly number[];
  /** The game, if it had several players. */
  shared?: SyncedGame | undefined;
}) {
  const [count, setCount] = useState(0);
  const [isPlaying, setPlaying] = useState(!reducesMotion.value);
  const pause = longestPause(times);
  useEffect(() => {
    if (count >= moves.length) setPlaying(false);
    const gap = (((times[count] ?? 0) - (times[count - 1] ?? 0)) * SECOND) / REPLAY.speed;
    const wait = Math.max(REPLAY.shortest, Math.min(REPLAY.longest, gap));
    const timer = isPlaying ? setTimeout(() => setCount(count + 1), wait) : undefined;
    return () => clearTimeout(timer);
  }, [count, isPlaying]);

  function jumpTo(to: number) {
    setPlaying(false);
    setCount(to);
  }
  function toggle() {
    if (count >= moves.length) setCount(0);
    setPlaying(!isPlaying);
  }

  const board = puzzle.board(moves.slice(0, count));
  const lit = count > 0 ? changedCells(puzzle.board(moves.slice(0, count - 1)).scene(), board.scene()) : [];
  const position = t("review.move", {
    move: count,
    moves: moves.length,
    time: formatDuration(Math.floor(times[count - 1] ?? 0)),
  });
  const played = shared?.history.value.slice(0, count) ?? [];
  const signatures = shared && signaturesOn(shared, played, board);
  const [together, author] = [shared?.state.value.together, played.at(-1)?.author];
  return (
    <main>
      {/* A lit cell would hide its maker's colour. */}
      <Picture
        scene={board.scene()}
        overlay={
          signatures ? { signatures, washed: true, window: lit[0] && { ...lit[0], ...square(1) } } : { lit }
        }
        label={t(board.describe())}
      />
      <div class="panel">
        <div class="advice">
          <div class="words">
            <p class="quiet">
              {position}
              {together && author !== undefined && ` · ${nameAt(together, author)}`}
            </p>
            {pause.seconds > 0 && (
              <button type="button" class="button small" onClick={() => jumpTo(pause.index + 1)}>
                {t("review.longestPause", { time: formatDuration(pause.seconds), move: pause.index + 1 })}
              </button>
            )}
          </div>
        </div>
        <div class="stepper">
          <IconButton
            icon={isPlaying ? "pause" : "play"}
            label={isPlaying ? t("review.pause") : t("review.play")}
            onClick={toggle}
          />
          <div
            class="timeline"
            style={{ "--pause": (pause.index + 1) / moves.length }}
            data-marked={pause.seconds > 0 || undefined}
          >
            <input
              type="range"
              max={moves.length}
              value={count}
              aria-label={t("review.replay")}
              aria-valuetext={position}
              onInput={({ currentTarget }) => jumpTo(currentTarget.valueAsNumber)}
            />
          </div>
        </div>
      </div>
    </main>
  );
}

export function Review({ game }: { game: SyncedGame }) {
  const state = game.state.value;
  // Giving up adds a last move, which shows the solution.
  const isShown = state.result?.solved === false && game.board.value.solved;
  const moves = game.moves.value.slice(0, isShown ? -1 : undefined);
  const tab = layer.value === "replay" && moves.length > 0 ? "replay" : "steps";
  return (
    <div class="play review" style={colouredAs(game.state.value.kind)}>
      <header class="heading">
        <IconButton icon="back" label={t("review.close")} onClick={closeLayer} />
        <div class="title">
          <h1>{gameName(state)}</h1>
        </div>
        {moves.length > 0 && (
          <Tabs
            choices={["steps", "replay"]}
            chosen={tab}
            name={(each) => t(each === "steps" ? "review.reasoning" : "review.replay")}
            onChoose={openLayer}
          />
        )}
      </header>
      {tab === "steps" ? (
        <Reasoning puzzle={game.puzzle} />
      ) : (
        <Replay
          puzzle={game.puzzle}
          moves={moves}
          shared={state.together && game}
          times={game.history.value.slice(0, moves.length).map(({ time }) => time)}
        />
      )}
    </div>
  );
}
