// The messages of `/learn`: a list of techniques, and a position with a few marks to choose from.
import { ButtonStyle, ComponentType, subtext } from "discord.js";
import { puzzleOf } from "../../game/index.ts";
import { courseOf } from "../../kinds/parts/courses.ts";
import { kindNamed } from "../../kinds/parts/engines.ts";
import { renderBoard } from "../../kinds/parts/pictures.ts";
import { TAUGHT_KINDS } from "../../kinds/parts/taught.ts";
import type { Translate } from "../../messages/message.ts";
import type { Board, Key } from "../../puzzles/core/board.ts";
import type { KindName } from "../../puzzles/core/kind.ts";
import type { Move } from "../../puzzles/core/moves.ts";
import { guideTo, judgeDrill } from "../../puzzles/learning/answers.ts";
import type { Drill } from "../../puzzles/learning/drills.ts";
import { illustrate } from "../../render/draw/index.ts";
import { type Cell, SIDES } from "../../shared/grid.ts";
import { IDS } from "../custom-ids.ts";
import { button, lines, linkButton, type Menu, plain, type View, withWords } from "../view.ts";
import { stepText, trialNote } from "./names.ts";

/** The seeds that stand for a lesson's own example, and for a drill that is yet to be made. */
export const [LESSON, FRESH] = ["lesson", "fresh"];

const ARROWS = { N: "⬆️", E: "➡️", S: "⬇️", W: "⬅️" };

const titleOf = (t: Translate, kind: KindName) => `${kindNamed(kind).emoji} ${t("kind.title", { kind })}`;

export const puzzlesToLearnView = (t: Translate): View => ({
  content: lines(t("learn.intro"), t("learn.choosePuzzle")),
  rows: [
    TAUGHT_KINDS.map((kind) =>
      button(IDS.learn.write(kind), { label: t("kind.title", { kind }), emoji: kindNamed(kind).emoji }),
    ),
  ],
});

const techniqueMenu = (t: Translate, kind: KindName): Menu => ({
  type: ComponentType.StringSelect,
  custom_id: IDS.learn.write(kind),
  placeholder: t("learn.choose"),
  options: courseOf(kind).lessons.map((lesson) => ({
    value: lesson.technique,
    label: t("technique.name", lesson),
    description: t("level.name", lesson),
  })),
});

/** `link` leads to the same list on the touch board, which has the timed run too. */
export const techniquesView = (t: Translate, kind: KindName, link: string | undefined): View => ({
  content: lines(`### ${titleOf(t, kind)}`, plain(t("kind.rules", { kind })), subtext(t("learn.intro"))),
  menus: [techniqueMenu(t, kind)],
  rows: [
    [
      button(IDS.learn.write("all"), { label: t("learn.back") }),
      ...(link ? [linkButton(link, t("learn.onBoard"))] : []),
    ],
  ],
});

type Choice = Pick<Key, "label" | "emoji"> & { readonly move: Move };

/** Each mark that the pad could give a cell, or each way that a path could go on. */
function choicesAt(board: Board, cell: Cell): Choice[] {
  const pad = board.pad();
  const isNews = ({ move }: Choice) => board.after([move]).marks().length > board.marks().length;
  if (pad.type === "arrows")
    return SIDES.map((side) => ({ emoji: ARROWS[side], move: pad.moves[side] ?? "" })).filter(isNews);
  if (pad.choices) return pad.choices.map((label) => ({ label, move: pad.key(cell).choose?.(label) ?? "" }));
  const choices: Choice[] = [];
  for (let { move } = pad.key(cell); move && isNews({ move }); ) {
    const after = board.after([move]).pad();
    const { move: next, ...look } = after.type === "cells" ? after.key(cell) : {};
    choices.push({ ...look, move });
    move = next;
  }
  return choices;
}

/** `answer` is the place of the choice that was made, if one has been. */
export async function drillView(t: Translate, drill: Drill, answer?: number): Promise<View> {
  const { kind, technique, hint, seed = LESSON } = drill;
  const { lessons } = courseOf(kind);
  const at = lessons.findIndex((lesson) => lesson.technique === technique);
  const [lesson, next] = [seed === LESSON ? lessons[at] : undefined, lessons[at + 1]];
  const puzzle = puzzleOf(drill);
  const start = puzzle.board(drill.position);
  const [cell = { x: 0, y: 0 }] = drill.cells;
  const choices = choicesAt(start, cell);
  const chosen = answer === undefined ? undefined : choices[answer];
  const outcome = chosen && judgeDrill(puzzle, drill, [chosen.move]);

  const asked = { evidence: [], ...(lesson && guideTo(drill, start)), cells: start.pathMove ? [] : [cell] };
  const step = outcome?.is === "wrong" ? outcome.why : hint;
  const { board, overlay } = illustrate(
    outcome?.is === "wrong" ? outcome.board : start,
    outcome ? step : asked,
  );
  const choiceButtons = choices.map(({ label, emoji }, place) =>
    button(IDS.drill.write(kind, technique, seed, place), { label, emoji }),
  );
  const onward = [
    button(IDS.drill.write(kind, technique, FRESH, "ask"), {
      label: lesson ? t("learn.drillIt") : t("learn.next"),
      style: ButtonStyle.Primary,
    }),
    ...(lesson && next
      ? [button(IDS.drill.write(kind, next.technique, LESSON, "ask"), { label: t("learn.nextLesson") })]
      : []),
  ];
  const view = {
    content: lines(
      `### ${titleOf(t, kind)} · ${lesson ? t("learn.lessonOn", drill) : t("learn.drillOf", drill)}`,
      lesson && subtext(plain(t("kind.rules", { kind }))),
    ),
    files: [{ name: "drill.png", data: await renderBoard(board, overlay), description: t(board.describe()) }],
    menus: outcome ? [techniqueMenu(t, kind)] : [],
    rows: [outcome ? onward : choiceButtons],
  };
  if (outcome) {
    const verdict = outcome.is === "wrong" ? `❌ ${t("learn.wrong")}` : `✅ ${t("learn.right")}`;
    return withWords(view, [verdict, stepText(t, step), ...trialNote(t, step)]);
  }
  const question = start.pathMove ? t("learn.whichWay") : t("learn.whatGoesIn", { cell });
  return withWords(view, [...(lesson ? [plain(t(lesson.message))] : []), `**${question}**`]);
}
