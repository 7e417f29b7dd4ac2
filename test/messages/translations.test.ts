// Holds every translation to the English catalogue. The type checker holds their arguments.
import { describe, expect, test } from "vitest";
import { parseKinds } from "../../src/game/guilds/puzzle-choice.ts";
import { parseDate, parseTime } from "../../src/game/time/dates.ts";
import { parseSpan } from "../../src/game/time/periods.ts";
import { maze } from "../../src/kinds/maze/index.ts";
import { inEnglish } from "../../src/kinds/parts/english.ts";
import { LANGUAGES, loadLanguage } from "../../src/kinds/parts/languages.ts";
import { generate, kinds } from "../../src/library/index.ts";
import { languageFor } from "../../src/messages/locales.ts";
import { answerInEnglish, parserIn } from "../../src/puzzles/input/languages.ts";
import { parseRoute } from "../../src/puzzles/input/route.ts";
import { addDays } from "../../src/shared/dates.ts";
import { run } from "../cli/run.ts";
import { englishIn } from "../support/english.ts";
import { english, entriesOf, filesOf } from "../support/sentences.ts";

const TODAY = "2026-06-10";
const TRANSLATED = LANGUAGES.filter((language) => language !== "en");

/** Every step of some puzzles, and the hints and faults of each one's start with a stray mark on it. */
function reasoningOf(kind) {
  return ["easy", "medium", "hard"].flatMap((level) =>
    [1, 2, 3].flatMap((seed) => {
      const puzzle = generate(kind, { level, seed: `words ${seed}` }).value;
      const pad = puzzle.board().pad();
      const strays =
        pad.type === "arrows"
          ? Object.values(pad.moves)
          : [0, 1, 2, 3, 4, 5].map((x) => pad.key({ x, y: (x + seed) % 6 }).move);
      const boards = strays.filter(Boolean).map((move) => puzzle.board([move]));
      const hints = boards.flatMap((board) => board.hint() ?? []);
      const nudges = hints.map(({ nudge }) => nudge);
      return [...puzzle.solve().steps, ...hints, ...nudges, ...boards.flatMap((board) => board.faults())];
    }),
  );
}

const reasoning = kinds.flatMap(reasoningOf).map(({ message }) => message);
const cellsIn = (text) => new Set(text.match(/\b[a-z]\d+\b/g));

test("a regional locale finds its language", () => {
  expect(
    ["es-419", "pt_br", "pt-PT", "de-AT", "tlh"].map((locale) => languageFor(locale, LANGUAGES)),
  ).toEqual(["es", "pt-BR", "pt-BR", "de", undefined]);
});

describe.each(TRANSLATED)("%s", async (language) => {
  const t = await loadLanguage(language);
  const { all: catalogue, puzzles } = await filesOf(language);

  test("has every id and no other, each a sentence or a function as in English", () => {
    const shapes = (entries) => Object.entries(entries).map(([id, entry]) => `${id}: ${typeof entry}`);
    expect(shapes(catalogue).toSorted()).toEqual(shapes(english).toSorted());
  });

  test.each(Object.entries(inEnglish.puzzles))("says all that English does of %s", (kind, original) => {
    const parts = (words) =>
      [...Object.keys(entriesOf(words)), ...Object.keys(words.controls ?? {})].toSorted();
    expect(puzzles[kind], `src/kinds/${kind}/words/${language}.ts`).toBeDefined();
    expect(parts(puzzles[kind])).toEqual(parts(original));
    const { rules, padHelp } = puzzles[kind].about;
    expect([rules, padHelp, ...Object.values(puzzles[kind].controls ?? {})].flatMap(englishIn)).toEqual([]);
  });

  test("leaves no sentence in English, and names the same commands", () => {
    const commandsIn = (text) => new Set(text.match(/(?<=`|\s|^)(?:\/|--)[a-z]+/g));
    for (const [id, text] of Object.entries(catalogue).filter(([, entry]) => typeof entry === "string")) {
      expect(englishIn(text), id).toEqual([]);
      expect(commandsIn(text), id).toEqual(commandsIn(english[id]));
    }
  });

  test("reasons about the same cells as English does, in finished sentences", () => {
    for (const message of reasoning) {
      const text = t(message);
      expect(cellsIn(text), text).toEqual(cellsIn(inEnglish(message)));
      expect(englishIn(text), text).toEqual([]);
      expect(text).toMatch(/^(?:[^\p{Ll}]|[a-z]\d).*[.!?]$/su);
      expect(text).not.toMatch(/undefined|NaN|\[object| {2}| [,.]/);
    }
  });

  test("reads back each day of a year as its own calendar writes it", () => {
    const read = parserIn(t, "date", (text) => parseDate(text, TODAY));
    const formats = ["long", "medium"].map(
      (dateStyle) => new Intl.DateTimeFormat(language, { dateStyle, timeZone: "UTC" }),
    );
    for (let date = "2025-01-01"; date < "2026"; date = addDays(date, 11))
      for (const written of formats.map((format) => format.format(new Date(date))))
        expect(read(written).value, written).toBe(date);
  });

  test("leaves what English input means unchanged", () => {
    for (const route of ["R2 D U L", "DDRR", "NESW", "right 2, down"])
      expect(answerInEnglish(t, maze, route)).toBe(route);
    expect(parserIn(t, "date", (text) => parseDate(text, TODAY))("3 mar").value).toBe("2026-03-03");
  });

  test("--lang changes the words, and none of the data", async () => {
    const solve = ["tango", "solve", kinds[0].examples.code, "--explain"];
    const { out } = await run([...solve, "--lang", language]);
    const [plain, translated] = await Promise.all(
      [[], ["--lang", language]].map(async (flag) => (await run([...solve, "--json", ...flag])).json[0]),
    );
    const data = ({ steps, ...rest }) => [rest, steps.map(({ text, ...step }) => step)];
    expect(data(translated)).toEqual(data(plain));
    const [first] = kinds[0].parse(kinds[0].examples.code).value.solve().steps;
    expect(out).toContain(t(first.message).slice(0, 30));
    expect(englishIn(out)).toEqual([]);
  });

  test("check keeps the English name of a broken rule for its JSON", async () => {
    const check = ["takuzu", "check", "...1/..../10../1.1.", "0111/0110/1001/1010", "--lang", language];
    const [{ rule }] = (await run([...check, "--json"])).json;
    expect([rule, (await run(check)).out.includes(rule)]).toEqual(["three alike", false]);
  });
});

const READERS = {
  date: (t, text) => parserIn(t, "date", (typed) => parseDate(typed, TODAY))(text),
  span: (t, text) => parserIn(t, "date", (typed) => parseSpan(typed, TODAY))(text),
  time: (t, text) => parserIn(t, "time", parseTime)(text),
  puzzles: (t, text) => parserIn(t, "puzzles", parseKinds)(text),
  route: (t, text) => parseRoute(answerInEnglish(t, maze, text), { width: 9, height: 9 }),
};

test.each([
  ["es", "date", "Ayer", "yesterday"],
  ["es", "date", "5 de mayo", "5 May"],
  ["es", "date", "5/6", "5 June"],
  ["es", "date", "miercoles", "Wednesday"],
  ["es", "span", "la semana pasada", "last week"],
  ["es", "time", "8 de la noche", "8pm"],
  ["es", "route", "derecha 2, abajo y luego izquierda", "RRDL"],
  ["pt-BR", "date", "1º de março", "1 March"],
  ["pt-BR", "date", "segunda", "Monday"],
  ["pt-BR", "span", "mês passado", "last month"],
  ["pt-BR", "time", "meio-dia", "12:00"],
  ["pt-BR", "time", "20h30", "20:30"],
  ["pt-BR", "route", "direita 2, baixo e depois esquerda", "RRDL"],
  ["fr", "date", "le 1er février 2025", "1 Feb 2025"],
  ["fr", "date", "aujourd’hui", "today"],
  ["fr", "span", "la semaine dernière", "last week"],
  ["fr", "time", "à 9h30", "9:30"],
  ["fr", "puzzles", "Tango et labyrinthe", "tango, maze"],
  ["fr", "route", "D2 B G H", "RRDLU"],
  ["de", "date", "3.4.25", "3 April 2025"],
  ["de", "date", "3. März", "3 March"],
  ["de", "span", "letzte Woche", "last week"],
  ["de", "time", "um 9:30 Uhr", "9:30"],
  ["de", "route", "rechts 2, runter und dann links", "RRDL"],
  ["de", "route", "R2 U L O", "RRDLU"],
])("in %s, the %s %j means %j", async (language, reader, typed, meaning) => {
  const { value } = READERS[reader](inEnglish, meaning);
  expect(READERS[reader](await loadLanguage(language), typed)).toEqual({ ok: true, value });
});
