import { describe, expect, test } from "vitest";
import { puzzleOf } from "../../src/game/attempts/state.ts";
import { kinds } from "../../src/kinds/parts/engines.ts";
import { isPictureOf } from "../support/pad-picture.ts";
import { buttonCalled, textOf, useStage } from "../support/stage.ts";
import { isSolved, marksFor, Thumb, tapsFor } from "../support/thumbs.ts";

const stage = useStage();

/** Givens at d1, e1, b2, e5, b6 and c6. Its solution begins SMSMMS. */
const TANGO = "...MM./.S..../....../....../....M./.SS...:a3=b3,a4xa5,e4xf4,f2=f3";
const picture = (message) => message.files[0].bytes;

async function loadTango() {
  const ada = stage.member("Ada");
  const { message: board } = await ada.command("tango play", { code: TANGO });
  return { ada, board, thumb: new Thumb(ada, board), moves: async () => (await stage.attempt(board)).moves };
}

describe("each kind's daily", () => {
  test.each(kinds.map(({ name }) => name))("%s is solved by taps alone, across a restart", async (kind) => {
    const ada = stage.member("Ada");
    const { message: board } = await ada.command(`${kind} daily`);
    expect(board.ephemeral).toBe(true);
    expect(picture(board).subarray(1, 4).toString()).toBe("PNG");
    expect(board.files[0].alt.length).toBeGreaterThan(20);

    const attempt = await stage.attempt(board);
    const thumb = new Thumb(ada, board);
    stage.pass(60);
    const pad = puzzleOf(attempt).board().pad();
    if (pad.type === "arrows") {
      await ada.press(
        board,
        board.buttons.find(({ emoji, disabled }) => emoji && !disabled),
      );
      await stage.restart();
      await ada.press(board, "Undo");
      await thumb.walk(attempt, attempt.answer);
    } else {
      for (const [index, move] of marksFor(attempt).entries()) {
        if (index === 3) await stage.restart();
        const [cell, value] = move.split(" ");
        if (pad.choices) await thumb.choose(cell, value);
        else if (!isSolved(board)) await thumb.tap(cell, tapsFor(attempt, move));
      }
    }
    expect(board.latest.text).toMatch(/Solved in 1:00.*\+150 points.*1-day streak.*First to solve it/s);
  });

  test("is solved in one trip through Type, with a restart while the form is open", async () => {
    const ada = stage.member("Ada");
    const forms = [];
    for (const { name } of kinds) {
      const { message } = await ada.command(`${name} daily`);
      forms.push({ modal: (await ada.press(message, "Type")).modal, ...(await stage.attempt(message)) });
    }
    await stage.restart();
    for (const { modal, answer } of forms)
      expect(await textOf(ada.submit(modal, { board: answer }))).toContain("+150 points");
  });
});

describe("taps", () => {
  test("cycle a cell, are answered by a direct update, and can be undone", async () => {
    const { ada, board, moves } = await loadTango();
    const { customId } = board.buttons.find(({ label }) => label === "a1");
    const outcomes = [];
    for (let tap = 0; tap < 3; tap++) outcomes.push(await ada.press(board, customId));
    expect(outcomes.map(({ responseType }) => responseType)).toEqual([7, 7, 7]);
    expect(outcomes.map(({ message }) => message.buttons[0].emoji)).toEqual(["🌞", "🌙", undefined]);
    expect(board.latest.files).toHaveLength(1);
    expect((await ada.press(board, "Undo")).message.buttons[0].emoji).toBe("🌙");
    expect(await moves()).toEqual(["a1 S", "a1 M", "a1 .", "a1 M"]);
  });

  test("cannot change a given, or walk through a wall", async () => {
    const { ada, board, moves } = await loadTango();
    const given = board.buttons.find(({ customId }) => customId.endsWith(":d1"));
    expect(given.disabled).toBe(true);
    await ada.pressRaw(board, given.customId);
    expect(await moves()).toEqual([]);

    const { message: maze } = await ada.command("maze new", { size: "8x8" });
    const up = maze.buttons.find(({ emoji }) => emoji === "⬆️");
    expect(up.disabled).toBe(true);
    await ada.pressRaw(maze, up.customId);
    expect((await stage.attempt(maze)).moves).toEqual([]);
  });

  test("that come all at once apply in order, and the last picture is the true one", async () => {
    const { ada, board, moves } = await loadTango();
    const names = ["a1", "b1", "b1", "c1", "a2", "a2", "a2", "c2", "c2"];
    await Promise.all(names.map((name) => ada.press(board, name, { stale: true })));
    expect(await moves()).toEqual(["a1 S", "b1 S", "b1 M", "c1 S", "a2 S", "a2 M", "a2 .", "c2 S", "c2 M"]);
    const attempt = await stage.attempt(board);
    const window = { x: 0, y: 0, width: 4, height: 4 };
    expect(await isPictureOf(picture(board.latest), puzzleOf(attempt).board(attempt.moves), { window })).toBe(
      true,
    );
  });

  test("count once when the gateway repeats them, even to a new process", async () => {
    const { ada, board, moves } = await loadTango();
    const tap = await ada.press(board, "a1");
    tap.repeat();
    await ada.press(board, "b1");
    await stage.restart();
    tap.repeat();
    await ada.press(board, "c1");
    expect(await moves()).toEqual(["a1 S", "b1 S", "c1 S"]);
    expect(stage.takeRefusals()).toEqual([40060]);
  });

  test("on a stale board, a day later, catch it up", async () => {
    const ada = stage.member("Ada");
    const { message: phone } = await ada.command("traintracks daily");
    const { message: laptop } = await ada.command("traintracks daily");
    const free = phone.buttons.filter(({ label }) => /^[a-d]\d$/.test(label)).map(({ label }) => label);
    await ada.press(laptop, free[0]);
    await ada.press(laptop, "➡️");
    stage.pass(24 * 3600);
    await ada.press(phone, free[1]);
    expect((await stage.attempt(phone)).moves).toEqual([`${free[0]} #`, `${free[1]} #`]);
    expect(phone.latest.buttons.map(({ label }) => label)).not.toContain(free[0]);
  });

  test("by another player, or with a made-up id, change nothing", async () => {
    const { ada, board, moves } = await loadTango();
    const { id } = await stage.attempt(board);
    const eve = stage.member("Eve");
    for (const customId of [
      `cell:${id}:a1`,
      `pad:${id}:hint`,
      `pad:${id}:give-up`,
      `pad:${id}:type`,
      `resume:${id}`,
    ]) {
      expect(await textOf(eve.pressRaw(board, customId))).toBe("That is another player's game.");
    }
    for (const customId of [
      "nonsense",
      `setup:${stage.guild.channel.id}:360:13:0:1::UTC+5:30`,
      `cell:${id}:!!`,
      `pad:${id}:dance`,
      "play:chess:2026-06-10",
      "play:tango:2026-13-45",
    ]) {
      expect(await textOf(ada.pressRaw(board, customId))).toContain("has expired");
    }
    await ada.pressRaw(board, `cell:${id}:z99`);
    expect(await moves()).toEqual([]);
  });

  test("a menu that the bot does not know has expired too", async () => {
    const menu = { type: 3, custom_id: "gone", options: [{ label: "Week", value: "week" }] };
    const { apiUrl, token } = stage.discord;
    await fetch(`${apiUrl}/v10/channels/${stage.guild.channel.id}/messages`, {
      method: "POST",
      headers: { authorization: `Bot ${token}`, "content-type": "application/json" },
      body: JSON.stringify({ components: [{ type: 1, components: [menu] }] }),
    });
    const picked = stage.member("Ada").select(stage.guild.channel.messages.at(-1), "Week");
    expect(await textOf(picked)).toMatch(/has expired.*\/help/);
  });

  test("mark a broken rule, but not while the cell may be on its way to a moon", async () => {
    const { ada, board, thumb } = await loadTango();
    await thumb.tap("a1");
    await thumb.tap("b1");
    expect((await thumb.tap("c1")).text).not.toContain("⚠️");
    expect(await textOf(ada.press(board, "➡️"))).toMatch(/⚠️.*a1/);
  });

  test("say what is wrong with a full grid, even if the last of them was the wrong one", async () => {
    const { ada, board, thumb } = await loadTango();
    const marks = marksFor(await stage.attempt(board));
    const moon = marks.find((mark) => mark.endsWith("M"));
    await stage.type(ada, board, marks.filter((mark) => mark !== moon).join(", "));
    expect((await thumb.tap(moon.split(" ")[0])).embeds.at(-1).description).toContain("⚠️");
  });

  test("have the rules above the picture, and how to tap just above the buttons", async () => {
    const { board } = await loadTango();
    expect([board.content, board.embeds.at(-1).description]).toEqual([
      expect.stringContaining("half suns"),
      expect.stringContaining("Tap once"),
    ]);
  });

  test("are undone in sight, wherever the window has gone", async () => {
    const { ada, board, thumb } = await loadTango();
    await thumb.tap("a1");
    await thumb.tap("f6");
    await ada.press(board, "Undo");
    expect(buttonCalled(board, /^f6$/)).toBeDefined();
    await ada.press(board, "Undo");
    expect(buttonCalled(board, /^a1$/)).toBeDefined();
  });
});

describe("Type", () => {
  test("opens on the current grid, under a new id each time, and takes moves", async () => {
    const { ada, board, thumb, moves } = await loadTango();
    await thumb.tap("a1");
    const [first, second] = [(await ada.press(board, "Type")).modal, (await ada.press(board, "Type")).modal];
    expect(first.fields[0].value.split("\n")[0]).toBe("S . . M M .");
    expect(first.body.custom_id).not.toBe(second.body.custom_id);
    await ada.submit(second, { board: "b1 m, C1=S" });
    expect(await moves()).toEqual(["a1 S", "b1 M, c1 S"]);
  });

  test("takes a whole right answer over stray marks", async () => {
    const ada = stage.member("Ada");
    const { message } = await ada.command("traintracks play", { code: "54-14134544-54234341-48EW.53NE" });
    await ada.press(message, "a1");
    expect((await stage.type(ada, message, "R U3 R4 D R2 D3 L3 D R2 D L3 D")).text).toContain("Solved");
  });

  test("keeps typing that it cannot read", async () => {
    const { ada, board, moves } = await loadTango();
    expect((await stage.type(ada, board, "a1 S, b1 Q")).text).toContain("Your typing is kept");
    expect((await ada.press(board, "Type")).modal.fields[0].value).toBe("a1 S, b1 Q");
    expect(await moves()).toEqual([]);
  });

  test("keeps it through other presses, until the form is sent empty", async () => {
    const { ada, board } = await loadTango();
    const prefill = async () => (await ada.press(board, "Type")).modal.fields[0].value;
    await stage.type(ada, board, "a1 S, b1 Q");
    for (const label of ["a1", "a2", "➡️", "Undo", "Free hint"]) await ada.press(board, label);
    expect(await prefill()).toBe("a1 S, b1 Q");
    await stage.type(ada, board, "");
    expect(await prefill()).toMatch(/^S \. \. M M \./);
  });
});

describe("Restart and Give up", () => {
  test("each ask first, and Restart can be undone", async () => {
    const { ada, board, thumb } = await loadTango();
    const first = () => board.latest.buttons[0].emoji;
    await thumb.tap("a1");
    for (const label of ["More", "Restart", "Back to the board", "More", "Give up", "Back to the board"])
      await ada.press(board, label);
    expect(first()).toBe("🌞");
    for (const label of ["More", "Restart", "Yes, restart"]) await ada.press(board, label);
    expect(first()).toBeUndefined();
    await ada.press(board, "Undo");
    expect(first()).toBe("🌞");
    for (const label of ["More", "Give up", "Yes, give up"]) await ada.press(board, label);
    expect(board.latest.text).toContain("You gave up");
    expect(await textOf(ada.press(board, "b1", { stale: true }))).toContain("You gave up");
  });

  test.each(["Restart", "Give up"])("no number of taps where %s is does any harm", async (label) => {
    const { ada, board, thumb } = await loadTango();
    await thumb.tap("a1");
    const { buttonRows } = (await ada.press(board, "More")).message;
    const column = buttonRows.at(-1).findIndex((button) => button.label === label);
    for (let tap = 0; tap < 5; tap++) {
      expect(board.latest.buttonRows).toHaveLength(buttonRows.length);
      await ada.press(board, board.latest.buttonRows.at(-1)[column]);
    }
    expect(await stage.attempt(board)).toMatchObject({ moves: ["a1 S"], outcome: null, hints: [] });
  });

  test("giving up shows the solution without the confetti", async () => {
    const { ada, board } = await loadTango();
    for (const label of ["More", "Give up", "Yes, give up"]) await ada.press(board, label);
    const attempt = await stage.attempt(board);
    const solution = puzzleOf(attempt).board(attempt.moves);
    expect(solution.solved).toBe(true);
    expect(await isPictureOf(picture(board.latest), solution, { solved: false })).toBe(true);
  });
});

test("Takuzu's givens are plain digits, which a tap does not change", async () => {
  const ada = stage.member("Ada");
  const { message } = await ada.command("takuzu play", { code: "...1/..../10../1.1." });
  expect(message.buttonRows[2].map(({ label }) => label)).toEqual(["1", "0", "c3", "d3"]);
  expect(message.buttonRows[2][0].disabled).toBe(false);
  expect(await textOf(ada.press(message, message.buttonRows[2][0]))).toContain("a3 is given");
  expect((await stage.attempt(message)).moves).toEqual([]);
});

test("a text board is there for those who ask, as a file when it is long", async () => {
  const { ada, board } = await loadTango();
  expect(board.text).not.toContain("```");
  await ada.command("settings", { text: true });
  expect(await textOf(ada.press(board, "a1"))).toMatch(/```.*The pad starts at a1/s);
  const { message } = await ada.command("maze new", { size: "50x50" });
  expect(message.files.map(({ name }) => name)).toEqual(["board.png", "board.txt"]);
});

test.each([
  ["takuzu", 30, 30],
  ["takuzu", 5, 7],
  ["tango", 26, 26],
])("a %s of %i by %i can be played, typed into, hinted and solved", async (name, width, height) => {
  const kind = kinds.find((each) => each.name === name);
  const { answer } = kind.fromClues({ size: { width, height }, givens: [] }).value.solve().solution;
  const code = `...${answer.slice(3)}`;
  const ada = stage.member("Ada");
  await ada.command("settings", { text: true });
  const { message } = await ada.command(`${name} play`, { code });
  expect((await ada.press(message, "Type")).modal).toBeDefined();
  await ada.press(message, "a1");
  await ada.press(message, "Free hint");
  expect(await textOf(ada.command(`${name} submit`, { answer }))).toMatch(/solved/i);
  expect(await textOf(ada.command(`${name} solve`, { code }))).toMatch(/one solution|several solutions/);
});

test("every size on offer makes a board that Discord accepts, with its form, hint and code", async () => {
  for (const { name, sizes } of kinds) {
    const ada = stage.member("Ada");
    for (const { width, height } of sizes.suggested) {
      const { message } = await ada.command(`${name} new`, { size: `${width}x${height}` });
      expect(message.text).toContain(`${width}x${height} practice`);
      await ada.press(message, "Type");
      expect(await textOf(ada.press(message, buttonCalled(message, /hint/i)))).toMatch(/🔎|💡/);
      await ada.press(message, "More");
    }
  }
});

test("New maze gives another of the same size, and leaves the first alone", async () => {
  const ada = stage.member("Ada");
  const { message: first } = await ada.command("maze new", { size: "12 × 9" });
  const { message: second } = await ada.press(first, "New maze");
  expect(second.text).toContain("Maze 12x9");
  expect(picture(second)).not.toEqual(picture(first));
  expect(first.latest).toBe(first);
});

test("resume lists unfinished games, the latest first, and opens one as it was left", async () => {
  const ada = stage.member("Ada");
  expect(await textOf(ada.command("resume"))).toContain("no unfinished games");
  await stage.solveDaily(ada);
  const { message: practice } = await ada.command("traintracks new");
  await ada.press(practice, buttonCalled(practice, /^[a-d]\d$/));
  stage.pass(60);
  await ada.command("maze daily");
  const { message: list } = await ada.command("resume");
  expect(list.ephemeral).toBe(true);
  expect(list.buttons.map(({ label }) => label)).toEqual(["1. Maze #526", "2. Train Tracks 8x8 practice"]);
  expect((await ada.press(list, list.buttons[1])).message.buttons).toEqual(practice.latest.buttons);
});

test("a suggestion's label does as well as its value", async () => {
  const ada = stage.member("Ada");
  const { message: older } = await ada.command("tango new");
  stage.pass(60);
  await ada.command("tango new");
  const [daily, , second] = await ada.autocomplete("tango submit", "puzzle", "");
  const attempt = await stage.attempt(older);
  expect(second.value).toBe(attempt.id);
  const submit = ({ name }, answer) => textOf(ada.command("tango submit", { answer, puzzle: name }));
  expect(await submit(daily, "SM")).toContain("Tango #526");
  expect(await submit(second, attempt.answer)).toContain("Solved");

  for (const [command, option] of [
    ["tango daily", "date"],
    ["maze new", "size"],
    ["settings", "timezone"],
  ]) {
    const { name, value } = (await ada.autocomplete(command, option, ""))[1];
    const [byLabel, byValue] = [
      await textOf(ada.command(command, { [option]: name })),
      await textOf(ada.command(command, { [option]: value })),
    ];
    expect(byLabel).toBe(byValue);
  }
});
