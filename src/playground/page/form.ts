import { drawSelect, valuesOf } from "./controls.ts";
import { byId, h } from "./dom.ts";
import type { Action, FormView, Result, TextInputView, View } from "./protocol.ts";
import { richText } from "./rich-text.ts";

const dialog = byId("form", HTMLDialogElement);

/** Opens a form from the bot. It stays open, with its typing, until the bot has taken it. */
export function openForm(
  { title, parts }: FormView,
  view: View,
  send: (action: Action) => Promise<Result>,
): void {
  const problem = h("p", { class: "problem", role: "alert" });
  const cancel = h("button", { type: "button", class: "button secondary" }, "Cancel");
  const submit = h("button", { class: "button primary" }, "Submit");
  const fields = parts.map(({ label, text, input }) =>
    h(
      input?.kind === "input" ? "label" : "div",
      { class: "field" },
      label && h("b", {}, label),
      text && h("div", { class: "text" }, ...(input ? [text] : richText(text, view))),
      input && (input.kind === "select" ? drawSelect(input) : drawInput(input)),
    ),
  );
  const form = h(
    "form",
    {},
    h("h2", { id: "form-title" }, title),
    ...fields,
    problem,
    h("footer", {}, cancel, submit),
  );

  cancel.addEventListener("click", () => dialog.close());
  form.addEventListener("submit", async () => {
    const ids = parts.flatMap(({ input }) => input?.id ?? []);
    submit.disabled = true;
    const { error } = await send({
      type: "submit",
      entries: Object.fromEntries(ids.map((id) => [id, valuesOf(form, id)])),
    });
    submit.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
  });
  dialog.replaceChildren(form);
  dialog.showModal();
}

function drawInput({
  id,
  value,
  placeholder,
  paragraph,
  required,
  minLength,
  maxLength,
}: TextInputView): HTMLElement {
  const common = {
    name: id,
    placeholder,
    required,
    minlength: minLength,
    maxlength: maxLength,
    spellcheck: "false",
  };
  if (!paragraph) return h("input", { ...common, value, autocomplete: "off" });
  return h("textarea", { ...common, rows: Math.min(14, Math.max(4, value.split("\n").length + 1)) }, value);
}
