// A route is one side for each step: `RDLU`, `NESW`, arrows or words, with optional counts.
import { message } from "../../messages/message.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";
import { SIDES, type Side, type Size } from "../../shared/grid.ts";
import { excerpt } from "./excerpt.ts";
import { MAX_TEXT_LENGTH, tooLong, unwrap } from "./text.ts";

const MAX_STEPS = 1_000_000;
/** Trying every dead end takes two. */
const MAX_STEPS_PER_CELL = 4;
const MIN_STEPS_ALLOWED = 1000;

/** A few characters can ask for any number of steps, so the board's size bounds the work. */
const maxSteps = ({ width, height }: Size): number =>
  Math.min(MAX_STEPS, Math.max(MIN_STEPS_ALLOWED, MAX_STEPS_PER_CELL * width * height));

const SPELLINGS: Readonly<Record<Side, readonly string[]>> = {
  N: ["up", "north", ..."un^↑⬆⇑⇧▲🔼👆☝"],
  E: ["right", "east", ..."re>→➡⮕⇒⇨▶►👉"],
  S: ["down", "south", ..."dsv↓⬇⇓⇩▼🔽👇"],
  W: ["left", "west", ..."lw<←⬅⇐⇦◀◄👈"],
};
const SIDE_SPELT = new Map(
  SIDES.flatMap((side) => SPELLINGS[side].map((spelling) => [spelling, side] as const)),
);

/** Between letters, `>` and `→` say "then". */
const THEN_ARROW = /(?<=[a-uw-z]\d{0,7}) ?[-=]>|(?<=[a-uw-z]\d{0,7}) [>→](?= \d{0,7}[a-uw-z])/g;
const TOKEN =
  /(?<pause>then|and|[,;/|.\n\p{Pd}])|(?<space>steps?|times|go|x(?= ?\d)|(?<=\d ?)x|[ \t×*:=()[\]"'`])|(?<count>\d+)|up|down|left|right|north|east|south|west|./gsu;

interface Token {
  readonly side?: Side;
  readonly count?: number;
  /** How far it stands from the token before: 0 touching, 1 after a space, 2 after punctuation. */
  readonly gap: number;
}

/** Empty text is an empty route. */
export function parseRoute(text: string, size: Size): Result<Side[]> {
  const max = maxSteps(size);
  const refusal = tooLong(text, Math.max(MAX_TEXT_LENGTH, 2 * max));
  if (refusal) return refusal;
  const tokens = tokenise(unwrap(text).toLowerCase().replace(THEN_ARROW, ","));
  return tokens.ok ? expand(tokens.value, max) : tokens;
}

function tokenise(text: string): Result<Token[]> {
  const tokens: Token[] = [];
  let gap = 0;
  for (const { 0: piece, groups = {}, index } of text.matchAll(TOKEN)) {
    if (groups.pause || groups.space) {
      gap = Math.max(gap, groups.pause ? 2 : 1);
      continue;
    }
    const side = SIDE_SPELT.get(piece);
    if (!side && !groups.count) {
      return fail(message("route.notADirection", { text: excerpt(piece.toUpperCase()), at: index }));
    }
    tokens.push(side ? { side, gap } : { count: Number(piece), gap });
    gap = 0;
  }
  return ok(tokens);
}

/** A count belongs to the nearer direction. Between two, it leads if the route opens with a count. */
function expand(tokens: readonly Token[], max: number): Result<Side[]> {
  const countsLead = tokens[0]?.count !== undefined;
  const counts = new Map<Token, number>();
  for (const [at, { count, gap }] of tokens.entries()) {
    if (count === undefined) continue;
    const [before, after] = [tokens[at - 1], tokens[at + 1]].map((each) =>
      each?.side && !counts.has(each) ? each : undefined,
    );
    const leads = after && (!before || after.gap < gap || (after.gap === gap && countsLead));
    const owner = leads ? after : before;
    if (!owner) return fail(message("route.looseCount", { text: excerpt(String(count)) }));
    if (count === 0) return fail(message("route.zeroCount"));
    counts.set(owner, count);
  }

  const sides: Side[] = [];
  for (const token of tokens) {
    if (!token.side) continue;
    const end = sides.length + (counts.get(token) ?? 1);
    if (end > max) return fail(message("route.tooLong", { max }));
    while (sides.length < end) sides.push(token.side);
  }
  return ok(sides);
}
