// The buttons under a board. A message has room for five rows of five.
import { ButtonStyle } from "discord.js";
import { hintIsPaidFor } from "../../game/actions.ts";
import type { Play } from "../../game/play.ts";
import { nextHintCost, RACE_HINT_SECONDS } from "../../game/scoring.ts";
import { jump, windowAt } from "../../game/window.ts";
import type { ArrowPad, CellPad } from "../../puzzles/core/board.ts";
import { type Cell, cellName, type Side, sameCell } from "../../puzzles/core/grid.ts";
import { type Control, IDS } from "../custom-ids.ts";
import { type Button, button } from "../view.ts";
import { newPuzzleButton } from "./names.ts";

const ARROWS: Readonly<Record<Side, string>> = { N: "⬆️", E: "➡️", S: "⬇️", W: "⬅️" };

export const controlButton = (
  { attempt }: Play,
  control: Control,
  look: Parameters<typeof button>[1],
): Button => button(IDS.control.write(attempt.id, control), look);

function hintLabel(play: Play): string {
  if (hintIsPaidFor(play)) return "Hint again";
  if (play.attempt.mode === "race") return `Hint +${RACE_HINT_SECONDS}s`;
  const cost = nextHintCost(play.attempt, play.now);
  return cost > 0 ? `Hint −${cost}` : "Free hint";
}

const controls = (play: Play, extras: Button[]): Button[] => [
  controlButton(play, "undo", { label: "Undo", disabled: play.attempt.moves.length === 0 }),
  controlButton(play, "hint", { label: hintLabel(play) }),
  controlButton(play, "type", { label: "Type" }),
  ...extras,
  controlButton(play, "more", { label: "More" }),
];

function cellButton({ attempt }: Play, pad: CellPad, cell: Cell): Button {
  const { label, emoji, move } = pad.key(cell);
  const isHinted = attempt.screen.hint?.cells.some((lit) => sameCell(lit, cell));
  return button(IDS.cell.write(attempt.id, cellName(cell)), {
    label: label ?? (emoji ? undefined : cellName(cell)),
    emoji,
    style: isHinted ? ButtonStyle.Success : ButtonStyle.Secondary,
    disabled: move === undefined,
  });
}

function cellRows(play: Play, pad: CellPad): Button[][] {
  const { size } = play.puzzle;
  const window = windowAt(size, play.attempt.screen.corner);
  const rows = Array.from({ length: 4 }, (_, dy) =>
    Array.from({ length: dy < window.height ? window.width : 0 }, (_, dx) =>
      cellButton(play, pad, { x: window.x + dx, y: window.y + dy }),
    ),
  );
  if (window.width < size.width || window.height < size.height) {
    for (const [row, side] of (["N", "W", "E", "S"] as const).entries()) {
      const disabled = sameCell(jump(size, window, side), window);
      rows[row]?.push(
        button(IDS.jump.write(play.attempt.id, side), {
          emoji: ARROWS[side],
          style: ButtonStyle.Primary,
          disabled,
        }),
      );
    }
  }
  const { tool } = pad;
  const tools = tool ? [controlButton(play, "tool", { ...tool, disabled: tool.move === undefined })] : [];
  return [...rows, controls(play, tools)];
}

/** Laid out like a keyboard's arrows. */
function arrowRows(play: Play, pad: ArrowPad): Button[][] {
  const { attempt, kind, puzzle } = play;
  const arrow = (side: Side) =>
    button(IDS.walk.write(attempt.id, side), {
      emoji: ARROWS[side],
      style: ButtonStyle.Primary,
      disabled: !pad.moves[side],
    });
  const gap = (id: string) => button(id, { label: "\u200b", disabled: true });
  const isCasual = attempt.mode === "practice" || attempt.mode === "loaded";
  return [
    [gap("gap:left"), arrow("N"), gap("gap:right")],
    [arrow("W"), arrow("S"), arrow("E")],
    controls(play, []),
    isCasual ? newPuzzleButton(kind, puzzle.size, attempt.level) : [],
  ];
}

export function padRows(play: Play): Button[][] {
  const pad = play.board.pad();
  return pad.type === "cells" ? cellRows(play, pad) : arrowRows(play, pad);
}
