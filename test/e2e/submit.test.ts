import { describe, expect, test } from "vitest";
import { results } from "../../src/db/schema.ts";
import { buttonCalled, spoiled, textOf, useStage } from "../support/stage.ts";

const stage = useStage();

const points = async () => (await stage.db.select().from(results)).map((result) => result.points);

describe("a daily's answer", () => {
  test("scores exactly once, also when sent many times at once", async () => {
    await stage.setUp();
    const ada = stage.member("Ada");
    const { answer } = await stage.daily("tango");
    const replies = await Promise.all(
      Array.from({ length: 30 }, () => textOf(ada.command("tango submit", { answer }))),
    );
    expect(replies.filter((reply) => reply.includes("+150 points"))).toHaveLength(1);
    expect(replies.filter((reply) => reply.includes("already solved"))).toHaveLength(29);
    expect(await textOf(ada.command("leaderboard"))).toContain("Ada **150\u00a0pts**");
  });

  test("that is wrong names the rule and cells, and the same one costs once", async () => {
    await stage.setUp();
    const ada = stage.member("Ada");
    const { answer } = await stage.daily("tango");
    expect(await textOf(ada.command("tango submit", { answer: spoiled(answer) }))).toMatch(
      /doesn't solve \*\*Tango #526.*[a-f][1-6].*cost 15 points/s,
    );
    expect(
      await textOf(ada.command("tango submit", { answer: `||${spoiled(answer).toLowerCase()}||` })),
    ).toContain("cost nothing");
    await ada.command("tango submit", { answer: spoiled(answer, 1) });
    expect(await textOf(ada.command("tango submit", { answer }))).toContain("− 30 for 2 wrong answers");
    expect(await points()).toEqual([120]);
  });

  test("that is unreadable or unfinished costs nothing, and shows the form", async () => {
    await stage.setUp();
    const ada = stage.member("Ada");
    const { answer, code } = await stage.daily("tango");
    expect(await textOf(ada.command("tango submit", { answer: "no idea" }))).toMatch(
      /couldn't read.*[SM]{4}.*cost nothing/s,
    );
    const unfinished = [...answer].with(code.indexOf("."), ".").join("");
    expect(await textOf(ada.command("tango submit", { answer: unfinished }))).toMatch(
      /isn't finished.*cost nothing/s,
    );
    await ada.command("tango submit", { answer });
    expect(await points()).toEqual([150]);
  });

  const ARROWS = { R: "→", L: "←", U: "↑", D: "↓" };
  const COMPASS = { R: "e", L: "w", U: "n", D: "s" };
  test.each([
    ["letters", (route) => route],
    ["arrows", (route) => route.replace(/./g, (letter) => ARROWS[letter])],
    ["compass letters", (route) => route.replace(/./g, (letter) => COMPASS[letter])],
    ["counts", (route) => route.replace(/(.)\1*/g, (run) => `${run[0]}${run.length} `)],
  ])("to a maze may be in %s", async (_, written) => {
    const ada = stage.member("Ada");
    await ada.command("maze daily");
    expect(
      await textOf(ada.command("maze submit", { answer: written((await stage.daily("maze")).answer) })),
    ).toContain("+150 points");
  });

  test("scores nothing after giving up", async () => {
    const ada = stage.member("Ada");
    const { message } = await ada.command("tango daily");
    for (const label of ["More", "Give up", "Yes, give up"]) await ada.press(message, label);
    expect(
      await textOf(
        ada.command("tango submit", await stage.daily("tango").then(({ answer }) => ({ answer }))),
      ),
    ).toContain("given up");
    expect(await points()).toEqual([]);
  });
});

describe("which puzzle is judged", () => {
  test("a right answer finds its puzzle, and a wrong one that fits two is asked about", async () => {
    const ada = stage.member("Ada");
    await ada.command("tango daily");
    stage.pass(5);
    const practice = await stage.attempt((await ada.command("tango new")).message);
    const daily = await stage.daily("tango");
    const { message } = await ada.command("tango submit", { answer: spoiled(daily.answer) });
    expect(message.text).toMatch(/6x6 practice.* or .*#526.*`puzzle`.*cost nothing/s);
    expect(await textOf(ada.press(message, "Tango #526"))).toContain("150 points");
    expect(await textOf(ada.command("tango submit", { answer: practice.answer }))).toContain("+10 points");
    expect(await textOf(ada.command("tango submit", { answer: practice.answer }))).toContain(
      "already solved",
    );
    expect(await textOf(ada.command("tango submit", { answer: daily.answer }))).toContain("+150 points");
  });

  test("a wrong answer to the practice board, played last, costs the daily nothing", async () => {
    const ada = stage.member("Ada");
    const { message } = await ada.command("tango new");
    stage.pass(5);
    await ada.command("tango daily");
    stage.pass(5);
    await stage.type(ada, message, "no idea");
    const answer = spoiled((await stage.attempt(message)).answer);
    expect(await textOf(ada.command("tango submit", { answer }))).toContain("cost nothing");
    expect((await stage.solveDaily(ada)).text).toContain("+150 points");
  });

  test("a wrong answer just after midnight costs the new daily nothing, begun or not", async () => {
    const [ada, bob] = [stage.member("Ada"), stage.member("Bob")];
    stage.setTime("23:50");
    await ada.command("tango daily");
    const answer = spoiled((await stage.daily("tango")).answer);
    stage.setTime("2026-06-11T00:05");
    for (const seat of [ada, bob])
      expect(await textOf(seat.command("tango submit", { answer }))).toMatch(/#526.*cost nothing/s);
    expect(await textOf(ada.command("tango submit", { answer, puzzle: "#526" }))).toContain("cost 15 points");
    for (const seat of [ada, bob]) expect((await stage.solveDaily(seat)).text).toContain("+150 points");
  });

  test("yesterday's right answer is not held against today's daily", async () => {
    await stage.setUp();
    const { answer } = await stage.daily("tango");
    stage.setTime("2026-06-11T09:00");
    expect(await textOf(stage.member("Ada").command("tango submit", { answer }))).toMatch(/#526.*No points/s);
  });

  test("a game of another size, or one left for a day, is no rival for a wrong answer", async () => {
    const ada = stage.member("Ada");
    stage.setTime("2026-06-09T09:00");
    await ada.command("tango new");
    stage.setTime("10:00");
    await ada.command("tango daily");
    await ada.command("tango new", { size: "4x4" });
    const answer = spoiled((await stage.daily("tango")).answer);
    expect(await textOf(ada.command("tango submit", { answer }))).toMatch(/#526.*cost 15 points/s);
  });

  test.each(["maze", "traintracks"])("a word is not a wrong route to a %s, but a slip is", async (kind) => {
    const ada = stage.member("Ada");
    await ada.command(`${kind} daily`);
    for (const answer of ["end", "sure", "new", "useless"]) {
      for (const named of [{}, { puzzle: "daily" }])
        expect(await textOf(ada.command(`${kind} submit`, { answer, ...named }))).toContain("cost nothing");
    }
    expect(await textOf(ada.command(`${kind} submit`, { answer: "R20 D20" }))).toContain("cost 15 points");
  });

  test("naming the daily by its code does not start its clock", async () => {
    await stage.setUp();
    const { answer, code } = await stage.daily("tango");
    expect(await textOf(stage.member("Ada").command("tango submit", { answer, puzzle: code }))).toMatch(
      /Solved\n.*150 points/,
    );
  });

  test("can be chosen from the list, or by date or code", async () => {
    const ada = stage.member("Ada");
    const { answer, code } = await stage.attempt((await ada.command("tango new")).message);
    const [daily, practice] = await ada.autocomplete("tango submit", "puzzle", "");
    const wrong = spoiled(answer);
    expect(await textOf(ada.command("tango submit", { answer: wrong, puzzle: daily.value }))).toContain(
      "Tango #526",
    );
    expect(await textOf(ada.command("tango submit", { answer: wrong, puzzle: "yesterday" }))).toContain(
      "Tango #525",
    );
    expect(await textOf(ada.command("tango submit", { answer: wrong, puzzle: practice.value }))).toContain(
      "practice",
    );
    expect(await textOf(ada.command("tango submit", { answer, puzzle: code }))).toContain("+10 points");
    expect(await textOf(ada.command("tango submit", { answer, puzzle: "that one" }))).toContain(
      "can't tell which",
    );
  });
});

describe("practice", () => {
  async function practise(seat, size, withHint = false) {
    const { message } = await seat.command("maze new", { size });
    if (withHint) await seat.press(message, buttonCalled(message, /Hint \(−10 pts/));
    return (await stage.type(seat, message, (await stage.attempt(message)).answer)).text;
  }

  test("scores 10 from the smallest scoring size up, and only without hints", async () => {
    const ada = stage.member("Ada");
    expect(await practise(ada, "7x12")).toContain("No points");
    expect(await practise(ada, "8x8", true)).toContain("No points");
    expect(await practise(ada, "8x8")).toContain("+10 points");
  });

  test("scores five times a day in all, even over two servers a day apart", async () => {
    stage.setTime("05:00");
    const west = stage.member("Ada", await stage.serverIn("Pacific/Pago_Pago"));
    const east = stage.alsoIn(await stage.serverIn("Pacific/Kiritimati"), west);
    for (const seat of [west, west, west, east, east, east, west]) await practise(seat, "8x8");
    expect(await points()).toHaveLength(5);
    stage.pass(24 * 3600);
    expect(await practise(east, "8x8")).toContain("+10 points");
  });
});

test("sizes and levels that cannot be had are refused with the reason", async () => {
  const ada = stage.member("Ada");
  expect(await textOf(ada.command("maze new", { size: "51x51" }))).toContain("the most is 50x50");
  expect(await textOf(ada.command("maze new", { size: "2x2", level: "hard" }))).toContain("too small");
  expect(await textOf(ada.command("tango new", { size: "5" }))).toContain("even");
  expect(await textOf(ada.command("tango new", { size: "big" }))).toMatch(/\dx\d/);
  expect((await ada.autocomplete("maze new", "size", "13x9"))[0].value).toBe("13x9");
});
