// What the page and the server say to each other. Both check what they receive against these.
import * as z from "zod/mini";
import { KIND_NAMES, type KindName } from "../kinds/index.ts";
import type { Message, Technique } from "../messages/message.ts";
import { LEVELS } from "../puzzles/core/kind.ts";
import type { NumberedMove } from "../puzzles/numbered-moves.ts";

export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_MOVES_PER_BATCH = 200;
/** Enough for a move that changes every cell of the largest board. */
const MAX_MOVE_LENGTH = 16_000;

const kind: z.ZodMiniType<KindName> = z.enum(KIND_NAMES);
const level = z.enum(LEVELS);
const date = z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));
const id = z.string().check(z.regex(/^[\w-]{1,32}$/));
const cell = z.object({ x: z.int(), y: z.int() });
const cells = z.readonly(z.array(cell));
const size = z.object({ width: z.number(), height: z.number() });
const envelope = z.object({ id: z.string(), args: z.looseObject({}) });
/** Only the server sends messages, so their arguments are taken as it typed them. */
const message = z.custom<Message>((value) => envelope.safeParse(value).success);

const move = z.string().check(z.maxLength(MAX_MOVE_LENGTH));

const intent = z.union([
  z.object({ to: z.enum(["undo", "redo", "solve"]) }),
  z.object({ to: z.literal("rub out"), steps: z.readonly(z.array(z.number())) }),
]);

export const numberedMove = z.object({
  page: id,
  number: z.int().check(z.positive()),
  move,
  time: z.optional(z.number()),
  step: z.optional(z.int32().check(z.gt(-(2 ** 31)))),
  intent: z.optional(intent),
  rest: z.optional(z.readonly(z.array(z.readonly(z.tuple([move, z.number()]))))),
}) satisfies z.ZodMiniType<NumberedMove>;

/** One with an intent is ten times the work. */
export const countMoves = (moves: readonly NumberedMove[]): number =>
  moves.reduce((count, { rest = [], intent }) => count + (1 + rest.length) * (intent ? 10 : 1), 0);

export const batch = z.object({
  moves: z.array(numberedMove).check(z.refine((moves) => countMoves(moves) <= MAX_MOVES_PER_BATCH)),
});
export type Batch = z.infer<typeof batch>;

/** `options` holds what a code cannot, such as where a path begins. */
export const codedPuzzle = z.object({
  kind,
  code: z.string(),
  options: z.optional(z.record(z.string(), z.string())),
});
export type CodedPuzzle = z.infer<typeof codedPuzzle>;

export const opening = z.discriminatedUnion("type", [
  z.object({ type: z.literal("daily"), kind, date: z.optional(date) }),
  z.object({
    type: z.enum(["practice", "together"]),
    kind,
    size: z.optional(z.string()),
    level: z.optional(level),
  }),
  z.extend(codedPuzzle, { type: z.literal("code") }),
  /** The shared board that an Activity has offered, and the one that follows a finished game. */
  z.object({ type: z.literal("join"), kind, board: id }),
  z.object({ type: z.literal("again"), kind, game: id }),
]);
export type Opening = z.infer<typeof opening>;

/** `answering` is the proposal that the player was shown, on a shared board. */
export const consent = z.object({ answering: z.optional(z.int()) });
export const refusing = z.object({ answering: z.int() });
export const calling = z.object({ cell });

/** What a page can ask of a game besides moves, each with its body. */
export interface Acts {
  hint: undefined;
  pause: undefined;
  resume: undefined;
  "give-up": z.infer<typeof consent> | undefined;
  /** The rest are for a shared board. Alone, a page does without them or does them itself. */
  restart: z.infer<typeof consent> | undefined;
  no: z.infer<typeof refusing>;
  reveal: undefined;
  call: z.infer<typeof calling>;
}

const technique = z.custom<Technique>((value) => typeof value === "string");
const markup = { outlined: z.optional(cells), gap: z.optional(cells), numbered: z.optional(cells) };

const frame = z.object({
  ...markup,
  message,
  cells,
  evidence: z.optional(cells),
  broken: z.optional(cells),
  move: z.optional(z.string()),
  isTried: z.optional(z.boolean()),
  isReal: z.optional(z.boolean()),
});

const plainHint = z.object({
  ...markup,
  technique,
  message,
  cells,
  evidence: cells,
  move: z.string(),
  corrects: z.boolean(),
  effort: z.number(),
  nudge: z.object({ message, cells }),
  trial: z.optional(
    z.object({ links: z.readonly(z.array(z.object({ cells, move: z.string() }))), broken: cells }),
  ),
  notes: z.optional(z.string()),
  frames: z.optional(z.readonly(z.array(frame))),
  goesBack: z.optional(z.boolean()),
  basis: z.optional(z.string()),
});

const hint = z.extend(plainHint, {
  wayBack: z.optional(
    z.object({
      position: z.string(),
      message,
      rightMarks: z.optional(z.number()),
      next: z.optional(plainHint),
    }),
  ),
});

export const progress = z.object({
  times: z.array(z.object({ kind, level, size, weeks: z.readonly(z.array(z.nullable(z.number()))) })),
  stumbles: z.array(
    z.object({ kind, technique, hints: z.number(), pauses: z.number(), seconds: z.number() }),
  ),
});
export type Progress = z.infer<typeof progress>;

/** Nobody makes more marks in three minutes. */
const MAX_RUN = 1000;

export const run = z.object({ kind, score: z.int().check(z.nonnegative(), z.maximum(MAX_RUN)) });
export type Run = z.infer<typeof run>;

/** By puzzle. */
export const bestRuns = z.record(z.string(), z.number());
export type BestRuns = z.infer<typeof bestRuns>;

/** Of a rival it says how far they are, and nothing of their board. */
const racer = z.object({
  /** Tells rivals apart: from 1, and the same for the whole race. */
  number: z.number(),
  /** Their display name in the race's server, where it is known. */
  name: z.optional(z.string()),
  isYou: z.boolean(),
  progress: z.number(),
  seconds: z.nullable(z.number()),
  solved: z.boolean(),
  gaveUp: z.boolean(),
  /** A finisher's. What they added is in `seconds`. */
  hints: z.optional(z.number()),
  mayBePassed: z.optional(z.boolean()),
  finishedLater: z.optional(z.boolean()),
  /** The margin is in seconds, and null until second place is settled. */
  won: z.optional(z.object({ margin: z.nullable(z.number()) })),
});
export type Racer = z.infer<typeof racer>;

/** With no entrants, nobody has asked for one. `gameId` is the player's own, once it has started. */
export const rematch = z.object({ entrants: z.array(racer), isHost: z.boolean(), gameId: z.optional(id) });
export type Rematch = z.infer<typeof rematch>;

export const rematchPress = z.object({ action: z.enum(["join", "leave", "start"]) });
export type RematchAction = z.infer<typeof rematchPress>["action"];

/** Of another solver it says what the page shows, and nothing by which to find their account or their board. */
const solver = z.object({
  /** From 1, and never shared, as a rank may be. */
  line: z.number(),
  rank: z.number(),
  /** Their display name in the server, where it is known. */
  name: z.optional(z.string()),
  isYou: z.boolean(),
  seconds: z.nullable(z.number()),
  points: z.number(),
  /** Why those differ from what the daily is worth. */
  reasons: z.array(message),
});
export type Solver = z.infer<typeof solver>;

const dailyPlace = z.object({
  /** Whether it may still change. */
  isOpen: z.boolean(),
  headline: message,
  lines: z.array(solver),
  spread: z.optional(
    z.object({
      from: z.number(),
      to: z.number(),
      hasSlower: z.boolean(),
      counts: z.readonly(z.array(z.number())),
      own: z.optional(z.number()),
    }),
  ),
  pace: z.optional(message),
});
export type DailyPlace = z.infer<typeof dailyPlace>;

const result = z.object({
  solved: z.boolean(),
  seconds: z.nullable(z.number()),
  wrongAnswers: z.number(),
  /** On the static site, where there is no award to hold it. */
  streak: z.optional(z.number()),
  award: z.nullable(
    z.object({
      points: z.number(),
      base: z.number(),
      hintCost: z.number(),
      wrongCost: z.number(),
      streakBonus: z.number(),
      streak: z.optional(z.number()),
    }),
  ),
  whyNoPoints: z.optional(message),
  /** Such as how its time compares, or why it has none. */
  remarks: z.optional(z.readonly(z.array(message))),
  best: z.optional(message),
  setDone: z.optional(message),
  /** Where a daily stands in the link's server. */
  standing: z.optional(dailyPlace),
  /** The first of today's dailies that the player has not finished. */
  next: z.optional(kind),
  /** The places of the moves that came next after a hint. */
  hintedMoves: z.optional(z.array(z.number())),
  /** Whether the server can post it where the link was given. */
  canShare: z.boolean(),
});
export type GameResult = z.infer<typeof result>;

/** What names a game in a heading or a list. */
const gameName = {
  id,
  kind,
  mode: z.enum(["daily", "practice", "loaded", "race", "challenge", "together"]),
  size,
  level: z.nullable(level),
  /** A daily's. */
  number: z.optional(z.number()),
};

const seated = z.object({ seat: z.number(), name: z.optional(z.string()) });

/** Each `lapsesAt` is in the game's seconds. */
const together = z.object({
  /** News comes by two ways, and this tells which is newer. */
  version: z.number(),
  /** The reader's own. */
  seat: z.number(),
  players: z.array(z.extend(seated, { hasLeft: z.boolean(), isPresent: z.boolean() })),
  proposal: z.optional(
    z.object({
      id: z.number(),
      action: z.enum(["restart", "give up"]),
      seat: z.number(),
      lapsesAt: z.number(),
      refusedBy: z.optional(z.number()),
    }),
  ),
  call: z.optional(z.object({ seat: z.number(), cell, lapsesAt: z.number() })),
  /** Whether someone has pressed Again. */
  hasNext: z.boolean(),
});
export type Together = z.infer<typeof together>;

export const gameState = z.object({
  ...gameName,
  code: z.string(),
  /** What the code cannot hold. */
  options: z.optional(z.record(z.string(), z.string())),
  revision: z.string(),
  /** These four are its `StoredHistory`, from `movesFrom` on. The page has the rest, as the revision that it named. */
  moves: z.optional(z.array(z.string())),
  moveTimes: z.optional(z.array(z.number())),
  moveSteps: z.optional(z.array(z.number())),
  moveAuthors: z.optional(z.array(z.number())),
  movesFrom: z.optional(z.number()),
  /** A `Receipt` for each page. */
  stored: z.array(z.tuple([z.string(), z.number(), z.optional(z.number())])),
  /** Since the grid was first shown, by the server's clock. */
  elapsedSeconds: z.number(),
  /** Set while the game can be paused. */
  clock: z.optional(z.enum(["running", "paused"])),
  points: z.number(),
  /** Set for a game that only the browser keeps, where there is no such thing as points. */
  isLocal: z.optional(z.boolean()),
  hints: z.number(),
  /** What the next hint costs. A race charges seconds. */
  hintCost: z.object({ points: z.number(), seconds: z.number() }),
  /** The one last paid for, with both its stages. */
  hint: z.optional(hint),
  nudgeOnly: z.optional(z.boolean()),
  notice: z.optional(message),
  racers: z.optional(z.array(racer)),
  together: z.optional(together),
  result: z.optional(result),
});
export type GameState = z.infer<typeof gameState>;

/** A game whose clock waits for Start. It holds no clue. */
export const coveredGame = z.object({
  ...gameName,
  isCovered: z.literal(true),
  points: z.number(),
  isLocal: z.optional(z.boolean()),
});
export type CoveredGame = z.infer<typeof coveredGame>;

export const openedGame = z.union([gameState, coveredGame]);
export type OpenedGame = z.infer<typeof openedGame>;

const listedGame = z.object(gameName);
export type ListedGame = z.infer<typeof listedGame>;

const unfinishedGame = z.extend(listedGame, {
  /** In milliseconds since 1970. */
  playedAt: z.number(),
  /** The board as it was left, as one move. */
  position: z.optional(z.extend(z.omit(codedPuzzle, { kind: true }), { move: z.optional(z.string()) })),
});
export type UnfinishedGame = z.infer<typeof unfinishedGame>;

const listedDaily = z.object({
  kind,
  state: z.enum(["new", "begun", "solved", "gave up"]),
  seconds: z.optional(z.nullable(z.number())),
  /** These two are of the link's server. */
  solvers: z.optional(z.number()),
  leaders: z.optional(z.array(solver)),
});
export type ListedDaily = z.infer<typeof listedDaily>;

export const home = z.object({
  today: date,
  firstDate: date,
  /** The day that is listed, with its number and level. */
  date,
  number: z.number(),
  level,
  streak: z.number(),
  /** The numbers of the days with a solved daily. */
  solvedDays: z.array(z.number()),
  dailies: z.array(listedDaily),
  unfinished: z.array(unfinishedGame),
});
export type Home = z.infer<typeof home>;

/** Whose board it is. Anyone may ask. */
export const boardOwner = z.object({ applicationId: z.string(), hasActivity: z.boolean() });
export type BoardOwner = z.infer<typeof boardOwner>;

/** Both go into requests to Discord, the first of them in a path. */
export const signIn = z.object({
  instanceId: z.string().check(z.regex(/^[\w-]{1,128}$/)),
  code: z.string().check(z.regex(/^[!-~]{1,128}$/)),
});
export type SignIn = z.infer<typeof signIn>;

/** The game whose Play button the player has pressed lately, if any, and when that was. */
export const launch = z.object({
  gameId: z.optional(id),
  kind: z.optional(kind),
  launchedAt: z.optional(z.number()),
  /** The shared board that others in the same Activity are at. */
  offer: z.optional(z.object({ board: id, kind, size, players: z.array(seated) })),
});
export type Launch = z.infer<typeof launch>;

export const signedIn = z.object({
  ...launch.shape,
  token: z.string(),
  locale: z.optional(z.string()),
});
export type SignedIn = z.infer<typeof signedIn>;

export const LIVE_PATH = "api/live";

/** A socket's first message. Its address holds nothing, since proxies log that. */
export const greeting = z.object({ token: z.string(), game: id });
/** Every later one. */
export const pointing = z.object({ cell: z.nullable(cell) });

export const pushed = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["ready", "changed"]) }),
  /** Its moves follow on from the last state that this socket was sent. */
  z.object({ type: z.literal("state"), state: gameState }),
  z.object({ type: z.literal("pointer"), seat: z.number(), cell: z.nullable(cell) }),
]);
export type Pushed = z.infer<typeof pushed>;

export const refusal = z.object({ message });
