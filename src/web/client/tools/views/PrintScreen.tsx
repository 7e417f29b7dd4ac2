// Makes a booklet of fresh puzzles, or of the editor's one, and hands its pages to the browser to print.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { KIND_NAMES } from "../../../../kinds/index.ts";
import { knownKind, viewOf } from "../../../../kinds/parts/views.ts";
import type { Message } from "../../../../messages/message.ts";
import type { Level } from "../../../../puzzles/core/kind.ts";
import { LEVELS } from "../../../../puzzles/core/kind.ts";
import { verdictMessage } from "../../../../puzzles/core/verdict.ts";
import { graded, parseRequest } from "../../../../puzzles/input/request.ts";
import { PAPER_NAMES, type Paper } from "../../../../render/draw/booklet/layout.ts";
import {
  type BookletPuzzle,
  layOutBooklet,
  MAX_TITLE_LENGTH,
  type Page,
  paintPage,
} from "../../../../render/draw/index.ts";
import { orRefuse, Refusal } from "../../../../shared/errors.ts";
import { sizeName } from "../../../../shared/grid.ts";
import type { CodedPuzzle } from "../../../protocol.ts";
import { addressWith, fragment, replace } from "../../address.ts";
import { type Backend, reasonOf } from "../../backend.ts";
import { font, painterOf } from "../../views/Board.tsx";
import { Chips } from "../../views/Chips.tsx";
import { Form, KindField, LevelField, SizeField } from "../../views/fields.tsx";
import { Alert, Icon } from "../../views/parts.tsx";
import { t } from "../../words.ts";
import { decoded, encoded, puzzleInAddress } from "../coded.ts";
import { puzzleThread } from "../threads.ts";
import { parsed } from "../typed.ts";
import { guardedVerdict } from "../verdict.ts";
import { Heading, type ToolProps } from "./parts.tsx";

/** Each page is a canvas, and a phone has memory for only so many. */
const MAX_PUZZLES = 24;
const MAX_TRIES = 5;
const PIXELS_PER_POINT = { onScreen: 1.5, onPaper: 300 / 72 };

const thread = puzzleThread();

/** In the address, in place of a kind's name. */
const EVERY_KIND = "all";
const USUAL_COUNT = 4;

/** What the address says of the puzzles. Until the pages are asked for, it has no seed. */
function orderIn(address: URLSearchParams) {
  const wanted = address.get("print");
  const kind = wanted === EVERY_KIND ? undefined : viewOf(knownKind(wanted) ?? KIND_NAMES[0]).kind;
  const chosen = kind ? [kind] : KIND_NAMES.map((name) => viewOf(name).kind);
  const asked = LEVELS.filter((each) => address.get("level")?.split(",").includes(each));
  const levels: readonly Level[] = asked.length > 0 ? asked : ["easy"];
  const most = Math.floor(MAX_PUZZLES / chosen.length);
  const size = kind?.sizes.suggested.map(sizeName).find((each) => each === address.get("size"));
  return {
    linked: puzzleInAddress(address),
    kind,
    chosen,
    size: size ?? (kind && sizeName(kind.sizes.usual)),
    levels,
    most,
    count: Math.min(
      most,
      Math.max(levels.length, Math.floor(Number(address.get("count") ?? USUAL_COUNT)) || 1),
    ),
    seed: address.get("seed"),
  };
}

type Order = ReturnType<typeof orderIn>;

async function* generated({ chosen, count, size, levels, seed }: Order, stop: AbortSignal) {
  const seen = new Set<string>();
  let drawn = 0;
  const orders = chosen.flatMap((kind) =>
    graded(levels, count).map((level) => [kind.name, orRefuse(parseRequest(kind, size, level))] as const),
  );
  for (const [kind, request] of orders) {
    const generate = async () =>
      orRefuse(await thread.run((jobs) => jobs.generate(kind, request, `${seed}/${drawn++}`), stop));
    let puzzle = await generate();
    for (let tries = 1; tries < MAX_TRIES && seen.has(puzzle.code); tries++) puzzle = await generate();
    seen.add(puzzle.code);
    yield { ...decoded(puzzle), level: puzzle.level, solution: puzzle.solution };
  }
}

async function* loaded(backend: Backend, typed: CodedPuzzle, stop: AbortSignal) {
  const puzzle = await parsed(typed);
  const verdict = await guardedVerdict(backend, encoded(typed.kind, puzzle), stop);
  if (verdict.status !== "unique" && verdict.status !== "solved") throw new Refusal(verdictMessage(verdict));
  yield { ...puzzle, level: verdict.level, solution: verdict.solution };
}

function Sheet({ page, paper }: { page: Page; paper: Paper }) {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    function paint(scale: number) {
      const context = element.current?.getContext("2d");
      if (!context) return;
      Object.assign(context.canvas, { width: page.width * scale, height: page.height * scale });
      context.scale(scale, scale);
      paintPage(painterOf, context, page, t, font);
    }
    const stopped = new AbortController();
    const { signal } = stopped;
    addEventListener("beforeprint", () => paint(PIXELS_PER_POINT.onPaper), { signal });
    addEventListener("afterprint", () => paint(PIXELS_PER_POINT.onScreen), { signal });
    paint(PIXELS_PER_POINT.onScreen);
    return () => stopped.abort();
  }, [page, t.language]);
  return (
    <div class={`paper ${paper}`} role="img" aria-label={t("booklet.page", page)}>
      <canvas ref={element} />
    </div>
  );
}

interface Making {
  readonly puzzles: readonly BookletPuzzle[];
  readonly problem?: Message;
}

/** The order's puzzles, as far as they have been made. */
function usePuzzles(backend: Backend, order: Order): Making {
  const { linked, kind, size, levels, count, seed } = order;
  const subject = JSON.stringify([linked, kind?.name, size, levels, count, seed]);
  const [making, setMaking] = useState<Making & { subject: string }>();
  useEffect(() => {
    const stale = new AbortController();
    async function make() {
      let puzzles: BookletPuzzle[] = [];
      for await (const puzzle of linked
        ? loaded(backend, linked, stale.signal)
        : generated(order, stale.signal)) {
        puzzles = [...puzzles, puzzle];
        setMaking({ subject, puzzles });
      }
    }
    if (seed)
      make().catch(
        (error) => stale.signal.aborted || setMaking({ subject, puzzles: [], problem: reasonOf(error) }),
      );
    return () => stale.abort();
  }, [subject]);
  return making?.subject === subject ? making : { puzzles: [] };
}

export function PrintScreen({ backend, navigation }: ToolProps) {
  const address = fragment.value;
  const order = orderIn(address);
  const { linked, kind } = order;
  const title = address.get("title") ?? "";
  const paper = PAPER_NAMES.find((name) => name === address.get("paper")) ?? "a4";
  const { puzzles, problem } = usePuzzles(backend, order);
  const count = linked ? 1 : order.count * order.chosen.length;
  const layout = useMemo(
    () =>
      puzzles.length === count
        ? layOutBooklet(painterOf, puzzles, { paper, title, isGraded: order.levels.length > 1 })
        : undefined,
    [puzzles, count, paper, title],
  );
  const pages = layout?.ok ? layout.value : undefined;
  const isMaking = Boolean(order.seed) && !layout && !problem;

  const make = () =>
    isMaking || replace(addressWith({ seed: crypto.getRandomValues(new Uint32Array(1)).join() }));
  /** The same puzzles can take another title or paper. Any other change calls for new ones. */
  const change = (name: string, value: string) =>
    replace(addressWith({ [name]: value, ...(name !== "title" && name !== "paper" && { seed: undefined }) }));
  const toggle = (level: Level) =>
    change("level", LEVELS.filter((each) => order.levels.includes(each) !== (each === level)).join());

  return (
    <div class="page">
      <Heading title={t(linked ? "print.one" : "tools.print")} onBack={navigation.home} />
      <main class="printing">
        <Form onSubmit={make} onInput={change}>
          {!linked && (
            <>
              <KindField
                kind={kind?.name}
                none={t("print.everyKind", { count: KIND_NAMES.length })}
                onChoose={(name) => change("print", name ?? EVERY_KIND)}
              />
              {kind && <SizeField kind={kind} chosen={order.size} />}
              <LevelField chosen={order.levels} onToggle={toggle} />
              <label>
                {t("print.count")}
                <input
                  type="number"
                  name="count"
                  required
                  min={Math.min(order.levels.length, order.most)}
                  max={order.most}
                  value={address.get("count") ?? order.count}
                />
              </label>
            </>
          )}
          <label>
            {t("print.title")}
            <input
              type="text"
              name="title"
              value={title}
              maxLength={MAX_TITLE_LENGTH}
              placeholder={t("booklet.title")}
            />
          </label>
          <Chips
            legend={t("print.paper")}
            name="paper"
            choices={PAPER_NAMES}
            chosen={[paper]}
            label={(name) => t(`print.paper.${name}`)}
          />
          <Alert reason={layout?.ok === false ? layout.message : problem} />
          <button
            type="submit"
            class={pages ? "button wide" : "button primary wide"}
            aria-disabled={isMaking}
          >
            {t("print.make")}
          </button>
        </Form>
        <p role="status" class="quiet">
          {isMaking
            ? t("print.making", { done: puzzles.length, count })
            : pages && t("print.ready", { pages: pages.length })}
        </p>
        {pages && (
          <button type="button" class="button primary" onClick={() => print()}>
            <Icon name="print" />
            {t("print.print")}
          </button>
        )}
        {pages?.map((page) => (
          <Sheet key={page.number} page={page} paper={paper} />
        ))}
      </main>
    </div>
  );
}
