// Brings a puzzle in from outside: from a picture or from text, by a file, a paste or a drop.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { message } from "../../../messages/message.ts";
import type { KindName } from "../../../puzzles/core/kind.ts";
import { MAX_TEXT_LENGTH } from "../../../puzzles/input/text.ts";
import { orRefuse, Refusal } from "../../../shared/errors.ts";
import type { CodedPuzzle } from "../../protocol.ts";
import { addressOf, closeLayer, fragment, go } from "../address.ts";
import { assertFitsOnPage, puzzleInAddress } from "./coded.ts";
import type { Sheet } from "./editor/editor.ts";
import { whyNotEditable } from "./offered.ts";
import { pictureThread } from "./threads.ts";
import { parsed, recognised } from "./typed.ts";
import type { Sighting } from "./workers/pictures.ts";

const MAX_BYTES_PER_CHARACTER = 4;

export const reader = pictureThread();

export interface HeldPicture extends Sighting {
  /** New at each reading, even of the same file. */
  readonly name: string;
  /** How many of its doubts the player has checked. */
  readonly checked: number;
}

/** The picture last read. It is never stored. */
export const held = signal<HeldPicture | undefined>(undefined);

/** Shows what was read, in the editor. */
export function showSighting(sighting: Sighting): void {
  const { reading } = sighting;
  assertFitsOnPage(reading.size);
  const name = crypto.getRandomValues(new Uint32Array(1)).join();
  held.value = { ...sighting, name, checked: 0 };
  closeLayer();
  go(addressOf("edit", reading, { ...(reading.marks && { marks: reading.marks }), picture: name }));
}

export async function bringPicture(file: Blob, kind?: KindName): Promise<void> {
  const asker = fragment.value;
  const sighting = orRefuse(await reader.run((jobs) => jobs.readFile(file, kind)));
  // A player who has gone elsewhere meanwhile is left there.
  if (fragment.value === asker) showSighting(sighting);
}

export async function textOf(file: File): Promise<string> {
  if (file.size <= MAX_BYTES_PER_CHARACTER * MAX_TEXT_LENGTH) return file.text();
  throw new Refusal(message("input.tooLong", { length: file.size, max: MAX_TEXT_LENGTH }));
}

/** Text that no kind can read is given to the `likeliest`, which says what is wrong with it. */
export async function sheetFromText(
  text: string,
  kind: KindName | undefined,
  likeliest: KindName,
): Promise<Sheet> {
  const linked = puzzleInAddress(new URLSearchParams(/^https?:\S+?#(\S+)$/.exec(text.trim())?.[1]));
  const found = linked || kind ? undefined : await recognised(text);
  const typed: CodedPuzzle = linked ?? found ?? { kind: kind ?? likeliest, code: text };
  const refusal = whyNotEditable(typed.kind);
  if (refusal) throw new Refusal(refusal);
  return { kind: typed.kind, puzzle: await parsed(typed), marks: [] };
}

/** Hears what is pasted or dropped anywhere on the page, but for text that is going into a field. */
export function useBrought(onBrought: (brought: File | string) => void): void {
  useEffect(() => {
    function receive(event: Event, data: DataTransfer | null): void {
      const isField = event.target instanceof Element && event.target.matches("input, textarea");
      const brought = data?.files[0] ?? (isField ? undefined : data?.getData("text"));
      if (!brought) return;
      event.preventDefault();
      onBrought(brought);
    }
    const stopped = new AbortController();
    const { signal } = stopped;
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => stopped.abort();
  });
}
