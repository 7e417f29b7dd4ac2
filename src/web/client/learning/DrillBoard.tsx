// One position to make a mark on, as a lesson, a drill and the run all show it.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Message } from "../../../messages/message.ts";
import { guideTo, type Outcome } from "../../../puzzles/learning/answers.ts";
import type { Drill } from "../../../puzzles/learning/drills.ts";
import { illustrate } from "../../../render/draw/index.ts";
import { BoardInput } from "../input.ts";
import { learned } from "../preferences.ts";
import { Viewport } from "../viewport.ts";
import { Board, layoutFor } from "../views/Board.tsx";
import { Keypad } from "../views/Keypad.tsx";
import { useSettling, Words } from "../views/parts.tsx";
import { pictureOf, Reason } from "../views/Reason.tsx";
import { t } from "../words.ts";
import { Answer } from "./answer.ts";

interface DrillProps {
  readonly drill: Drill;
  /** A lesson's sentence. With one, the cells that matter are lit. */
  readonly lesson?: Message | undefined;
  /** In the run, there is no help and no second try. */
  readonly isTest?: boolean;
  /** `isUnaided` is false after help or a mistake. */
  onEnd?(outcome: "right" | "wrong", isUnaided: boolean): void;
  /** The buttons that lead on. */
  readonly children: ComponentChildren;
}

const VERDICTS = {
  right: "learn.right",
  wrong: "learn.wrong",
  unproven: "learn.unproven",
  unmarked: "learn.unmarked",
} as const satisfies Record<Outcome["is"], string>;

/** Give it a new key for each drill. */
export function DrillBoard({ drill, lesson, isTest, onEnd, children }: DrillProps) {
  const { answer, viewport, input } = useMemo(() => {
    const answer = new Answer(drill);
    const viewport = new Viewport(layoutFor(answer.scene.value));
    const input = new BoardInput(answer, viewport);
    const [cell] = drill.cells;
    // So that a keypad writes there at once.
    if (lesson && cell && input.selected) input.focus(cell);
    return { answer, viewport, input };
  }, [drill]);
  const [link, setLink] = useState(0);
  const [isUnaided, setUnaided] = useState(true);
  const { kind } = drill;
  const [board, outcome, isOver] = [answer.board.value, answer.outcome.value, answer.isOver.value];
  const settling = useSettling(isOver);

  const hasMoved = board.position !== answer.start.position;
  const why =
    outcome?.is === "wrong" ? outcome.why : answer.isShown.value && !isOver ? drill.hint : undefined;
  const argued = outcome?.is === "wrong" ? outcome.board : !hasMoved && board;
  const guide = lesson || why ? guideTo(drill, board, hasMoved) : { cells: [], evidence: [] };
  const picture = why && argued ? pictureOf(argued, why, link) : illustrate(board, guide);
  const prompt = !lesson ? "learn.findOne" : board.pathMove ? "learn.drawOn" : "learn.fillLit";

  function check() {
    const { is } = answer.check();
    if (is !== "right" && is !== "wrong") return;
    setLink(0);
    if (is === "wrong") setUnaided(false);
    onEnd?.(is, isUnaided);
  }
  function show() {
    setLink(0);
    setUnaided(false);
    answer.clear(true);
  }

  return (
    <main>
      <Board
        scene={answer.scene.value}
        drawn={picture.board.scene()}
        overlay={{ hideSceneFaults: true, ...picture.overlay, selected: isOver ? undefined : input.selected }}
        viewport={viewport}
        input={input}
        label={t("kind.title", { kind })}
      />
      <div class="panel">
        <div class="advice">
          <Words>
            {outcome && <p class={`card verdict ${outcome.is}`}>{t(VERDICTS[outcome.is])}</p>}
            {why ? (
              <Reason step={why} at={link} onStep={setLink} />
            ) : (
              lesson && <p class="card hint">{t(lesson)}</p>
            )}
            {!why && !outcome && (
              <p class="quiet">
                {t(prompt)} {!learned.value.includes(kind) && !input.selected && t("page.gestures", { kind })}
              </p>
            )}
          </Words>
        </div>
        {!isOver && <Keypad scene={answer.scene.value} input={input} takesNotes={!lesson} />}
        {outcome?.is === "right" || (isOver && isTest) ? (
          <div class={`buttons ${settling}`}>{children}</div>
        ) : isOver ? (
          <div class={`buttons ${settling}`}>
            <button type="button" class="button primary" onClick={() => answer.clear()}>
              {t("learn.tryAgain")}
            </button>
          </div>
        ) : (
          <div class={`buttons ${settling}`}>
            <button type="button" class="button" onClick={isTest ? () => answer.clear() : show}>
              {isTest ? t("learn.clear") : t("page.showMe")}
            </button>
            <button type="button" class="button primary" onClick={check}>
              {t("learn.check")}
            </button>
          </div>
        )}
      </div>
    </main>
  );
}
