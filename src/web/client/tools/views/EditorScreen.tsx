// The editor: a board whose clues are set by tapping, and what the solver makes of them. A picture's reading is
// checked and corrected here too.
import { useMemo, useState } from "preact/hooks";
import { editorOf } from "../../../../kinds/parts/editors.ts";
import { viewOf } from "../../../../kinds/parts/views.ts";
import type { Move } from "../../../../puzzles/core/moves.ts";
import type { Verdict } from "../../../../puzzles/core/verdict.ts";
import { orThrow } from "../../../../shared/errors.ts";
import { type Cell, cellAt, indexOf, sameCell, sizeName } from "../../../../shared/grid.ts";
import { addressWith, closeLayer, fragment, layer, openLayer, replace } from "../../address.ts";
import type { Backend } from "../../backend.ts";
import { colouredAs } from "../../colours.ts";
import { BoardInput } from "../../input.ts";
import { Viewport } from "../../viewport.ts";
import { Board, layoutFor } from "../../views/Board.tsx";
import { useShortcuts, Zoom, zoomKeys } from "../../views/Controls.tsx";
import { Keypad } from "../../views/Keypad.tsx";
import { Alert, IconButton, ToolButton, useRequest, Words } from "../../views/parts.tsx";
import { ShareDialog } from "../../views/ShareDialog.tsx";
import { t } from "../../words.ts";
import { bringPicture, held, sheetFromText, textOf, useBrought } from "../bring.ts";
import { encoded } from "../coded.ts";
import { theEditor, unreadable } from "../editor/addressed.ts";
import { marksAsMove, marksIn, type Sheet, sceneOf } from "../editor/editor.ts";
import { useVerdict } from "../verdict.ts";
import { Brushes, Findings, Puzzles } from "./EditorPanel.tsx";
import { NewDialog } from "./NewDialog.tsx";
import { Photo } from "./Photo.tsx";
import { Heading, type ToolProps } from "./parts.tsx";
import { isSolutionTab, SolutionScreen } from "./SolutionScreen.tsx";

/**
 * Starts a game from the player's own position, unless that is already the solution. `played` is the position that
 * the game was given last time: only what has been changed since then is played, on top of the game's own moves.
 */
async function startGame(backend: Backend, sheet: Sheet, played: Move | null): Promise<string> {
  const { kind, puzzle, picture } = sheet;
  const opened = await backend.open({ type: "code", ...encoded(kind, puzzle) });
  // The editor has been showing this grid, so there is nothing to cover.
  const { id, moves = [] } = "isCovered" in opened ? await backend.start(opened.id) : opened;
  const marks = [marksAsMove(sheet) ?? []].flat();
  // Typed clues say nothing of a position, but a picture with no marks shows a clear board.
  if ((marks.length === 0 && !picture && played === null) || puzzle.board(marks).solved) return id;
  const from = played !== null && moves.length > 0 ? marksIn(played) : moves;
  const move = orThrow(puzzle.board(from).moveTo(marks));
  if (move)
    await backend.send(id, {
      moves: [{ page: Date.now().toString(36), number: 1, move: puzzle.board(marks).pathMove?.() ?? move }],
    });
  return id;
}

function cellNames(sheet: Sheet, doubted: readonly Cell[], differences: readonly Cell[]): string[] {
  const scene = sceneOf(sheet);
  const { size } = scene;
  const start = editorOf(sheet.kind).start?.(scene);
  const [doubts, differs] = [doubted, differences].map(
    (cells) => new Set(cells.map((cell) => indexOf(size, cell))),
  );
  return Array.from({ length: size.width * size.height }, (_, index) => {
    const cell = cellAt(size, index);
    return t("editor.cell", {
      contents: viewOf(sheet.kind).describeCell(scene, cell),
      isStart: start !== undefined && sameCell(cell, start),
      isDoubted: doubts?.has(index) === true,
      differs: differs?.has(index) === true,
    });
  });
}

const canBePlayed = (verdict: Verdict | undefined) => verdict !== undefined && verdict.status !== "none";

export function EditorScreen({ backend, navigation }: ToolProps) {
  const editor = theEditor();
  const open = layer.value;
  const [sheet, scene] = [editor.sheet.value, editor.scene.value];
  const { kind, puzzle } = sheet;
  const { size } = puzzle;
  const request = useRequest();
  // A problem is shown until the next edit.
  const [askedOf, setAskedOf] = useState<Sheet>();
  const problem = sheet === askedOf ? request.problem : unreadable.value;

  const isBlank = useMemo(() => puzzle.code === orThrow(editorOf(kind).blank(size)).code, [puzzle]);
  const finding = useVerdict(backend, isBlank ? undefined : encoded(kind, puzzle));
  const { verdict } = finding;
  // A reading that was trimmed to make it solve no longer lies on its picture.
  const sighting =
    held.value && held.value.name === sheet.picture && sizeName(held.value.reading.size) === sizeName(size)
      ? held.value
      : undefined;
  const doubts = sighting?.reading.doubts.slice(sighting.checked) ?? [];
  const doubted = doubts.flatMap(({ cells }) => cells);
  const differences = verdict?.status === "multiple" ? verdict.differences : [];
  const names = useMemo(() => cellNames(sheet, doubted, differences), [sheet, sighting, verdict, t.language]);

  // An edit may change a board's margins.
  const layout = layoutFor(scene);
  const shape = JSON.stringify([kind, size, layout]);
  const { viewport, input } = useMemo(() => {
    const viewport = new Viewport(layout);
    return { viewport, input: new BoardInput(editor, viewport, editor.gestures, editor.cursor) };
  }, [shape]);

  const shortcuts = { z: () => editor.undo(), y: () => editor.redo(), ...zoomKeys(viewport) };
  useShortcuts(isSolutionTab(open) ? {} : shortcuts);

  async function bring(brought: File | string, as?: Sheet["kind"]): Promise<void> {
    if (typeof brought !== "string" && brought.type.startsWith("image/")) return bringPicture(brought, as);
    const asker = fragment.value;
    const text = typeof brought === "string" ? brought : await textOf(brought);
    const loaded = await sheetFromText(text, as, kind);
    if (fragment.value !== asker) return;
    editor.change(loaded);
    closeLayer();
  }
  function ask(work: () => Promise<void>): void {
    setAskedOf(sheet);
    void request.run(work);
  }
  useBrought((brought) => ask(() => bring(brought)));

  const play = (wantsHint: boolean) =>
    ask(async () => {
      const asker = fragment.value;
      const id = await startGame(backend, sheet, asker.get("played"));
      if (wantsHint) await backend.act(id, "hint");
      if (fragment.value !== asker) return;
      const marks = marksAsMove(sheet);
      if (marks || sheet.picture || asker.has("played")) replace(addressWith({ played: marks ?? "" }));
      navigation.resume(id);
    });
  const isSound = verdict?.status === "unique" || verdict?.status === "solved";
  const title = t("editor.title", { kind, size });
  if (isSolutionTab(open) && verdict && "solution" in verdict)
    return (
      <SolutionScreen {...{ sheet, verdict, sighting, title }} isDoubted={doubts.length > 0} tab={open} />
    );

  const showsPicture = sighting && open === "picture";
  return (
    <div class={viewOf(kind).painter.ruled ? "play editor" : "play editor unruled"} style={colouredAs(kind)}>
      <Heading
        title={title}
        subtitle={t(sighting ? "editor.fromPicture" : "tools.edit")}
        onBack={navigation.home}
      >
        {sighting && (
          <IconButton
            icon="picture"
            label={t("editor.yourPicture")}
            pressed={Boolean(showsPicture)}
            onClick={showsPicture ? closeLayer : () => openLayer("picture")}
          />
        )}
        <IconButton
          icon="undo"
          label={t("pad.undo")}
          disabled={editor.undos.value.length === 0}
          onClick={shortcuts.z}
        />
        <IconButton
          icon="redo"
          label={t("page.redo")}
          disabled={editor.redos.value.length === 0}
          onClick={shortcuts.y}
        />
      </Heading>
      {!sighting && <Puzzles editor={editor} />}
      <main>
        {showsPicture ? (
          <Photo
            picture={sighting.picture}
            reading={{ ...sighting.reading, solution: undefined }}
            ringed={doubted}
            label={t("editor.yourPicture")}
          />
        ) : (
          <Board
            key={kind + sizeName(size)}
            scene={scene}
            drawn={scene}
            overlay={{
              selected: input.selected,
              lit: doubts[0]?.cells,
              evidence: doubts.length > 0 ? doubted : differences,
              faulty: verdict?.status === "none" ? verdict.contradiction.cells : [],
            }}
            viewport={viewport}
            input={input}
            label={title}
            names={names}
            keys={t("editor.keys", { kind })}
          />
        )}
        <div class="panel">
          <Brushes editor={editor} />
          <div class="advice">
            <Words>
              <Alert reason={problem} />
              {request.busy && <progress aria-label={t("page.loading")} />}
              <Findings
                editor={editor}
                finding={isBlank ? undefined : finding}
                sighting={sighting}
                doubts={doubts}
              />
            </Words>
            {!showsPicture && <Zoom viewport={viewport} />}
          </div>
          {!showsPicture && <Keypad scene={scene} input={input} />}
          <div class="tools">
            <ToolButton icon="grid" label={t("editor.new")} onClick={() => openLayer("new")} />
            <ToolButton icon="share" label={t("button.share")} onClick={() => openLayer("share")} />
            <ToolButton
              icon="tick"
              label={t("solve.solution")}
              disabled={!verdict || !("solution" in verdict)}
              onClick={() => openLayer(sighting ? "solved-picture" : "solution")}
            />
            <ToolButton
              icon="hint"
              label={t("page.hint")}
              disabled={!canBePlayed(verdict)}
              onClick={() => play(true)}
            />
            <ToolButton
              icon="play"
              label={t("home.play")}
              accent
              disabled={!canBePlayed(verdict)}
              onClick={() => play(false)}
            />
          </div>
        </div>
      </main>
      {open === "new" && <NewDialog editor={editor} bring={bring} />}
      {open === "share" && (
        // A puzzle that is not finished is for someone else to work on, not to play.
        <ShareDialog kind={kind} puzzle={puzzle} isSound={isSound} opensIn={isSound ? "play" : "edit"} />
      )}
    </div>
  );
}
