import { message } from "../../../messages/message.ts";
import type { PuzzleView } from "../../../touch/view.ts";
import type { BinaryScene } from "../../binary/play/board.ts";
import { cellStates, describeCell } from "../../binary/view/cells.ts";
import { rowOf, sharedLessons, sketch } from "../../binary/view/lessons.ts";
import { variant } from "../format/code.ts";
import { takuzu } from "../index.ts";
import { countsOf } from "./counts.ts";
import { painter } from "./painter.ts";

export const view: PuzzleView<BinaryScene<"takuzu">> = {
  kind: takuzu,
  painter,
  cellStates,
  counts: countsOf,
  describeCell: (scene, cell) => describeCell(variant, scene, cell),
  lessons: () => [
    ...sharedLessons("takuzu"),
    {
      caption: message("rule.distinct"),
      scene: sketch("takuzu", ["0110", "0110"]),
      overlay: { faulty: [...rowOf(0, 4), ...rowOf(1, 4)] },
    },
  ],
};
