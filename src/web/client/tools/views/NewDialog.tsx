// Gives the editor another puzzle: a blank board, or one from anyone's text or file. Undo brings the last one back.
import { useState } from "preact/hooks";
import { editorOf } from "../../../../kinds/parts/editors.ts";
import { EDITABLE_KINDS } from "../../../../kinds/parts/views.ts";
import type { KindName } from "../../../../puzzles/core/kind.ts";
import { orRefuse } from "../../../../shared/errors.ts";
import { closeLayer } from "../../address.ts";
import { Form, KindField } from "../../views/fields.tsx";
import { Alert, Dialog, useRequest } from "../../views/parts.tsx";
import { t } from "../../words.ts";
import { MAX_SIDE } from "../coded.ts";
import type { Editor } from "../editor/editor.ts";
import { FileButton } from "./parts.tsx";

const MIN_SIDE = 2;

interface NewDialogProps {
  readonly editor: Editor;
  bring(brought: File | string, kind: KindName | undefined): Promise<void>;
}

function Blank({ editor }: Pick<NewDialogProps, "editor">) {
  const { kind, puzzle } = editor.sheet.value;
  const { run, problem } = useRequest();

  async function start(field: (name: string) => string) {
    const size = { width: Number(field("width")), height: Number(field("height")) };
    editor.change({ kind, puzzle: orRefuse(editorOf(kind).blank(size)), marks: [] });
    closeLayer();
  }
  const side = (name: "width" | "height", label: string) => (
    <label class="narrow">
      {label}
      <input
        type="number"
        name={name}
        required
        min={MIN_SIDE}
        max={MAX_SIDE}
        defaultValue={puzzle.size[name]}
      />
    </label>
  );
  return (
    <Form onSubmit={(field) => run(() => start(field))}>
      {side("width", t("editor.columns"))}
      {side("height", t("editor.rows"))}
      <Alert reason={problem} />
      <button type="submit" class="button fill">
        {t("editor.startBlank")}
      </button>
    </Form>
  );
}

function FromText({ bring }: Pick<NewDialogProps, "bring">) {
  const [kind, setKind] = useState<KindName>();
  const { run, problem, busy } = useRequest();
  return (
    <Form onSubmit={(field) => run(() => bring(field("text"), kind))}>
      <label class="wide">
        {t("editor.text")}
        <textarea name="text" required rows={3} spellcheck={false} autocapitalize="off" />
      </label>
      <KindField kind={kind} among={EDITABLE_KINDS} none={t("tools.anyKind")} onChoose={setKind} />
      <Alert reason={problem} />
      <div class="buttons wide">
        <FileButton onFile={(file) => run(() => bring(file, kind))}>{t("editor.openFile")}</FileButton>
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t("editor.load")}
        </button>
      </div>
    </Form>
  );
}

export const NewDialog = ({ editor, bring }: NewDialogProps) => (
  <Dialog title={t("editor.newTitle")}>
    <Blank editor={editor} />
    <FromText bring={bring} />
  </Dialog>
);
