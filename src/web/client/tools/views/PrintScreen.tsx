// Makes a booklet of fresh puzzles, or of the editor's one, and hands its pages to the browser to print.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { KindName, Level } from "../../../../puzzles/core/kind.ts";
import { LEVELS } from "../../../../puzzles/core/kind.ts";
import { verdictMessage } from "../../../../puzzles/core/verdict.ts";
import { parseRequest } from "../../../../puzzles/input/request.ts";
import { type AnyKind, kindNamed, kinds } from "../../../../puzzles/kinds.ts";
import { PAPER_NAMES, type Paper } from "../../../../render/draw/booklet/layout.ts";
import {
  type BookletPuzzle,
  layOutBooklet,
  MAX_TITLE_LENGTH,
  type Page,
  paintPage,
} from "../../../../render/draw/index.ts";
import { orRefuse, Refusal } from "../../../../shared/errors.ts";
import type { CodedPuzzle } from "../../../protocol.ts";
import { fragment } from "../../address.ts";
import type { Backend } from "../../backend.ts";
import { font } from "../../views/Board.tsx";
import { Form, KindField, LevelField, SizeField } from "../../views/fields.tsx";
import { Alert, Icon, useRequest } from "../../views/parts.tsx";
import { t } from "../../words.ts";
import { decoded, encoded, parsed, puzzleInAddress } from "../coded.ts";
import { puzzleThread } from "../threads.ts";
import { guardedVerdict } from "../verdict.ts";
import { Heading, type ToolProps } from "./parts.tsx";

/** Each page is a canvas, and a phone has memory for only so many. */
const MAX_PUZZLES = 24;
const MAX_TRIES = 5;
const PIXELS_PER_POINT = { onScreen: 1.5, onPaper: 300 / 72 };

const thread = puzzleThread();

async function* generated(
  chosen: readonly AnyKind[],
  count: number,
  stop: AbortSignal,
  size?: string,
  level?: Level,
) {
  const seen = new Set<string>();
  for (const [kind, request] of chosen.map(
    (each) => [each.name, orRefuse(parseRequest(each, size, level))] as const,
  )) {
    const generate = async () => orRefuse(await thread.run((jobs) => jobs.generate(kind, request), stop));
    for (let made = 0; made < count; made++) {
      let puzzle = await generate();
      for (let tries = 1; tries < MAX_TRIES && seen.has(puzzle.code); tries++) puzzle = await generate();
      seen.add(puzzle.code);
      yield { ...decoded(puzzle), level: puzzle.level, solution: puzzle.solution };
    }
  }
}

async function* loaded(backend: Backend, typed: CodedPuzzle, stop: AbortSignal) {
  const puzzle = parsed(typed);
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
      paintPage(context, page, t, font);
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

export function PrintScreen({ backend, navigation }: ToolProps) {
  const address = fragment.value;
  const linked = puzzleInAddress(address);
  const [kind, setKind] = useState<KindName | undefined>("tango");
  const [progress, setProgress] = useState({ done: 0, count: 0 });
  const [booklet, setBooklet] = useState<{ pages: Page[]; paper: Paper }>();
  const [left] = useState(() => new AbortController());
  const { run, problem, busy } = useRequest();
  const chosen = kind ? [kindNamed(kind)] : kinds;
  useEffect(() => () => left.abort(), []);

  async function make(field: (name: string) => string) {
    const each = Number(field("count"));
    const count = linked ? 1 : each * chosen.length;
    const level = LEVELS.find((name) => name === field("level"));
    const source = linked
      ? loaded(backend, linked, left.signal)
      : generated(chosen, each, left.signal, field("size") || undefined, level);
    const puzzles: BookletPuzzle[] = [];
    setBooklet(undefined);
    setProgress({ done: 0, count });
    for await (const puzzle of source)
      setProgress({ done: Math.min(count - 1, puzzles.push(puzzle)), count });
    const paper = PAPER_NAMES.find((name) => name === field("paper")) ?? "a4";
    await document.fonts.ready;
    setBooklet({ paper, pages: orRefuse(layOutBooklet(puzzles, { paper, title: field("title") })) });
  }

  return (
    <div class="page">
      <Heading title={t(linked ? "print.one" : "tools.print")} onBack={navigation.home} />
      <main class="printing">
        <Form onSubmit={(field) => run(() => make(field))}>
          {!linked && (
            <>
              <KindField kind={kind} none={t("print.everyKind")} onChoose={setKind} />
              {kind && <SizeField kind={kindNamed(kind)} />}
              <LevelField />
              <label>
                {t("print.count")}
                <input
                  type="number"
                  name="count"
                  required
                  min={1}
                  max={MAX_PUZZLES / chosen.length}
                  defaultValue={4}
                />
              </label>
            </>
          )}
          <label>
            {t("print.title")}
            <input type="text" name="title" maxLength={MAX_TITLE_LENGTH} placeholder={t("booklet.title")} />
          </label>
          <label>
            {t("print.paper")}
            <select name="paper">
              {PAPER_NAMES.map((paper) => (
                <option key={paper} value={paper}>
                  {t(`print.paper.${paper}`)}
                </option>
              ))}
            </select>
          </label>
          <Alert reason={problem} />
          <button type="submit" class={booklet ? "button wide" : "button primary wide"} aria-disabled={busy}>
            {t("print.make")}
          </button>
        </Form>
        <p role="status" class="quiet">
          {busy ? t("print.making", progress) : booklet && t("print.ready", { pages: booklet.pages.length })}
        </p>
        {booklet && (
          <button type="button" class="button primary" onClick={() => print()}>
            <Icon name="print" />
            {t("print.print")}
          </button>
        )}
        {booklet?.pages.map((page) => (
          <Sheet key={page.number} page={page} paper={booklet.paper} />
        ))}
      </main>
    </div>
  );
}
