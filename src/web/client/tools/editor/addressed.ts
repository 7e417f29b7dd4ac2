// Keeps the editor and the address in step. There is one editor for the life of the page, and a puzzle that comes by
// the address is a change like any other, so Undo brings back whatever it displaced.
import { batch, signal, untracked } from "@preact/signals";
import * as z from "zod/mini";
import type { Message } from "../../../../messages/message.ts";
import type { KindName, Puzzle } from "../../../../puzzles/core/kind.ts";
import { addressOf, closeLayer, fragment, gameId, replace, tool } from "../../address.ts";
import { reasonOf } from "../../backend.ts";
import { store } from "../../preferences.ts";
import { encoded, exactly, puzzleInAddress } from "../coded.ts";
import { editedIn, whyNotEditable } from "../offered.ts";
import { parsed } from "../typed.ts";
import { blankSheet, Editor, marksAsMove, marksIn, type Sheet } from "./editor.ts";

const DRAFT_KEY = "dailygrid:editor";

function addressOfSheet(sheet: Sheet, more = {}): string {
  const { kind, puzzle, picture } = sheet;
  const marks = marksAsMove(sheet);
  return addressOf("edit", encoded(kind, puzzle), {
    ...(marks && { marks }),
    ...(picture && { picture }),
    ...more,
  });
}

const sheetOf = (address: URLSearchParams, puzzle: Puzzle): Sheet => ({
  kind: editedIn(address),
  puzzle,
  marks: marksIn(address.get("marks") ?? ""),
  picture: address.get("picture") ?? undefined,
});

/** With no puzzle in the address, a blank. With one that is not written exactly, nothing. */
function sheetIn(address: URLSearchParams): Sheet | undefined {
  const typed = puzzleInAddress(address);
  if (typed?.kind !== editedIn(address)) return blankSheet(editedIn(address));
  const puzzle = exactly(typed);
  return puzzle && sheetOf(address, puzzle);
}

function keptIn(key: string): Sheet | undefined {
  const address = store.read(key, z.string());
  const sheet = address && sheetIn(new URLSearchParams(address));
  return sheet ? { ...sheet, picture: undefined } : undefined;
}

/** The puzzle last edited by hand. */
const draft = () => keptIn(DRAFT_KEY);

/** The last that was edited of that kind of puzzle. */
export function draftOf(kind: KindName): Sheet | undefined {
  const last = draft();
  return last?.kind === kind ? last : keptIn(`${DRAFT_KEY}:${kind}`);
}

function keepDraft(sheet: Sheet): void {
  const last = store.read(DRAFT_KEY, z.string());
  const kind = last && editedIn(new URLSearchParams(last));
  if (kind && kind !== sheet.kind) store.write(`${DRAFT_KEY}:${kind}`, last);
  store.write(DRAFT_KEY, addressOfSheet(sheet).slice(1));
}

/** Why the address's puzzle is not the one shown. */
export const unreadable = signal<Message | undefined>(undefined);

const sheetAt = (address: URLSearchParams): Sheet | undefined =>
  (address.get("edit") ? undefined : draft()) ?? sheetIn(address);

function addressedEditor(): Editor {
  const editor = new Editor(draft() ?? sheetIn(fragment.value) ?? blankSheet(editedIn(fragment.value)));
  /** The sheet that the address stands for, and that address. */
  let shown = { sheet: editor.sheet.value, address: "" };

  function show(address: URLSearchParams, sheet: Sheet, problem?: Message): void {
    if (fragment.value !== address) return;
    unreadable.value = problem;
    const isSame = addressOfSheet(sheet) === addressOfSheet(editor.sheet.value);
    shown = { sheet: isSame ? editor.sheet.value : sheet, address: `#${address}` };
    if (!isSame) {
      editor.change(sheet);
      editor.chosenBrush.value = undefined;
    }
    // The draft may change, in another tab too, and Back must still find this puzzle here.
    if (!address.get("edit")) replace(addressOfSheet(sheet));
  }

  fragment.subscribe((address) => {
    if (
      tool.value !== "edit" ||
      gameId.value ||
      `#${address}` === shown.address ||
      whyNotEditable(address.get("edit"))
    )
      return;
    const [sheet, typed] = [sheetAt(address), puzzleInAddress(address)];
    if (sheet) show(address, sheet);
    else if (typed)
      parsed(typed).then(
        (puzzle) => show(address, sheetOf(address, puzzle)),
        (error: unknown) => show(address, blankSheet(typed.kind), reasonOf(error)),
      );
  });

  editor.sheet.subscribe((sheet) => {
    if (sheet === shown.sheet) return;
    const played = sheet.picture === shown.sheet.picture ? fragment.value.get("played") : null;
    const address = addressOfSheet(sheet, played === null ? {} : { played });
    // Whatever lay over the editor was about the puzzle as it was.
    batch(() => {
      closeLayer();
      replace(address);
      shown = { sheet, address };
      unreadable.value = undefined;
    });
    // A picture is corrected on the way to its solution, and must not cost the player the puzzle they were making.
    if (!sheet.picture) keepDraft(sheet);
  });
  return editor;
}

let editor: Editor | undefined;

export function theEditor(): Editor {
  editor ??= untracked(addressedEditor);
  return editor;
}
