// How many 0s and 1s each line holds, for a grid that is too large to count at a glance.
import { message } from "../../../messages/message.ts";
import type { Line, Size } from "../../../shared/grid.ts";
import type { Count, Counts } from "../../../touch/view.ts";
import type { BinaryScene } from "../../binary/play/board.ts";

const MIN_COUNTED_SIDE = 10;

export const isCounted = ({ width, height }: Size): boolean => Math.max(width, height) >= MIN_COUNTED_SIDE;

export function countsOf({ size, cells }: BinaryScene<"takuzu">): Counts | undefined {
  if (!isCounted(size)) return undefined;
  const { width, height } = size;
  function count(line: Line, length: number, first: number, step: number): Count {
    const values = Array.from({ length }, (_, along) => cells[first + along * step]?.value);
    const [zeros = 0, ones = 0] = [0, 1].map((value) => values.filter((each) => each === value).length);
    const isOver = Math.max(zeros, ones) > Math.ceil(length / 2);
    return {
      numbers: [zeros, ones],
      state: isOver ? "over" : zeros + ones === length ? "met" : "short",
      description: message("takuzu.count", { line, zeros, ones }),
    };
  }
  return {
    columns: Array.from({ length: width }, (_, at) => count({ direction: "column", at }, height, at, width)),
    rows: Array.from({ length: height }, (_, at) => count({ direction: "row", at }, width, at * width, 1)),
  };
}
