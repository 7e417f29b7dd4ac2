import { useId } from "preact/hooks";

interface ChipsProps<Choice> {
  readonly legend: string;
  /** Its field in a form. */
  readonly name?: string | undefined;
  readonly choices: readonly Choice[];
  /** Without it, the form keeps the choice, and begins with the `usual` one. */
  readonly chosen?: readonly Choice[] | undefined;
  readonly usual?: Choice | undefined;
  readonly takesSeveral?: boolean;
  label(choice: Choice): string;
  onChoose?: ((choice: Choice) => void) | undefined;
}

/** A choice with every option in view. */
export function Chips<Choice extends string>(props: ChipsProps<Choice>) {
  const { legend, name, choices, chosen, usual, takesSeveral, label, onChoose } = props;
  const group = useId();
  return (
    // One with no name is no field of the form around it.
    <fieldset class="chips" onInput={(event) => name ?? event.stopPropagation()}>
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type={takesSeveral ? "checkbox" : "radio"}
            name={name ?? group}
            value={choice}
            {...(chosen ? { checked: chosen.includes(choice) } : { defaultChecked: choice === usual })}
            onChange={() => onChoose?.(choice)}
          />
          <span>{label(choice)}</span>
        </label>
      ))}
    </fieldset>
  );
}
