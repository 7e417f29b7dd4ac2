import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { excerpt, withVisibleControls } from "../../../src/puzzles/input/excerpt.ts";
import { parseSize } from "../../../src/puzzles/input/request.ts";
import { MAX_TEXT_LENGTH, tooLong, unwrap } from "../../../src/puzzles/input/text.ts";
import { errorOf } from "./support.ts";

const CODES = [
  "1..1/..0./..../0..1",
  "xx1x/x0xx/xxxx/1xx0",
  "SMSM MSMS SSMM MMSS : a1xb1, c2=c3",
  "...MM./.S....:a3=b3,a4xa5",
  "54-14134544-54234341-48EW.53NE",
  "54 - 14134544 - 54234341 - 48EW.53NE",
  "1,4,1,3/5,4,2,3/d1EW,a4EW",
  "6x6u:BfeaCcgDa",
  "2x2:1111110101101011000111111",
  "RDLDRRUURDDD",
  "R3 D2",
  "right right down",
  "a1 sun, b3 moon",
  "SMSM\nMSMS\nSSMM\nMMSS:a1xb1",
  "  +-+-+\n0 |   |\n  +-+-+",
];

const WRAPPERS = [
  (text) => `"${text}"`,
  (text) => `“${text}”`,
  (text) => `'${text}'`,
  (text) => `\`${text}\``,
  (text) => `||${text}||`,
  (text) => `**${text}**`,
  (text) => `\ufeff${text}\r\n\r\n`,
  (text) => `Puzzle: ${text}`,
  (text) => `Friday's puzzle\n\n${text}`,
];

describe("unwrap", () => {
  test.each(CODES)("leaves %j as it is", (code) => expect(unwrap(code)).toBe(code));

  test("takes off wrappers nested in any order", () => {
    const oneLine = fc.constantFrom(...CODES.filter((code) => !code.includes("\n")));
    fc.assert(
      fc.property(oneLine, fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 4 }), (code, wrappers) => {
        expect(unwrap(wrappers.reduce((text, wrap) => wrap(text), code))).toBe(code);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test.each([
    "Takuzu of the day",
    "Tango #123",
    "Puzzle 12: hard",
    "Daily puzzle: 2026-12-25",
    "Train Tracks 10x10:",
    "Friday 25 Dec, 09:00",
    "10x10 hard",
    "No. 101",
    "#7",
    "sep=;",
    "25/12/2026",
    "# Rätsel",
    "Головоломка",
    "Puzzle:",
  ])("drops the title line %j", (title) => {
    for (const code of CODES) expect(unwrap(`${title}\n${code}`)).toBe(code);
  });

  test.each([
    ["```\n1..1\n.0..\n```", "1..1\n.0.."],
    ["```text\n1..1\n.0..\n```", "1..1\n.0.."],
    ["```1..1\n.0..```", "1..1\n.0.."],
    ["Try this ```1..1 .0..``` if you can", "1..1 .0.."],
    ["||1..1||\n||.0..||", "1..1\n.0.."],
    ["> 1..1\n> .0..", "1..1\n.0.."],
    ["> > v", "> > v"],
    ["1..1\r.0..\u2028..11", "1..1\n.0..\n..11"],
    ["1…\u00a0０１\u200b", "1... 01"],
    ["Puzzle: 1..1\n.0..", "1..1\n.0.."],
    ["Takuzu of the day 1..1 .0..", "1..1 .0.."],
    ["Tango #12 SM.. ..MS:a1=a2", "SM.. ..MS:a1=a2"],
    ["Tango #12 SMSM MSMS:a1xa2", "SMSM MSMS:a1xa2"],
    ["Tracks 8x8:fAb,3,S2", "8x8:fAb,3,S2"],
    ["Puzzle:6x6u:BfeaCcgDa", "6x6u:BfeaCcgDa"],
    ["Takuzu 4x4: 1..1/.0..", "1..1/.0.."],
    ["Puzzle: 1011\n1..1..\n.0....", "1..1..\n.0...."],
    ["Level: 10/10\n1..1\n.0..", "1..1\n.0.."],
    ["Puzzle: 1011\n0100", "1011\n0100"],
    ["Answer: R3 D2\nL1", "R3 D2\nL1"],
  ])("reads %j as %j", (typed, meant) => expect(unwrap(typed)).toBe(meant));

  test.each([
    "SMAM\nMSMS",
    "RDUK\nDDR",
    "rihgt down down",
    "rihgt, down, down",
    "a1 banana\nb2 S",
    "hello there",
  ])("keeps the slip in %j for a reader to report", (typed) => expect(unwrap(typed)).toBe(typed));
});

describe("excerpt", () => {
  test("shortens long text", () => expect(excerpt("x".repeat(500))).toBe(`${"x".repeat(24)}…`));

  test.each(["@everyone", "**b**", "```", "a\\nb", "[a](https://b.c)", "\u001b[2J"])("keeps %j", (text) =>
    expect(excerpt(text)).toBe(text),
  );
});

test("control characters are spelt out, and nothing else is", () => {
  expect(withVisibleControls("\0\u001b\u009b\u202e\ud83d")).toBe(String.raw`\u0000\u001b\u009b\u202e\ud83d`);
  expect(withVisibleControls("a\n\t🌞👩‍👧")).toBe("a\n\t🌞👩‍👧");
});

test("text is refused only past the limit", () => {
  expect(tooLong("1".repeat(MAX_TEXT_LENGTH))).toBeUndefined();
  expect(errorOf(tooLong("1".repeat(MAX_TEXT_LENGTH + 1)))).toContain("the limit is 20,000");
});

describe("parseSize", () => {
  test.each(["8x8", "8X8", "8×8", "8 x 8", "8", " `8x8` ", "8 by 8", "8*8", "size: 8x8"])(
    "reads %j",
    (text) => {
      expect(parseSize(text)).toEqual({ ok: true, value: { width: 8, height: 8 } });
    },
  );

  test("puts columns first", () => expect(parseSize("12x9").value).toEqual({ width: 12, height: 9 }));

  test.each(["", "big", "8x", "-8", "8.5", "8x8x8", "1e3"])("refuses %j with an example", (text) => {
    expect(errorOf(parseSize(text))).toContain("such as 8x8");
  });
});

test.each([
  ["My answer is SMSM/MSMS", "SMSM/MSMS"],
  ["My answer is S M S M\nM S M S", "S M S M\nM S M S"],
  ["Solved it 010110\n101001", "010110\n101001"],
  ["Puzzle 1001\n0110\n1001", "0110\n1001"],
  ["> V < V", "> V < V"],
  ["> 3 v 2", "> 3 v 2"],
  ["> 0110\n> 1001", "0110\n1001"],
])("no part of %j is taken for wrapping", (text, inner) => expect(unwrap(text)).toBe(inner));
