import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseMarkdown } from "../../src/playground/page/markdown.ts";
import { formatTime } from "../../src/playground/page/time.ts";

/** The tree in short: `strong(a)` for bold "a". */
function sketch(spans) {
  const one = (span) =>
    `${span.style ?? span.type}(${span.spans ? sketch(span.spans) : (span.text ?? span.id ?? span.seconds)})`;
  return spans.map((span) => (typeof span === "string" ? span : one(span))).join("");
}

describe("markdown", () => {
  it.each([
    ["**a** *b* _c_ __d__ ~~e~~ ||f||", "strong(a) em(b) em(c) u(d) s(e) spoiler(f)"],
    ["***both***", "strong(em(both))"],
    [
      "# One\n## Two\n### Three\n-# small **print**\nrest",
      "h1(One)h2(Two)h3(Three)subtext(small strong(print))rest",
    ],
    ["> a\n> b\nc\n- d\n- e", "quote(a\nb)c\nitem(d)item(e)"],
    ["`**a**` ``b`c``", "code(**a**) code(b`c)"],
    ["```text\n# a\n<@1>\n```\nb", "block(# a\n<@1>)b"],
    ["<@1> <@&2> <#3> </maze new:4> <t:5:R>", "user(1) role(2) channel(3) command(maze new) time(5)"],
    ["[docs](https://example.com) https://example.com/a_b_.", "link(docs) link(https://example.com/a_b_)."],
    ["\\*\\*a\\*\\* \\<@1>", "**a** <@1>"],
  ])("reads %j", (text, expected) => {
    expect(sketch(parseMarkdown(text))).toBe(expected);
  });

  it.each([
    "snake_case_name",
    "2 * 3 * 4",
    "a # b",
    "#1",
    "**open",
    "<img src=x>",
    "[a](javascript:alert(1))",
    "🌙 ☀️",
  ])("leaves %j alone", (text) => expect(parseMarkdown(text)).toEqual([text]));

  it("never loses a letter", () => {
    const pieces = fc.array(fc.constantFrom(..."*_~|`>#-\\ \nX", "**", "-# ", "> "), { maxLength: 30 });
    const letters = (text) => text.replaceAll(/[^X]/g, "");
    const property = fc.property(pieces, (all) => {
      const text = all.join("");
      fc.pre(!text.includes("```"));
      expect(letters(sketch(parseMarkdown(text)))).toBe(letters(text));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

it.each([
  [-30, "30 seconds ago"],
  [600, "in 10 minutes"],
  [13 * 3600, "in 13 hours"],
  [-3 * 86_400, "3 days ago"],
])("a time %i seconds from the playground's now is %s", (seconds, words) => {
  expect(formatTime(1e12 + seconds * 1000, "R", 1e12)).toBe(words);
});
