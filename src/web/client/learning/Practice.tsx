// A technique's lesson, and its drills.

import { useCallback, useState } from "preact/hooks";
import type { KindName } from "../../../puzzles/core/kind.ts";
import type { Lesson } from "../../../puzzles/learning/course.ts";
import { addressToLearn, goBack, layer, openLayer, replace } from "../address.ts";
import { colouredAs } from "../colours.ts";
import { Heading } from "../tools/views/parts.tsx";
import { Loaded } from "../views/Loaded.tsx";
import { Dialog, IconButton } from "../views/parts.tsx";
import { Rules } from "../views/Rules.tsx";
import { t } from "../words.ts";
import { DrillBoard } from "./DrillBoard.tsx";
import { exampleOf, freshDrill } from "./source.ts";

interface PracticeProps {
  readonly kind: KindName;
  readonly lesson: Lesson;
  readonly next: Lesson | undefined;
  readonly isDrill: boolean;
}

export function Practice({ kind, lesson, next, isDrill }: PracticeProps) {
  const { technique } = lesson;
  const [round, setRound] = useState(0);
  const [inARow, setInARow] = useState(0);
  const load = useCallback(() => (isDrill ? freshDrill : exampleOf)(kind, lesson), [round]);
  const stage = isDrill ? t("learn.drill") : t("learn.lesson");
  const lead = (address: string, label: string, isPrimary = false) => (
    <button type="button" class={isPrimary ? "button primary" : "button"} onClick={() => replace(address)}>
      {label}
    </button>
  );
  return (
    <div class="play learning" style={colouredAs(kind)}>
      <Heading
        title={t("technique.name", lesson)}
        subtitle={`${t("kind.title", { kind })} · ${inARow > 1 ? t("learn.inARow", { count: inARow }) : stage}`}
        back={t("learn.back")}
        onBack={() => goBack(addressToLearn(kind))}
      >
        <IconButton icon="help" label={t("learn.howTo")} onClick={() => openLayer("menu")} />
      </Heading>
      <Loaded
        key={round}
        load={load}
        show={(drill) => (
          <DrillBoard
            drill={drill}
            lesson={isDrill ? undefined : lesson.message}
            onEnd={(outcome, isUnaided) => setInARow(outcome === "right" && isUnaided ? inARow + 1 : 0)}
          >
            {isDrill ? (
              <>
                {lead(addressToLearn(kind, technique), t("learn.lesson"))}
                <button type="button" class="button primary" onClick={() => setRound(round + 1)}>
                  {t("learn.next")}
                </button>
              </>
            ) : (
              <>
                {next && lead(addressToLearn(kind, next.technique), t("learn.nextLesson"))}
                {lead(addressToLearn(kind, technique, "drill"), t("learn.drillIt"), true)}
              </>
            )}
          </DrillBoard>
        )}
      />
      {layer.value === "menu" && (
        <Dialog title={t("learn.howTo")}>
          <p>{t(lesson.message)}</p>
          <Rules kind={kind} />
        </Dialog>
      )}
    </div>
  );
}
