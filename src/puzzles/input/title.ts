// Tells a title or label from the start of a code, without knowing which kind of puzzle follows.

const MAX_TITLE_LENGTH = 120;
/** Two values and a blank. */
const MAX_SYMBOLS = 3;

/** The letters that codes string together: cells, steps and compass points. */
const CODE_LETTERS = [/[smx]/g, /[rdlu]/g, /[nesw]/g, /[v]/g];
const ROUTE_WORDS = /^(?:up|down|left|right|north|east|south|west|then|and|steps?|times)+$/;

/** A cell's name, a row's number, or a size with a code hard behind it. */
const CODE_OPENING = /^\s*(?:[a-z]\d{1,2}\b|row ?\d{1,2}\b|\d+[x×]\d+[a-z]*:\S)/i;
const NUMBER_OR_DATE = /^\s*(?:(?:#|no\.? ?)\d+|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]20\d\d)\W*$/i;
const SPREADSHEET_NOTE = /^sep=.$/;
/** A spreadsheet's first row, with a word such as `#N/A` for its first cell. */
const SPOILT_ROW = /^[^\s:]+(?:[,;\t][01]){3}/;
const NUMBERING = /^\(?\d+(?: ?[/x×] ?\d+|(?:,\d{3}){1,2})?\)?$/;
/** What may trail the words of a title: `#12`, `No. 2026`, a dash, a date, `is`. */
const TITLE_TAIL = /^(?:is|#\d+|no\.?|\d{1,3}|(?=\d*[2-9])\d{4}|[-–—]|\d{4}-\d\d-\d\d),?$/i;
/** Such as `(8x8)`, but not `01x1`, nor `10x10` above another five cells: those are rows. */
export const SIZE_HEADING =
  /^(?!1[01]x1[01]\s+[01x]{5}\s)\(?(?:[2-9]|[12]\d|30) ?[x×] ?(?:[2-9]|[12]\d|30)\)?(?::\s*|\s+|$)/i;
const SPACED_CELLS = /^(?:[^\s,2-9][, \t]+){15}/u;
/** This many cells before a colon are a grid with more code to follow, and no label. */
const WHOLE_GRID = /(?:[sm01._\p{So}][\s,;/|]*){8}/iu;

/** One stray letter makes a slip in a code, which must be reported; two make a word, unless they are all it has. */
function isWord(letters: string): boolean {
  if (/^[a-z]+$/.test(letters) && new Set(letters).size < 3) return false;
  const isForeignTo = (alphabet: RegExp) => letters.replace(alphabet, "").length > 1;
  return !ROUTE_WORDS.test(letters) && CODE_LETTERS.every(isForeignTo);
}

export const hasWord = (text: string): boolean =>
  (text.toLowerCase().match(/\p{L}{3,}|\p{Lo}{2}/gu) ?? []).some(isWord);

/** The text after its title or label, if it has one. */
export function withoutTitle(text: string): string | undefined {
  const [line = ""] = text.slice(0, MAX_TITLE_LENGTH).split("\n", 1);
  if (CODE_OPENING.test(line) || SPOILT_ROW.test(line)) return undefined;
  const rest = text.slice(line.length);
  const ownsLine = rest.startsWith("\n");
  if (ownsLine && (NUMBER_OR_DATE.test(line) || SPREADSHEET_NOTE.test(line))) return rest;
  if (!hasWord(line)) return undefined;

  const label = labelOf(line);
  const beside = line.slice(label.length).trim();
  const [nextLine = ""] = rest.slice(1, MAX_TITLE_LENGTH).split("\n", 1);
  // A row in letters, such as `WBxW`, can look like a word.
  if (line.length === nextLine.length && new Set(line + nextLine).size <= MAX_SYMBOLS) return undefined;
  if (ownsLine && !label && endsWithRow(line, nextLine, rest))
    return text.slice(line.length - nextLine.length);
  if (ownsLine && (!label || isMoreTitle(beside, nextLine.trim()))) return rest;
  const after = text.slice(label.length || runInTitleOf(line).length).replace(/^ +/, "");
  return after !== "" && (label || after.length < text.trimStart().length) ? after : undefined;
}

/** Whether words run straight into a grid's first row, which is as long as the next and in the same symbols. */
function endsWithRow(line: string, nextLine: string, rest: string): boolean {
  const row = line.slice(-nextLine.length);
  const isAlike = [...row].every((symbol) => rest.includes(symbol));
  // Four digits are more likely the puzzle's number.
  const isRowSized = nextLine.length > 4 || (nextLine.length === 4 && /\D/.test(row));
  return isRowSized && isAlike && line.at(-nextLine.length - 1) === " " && !hasWord(row);
}

/** Whether what follows a label carries the title on, as in `Day 3: hard`, rather than opening the code. */
function isMoreTitle(text: string, nextLine: string): boolean {
  if (CODE_OPENING.test(text) || opensWrapper(text) || labelOf(text)) return false;
  return (
    hasWord(text) || NUMBER_OR_DATE.test(text) || (NUMBERING.test(text) && text.length !== nextLine.length)
  );
}

const opensWrapper = (text: string): boolean => /^(["'`]|\|\||\*\*)/.test(text) && !/^(.).*\1$/.test(text);

/** Up to the first colon that is not part of a time or a code. */
function labelOf(line: string): string {
  const [label = ""] = /^(?:[^:]|(?<=\b\d\d?):(?=\d\d\b))*:(?:\*\*)?/.exec(line) ?? [];
  const size = /\d+[x×]\d+[a-z]*:$/i.exec(label);
  if (size && /\S/.test(line.charAt(label.length))) return label.slice(0, size.index);
  return hasWord(label) && !WHOLE_GRID.test(label) ? label : "";
}

/** A title whose line end has become a space. What follows must be a code, so a misspelt route stays whole. */
function runInTitleOf(line: string): string {
  const pieces = line.split(" ");
  const lastWord = pieces.findLastIndex(hasWord);
  const isSpacedFrom = (index: number) => SPACED_CELLS.test(pieces.slice(index).join(" "));
  const isTail = (piece: string) => piece === "" || TITLE_TAIL.test(piece) || SIZE_HEADING.test(piece);
  const code = pieces.findIndex(
    (piece, index) => index > lastWord && (!isTail(piece) || isSpacedFrom(index) || CODE_OPENING.test(piece)),
  );
  const opening = (pieces[code] ?? "").toLowerCase();
  const isCode =
    code > 0 &&
    (isSpacedFrom(code) || (opening.length >= 4 && !ROUTE_WORDS.test(opening.replace(/\W/g, ""))));
  return isCode && /^\P{L}{0,2}\p{L}{2}/u.test(line) && hasWord(pieces.slice(0, 2).join(" "))
    ? pieces.slice(0, code).join(" ")
    : "";
}
