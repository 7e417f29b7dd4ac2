import { h } from "./dom.ts";
import { parseMarkdown, type Span } from "./markdown.ts";
import type { Named, View } from "./protocol.ts";
import { formatTime } from "./time.ts";

export function richText(text: string, view: View): (Node | string)[] {
  return parseMarkdown(text).map((span) => draw(span, view));
}

/** Keeps "in 5 minutes" true. */
export function refreshRelativeTimes(now: number): void {
  for (const element of document.querySelectorAll<HTMLTimeElement>("time[data-style=R]")) {
    element.textContent = formatTime(Date.parse(element.dateTime), "R", now);
  }
}

function draw(span: Span, view: View): Node | string {
  if (typeof span === "string") return span;
  const inside = "spans" in span ? span.spans.map((each) => draw(each, view)) : [];
  switch (span.type) {
    case "styled":
      if (span.style !== "spoiler") return h("span", { class: `md-${span.style}` }, ...inside);
      return h(
        "span",
        { class: "md-spoiler", role: "button", tabindex: 0, "data-spoiler": true },
        h("span", {}, ...inside),
      );
    case "code":
      return h("code", {}, span.text);
    case "block":
      return h("pre", {}, span.text);
    case "link":
      return h("a", { href: span.url, target: "_blank", rel: "noreferrer" }, ...inside);
    case "command":
      return commandMention(span.text);
    case "user":
      return mention("@", [...view.players, view.bot], span.id);
    case "role":
      return mention("@", view.roles, span.id);
    case "channel":
      return mention("#", view.channels, span.id);
    case "time": {
      const time = span.seconds * 1000;
      const title = formatTime(time, "F", view.now);
      const attributes = { datetime: new Date(time).toISOString(), title, "data-style": span.format };
      return h("time", attributes, formatTime(time, span.format, view.now));
    }
  }
}

export function commandMention(path: string): HTMLElement {
  return h("button", { type: "button", class: "mention", "data-command": path }, `/${path}`);
}

function mention(sign: string, known: readonly Named[], id: string): HTMLElement {
  const name = known.find((each) => each.id === id)?.name ?? "unknown";
  return h("span", { class: "mention" }, name.startsWith(sign) ? name : sign + name);
}
