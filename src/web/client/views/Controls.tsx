// Under the board: a hint, a broken rule or the rules themselves, and then the tools.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { TAUGHT_KINDS } from "../../../kinds/parts/taught.ts";
import { viewOf } from "../../../kinds/parts/views.ts";
import { message } from "../../../messages/message.ts";
import type { Hint } from "../../../puzzles/core/board.ts";
import type { KindName } from "../../../puzzles/core/kind.ts";
import type { Fault } from "../../../puzzles/core/verdict.ts";
import { addressToLearn } from "../address.ts";
import { unlessMoved } from "../backend.ts";
import type { Hints } from "../hints.ts";
import type { BoardInput } from "../input.ts";
import { keyOf } from "../keys.ts";
import type { Session } from "../session.ts";
import type { Viewport } from "../viewport.ts";
import { t } from "../words.ts";
import { Keypad } from "./Keypad.tsx";
import { Alert, Icon, IconButton, ToolButton, Unless, useRequest, useSettling, Words } from "./parts.tsx";
import { Reason } from "./Reason.tsx";
import { Rules } from "./Rules.tsx";

const ZOOM_STEP = 1.6;

interface ControlsProps {
  readonly session: Session;
  readonly hints: Hints;
  readonly viewport: Viewport;
  readonly faults: readonly Fault[];
}

function HintText({ hints, hint, kind }: { hints: Hints; hint: Hint; kind: KindName }) {
  const { technique, corrects, nudge } = hint;
  const isNudging = hints.isNudging.value;
  const isTaught = TAUGHT_KINDS.includes(kind) && !corrects && technique !== "guess";
  return (
    <Reason
      step={isNudging ? { technique, message: nudge.message } : hint}
      at={hints.link.value}
      onStep={(to) => hints.stepTo(to)}
      lesson={isTaught ? addressToLearn(kind, technique) : undefined}
    >
      {corrects && !isNudging && (
        <button type="button" class="button small" onClick={() => hints.correct(hint)}>
          {hint.goesBack ? t("page.goBackToCorrect") : t("page.takeItBack")}
        </button>
      )}
    </Reason>
  );
}

function Advice({ session, hints, viewport, faults }: ControlsProps) {
  const { kind, notice, together } = session.game.state.value;
  const hint = hints.shown.value;
  const [fault] = faults;
  // A hint about a mistake has said what is broken. Any other must not hide it.
  const warning = fault && !hint?.corrects && (
    <p class="card fault">
      <Icon name="warning" />
      <span>{t(fault.message)}</span>
    </p>
  );
  const answer = hints.notice.value && <p class="card">{t(hints.notice.value)}</p>;
  if (hint || warning || answer) {
    return (
      <>
        {answer}
        {hint && <HintText hints={hints} hint={hint} kind={kind} />}
        {warning}
      </>
    );
  }
  if (notice && notice.id !== "hint.stillOpen") return <p class="card">{t(notice)}</p>;
  if (session.game.problem.value) return null;
  if (session.pencil.value) return <p class="quiet">{t("page.trying")}</p>;
  if (viewport.isZoomed.value) return <p class="quiet">{t("page.panning")}</p>;
  // A keypad takes the room that the rules' pictures would have.
  return together || viewOf(kind).keypad ? (
    <p class="quiet">
      {t("page.gestures", { kind })} {together && t("together.gestures")}
    </p>
  ) : (
    <Unless stamp={`${kind} ${t.language}`} draw={() => <Rules kind={kind} />} />
  );
}

function hintLabel({ game }: Session, hints: Hints): string {
  if (hints.isNudging.value) return t("page.showMe");
  const { points, seconds } = game.state.value.hintCost;
  const priced =
    seconds > 0 ? t("pad.hintInRace", { seconds }) : points > 0 && t("pad.hint", { cost: points });
  // A narrow button breaks before the price, and not inside it.
  return priced ? priced.replace(/(?<=\d) /, "\u00a0") : t("page.hint");
}

/** Letters that no puzzle types into a cell. */
export function useShortcuts(actions: Readonly<Record<string, () => void>>): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = keyOf(event);
      const withControl = event.ctrlKey || event.metaKey;
      if (
        document.querySelector("dialog[open]") ||
        event.altKey ||
        (withControl && key !== "z" && key !== "y")
      )
        return;
      const action = actions[key === "z" && event.shiftKey ? "y" : key];
      if (!action || (event.repeat && key === "h")) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

export const zoomKeys = (viewport: Viewport) => ({
  "+": () => viewport.zoomBy(ZOOM_STEP),
  // The same key as +, without Shift.
  "=": () => viewport.zoomBy(ZOOM_STEP),
  "-": () => viewport.zoomBy(1 / ZOOM_STEP),
});

export function Zoom({ viewport }: { viewport: Viewport }) {
  if (!viewport.needsZoom.value && !viewport.isZoomed.value) return null;
  const keys = zoomKeys(viewport);
  return (
    <div class="zoom">
      <IconButton icon="plus" label={t("page.zoomIn")} onClick={keys["+"]} />
      <IconButton
        icon="minus"
        label={t("page.zoomOut")}
        disabled={!viewport.isZoomed.value}
        onClick={keys["-"]}
      />
    </div>
  );
}

/** `children` are what the others at a shared board are saying. */
export function Controls({
  session,
  hints,
  viewport,
  input,
  faults,
  children,
}: ControlsProps & { input: BoardInput; children?: ComponentChildren }) {
  const { game } = session;
  const hinting = useRequest();
  const isTrying = session.pencil.value !== undefined;
  const settling = useSettling([isTrying, hints.isNudging.value].join());
  const unsent = game.unsent.value.length;
  const problem = game.problem.value;
  const actions = {
    z: () => session.undo(),
    y: () => session.redo(),
    h: () => void hinting.run(() => hints.ask()),
    c: () => (isTrying ? session.rubOut() : session.pickUpPencil()),
    ...zoomKeys(viewport),
  };
  useShortcuts(actions);

  return (
    <>
      <div class="advice">
        <Words>
          <Alert
            reason={
              problem?.mayPass && unsent > 0
                ? unlessMoved(problem.reason, message("page.unsent", { count: unsent }))
                : problem?.reason
            }
          />
          {children}
          <Advice session={session} hints={hints} viewport={viewport} faults={faults} />
        </Words>
        <Zoom viewport={viewport} />
      </div>
      <Keypad scene={session.scene.value} input={input} takesNotes />
      <div class={`tools ${settling}`}>
        <ToolButton
          icon="undo"
          label={t("pad.undo")}
          disabled={session.steps.value.toUndo === undefined}
          onClick={actions.z}
        />
        <ToolButton
          icon="redo"
          label={t("page.redo")}
          disabled={session.steps.value.toRedo === undefined}
          onClick={actions.y}
        />
        {isTrying ? (
          <>
            <ToolButton icon="eraser" label={t("page.goBack")} onClick={actions.c} />
            <ToolButton icon="tick" label={t("page.keep")} onClick={() => session.keep()} />
          </>
        ) : (
          <>
            <ToolButton
              icon="restart"
              label={t("pad.restart")}
              disabled={session.isAtStart.value}
              onClick={() => session.restart()}
            />
            <ToolButton icon="pencil" label={t("page.pencil")} onClick={actions.c} />
          </>
        )}
        <ToolButton
          icon="hint"
          label={hintLabel(session, hints)}
          accent={hints.isNudging.value}
          disabled={hinting.busy}
          onClick={actions.h}
        />
      </div>
    </>
  );
}
