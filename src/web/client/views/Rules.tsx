// Each puzzle's rules as a few small pictures, drawn by the same painters as the board.
import { useMemo } from "preact/hooks";
import { viewOf } from "../../../kinds/parts/views.ts";
import { message } from "../../../messages/message.ts";
import { solvedExample } from "../../../puzzles/core/example.ts";
import type { KindName } from "../../../puzzles/core/kind.ts";
import type { Lesson, PuzzleView } from "../../../touch/view.ts";
import { t } from "../words.ts";
import { Picture } from "./Board.tsx";

const lessonsOf = (view: PuzzleView): readonly Lesson[] =>
  view.lessons?.() ?? [
    { caption: message("kind.rules", { kind: view.kind.name }), scene: solvedExample(view.kind) },
  ];

export function Rules({ kind }: { kind: KindName }) {
  const view = viewOf(kind);
  const taught = useMemo(() => lessonsOf(view), [view]);
  const isStrip = taught.length > 1;
  const gestures = <p class="quiet">{t("page.gestures", { kind })}</p>;
  return (
    <div class={isStrip ? "rules strip" : "rules"}>
      {taught.map(({ caption, scene, overlay }) => (
        <figure key={caption.id}>
          <Picture scene={scene} overlay={overlay} bare />
          <figcaption>
            {t(caption)}
            {!isStrip && gestures}
          </figcaption>
        </figure>
      ))}
      {isStrip && gestures}
    </div>
  );
}
