export type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** Makes an element. Strings become text, never markup: nothing on this page parses HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no #${id}.`);
}

/** Listens for an event on any element, now or later, that has this `data-` attribute. */
export function delegate(
  event: string,
  attribute: string,
  handle: (value: string, element: HTMLElement) => void,
): void {
  document.addEventListener(event, ({ target }) => {
    const element = target instanceof Element ? target.closest(`[data-${attribute}]`) : null;
    if (element instanceof HTMLElement) handle(element.getAttribute(`data-${attribute}`) ?? "", element);
  });
}

/**
 * Makes `shown` look like `wanted` while keeping its elements. A button that was replaced under a
 * finger would lose the tap, and a replaced picture would blink.
 */
export function morph(shown: Element, wanted: Element): void {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) === value) continue;
    // The content security policy lets styles be set only through the style object.
    if (name === "style" && shown instanceof HTMLElement) shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
  morphChildren(shown, [...wanted.childNodes]);
}

export function morphChildren(parent: Element, wanted: readonly Node[]): void {
  const shown = [...parent.childNodes];
  for (const extra of shown.slice(wanted.length)) extra.remove();
  for (const [at, node] of wanted.entries()) {
    const old = shown[at];
    // A select or a checkbox holds what was picked apart from its attributes, so it is made afresh.
    const keeps = old?.nodeName === node.nodeName && !["SELECT", "INPUT"].includes(node.nodeName);
    if (!old) parent.append(node);
    else if (keeps && old instanceof Element && node instanceof Element) morph(old, node);
    else if (!keeps || !old.isEqualNode(node)) old.replaceWith(node);
  }
}
