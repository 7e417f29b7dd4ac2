import { message } from "../../../messages/message.ts";
import { orThrow } from "../../../shared/errors.ts";
import { indexOf, SIDES, sameCell } from "../../../shared/grid.ts";
import type { PuzzleView } from "../../../touch/view.ts";
import { maze } from "../index.ts";
import type { MazeScene } from "../play/board.ts";
import { gestures } from "./gestures.ts";
import { painter } from "./painter.ts";

export const view: PuzzleView<MazeScene> = {
  kind: maze,
  painter,
  gestures,
  cellStates({ size, trail }) {
    const states = new Array<string>(size.width * size.height).fill("");
    for (const cell of trail) states[indexOf(size, cell)] = "trail";
    return states;
  },
  describeCell(scene, cell) {
    const open = SIDES.filter((side) => !scene.hasWall(cell, side));
    const step = scene.trail.findIndex((each) => sameCell(each, cell));
    const trail = step < 0 ? undefined : step === scene.trail.length - 1 ? "head" : "behind";
    return message("cell.maze", { cell, open, trail, isGoal: sameCell(cell, scene.goal) });
  },
  lessons() {
    const { code, answer } = maze.examples;
    const nearlyThere = orThrow(maze.decode(code)).board([answer.slice(0, -2)]);
    return [{ caption: message("rule.maze"), scene: nearlyThere.scene() }];
  },
  head: ({ trail }) => trail.at(-1),
  celebration: 2600,
  isFull: () => false,
  codeLacks: message("editor.codeLacksEnds"),
};
