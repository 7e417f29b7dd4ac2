// The dialogs that start a game: of a fresh puzzle, or of one that is pasted.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { KIND_NAMES } from "../../../kinds/index.ts";
import { EDITABLE_KINDS, viewOf } from "../../../kinds/parts/views.ts";
import { canBeShared } from "../../../puzzles/authors.ts";
import { type Kind, type KindName, LEVELS } from "../../../puzzles/core/kind.ts";
import { levelsOf } from "../../../puzzles/input/request.ts";
import type { Opening } from "../../protocol.ts";
import { addressOf } from "../address.ts";
import { colouredAs } from "../colours.ts";
import { Form, KindField, LevelField, SizeField } from "../views/fields.tsx";
import { Alert, Dialog, type Navigation, useRequest } from "../views/parts.tsx";
import { t } from "../words.ts";

interface StarterProps {
  readonly title: string;
  readonly navigation: Navigation;
  readonly kinds?: readonly KindName[];
  fields(kind: Kind): ComponentChildren;
  opening(kind: Kind, field: (name: string) => string): Opening;
}

/** If it is the code of another puzzle than the one chosen. */
function asItsOwnKind(asked: Opening & { type: "code" }): Opening | undefined {
  const code = asked.code.trim();
  const kind = KIND_NAMES.find((name) => name !== asked.kind && viewOf(name).kind.decode(code).ok);
  return kind && { ...asked, kind, code };
}

function Starter({ title, navigation, kinds = KIND_NAMES, fields, opening }: StarterProps) {
  const [kind, setKind] = useState(viewOf(kinds[0] ?? KIND_NAMES[0]).kind);
  const [asked, setAsked] = useState<Opening>();
  const { run, problem, busy } = useRequest();
  function submit(field: (name: string) => string) {
    const wanted = opening(kind, field);
    setAsked(wanted);
    void run(() => navigation.open(wanted));
  }
  const meant = problem && asked?.type === "code" ? asItsOwnKind(asked) : undefined;
  return (
    <div style={colouredAs(kind.name)}>
      <Dialog title={title}>
        <Form label={title} onSubmit={submit}>
          <KindField
            among={kinds}
            kind={kind.name}
            onChoose={(name) => setKind(name ? viewOf(name).kind : kind)}
          />
          {fields(kind)}
          <Alert reason={problem} />
          {meant && (
            <button type="button" class="button wide" onClick={() => run(() => navigation.open(meant))}>
              {t("button.play", meant)}
            </button>
          )}
          {problem?.id === "verdict.none" &&
            asked?.type === "code" &&
            EDITABLE_KINDS.includes(asked.kind) && (
              <a class="link wide" href={addressOf("edit", asked)}>
                {t("tools.openInEditor")}
              </a>
            )}
          <button type="submit" class="button primary wide" aria-disabled={busy}>
            {t("home.play")}
          </button>
        </Form>
      </Dialog>
    </div>
  );
}

/** A puzzle made to order, for one or for several. */
export const Fresh = ({ type, navigation }: { type: "practice" | "together"; navigation: Navigation }) => (
  <Starter
    title={t(type === "practice" ? "home.practice" : "together.begin")}
    navigation={navigation}
    kinds={KIND_NAMES.filter((name) => type === "practice" || canBeShared(viewOf(name).kind))}
    fields={(kind) => (
      <>
        <SizeField
          key={kind.name}
          kind={kind}
          usual={type === "together" ? kind.sizes.together : undefined}
        />
        <LevelField key={levelsOf(kind).join()} among={levelsOf(kind)} />
      </>
    )}
    opening={({ name }, field) => ({
      type,
      kind: name,
      size: field("size"),
      level: LEVELS.find((level) => level === field("level")),
    })}
  />
);

export const FromCode = ({ navigation }: { navigation: Navigation }) => (
  <Starter
    title={t("home.fromCode")}
    navigation={navigation}
    fields={({ examples }) => (
      <label class="wide">
        {t("home.code")}
        <textarea
          name="code"
          required
          rows={3}
          placeholder={examples.code}
          spellcheck={false}
          autocapitalize="off"
        />
      </label>
    )}
    opening={({ name }, field) => ({ type: "code", kind: name, code: field("code") })}
  />
);
