// The solution of the editor's puzzle: on a board, on the player's picture, and step by step.

import { useMemo, useState } from "preact/hooks";
import { message } from "../../../../messages/message.ts";
import type { Solution, Verdict } from "../../../../puzzles/core/verdict.ts";
import { closeLayer, type Layer, openLayer } from "../../address.ts";
import { colouredAs } from "../../colours.ts";
import { Picture } from "../../views/Board.tsx";
import { Alert, IconButton, Tabs, Words } from "../../views/parts.tsx";
import { Reasoning } from "../../views/Review.tsx";
import { t } from "../../words.ts";
import type { Sheet } from "../editor/editor.ts";
import type { Sighting } from "../workers/pictures.ts";
import { VerdictCard } from "./EditorPanel.tsx";
import { Photo } from "./Photo.tsx";

const NAMES = {
  "solved-picture": "editor.picture",
  solution: "solve.solution",
  steps: "review.reasoning",
} as const;
type Tab = keyof typeof NAMES;

export const isSolutionTab = (layer: Layer | undefined): layer is Tab =>
  layer !== undefined && layer in NAMES;

interface SolutionProps {
  readonly title: string;
  readonly sheet: Sheet;
  readonly verdict: Extract<Verdict, { solution: Solution }>;
  readonly sighting: Sighting | undefined;
  /** Whether any doubt about the picture is still to be checked. */
  readonly isDoubted: boolean;
  readonly tab: Tab;
}

export function SolutionScreen({
  title,
  sheet: { kind, puzzle },
  verdict,
  sighting,
  isDoubted,
  tab: wanted,
}: SolutionProps) {
  const tabs: Tab[] = sighting ? ["solved-picture", "solution", "steps"] : ["solution", "steps"];
  // A reload loses the picture.
  const tab = tabs.includes(wanted) ? wanted : "solution";
  const [which, setWhich] = useState<"oneSolution" | "another">("oneSolution");
  const solved = useMemo(() => ({ ...puzzle, solve: () => verdict }), [puzzle, verdict]);
  const several = verdict.status === "multiple" ? verdict : undefined;
  const { move } = several && which === "another" ? several.other : verdict.solution;
  const board = puzzle.board([move]);

  return (
    <div class="play review solution" style={colouredAs(kind)}>
      <header class="heading">
        <IconButton icon="back" label={t("editor.back")} onClick={closeLayer} />
        {/* The tabs leave no room for it on a phone. */}
        <h1 class="unseen">{title}</h1>
        <Tabs choices={tabs} chosen={tab} name={(each) => t(NAMES[each])} onChoose={openLayer} />
      </header>
      {tab === "steps" ? (
        <Reasoning puzzle={solved} />
      ) : (
        <main>
          {sighting && tab === "solved-picture" ? (
            <Photo
              picture={sighting.picture}
              reading={{ ...sighting.reading, code: puzzle.code, options: puzzle.options, solution: move }}
              ringed={several?.differences}
              label={t("editor.solvedPicture")}
            />
          ) : (
            <Picture
              scene={board.scene()}
              overlay={{ lit: several?.differences }}
              label={t(board.describe())}
            />
          )}
          <div class="panel">
            {several && (
              <div class="brushes">
                <Tabs
                  choices={["oneSolution", "another"]}
                  chosen={which}
                  name={(each) => t(`solve.${each}`)}
                  onChoose={setWhich}
                />
              </div>
            )}
            <div class="advice">
              <Words>
                <Alert reason={isDoubted ? message("editor.unchecked") : undefined} />
                <VerdictCard verdict={verdict} />
              </Words>
            </div>
          </div>
        </main>
      )}
    </div>
  );
}
