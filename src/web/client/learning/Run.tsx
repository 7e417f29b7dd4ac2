// The three-minute run: its start, its rounds and its score.

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { KindName } from "../../../puzzles/core/kind.ts";
import type { Lesson } from "../../../puzzles/learning/course.ts";
import type { Drill } from "../../../puzzles/learning/drills.ts";
import { lessonsInRound, MAX_MISTAKES, RUN_TIME } from "../../../puzzles/learning/run.ts";
import { formatDuration, SECOND } from "../../../shared/clock.ts";
import { addressToLearn, goBack } from "../address.ts";
import type { Backend } from "../backend.ts";
import { colouredAs } from "../colours.ts";
import { Heading } from "../tools/views/parts.tsx";
import { Loaded } from "../views/Loaded.tsx";
import { useSettling } from "../views/parts.tsx";
import { t } from "../words.ts";
import { DrillBoard } from "./DrillBoard.tsx";
import { freshDrill } from "./source.ts";

interface RunProps {
  readonly backend: Backend;
  readonly kind: KindName;
  readonly lessons: readonly Lesson[];
}

interface Score {
  readonly score: number;
  readonly mistakes: number;
}

/** It runs only while there is a board to answer, so waiting for one or reading a reason costs nothing. */
function useTimeLeft(isRunning: boolean): number {
  const [left, setLeft] = useState(RUN_TIME);
  useEffect(() => {
    if (!isRunning) return undefined;
    const endsAt = Date.now() + left;
    const update = () => setLeft(Math.max(0, endsAt - Date.now()));
    const timer = setInterval(update, SECOND / 4);
    return () => {
      clearInterval(timer);
      update();
    };
  }, [isRunning]);
  return left;
}

function Rounds({ kind, lessons, onOver }: Omit<RunProps, "backend"> & { onOver(score: Score): void }) {
  const [{ score, mistakes }, setScore] = useState<Score>({ score: 0, mistakes: 0 });
  const [round, setRound] = useState(0);
  const [asked, setAsked] = useState<{ drill: Drill; isOpen: boolean }>();
  const left = useTimeLeft(asked?.isOpen ?? false);
  useEffect(() => void (left === 0 && onOver({ score, mistakes })), [left === 0]);

  const load = useCallback(async () => {
    const choices = lessonsInRound(lessons, round);
    const lesson = choices[Math.floor(Math.random() * choices.length)];
    const drill = lesson && (await freshDrill(kind, lesson));
    if (drill) setAsked({ drill, isOpen: true });
    return drill;
  }, [round]);

  function end(drill: Drill, outcome: "right" | "wrong") {
    setAsked({ drill, isOpen: false });
    setScore(outcome === "right" ? { score: score + 1, mistakes } : { score, mistakes: mistakes + 1 });
    if (outcome === "right") setRound(round + 1);
  }
  const goOn = () => (mistakes < MAX_MISTAKES ? setRound(round + 1) : onOver({ score, mistakes }));

  return (
    <div class="play learning" style={colouredAs(kind)}>
      <Heading
        title={asked ? t("technique.name", asked.drill) : t("run.title")}
        subtitle={`${t("run.score", { score })} · ${t("run.mistakes", { count: mistakes, max: MAX_MISTAKES })}`}
        back={t("learn.back")}
        onBack={() => onOver({ score, mistakes })}
      >
        <span class="clock" role="timer" aria-label={t("page.clock")}>
          {formatDuration(Math.ceil(left / SECOND))}
        </span>
      </Heading>
      <Loaded
        key={round}
        load={load}
        show={(drill) =>
          drill && (
            <DrillBoard drill={drill} isTest onEnd={(outcome) => end(drill, outcome)}>
              <button type="button" class="button primary" onClick={goOn}>
                {t("learn.next")}
              </button>
            </DrillBoard>
          )
        }
      />
    </div>
  );
}

export function Run({ backend, kind, lessons }: RunProps) {
  const [isRunning, setRunning] = useState(false);
  const [last, setLast] = useState<Score>();
  const bestBefore = useRef(0);
  // `Loaded` asks again until the server has the score.
  const loadBest = useCallback(
    async () => (await backend.bestRuns(last && { kind, score: last.score }))[kind] ?? 0,
    [backend, last],
  );
  const settling = useSettling(isRunning);
  function end(score: Score) {
    setLast(score);
    setRunning(false);
  }
  if (isRunning) return <Rounds kind={kind} lessons={lessons} onOver={end} />;

  const summary = (best: number) => (
    <>
      {last && last.score > bestBefore.current && last.score === best && (
        <p class="cheer">🏆 {t("run.newBest")}</p>
      )}
      {best > 0 && <p class="quiet">{t("run.best", { score: best })}</p>}
      <button
        type="button"
        class={`button primary ${settling}`}
        onClick={() => {
          bestBefore.current = best;
          setRunning(true);
        }}
      >
        {last ? t("run.again") : t("run.start")}
      </button>
    </>
  );
  return (
    <div class="learn-page">
      <Heading
        title={t("run.title")}
        subtitle={t("kind.title", { kind })}
        back={t("learn.back")}
        onBack={() => goBack(addressToLearn(kind))}
      />
      <main class="run-card" aria-live="polite">
        {last && <h2>{t("run.score", last)}</h2>}
        {last?.mistakes === MAX_MISTAKES && <p>{t("run.outOfLives")}</p>}
        {!last && <p>{t("run.rules")}</p>}
        <Loaded load={loadBest} show={summary} />
      </main>
    </div>
  );
}
