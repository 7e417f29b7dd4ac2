// A form, and the fields that choose a puzzle.
import type { ComponentChildren } from "preact";
import { KIND_NAMES } from "../../../kinds/index.ts";
import { type Kind, type KindName, LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import { type Size, sizeName } from "../../../shared/grid.ts";
import { t } from "../words.ts";
import { Chips } from "./Chips.tsx";

interface FormProps {
  readonly label?: string;
  onSubmit(field: (name: string) => string): void;
  onInput?(name: string, value: string): void;
  readonly children: ComponentChildren;
}

export function Form({ label, onSubmit, onInput, children }: FormProps) {
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onSubmit((name) => String(form.get(name) ?? ""));
  }
  function input({ target }: Event) {
    if (target instanceof HTMLInputElement) onInput?.(target.name, target.value);
  }
  return (
    <form class="fields" aria-label={label} onSubmit={submit} onInput={input}>
      {children}
    </form>
  );
}

interface KindFieldProps {
  readonly kind: KindName | undefined;
  readonly among?: readonly KindName[];
  /** The name of the choice that is no one kind, where there is such a choice. */
  readonly none?: string;
  onChoose(kind: KindName | undefined): void;
}

export const KindField = ({ kind, among = KIND_NAMES, none, onChoose }: KindFieldProps) => (
  <Chips
    legend={t("home.puzzle")}
    choices={none ? ["", ...among] : among}
    chosen={[kind ?? ""]}
    label={(name) => (name ? t("kind.title", { kind: name }) : (none ?? ""))}
    onChoose={(chosen) => onChoose(among.find((name) => name === chosen))}
  />
);

export const SizeField = ({
  kind: { sizes },
  chosen,
  usual = sizes.usual,
}: {
  kind: Kind;
  chosen?: string;
  usual?: Size | undefined;
}) => (
  <Chips
    legend={t("home.size")}
    name="size"
    choices={sizes.suggested.map(sizeName)}
    chosen={chosen ? [chosen] : undefined}
    usual={sizeName(usual)}
    label={String}
  />
);

interface LevelFieldProps {
  readonly among?: readonly Level[];
  /** With these two, several levels can be chosen. */
  readonly chosen?: readonly Level[];
  onToggle?(level: Level): void;
}

export const LevelField = ({ among = LEVELS, chosen, onToggle }: LevelFieldProps) => (
  <Chips
    legend={t("home.level")}
    name={onToggle ? undefined : "level"}
    takesSeveral={onToggle !== undefined}
    choices={among}
    chosen={chosen}
    usual={among[0]}
    label={(level) => t("level.name", { level })}
    onChoose={onToggle}
  />
);
