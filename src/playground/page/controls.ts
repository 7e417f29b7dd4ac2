import { h } from "./dom.ts";
import type { ButtonView, SelectView } from "./protocol.ts";

const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

export function drawButton({ id, label, emoji, style, disabled, url }: ButtonView): HTMLElement {
  const classes = `button ${BUTTON_STYLES[style]}`;
  const face = [emoji && h("span", { class: "emoji" }, emoji), label && h("span", {}, label)];
  if (url && !disabled)
    return h("a", { class: classes, href: url, target: "_blank", rel: "noreferrer" }, ...face, "↗");
  return h("button", { type: "button", class: classes, disabled, "data-press": id }, ...face);
}

/** A menu for one choice, or a list of boxes for several. */
export function drawSelect({ id, placeholder, multiple, disabled, options }: SelectView): HTMLElement {
  if (multiple) {
    const boxes = options.map(({ label, value, chosen }) =>
      h("label", {}, h("input", { type: "checkbox", name: id, value, checked: chosen }), label),
    );
    return h("fieldset", { class: "select", disabled }, h("legend", {}, placeholder), ...boxes);
  }
  return h(
    "select",
    { class: "select", name: id, disabled, "aria-label": placeholder },
    h("option", { value: "", hidden: true }, placeholder),
    ...options.map(({ label, value, chosen }) => h("option", { value, selected: chosen }, label)),
  );
}

/** What a form holds under a name. Browsers end lines with CR LF, and Discord does not. */
export function valuesOf(form: HTMLFormElement, name: string): string[] {
  return new FormData(form).getAll(name).flatMap((value) => String(value).replaceAll("\r\n", "\n") || []);
}
