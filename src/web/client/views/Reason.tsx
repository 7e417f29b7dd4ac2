// A hint's reason in a card: whole if it is one thought, and otherwise one link at a time.

import type { ComponentChildren } from "preact";
import type { Board } from "../../../puzzles/core/board.ts";
import type { Step } from "../../../puzzles/core/verdict.ts";
import { illustrate, illustrateFrame } from "../../../render/draw/index.ts";
import { t } from "../words.ts";
import { IconButton } from "./parts.tsx";

/** What goes with the card at that link. */
export const pictureOf = (board: Board, step: Step, at: number) =>
  step.frames ? illustrateFrame(board, step.frames, at) : illustrate(board, step);

interface ReasonProps {
  readonly step: Pick<Step, "technique" | "message" | "frames">;
  readonly at: number;
  onStep(to: number): void;
  /** The address of its technique's lesson. */
  readonly lesson?: string | undefined;
  readonly children?: ComponentChildren;
}

export function Reason({ step, at, onStep, lesson, children }: ReasonProps) {
  const { frames = [] } = step;
  const frame = frames[at];
  const name = t("technique.name", step);
  return (
    <div class="card hint">
      <p>
        <strong>
          {lesson ? (
            <a href={lesson} title={t("learn.lessonOn", step)}>
              {name}
            </a>
          ) : (
            name
          )}
          .
        </strong>{" "}
        {frame && <span aria-hidden="true">{t(frame.message)}</span>}
        {/* A link's sentence points at the picture, so a listener is given the whole, with its coordinates. */}
        <span class={frame && "unseen"}>{t(step.message)}</span>
      </p>
      {(frame || children) && (
        <div class="hint-buttons">
          {children}
          {frame && (
            <span class="links-stepper">
              <IconButton
                icon="back"
                label={t("learn.earlier")}
                disabled={at === 0}
                onClick={() => onStep(at - 1)}
              />
              <span aria-hidden="true">
                {at + 1}/{frames.length}
              </span>
              <IconButton
                icon="forward"
                label={t("learn.later")}
                disabled={at === frames.length - 1}
                onClick={() => onStep(at + 1)}
              />
            </span>
          )}
        </div>
      )}
    </div>
  );
}
