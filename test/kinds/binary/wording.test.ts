import { describe, expect, it } from "vitest";
import { takuzu, tango } from "../../../src/library/index.ts";
import { namesOf, parsed, topRows } from "./support.ts";

describe("each technique", () => {
  it.each([
    [
      "pair",
      ["...00."],
      "",
      "c1 1, f1 1",
      "d1 e1",
      "The 0s at d1 and e1 cannot have a third next to them, so c1 and f1 are 1s.",
    ],
    [
      "gap",
      [".1.1.."],
      "",
      "c1 0",
      "b1 d1",
      "A 1 between those at b1 and d1 would make three together, so c1 is a 0.",
    ],
    [
      "count",
      ["1..101"],
      "",
      "b1 0, c1 0",
      "a1 d1 f1",
      "Row 1 already has its three 1s, so b1 and c1 are 0s.",
    ],
    [
      "impossible combination",
      ["110..."],
      "",
      "f1 0",
      "a1 b1 c1 d1 e1",
      "Row 1 needs just one more 1. To stop three 0s together in c1 to e1, it must go in d1 or e1, so f1 is a 0.",
    ],
    [
      "distinct lines",
      ["100101", "......", "......", "1001.."],
      "",
      "e4 1",
      "b4 c4 a1 b1 c1 d1 e1 f1",
      "Row 4 needs just one more 0. At e4 it would make the row a copy of row 1, so e4 is a 1.",
    ],
    [
      "sign",
      ["S....."],
      ":a1=b1",
      "b1 S",
      "a1",
      "The = sign makes b1 the same as the sun at a1, so it is a sun.",
    ],
    [
      "sign",
      ["S....."],
      ":a1xa2",
      "a2 M",
      "a1",
      "The × sign makes a2 the opposite of the sun at a1, so it is a moon.",
    ],
    [
      "equal pair",
      ["S....."],
      ":b1=c1",
      "b1 M, c1 M",
      "a1",
      "As suns, the = pair would make three together with a1, so b1 and c1 are moons.",
    ],
    [
      "equal pair",
      ["S....S"],
      ":c1=d1",
      "c1 M, d1 M",
      "a1 f1",
      "Row 1 needs just one more sun, and the = pair would add two, so c1 and d1 are moons.",
    ],
    [
      "opposite pair",
      ["S....S"],
      ":c1xd1",
      "b1 M, e1 M",
      "a1 c1 d1 f1",
      "The pair c1 × d1 holds one sun, whichever way round. That gives row 1 its three suns, so b1 and e1 are moons.",
    ],
    [
      "framed pair",
      ["S....."],
      ":c1=d1",
      "f1 M",
      "a1 b1 c1 d1 e1",
      "The = pair at c1 and d1 and the cells on both sides of it hold two suns, whichever way round. That gives row 1 its three suns, so f1 is a moon.",
    ],
    [
      "last two",
      ["S....."],
      ":e1=f1",
      "e1 M, f1 M",
      "a1 b1 c1 d1",
      "Row 1 needs just two more suns. If the = pair took both, b1 to d1 would be three moons together, so e1 and f1 are moons.",
    ],
    [
      "no double",
      [".S...."],
      ":e1=f1",
      "c1 M",
      "b1 d1 e1 f1",
      "A sun at c1 would make two together, and leave row 1 just one more. Then d1 and the = pair would be three moons, so c1 is a moon.",
    ],
    [
      "elimination",
      ["S......."],
      ":c1=d1,g1xh1",
      "f1 M",
      "a1 b1 c1 d1 e1 g1 h1",
      "A sun at f1 would leave row 1 with at least five suns instead of four, in every filling that obeys its signs and avoids three alike. So f1 is a moon.",
    ],
  ])("%s, in %j%s", (technique, rows, signs, move, evidence, text) => {
    const [step] = parsed(signs ? tango : takuzu, topRows(...rows) + signs).solve().steps;
    expect(step).toMatchObject({ technique, move, text });
    expect(namesOf(step.evidence).split(" ").sort()).toEqual(evidence.split(" ").sort());
  });
});

it("names the blanks that a line is short of, where their threes overlap", () => {
  const puzzle = parsed(tango, "SS..../S...../...S../..S.../.....M/....SS:b3=b4,c2xd2,c5xd5,e3=e4");
  expect(puzzle.board(["b6 S"]).hint().text).toContain(
    "to stop three moons together: one at b2, and one at b5.",
  );
});
