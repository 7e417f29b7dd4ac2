// How much of a message a 390x720 phone shows above its buttons. Lengths are in its pixels, and are estimates.
import type { Button, View } from "../view.ts";

/** Less the app's own bars, and the "Only you can see this" under a private message. */
const SCREEN = { width: 324, height: 530 };
const LINE = { height: 19, characters: 39 };
const EMBED_PADDING = 28;
const BUTTON = { height: 42, least: 54, padding: 28, character: 6.6 };
/** A board that is any smaller cannot be read, and had better scroll. */
const MIN_PICTURE = 150;

const sum = (lengths: readonly number[]) => lengths.reduce((total, each) => total + each, 0);

const widthOf = ({ label = "", emoji }: Button) =>
  Math.max(BUTTON.least, BUTTON.padding + BUTTON.character * (label.length + (emoji ? 3 : 0)));

function roomAbove(rows: View["rows"] = [], words: readonly string[]): number {
  const buttonRows = sum(rows.map((row) => Math.ceil(sum(row.map(widthOf)) / SCREEN.width)));
  const lines = sum(
    words
      .flatMap((text) => text.split("\n"))
      .map((line) => Math.ceil((line.replace(/[*\\]|^-?#+ /g, "").length || 1) / LINE.characters)),
  );
  return SCREEN.height - buttonRows * BUTTON.height - (lines > 0 ? EMBED_PADDING + lines * LINE.height : 0);
}

/** A picture is shown as wide as the screen, so it must be this many times as wide as high to stay in view. */
export const aspectAbove = (rows: View["rows"], words: readonly string[]): number =>
  SCREEN.width / Math.max(MIN_PICTURE, roomAbove(rows, words));

/** Leaves off the last lines, for as long as they would push the first off the screen. */
export const fitting = (rows: View["rows"], words: readonly string[]): readonly string[] =>
  words.length > 1 && roomAbove(rows, words) < 0 ? fitting(rows, words.slice(0, -1)) : words;
