// Under the editor's board: what a tap sets, what to check against the picture, and what the solver found.
import { useEffect } from "preact/hooks";
import { editorOf } from "../../../../kinds/parts/editors.ts";
import { EDITABLE_KINDS, viewOf } from "../../../../kinds/parts/views.ts";
import type { KindName } from "../../../../puzzles/core/kind.ts";
import { verdictMessage } from "../../../../puzzles/core/verdict.ts";
import type { Doubt } from "../../../../scan/reading.ts";
import { orRefuse, orThrow } from "../../../../shared/errors.ts";
import type { Switch } from "../../../../touch/editor.ts";
import { closeLayer, layer, openLayer } from "../../address.ts";
import { Form } from "../../views/fields.tsx";
import { Alert, Dialog, Icon, Tabs, useRequest, useSettling } from "../../views/parts.tsx";
import { t } from "../../words.ts";
import { type HeldPicture, held } from "../bring.ts";
import { decoded } from "../coded.ts";
import { draftOf } from "../editor/addressed.ts";
import { blankSheet, type Editor } from "../editor/editor.ts";
import type { Finding } from "../verdict.ts";
import { Photo } from "./Photo.tsx";

function TypedCounts({ editor }: { editor: Editor }) {
  const { run, problem } = useRequest();
  const [sheet, scene] = [editor.sheet.value, editor.scene.value];
  const counts = viewOf(sheet.kind).counts?.(scene);
  const { withTypedCounts } = editorOf(sheet.kind);
  if (!counts || !withTypedCounts) return null;

  const set = async (field: (name: string) => string) => {
    const puzzle = orRefuse(
      withTypedCounts(sheet.puzzle.clues(), { columns: field("columns"), rows: field("rows") }),
    );
    editor.change({ ...sheet, puzzle });
    closeLayer();
  };
  const field = (name: "columns" | "rows", label: string) => (
    <label class="wide">
      {label}
      <input
        type="text"
        name={name}
        required
        autocomplete="off"
        // A phone's number pad has no space, which only counts of two digits need.
        inputMode={Math.max(scene.size.width, scene.size.height) < 10 ? "numeric" : "text"}
        defaultValue={counts[name].flatMap(({ numbers }) => numbers).join(" ")}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
  return (
    <>
      <button type="button" class="button small" onClick={() => openLayer("counts")}>
        {t("editor.counts")}
      </button>
      {layer.value === "counts" && (
        <Dialog title={t("editor.counts")}>
          <Form onSubmit={(field) => run(() => set(field))}>
            {field("columns", t("editor.columnCounts"))}
            {field("rows", t("editor.rowCounts"))}
            <Alert reason={problem} />
            <button type="submit" class="button primary wide">
              {t("editor.setCounts")}
            </button>
          </Form>
        </Dialog>
      )}
    </>
  );
}

function RuleSwitch({ editor, rule }: { editor: Editor; rule: Switch }) {
  const sheet = editor.sheet.value;
  const clues = sheet.puzzle.clues();
  const isOn = rule.isOn(clues);
  const toggle = () => editor.change({ ...sheet, puzzle: orThrow(rule.set(clues, !isOn)) });
  return (
    <label class="setting">
      <input type="checkbox" checked={isOn} onChange={toggle} />
      {t(rule.label)}
    </label>
  );
}

/** Each puzzle comes back as it was left, so a stray tap costs nothing. */
export function Puzzles({ editor }: { editor: Editor }) {
  function choose(kind: KindName) {
    const sheets = [...editor.redos.value, ...editor.undos.value, editor.sheet.value];
    const left = sheets.findLast((sheet) => sheet.kind === kind && !sheet.picture);
    editor.change(left ?? draftOf(kind) ?? blankSheet(kind));
  }
  return (
    <nav class="tabs puzzle-tabs" aria-label={t("home.puzzle")}>
      {EDITABLE_KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          title={t("kind.title", { kind })}
          aria-label={t("kind.title", { kind })}
          aria-pressed={kind === editor.sheet.value.kind}
          onClick={() => choose(kind)}
        >
          {viewOf(kind).kind.emoji}
          <span>{t("kind.title", { kind })}</span>
        </button>
      ))}
    </nav>
  );
}

export function Brushes({ editor }: { editor: Editor }) {
  const labels = new Map(editor.brushes.value.map(({ name, label }) => [name, t(label)]));
  return (
    <fieldset class="brushes" aria-label={t("editor.brushes")}>
      {labels.size > 1 && (
        <Tabs
          choices={[...labels.keys()]}
          chosen={editor.brush.value.name}
          name={(brush) => labels.get(brush) ?? brush}
          onChoose={(brush) => {
            editor.chosenBrush.value = brush;
            closeLayer();
          }}
        />
      )}
      {editorOf(editor.sheet.value.kind).switches?.map((rule) => (
        <RuleSwitch key={rule.label.id} editor={editor} rule={rule} />
      ))}
      <TypedCounts editor={editor} />
    </fieldset>
  );
}

interface DoubtProps {
  readonly editor: Editor;
  readonly sighting: HeldPicture;
  readonly doubt: Doubt;
  readonly left: number;
}

function DoubtCard({ editor, sighting, doubt, left }: DoubtProps) {
  // A tap on the lit place then changes the thing that is in doubt.
  useEffect(() => {
    editor.chosenBrush.value = editor.brushes.value.find(({ mends }) => mends === doubt.message.id)?.name;
  }, [doubt]);
  // A double tap must not tick off the next doubt unseen.
  const settling = useSettling(doubt);
  function tickOff() {
    held.value = { ...sighting, checked: sighting.checked + 1 };
  }
  return (
    <div class={`card hint doubt ${settling}`}>
      {doubt.cells.length > 0 && (
        <Photo
          picture={sighting.picture}
          reading={{ ...sighting.reading, solution: undefined }}
          closeUp={doubt.cells}
          label={t("editor.doubtInPicture")}
        />
      )}
      <div>
        <p>{t(doubt.message)}</p>
        <button type="button" class="button small" onClick={tickOff}>
          {t("editor.checked", { left })}
        </button>
      </div>
    </div>
  );
}

/** `onTake` is given the code of another reading, under which the puzzle has its one solution. */
export function VerdictCard({ verdict, problem, onTake }: Finding & { onTake?(code: string): void }) {
  if (problem) return <Alert reason={problem} />;
  if (!verdict) return <p class="card quiet">{t("editor.checking")}</p>;
  const isSound = verdict.status === "unique" || verdict.status === "solved";
  const alternative = verdict.status === "none" ? verdict.alternative : undefined;
  return (
    <div class={`card verdict ${verdict.status === "none" ? "fault" : isSound ? "sound" : "open"}`}>
      <Icon name={isSound ? "tick" : "warning"} />
      <div>
        {alternative && onTake ? (
          <>
            <p>{t("editor.noneButAlternative", { alternative: alternative.message })}</p>
            <button type="button" class="button small" onClick={() => onTake(alternative.code)}>
              {t("editor.takeAlternative")}
            </button>
          </>
        ) : (
          <p>{t(verdictMessage(verdict))}</p>
        )}
      </div>
    </div>
  );
}

function tipFor({ sheet, brush, chosenBrush, undos }: Editor, hasPicture: boolean): string {
  const isAsRead = hasPicture && undos.value.at(-1)?.picture !== sheet.value.picture;
  return isAsRead && !chosenBrush.value ? t("editor.compare") : t(brush.value.tip);
}

interface FindingsProps {
  readonly editor: Editor;
  /** There is none for a blank board. */
  readonly finding: Finding | undefined;
  readonly sighting: HeldPicture | undefined;
  readonly doubts: readonly Doubt[];
}

export function Findings({ editor, finding, sighting, doubts: [doubt, ...later] }: FindingsProps) {
  const sheet = editor.sheet.value;
  const { kind } = sheet;
  const take = (code: string) => editor.change({ ...sheet, puzzle: decoded({ kind, code }) });
  const hasButton = doubt || (finding?.verdict?.status === "none" && finding.verdict.alternative);
  return (
    <>
      {sighting && doubt && (
        <DoubtCard editor={editor} sighting={sighting} doubt={doubt} left={later.length} />
      )}
      {finding && <VerdictCard {...finding} onTake={take} />}
      {!hasButton && <p class="quiet">{tipFor(editor, sighting !== undefined)}</p>}
    </>
  );
}
