/** Discord's markdown, read into a tree. */

export type Style =
  "strong" | "em" | "u" | "s" | "spoiler" | "h1" | "h2" | "h3" | "subtext" | "quote" | "item";

export type Span =
  | string
  | { readonly type: "styled"; readonly style: Style; readonly spans: readonly Span[] }
  | { readonly type: "code" | "block" | "command"; readonly text: string }
  | { readonly type: "user" | "role" | "channel"; readonly id: string }
  | { readonly type: "time"; readonly seconds: number; readonly format: string }
  | { readonly type: "link"; readonly url: string; readonly spans: readonly Span[] };

type Rule = readonly [pattern: RegExp, read: (first: string, second: string) => Span];

const inline = (text: string) => read(text, []);
const styled =
  (style: Style) =>
  (text: string): Span => ({ type: "styled", style, spans: inline(text) });

const quote = (text: string): Span => ({ type: "styled", style: "quote", spans: parseMarkdown(text) });

/** These apply at the start of a line, and take its line break with them. */
const LINE_RULES: readonly Rule[] = [
  [/^>>> (.*)/s, quote],
  [/^((?:> .*(?:\n|$))+)/, (lines) => quote(lines.replaceAll(/^> /gm, "").trimEnd())],
  [/^# +(.+)\n?/, styled("h1")],
  [/^## +(.+)\n?/, styled("h2")],
  [/^### +(.+)\n?/, styled("h3")],
  [/^-# +(.+)\n?/, styled("subtext")],
  [/^ *[-*] +(.+)\n?/, styled("item")],
];

const INLINE_RULES: readonly Rule[] = [
  [/^\\([^\p{L}\p{N}\s])/u, (character) => character],
  [/^```(?:[\w+-]+\n|\n)?(.+?)\n?```\n?/s, (text) => ({ type: "block", text })],
  [/^(``?)(.*?[^`])\1(?!`)/s, (_, text) => ({ type: "code", text })],
  [/^\|\|(.+?)\|\|/s, styled("spoiler")],
  [/^\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/s, styled("strong")],
  [/^__((?:\\.|[^\\])+?)__(?!_)/s, styled("u")],
  [/^\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/s, styled("em")],
  [/^_((?:\\.|[^\\_])+?)_\b/s, styled("em")],
  [/^~~(.+?)~~/s, styled("s")],
  [/^<@!?(\d+)>/, (id) => ({ type: "user", id })],
  [/^<@&(\d+)>/, (id) => ({ type: "role", id })],
  [/^<#(\d+)>/, (id) => ({ type: "channel", id })],
  [/^<\/([\p{L}\p{N}_' -]+):\d+>/u, (text) => ({ type: "command", text })],
  [
    /^<t:(-?\d{1,12})(?::([tTdDfFR]))?>/,
    (seconds, format) => ({ type: "time", seconds: Number(seconds), format }),
  ],
  [
    /^\[([^\]\n]+)]\(<?(https?:\/\/[^\s)>]+)>?\)/,
    (text, url) => ({ type: "link", url, spans: inline(text) }),
  ],
  [/^<(https?:\/\/[^\s>]+)>/, (url) => ({ type: "link", url, spans: [url] })],
  [/^(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/, (url) => ({ type: "link", url, spans: [url] })],
  // A word is taken whole, so that an underscore inside it starts nothing.
  [/^([\p{L}\p{N}]+(?:_+[\p{L}\p{N}]+)*|.)/su, (text) => text],
];

export function parseMarkdown(text: string): Span[] {
  return read(text, LINE_RULES);
}

function read(text: string, lineRules: readonly Rule[]): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < text.length; ) {
    const startsLine = at === 0 || text[at - 1] === "\n";
    const rest = text.slice(at);
    for (const [pattern, make] of startsLine ? [...lineRules, ...INLINE_RULES] : INLINE_RULES) {
      const match = pattern.exec(rest);
      if (!match) continue;
      const span = make(match[1] ?? "", match[2] ?? "");
      const last = spans.at(-1);
      if (typeof span === "string" && typeof last === "string") spans[spans.length - 1] = last + span;
      else spans.push(span);
      at += match[0].length;
      break;
    }
  }
  return spans;
}
