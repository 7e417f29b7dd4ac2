// The buttons under a board, and the Type form. A message has room for five rows of five.
import {
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { type AttemptState, canUndo, hintIsPaidFor, hintSeconds, nextHintCost } from "../../game/index.ts";
import type { Translate } from "../../messages/message.ts";
import type { ArrowPad, CellPad } from "../../puzzles/core/board.ts";
import { cut } from "../../puzzles/input/rows.ts";
import { type Cell, cellName, type Side, sameCell } from "../../shared/grid.ts";
import { type Control, IDS } from "../custom-ids.ts";
import { type Button, button, clipped } from "../view.ts";
import { nudgeOf, offersCorrection, wholeHintOf } from "../views/guidance.ts";
import { newPuzzleButton, puzzleName } from "../views/names.ts";
import { questionFor } from "../views/table.ts";
import { jump, outlineOf, pickedCell, windowOf } from "./window.ts";

const ARROWS: Readonly<Record<Side, string>> = { N: "⬆️", E: "➡️", S: "⬇️", W: "⬅️" };

export const controlButton = (
  { attempt }: Pick<AttemptState, "attempt">,
  control: Control,
  look: Parameters<typeof button>[1],
): Button => button(IDS.control.write(attempt.id, control), look);

function hintLabel(t: Translate, state: AttemptState): string {
  if (hintIsPaidFor(state)) return t("pad.hintAgain");
  const seconds = hintSeconds(state.attempt);
  if (seconds > 0) return t("pad.hintInRace", { seconds });
  const cost = nextHintCost(state.attempt, state.now);
  return cost > 0 ? t("pad.hint", { cost }) : t("pad.freeHint");
}

/** The pad has no room for another button, so the offer to mend a mistake takes Hint's place. */
function hintButton(t: Translate, state: AttemptState): Button {
  if (nudgeOf(state))
    return controlButton(state, "reveal", { label: t("pad.showHint"), style: ButtonStyle.Success });
  if (!offersCorrection(state)) return controlButton(state, "hint", { label: hintLabel(t, state) });
  const label = state.hint?.goesBack ? t("pad.goBack") : t("pad.takeBack");
  return controlButton(state, "correct", { label, style: ButtonStyle.Success });
}

const controls = (t: Translate, state: AttemptState, extras: Button[]): Button[] => [
  controlButton(state, "undo", { label: t("pad.undo"), disabled: !canUndo(state.attempt) }),
  hintButton(t, state),
  controlButton(state, "type", { label: t("pad.type") }),
  ...extras,
  controlButton(
    state,
    "more",
    questionFor(state)
      ? { label: t("together.answer"), style: ButtonStyle.Success }
      : { label: t("pad.more") },
  ),
];

const KEYCAP = /^(\d)\uFE0F\u20E3$/u;

function cellButton(state: AttemptState, pad: CellPad, cell: Cell): Button {
  const { label, emoji, move } = pad.key(cell);
  const id = IDS.cell.write(state.attempt.id, cellName(cell));
  const isGiven = move === undefined;
  // Discord dims a disabled button, and then 0️⃣ and 1️⃣ look alike. A bare digit, left bright, does not.
  const digit = isGiven && KEYCAP.exec(emoji ?? "")?.[1];
  if (digit) return button(id, { label: digit, style: ButtonStyle.Primary });
  const isHinted = wholeHintOf(state)?.cells.some((lit) => sameCell(lit, cell));
  return button(id, {
    label: label ?? (emoji ? undefined : cellName(cell)),
    emoji,
    style: isHinted ? ButtonStyle.Success : ButtonStyle.Secondary,
    disabled: isGiven,
  });
}

function cellRows(t: Translate, state: AttemptState, pad: CellPad): Button[][] {
  const window = windowOf(state);
  const rows = Array.from({ length: 4 }, (_, dy) =>
    Array.from({ length: dy < window.height ? window.width : 0 }, (_, dx) =>
      cellButton(state, pad, { x: window.x + dx, y: window.y + dy }),
    ),
  );
  if (outlineOf(state)) {
    for (const [row, side] of (["N", "W", "E", "S"] as const).entries()) {
      const disabled = sameCell(jump(state, side), window);
      rows[row]?.push(
        button(IDS.jump.write(state.attempt.id, side), {
          emoji: ARROWS[side],
          style: ButtonStyle.Primary,
          disabled,
        }),
      );
    }
  }
  const { tool } = pad;
  const tools = tool
    ? [
        controlButton(state, "tool", {
          label: t(tool.name),
          emoji: tool.emoji,
          disabled: tool.move === undefined,
        }),
      ]
    : [];
  return [...rows, controls(t, state, tools)];
}

/** Laid out as on a phone's keypad. */
function choiceRows(t: Translate, state: AttemptState, pad: CellPad, cell: Cell): Button[][] {
  const { choices = [] } = pad;
  const held = pad.key(cell).label;
  const choice = (name: string, look: Parameters<typeof button>[1]) =>
    button(IDS.choice.write(state.attempt.id, cellName(cell), name), look);
  const keys = choices.map((label) =>
    choice(label, { label, style: ButtonStyle.Primary, disabled: label === held }),
  );
  return [
    ...cut(keys, Math.ceil(Math.sqrt(keys.length))),
    [
      choice("erase", { label: t("keypad.erase"), disabled: !held }),
      choice("cancel", { label: t("pad.cancel") }),
    ],
    controls(t, state, []),
  ];
}

function arrowRows(t: Translate, state: AttemptState, pad: ArrowPad): Button[][] {
  const { attempt, kind, puzzle } = state;
  const arrow = (side: Side) =>
    button(IDS.walk.write(attempt.id, side), {
      emoji: ARROWS[side],
      style: ButtonStyle.Primary,
      disabled: !pad.moves[side],
    });
  const isCasual = attempt.mode === "practice" || attempt.mode === "loaded";
  return [
    [arrow("W"), arrow("N"), arrow("S"), arrow("E")],
    controls(t, state, []),
    isCasual ? newPuzzleButton(t, kind, puzzle.size, attempt.level) : [],
  ];
}

export function padRows(t: Translate, state: AttemptState): Button[][] {
  const pad = state.board.pad();
  if (pad.type === "arrows") return arrowRows(t, state, pad);
  const picked = pickedCell(state);
  return picked ? choiceRows(t, state, pad, picked) : cellRows(t, state, pad);
}

export const FORM_FIELD = "board";

/** `opening` must differ each time: Discord's phone apps keep the first text that they saw under a form's id. */
export function typingForm(
  t: Translate,
  { attempt, board, kind }: AttemptState,
  opening: string,
): APIModalInteractionResponseCallbackData {
  const { draft } = attempt.screen;
  const help = draft ? t("pad.formHelpKept") : t("pad.formHelp", { moves: kind.examples.moves });
  return {
    custom_id: IDS.typed.write(attempt.id, opening),
    title: clipped(puzzleName(t, attempt), 45),
    components: [
      {
        type: ComponentType.Label,
        label: t("pad.formLabel"),
        description: clipped(help, 100),
        component: {
          type: ComponentType.TextInput,
          custom_id: FORM_FIELD,
          style: TextInputStyle.Paragraph,
          value: draft || board.form() || undefined,
          placeholder: clipped(kind.examples.moves, 100),
          required: false,
        },
      },
    ],
  };
}
