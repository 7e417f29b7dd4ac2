import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { traintracks } from "../../../src/library/index.ts";
import { parseCell } from "../../../src/shared/grid.ts";
import { generated, marksFor, names, puzzle, ROUTE, ROWS, TIMES, TWO_WAYS } from "./support.ts";

const times = puzzle(TIMES);
const cellIn = (board, name) => {
  const { size, cells } = board.scene();
  const { x, y } = parseCell(name);
  return cells[y * size.width + x];
};
const FULL = marksFor(Array(4).fill("####"));

describe("the pad", () => {
  test("a tap cycles blank, track, empty", () => {
    const moves = [];
    const seen = [0, 1, 2, 3].map(() => {
      const { label, emoji, move } = times.board(moves).pad().key(parseCell("c6"));
      moves.push(move);
      return [label ?? emoji, move];
    });
    expect(seen).toEqual([
      [undefined, "c6 #"],
      ["🛤️", "c6 x"],
      ["×", "c6 ."],
      [undefined, "c6 #"],
    ]);
    expect(times.board(moves.slice(0, 3)).position).toBe(times.board().position);
  });

  test("a given shows its piece and cannot change", () => {
    expect(times.board().pad().key(parseCell("e6"))).toEqual({ label: "┗" });
    expect(times.board(["e6 x"]).position).toBe(times.board().position);
  });

  test("rails join themselves where one way is left, but never lead on into a blank", () => {
    expect(cellIn(times.board(["b4 #", "b3 #"]), "b4").rails).toEqual(["W"]);
    expect(cellIn(times.board(["b4 #", "c4 x, b5 x"]), "b4").rails).toEqual(["W"]);
    expect(cellIn(times.board(["b4 #", "c4 x, b5 x", "b3 #"]), "b4").rails).toEqual(["N", "W"]);
  });

  test("a full line needs no empty marks for the rails to join", () => {
    expect(cellIn(times.board(["b4 #, h4 #, b3 #, b2 #, b1 #"]), "b4").rails).toEqual(["N", "W"]);
  });

  test("Join steps through the ways a cell could go, meeting track first", () => {
    const moves = ["b3 #", "b4 #"];
    for (let press = 0; press < 4; press++) moves.push(times.board(moves, parseCell("b4")).pad().tool.move);
    expect(moves.slice(2)).toEqual(["b4 NW", "b4 EW", "b4 SW", "b4 #"]);
  });

  test.each([undefined, "a4", "c6", "c4", "b4"])("Join has nothing to do at %s", (name) => {
    expect(times.board(["b4 #, c4 x, b5 x, b3 #"], name && parseCell(name)).pad().tool).toEqual({
      label: "Join",
    });
  });

  test("a move that was never written is refused", () => {
    expect(times.replay(["z9 #"]).error).toContain("not a move");
  });
});

describe("finishing", () => {
  test("track marks alone solve it, at the last one", () => {
    const moves = marksFor(ROWS).filter((move) => move !== "b2 #");
    expect(times.board(moves).solved).toBe(false);
    expect(times.board(moves).progress()).toBeLessThan(1);
    const board = times.board([...moves, "b2 #"]);
    expect([board.solved, board.progress(), board.hint()]).toEqual([true, 1, undefined]);
    expect(cellIn(board, "b1").rails).toEqual(["E", "S"]);
  });

  test("a wrong piece laid by hand holds it back, and is named", () => {
    const typed = ROWS.with(1, ".━...┗━┓").join("\n");
    const board = times.board([times.board().read(typed).value]);
    expect([board.solved, times.check(typed).status]).toEqual([false, "wrong"]);
    expect(board.faults().map(({ text }) => text)).toEqual([
      "The right cells are marked, but the rails that you laid at b2 go the wrong way.",
    ]);
    expect(board.play(board.hint().move).value.solved).toBe(true);
  });

  test("so does one wrong drag", () => {
    const board = times.board([...marksFor(ROWS), "f5 S, f6 N"]);
    expect([board.solved, names(board.faults()[0].cells)]).toEqual([false, ["f5", "f6"]]);
  });

  test("marks that join in two ways wait for a join", () => {
    expect(puzzle(TWO_WAYS).board(FULL).solved).toBe(false);
    expect(puzzle(TWO_WAYS).board([...FULL, "c2 EW"]).solved).toBe(true);
  });
});

describe("faults", () => {
  test.each([
    ["a1 #", "Column a has more than its one piece."],
    ["a1 x, b1 x, g1 x, h1 x", "Row 1 has no room for its five pieces."],
    ["b4 x", "The piece at a4 points into b4, which is empty."],
    ["h2 EW", "The track runs off the board at h2."],
    ["h1 #, g1 x", "The track comes to a dead end at h1."],
    ["f3 E, g2 S, h3 W", "The track branches at g3."],
    ["g2 SE, h2 SW, g3 NE, h3 NW", "The track through g2 is a closed loop."],
  ])("%s: %s", (move, text) => {
    expect(
      times
        .board([move])
        .faults()
        .map((fault) => fault.text),
    ).toEqual([text]);
  });

  test("marks that meet the counts but make no track are told so", () => {
    const [fault] = puzzle("4,4,4,4/4,4,4,4/a1EW,d4EW")
      .board(marksFor(Array(4).fill("####")))
      .faults();
    expect(fault.text).toContain("do not join into one track");
  });

  test("a blank puzzle shows no count as done", () => {
    const states = ({ columns, rows }) => new Set([...columns, ...rows].map(({ state }) => state));
    expect(states(times.board().scene())).toEqual(new Set(["short"]));
    expect(times.board(["b4 #"]).scene().columns[0].state).toBe("met");
  });

  test("a full grid says what is wrong, even if the last tap did it", () => {
    const moves = [...marksFor(ROWS).filter((move) => move !== "b2 #"), "a1 #"];
    expect(times.board(moves, parseCell("a1")).faults()[0].text).toBe(
      "Column a has more than its one piece.",
    );
  });

  test.each(["b1 EW", "b1 #"])("a route finished too soon by %s says which counts are short", (move) => {
    const board = puzzle("2,2,2/3,3/a1EW,c1EW").board([move], parseCell("b1"));
    expect(board.faults().map(({ text }) => text)).toEqual([
      "A joins B with three pieces left over. There are pieces missing from columns a, b and c and row 2.",
    ]);
  });

  test("the cell just tapped is not called a fault yet, though its count shows over", () => {
    const [tapped, movedOn] = ["a1", "h8"].map((name) => times.board(["a1 #"], parseCell(name)));
    expect([tapped.faults(), tapped.scene().columns[0].state]).toEqual([[], "over"]);
    expect([names(movedOn.faults()[0].cells), movedOn.scene().columns[0].state]).toEqual([
      ["a1", "a4"],
      "over",
    ]);
  });
});

describe("typing", () => {
  test.each([
    ["b4 #, C4=x; b1 es", "b1 SE, b4 #, c4 x"],
    ["b4 track b5 empty b1 ┏", "b1 SE, b4 #, b5 x"],
    ["x#┏━....\n.#", "a1 x, b1 #, c1 SE, b2 #"],
    ["R U2", "b2 #, b3 NS, b4 NW"],
    ["R1 U2", "b2 #, b3 NS, b4 NW"],
    ["E1 N", "b3 #, b4 NW"],
    ["3:  _ # _ _   _ _ _ x", "b3 #, h3 x"],
    ["a4 #", undefined],
  ])("%j is the move %s", (typed, move) => {
    expect(times.board().read(typed)).toEqual({ ok: true, value: move });
  });

  test.each([ROUTE, ROWS.join("\n"), ROWS.join(" ").replace(/[^. ]/g, "#")])(
    "%j solves it in one trip",
    (typed) => {
      expect(times.board(["a1 x", times.board(["a1 x"]).read(typed).value]).solved).toBe(true);
    },
  );

  test.each([
    ["a4 x", "the piece at a4 is given as ━"],
    ["b4 q", 'b4 cannot be "q"'],
    ["j4 #", "j4 is off the board"],
    ["d4", "d4 needs a value"],
    ["..#q....", 'Row 1 has "q" at cell 4'],
    ["RUUUU", "Step 5 goes up from b1, off the board"],
    ["RUUQ", "is not a direction"],
  ])("%j is refused", (typed, problem) => {
    expect(times.board().read(typed).error).toContain(problem);
  });

  test("the form numbers its rows and groups their cells", () => {
    expect(times.board(["b1 #, h1 x"]).form().split("\n").slice(0, 2)).toEqual([
      "1:  _ # _ ━   _ _ _ x",
      "2:  _ _ _ _   _ _ _ _",
    ]);
  });

  test("the form reads back as no change, even with half pieces and closed sides on the board", () => {
    const made = generated(8, "hard", "form");
    const moves = made.solve().steps.map(({ move }) => move);
    for (const taken of moves.keys()) {
      const board = made.board(moves.slice(0, taken));
      expect(board.read(board.form())).toEqual({ ok: true, value: undefined });
    }
  });

  test("the example moves are right", () => {
    expect(times.board([times.board().read(traintracks.examples.moves).value]).hint().corrects).toBe(false);
  });

  test("no text crashes the readers", () => {
    const unit = fc.constantFrom(..."#x.━┏RDLUNEab1280 ,/\n-=");
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit, size: "medium" }), fc.string({ unit: "binary" })), (typed) => {
        const move = times.board().read(typed);
        expect(times.board(move.value ? [move.value] : []).solved).toBe(false);
        expect(times.check(typed).status).not.toBe("solved");
      }),
      { seed: 4, numRuns: 400 },
    );
  });
});

describe("as text", () => {
  test("it has coordinates, counts and ends on any side", () => {
    expect(puzzle("2,1,1/1,3/a1NS,c2EW").board(["a2 #", "b1 x"]).text().split("\n")).toEqual([
      "    a b c    ",
      "    A        ",
      "1   ┃ x ·   1",
      "2   # ·━━━B 3",
      "    2 1 1    ",
    ]);
  });

  test("a large board keeps its lines equal and its description short", () => {
    const made = generated(15, "easy", "large");
    const board = made.board(
      made
        .solve()
        .steps.slice(0, -3)
        .map(({ move }) => move),
    );
    expect(
      new Set(
        board
          .text()
          .split("\n")
          .map(({ length }) => length),
      ).size,
    ).toBe(1);
    expect(board.describe().length).toBeLessThanOrEqual(1024);
    expect(board.describe()).toMatch(/^Train Tracks, 15 by 15\. A is on the left edge at a\d+\./);
  });
});
