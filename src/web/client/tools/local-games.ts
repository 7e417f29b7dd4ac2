// Games that this browser keeps by itself, for the static site and for a visitor with no link.

import * as z from "zod/mini";
import { DEFAULT_POST } from "../../../kinds/index.ts";
import { viewOf } from "../../../kinds/parts/views.ts";
import { message } from "../../../messages/message.ts";
import type { KindName } from "../../../puzzles/core/kind.ts";
import { verdictMessage } from "../../../puzzles/core/verdict.ts";
import { asStored, type History, historyOf, playedMove } from "../../../puzzles/history.ts";
import { parseRequest } from "../../../puzzles/input/request.ts";
import { weeklyTimes } from "../../../puzzles/learning/times.ts";
import { receiveMoves } from "../../../puzzles/numbered-moves.ts";
import { askForHint, hintAfterMoves } from "../../../puzzles/paid-hints.ts";
import { SECOND } from "../../../shared/clock.ts";
import { orRefuse, orThrow, Refusal } from "../../../shared/errors.ts";
import { type CodedPuzzle, coveredGame, gameState, type OpenedGame, type Opening } from "../../protocol.ts";
import type { Backend } from "../backend.ts";
import { learned } from "../preferences.ts";
import { loadKinds } from "../scripts.ts";
import type { Store } from "../storage.ts";
import { ASK_EVERY } from "../sync.ts";
import { assertFitsOnPage, decoded, encoded, parsed } from "./coded.ts";
import { bestRunsAfter, noteSolve, solvesIn } from "./local-record.ts";
import { puzzleThread } from "./threads.ts";

const NO_LINK = message("page.noLink", { kind: DEFAULT_POST[0] });

const KEY = "dailygrid:game:";
const MAX_GAMES = 40;
/** A page in view asks for news more often than this, so a longer silence is time away, and is not counted. */
const MAX_SILENCE = ASK_EVERY.otherwise + 2 * SECOND;

const keptGame = z.extend(gameState, {
  moves: z.array(z.string()),
  moveTimes: z.array(z.number()),
  told: z.optional(z.readonly(z.array(z.string()))),
  hintedMoves: z.optional(z.array(z.number())),
  seenAt: z.number(),
  awaitsStart: z.optional(z.boolean()),
});
type KeptGame = z.infer<typeof keptGame>;

const newId = () => `local-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
/** Any other is a game of the bot's, whose link has lost its token. */
const isOwnId = (id: string) => id.startsWith("local-");

type Start = CodedPuzzle & Pick<KeptGame, "mode" | "level" | "notice">;

const newGame = (start: Start): KeptGame => ({
  ...start,
  id: newId(),
  size: decoded(start).size,
  revision: "0",
  moves: [],
  moveTimes: [],
  hintedMoves: [],
  stored: [],
  elapsedSeconds: 0,
  seenAt: Date.now(),
  awaitsStart: true,
  points: 0,
  isLocal: true,
  hints: 0,
  hintCost: { points: 0, seconds: 0 },
});

const historyIn = ({ moveSteps = [], ...game }: KeptGame) => historyOf({ ...game, moveSteps });

function withHistory(game: KeptGame, history: History): KeptGame {
  const played = { ...game, ...asStored(history), revision: `${history.length} ${history.at(-1)?.step}` };
  return { ...played, hint: hintAfterMoves(boardOf(played), game.hint) };
}

function finished(game: KeptGame, solved: boolean): KeptGame {
  const seconds = solved ? Math.round(game.elapsedSeconds) : null;
  const { hintedMoves } = game;
  return {
    ...game,
    result: { solved, seconds, hintedMoves, wrongAnswers: 0, award: null, canShare: false },
  };
}

const isUnderWay = ({ result, moves }: KeptGame): boolean => !result && moves.length > 0;

const boardOf = (game: KeptGame) => decoded(game).board(game.moves);

/** The games in a browser's storage. */
function shelfIn(store: Store) {
  const find = (id: string): KeptGame | undefined => store.read(KEY + id, keptGame);

  /** Those under way come first, and then the latest. */
  function all(): KeptGame[] {
    return store
      .keys()
      .flatMap((key) => (key.startsWith(KEY) && store.read(key, keptGame)) || [])
      .sort((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)) || b.seenAt - a.seenAt);
  }

  function keep(game: KeptGame): KeptGame {
    store.write(KEY + game.id, game);
    return game;
  }

  function add(game: KeptGame): KeptGame {
    for (const { id } of all().slice(MAX_GAMES - 1)) {
      for (const key of store.keys().filter((each) => each.includes(id))) store.write(key, undefined);
    }
    return keep(game);
  }

  return { find, all, keep, add };
}

export function localBackend(store: Store, checkSpoilers: Backend["checkSpoilers"]): Backend {
  const shelf = shelfIn(store);
  const thread = puzzleThread();

  /** Starts the clock or runs it on, and then makes a change, unless the game is over. */
  function update(id: string, change = (game: KeptGame) => game): KeptGame {
    const game = shelf.find(id);
    if (!game) throw new Refusal(isOwnId(id) ? message("tools.gameGone") : NO_LINK);
    if (game.result) return game;
    const seenAt = Date.now();
    const passed = game.awaitsStart ? 0 : Math.max(0, Math.min(MAX_SILENCE, seenAt - game.seenAt)) / SECOND;
    const elapsedSeconds = game.elapsedSeconds + passed;
    return shelf.keep(change({ ...game, seenAt, elapsedSeconds, awaitsStart: undefined }));
  }

  const isNewTo = (kind: KindName) =>
    !learned.value.includes(kind) && shelf.all().every((game) => game.kind !== kind || game.awaitsStart);

  function visit(id: string): OpenedGame {
    const game = shelf.find(id);
    return game?.awaitsStart && isNewTo(game.kind)
      ? coveredGame.parse({ ...game, isCovered: true })
      : update(id);
  }

  async function openCode(typed: CodedPuzzle): Promise<KeptGame> {
    const puzzle = encoded(typed.kind, parsed(typed));
    const isSame = (game: KeptGame) =>
      game.kind === puzzle.kind &&
      JSON.stringify(encoded(game.kind, decoded(game))) === JSON.stringify(puzzle);
    const begun = shelf.all().find((game) => !game.result && isSame(game));
    if (begun) return begun;

    await checkSpoilers(puzzle);
    const verdict = await thread.run((jobs) => jobs.solve(puzzle));
    if (verdict.status === "none") throw new Refusal(verdictMessage(verdict));
    const isOpen = verdict.status === "multiple" || verdict.status === "unsettled";
    const level = isOpen ? null : (verdict.level ?? null);
    const notice = isOpen ? message("solve.mayHaveSeveral") : undefined;
    return shelf.add(newGame({ ...puzzle, mode: "loaded", level, notice }));
  }

  async function open(opening: Opening): Promise<KeptGame> {
    await loadKinds(opening.kind);
    if (opening.type === "code") return openCode(opening);
    if (opening.type !== "practice") throw new Refusal(NO_LINK);
    const request = orRefuse(parseRequest(viewOf(opening.kind).kind, opening.size, opening.level));
    assertFitsOnPage(request.size);
    const { kind, code, level } = orRefuse(await thread.run((jobs) => jobs.generate(opening.kind, request)));
    return shelf.add(newGame({ kind, code, level, mode: "practice" }));
  }

  async function giveHint(id: string): Promise<KeptGame> {
    const asked = update(id);
    const hint = await thread.run((jobs) => jobs.hint(asked, asked.moves));
    return update(id, (game) => {
      if (game.revision !== asked.revision) return { ...game, notice: message("hint.boardChanged") };
      const { paid, isNews, notice } = askForHint(boardOf(game), game, hint);
      const shown = { ...game, ...paid, notice };
      if (!isNews) return shown;
      return {
        ...shown,
        hints: game.hints + 1,
        hintedMoves: [...(game.hintedMoves ?? []), game.moves.length],
      };
    });
  }

  async function giveUp(id: string): Promise<KeptGame> {
    const verdict = await thread.run((jobs) => jobs.solve(update(id)));
    return update(id, (game) => {
      const shown =
        "solution" in verdict ? orThrow(boardOf(game).moveTo([verdict.solution.move])) : undefined;
      const history = historyIn(game);
      const last = shown ? [playedMove(shown, game.elapsedSeconds, history.length + 1)] : [];
      return finished(withHistory(game, [...history, ...last]), false);
    });
  }

  return {
    open: async (opening) => visit((await open(opening)).id),
    visit: async (id) => visit(id),
    start: async (id) => update(id),
    checkSpoilers,
    home: async () => ({
      dailies: [],
      unfinished: shelf.all().filter(isUnderWay),
    }),
    async progress() {
      const played = shelf
        .all()
        .filter(({ result, level, mode }) => result && level && mode !== "loaded")
        .map((game) => ({
          ...game,
          history: historyIn(game),
          solved: game.result?.solved === true,
          hinted: game.hintedMoves ?? [],
        }));
      const stumbles = await thread.run((jobs) => jobs.stumbles(played));
      return { times: weeklyTimes(solvesIn(store), Date.now()), stumbles };
    },
    bestRuns: async (run) => bestRunsAfter(store, run),
    load: async (id) => update(id),
    rematch: () => Promise.reject(new Refusal(NO_LINK)),
    share: () => Promise.reject(new Refusal(message("share.nowhere"))),

    async send(id, { moves }) {
      // An earlier page may have left moves in a game that is not on the screen.
      await loadKinds(update(id).kind);
      return update(id, (game) => {
        const held = { history: historyIn(game), receipts: game.stored };
        const { history, receipts } = orRefuse(receiveMoves(decoded(game), held, moves, game.elapsedSeconds));
        const played = withHistory({ ...game, stored: receipts, notice: undefined }, history);
        if (!boardOf(played).solved) return played;
        const { kind, level, size, mode, seenAt, elapsedSeconds } = played;
        if (level && mode !== "loaded")
          noteSolve(store, { kind, level, size, at: seenAt, seconds: Math.round(elapsedSeconds) });
        return finished(played, true);
      });
    },

    act: (id, name) =>
      name === "hint" ? giveHint(id) : name === "give-up" ? giveUp(id) : Promise.reject(new Refusal(NO_LINK)),
  };
}
