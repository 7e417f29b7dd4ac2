// A form, and the fields that choose a puzzle.
import type { ComponentChildren } from "preact";
import { KIND_NAMES } from "../../../kinds/index.ts";
import { type Kind, type KindName, LEVELS, type Level } from "../../../puzzles/core/kind.ts";
import { type Size, sizeName } from "../../../shared/grid.ts";
import { t } from "../words.ts";

interface KindFieldProps {
  readonly kind: KindName | undefined;
  readonly among?: readonly KindName[];
  /** The name of the choice that is no one kind, where there is such a choice. */
  readonly none?: string;
  onChoose(kind: KindName | undefined): void;
}

export const KindField = ({ kind, among = KIND_NAMES, none, onChoose }: KindFieldProps) => (
  <label>
    {t("home.puzzle")}
    <select
      value={kind ?? ""}
      onChange={({ currentTarget }) => onChoose(among.find((name) => name === currentTarget.value))}
    >
      {none && <option value="">{none}</option>}
      {among.map((name) => (
        <option key={name} value={name}>
          {t("kind.title", { kind: name })}
        </option>
      ))}
    </select>
  </label>
);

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
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isField && target.name) onInput?.(target.name, target.value);
  }
  return (
    <form class="fields" aria-label={label} onSubmit={submit} onInput={input}>
      {children}
    </form>
  );
}

export const SizeField = ({
  kind: { name, sizes },
  chosen,
  usual = sizes.usual,
}: {
  kind: Kind;
  chosen?: string;
  usual?: Size | undefined;
}) => (
  <label>
    {t("home.size")}
    <select key={name} name="size" value={chosen}>
      {sizes.suggested.map(sizeName).map((size) => (
        <option key={size} selected={size === sizeName(usual) || undefined}>
          {size}
        </option>
      ))}
    </select>
  </label>
);

export const LevelField = ({ chosen, among = LEVELS }: { chosen?: Level; among?: readonly Level[] }) => (
  <label>
    {t("home.level")}
    <select name="level" value={chosen}>
      {among.map((level) => (
        <option key={level} value={level}>
          {t("level.name", { level })}
        </option>
      ))}
    </select>
  </label>
);
