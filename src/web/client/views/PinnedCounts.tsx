// A puzzle cannot be played without its counts, so those that are panned out of view stay at the view's edge.
import type { Count, Counts } from "../../../touch/view.ts";
import type { Viewport } from "../viewport.ts";

/** When more of a margin than this is out of view, the counts that are painted in it are cut. */
const SPARE_MARGIN = 1 / 4;

interface StripProps {
  readonly lines: "columns" | "rows";
  readonly counts: readonly Count[];
  /** Where the first line begins, and the breadth of each, in pixels. */
  readonly start: number;
  readonly cell: number;
}

const Strip = ({ lines, counts, start, cell }: StripProps) => (
  // The grid has its own headings for a screen reader. A tap here must not mark the cell underneath.
  <div class={`pinned ${lines}`} aria-hidden="true" onPointerDown={(event) => event.stopPropagation()}>
    <div style={{ translate: lines === "columns" ? `${start}px` : `0 ${start}px`, "--cell": `${cell}px` }}>
      {counts.map(({ numbers, state }, at) => (
        <span key={at} class={`count ${state}`}>
          {numbers.map((number, place) => (
            <span key={place}>{number}</span>
          ))}
        </span>
      ))}
    </div>
  </div>
);

export function PinnedCounts({ counts, viewport }: { counts: Counts; viewport: Viewport }) {
  const { scale, x, y } = viewport.transform.value;
  const { board, width } = viewport.layout;
  const hidden = { top: -y / scale, right: width - (viewport.box.value.width - x) / scale };
  const margin = { top: board.y, right: width - board.x - board.width };
  const cell = viewport.cellPixels;
  return (
    <>
      {hidden.top > SPARE_MARGIN * margin.top && (
        <Strip lines="columns" counts={counts.columns} start={x + board.x * scale} cell={cell} />
      )}
      {hidden.right > SPARE_MARGIN * margin.right && (
        <Strip lines="rows" counts={counts.rows} start={y + board.y * scale} cell={cell} />
      )}
    </>
  );
}
