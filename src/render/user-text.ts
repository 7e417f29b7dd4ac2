import type { SKRSContext2D } from "@napi-rs/canvas";
import { canDraw } from "./font.ts";

/** More than any picture has room for. */
const MOST_CHARACTERS = 120;
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}]/gu;
const PILED_ACCENTS = /(\p{M}{2})\p{M}+/gu;

const graphemes = (text: string): string[] =>
  Array.from(new Intl.Segmenter("en").segment(text), ({ segment }) => segment);

const letterCount = (text: string): number => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

/** A name without what the fonts cannot draw, or nothing if too little of it would be left to recognise. */
export function drawableName(name: string): string | undefined {
  const plain = name
    .slice(0, MOST_CHARACTERS)
    .normalize("NFKC") // Turns decorative alphabets, such as 𝓐𝓭𝓪, into ordinary letters.
    .replace(/\s/g, " ")
    .replace(INVISIBLE, "")
    .replace(PILED_ACCENTS, "$1");
  const kept = [...plain].filter((character) => character === " " || canDraw(character, "bold")).join("");
  const recognisable = letterCount(kept) * 2 >= letterCount(plain);
  return (recognisable && kept.replace(/ +/g, " ").trim()) || undefined;
}

/** Cuts text short, with an ellipsis, until it fits in the pen's font. */
export function shortened(pen: SKRSContext2D, text: string, width: number): string {
  const kept = graphemes(text.slice(0, MOST_CHARACTERS));
  let shown = kept.join("");
  while (kept.length > 0 && pen.measureText(shown).width > width) {
    kept.pop();
    shown = `${kept.join("").trimEnd()}…`;
  }
  return shown;
}
