// Games that this browser keeps by itself, for the static site and for a visitor with no link.

import { DEFAULT_POST } from "../../../kinds/index.ts";
import { viewOf } from "../../../kinds/parts/views.ts";
import { message } from "../../../messages/message.ts";
import type { KindName } from "../../../puzzles/core/kind.ts";
import { verdictMessage } from "../../../puzzles/core/verdict.ts";
import { levelOn } from "../../../puzzles/daily.ts";
import { asStored, type History, historyOf, playedMove } from "../../../puzzles/history.ts";
import { parseRequest } from "../../../puzzles/input/request.ts";
import { weeklyTimes } from "../../../puzzles/learning/times.ts";
import { receiveMoves } from "../../../puzzles/numbered-moves.ts";
import { askForHint, hintAfterMoves } from "../../../puzzles/paid-hints.ts";
import { SECOND } from "../../../shared/clock.ts";
import { dailyNumber, dayWithin } from "../../../shared/dates.ts";
import { orRefuse, orThrow, Refusal } from "../../../shared/errors.ts";
import { type CodedPuzzle, coveredGame, type OpenedGame, type Opening } from "../../protocol.ts";
import type { Backend } from "../backend.ts";
import { learned } from "../preferences.ts";
import { loadKinds } from "../scripts.ts";
import type { Store } from "../storage.ts";
import { ASK_EVERY } from "../sync.ts";
import { assertFitsOnPage, decoded, encoded } from "./coded.ts";
import { bestRunsAfter, noteSolve, solvesIn } from "./local-record.ts";
import { isUnderWay, type KeptGame, shelfIn } from "./shelf.ts";
import { dayIn, noteDaily, streakIn, today } from "./site-dailies.ts";
import { puzzleThread } from "./threads.ts";
import { parsed } from "./typed.ts";

const NO_LINK = message("page.noLink", { kind: DEFAULT_POST[0] });

/** A page in view asks for news more often than this, so a longer silence is time away, and is not counted. */
const MAX_SILENCE = ASK_EVERY.otherwise + 2 * SECOND;

const newId = () => `local-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
/** Any other is a game of the bot's, whose link has lost its token. */
const isOwnId = (id: string) => id.startsWith("local-");

type Start = CodedPuzzle & Pick<KeptGame, "mode" | "level" | "notice" | "number">;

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

function finished(store: Store, game: KeptGame, solved: boolean): KeptGame {
  const seconds = solved ? Math.round(game.elapsedSeconds) : null;
  const { kind, level, size, mode, number, seenAt, hintedMoves } = game;
  if (seconds !== null && level && mode !== "loaded")
    noteSolve(store, { kind, level, size, at: seenAt, seconds });
  if (number) noteDaily(store, kind, number, seconds);
  return {
    ...game,
    clock: undefined,
    result: { solved, seconds, hintedMoves, wrongAnswers: 0, award: null, canShare: false },
  };
}

/** With the streak, and the next of today's puzzles, as they stand now. */
function amongDailies(store: Store, game: KeptGame): KeptGame {
  if (!game.result || !game.number) return game;
  const next = dayIn(store, undefined, () => false).dailies.find(({ state }) => state === "new")?.kind;
  return { ...game, result: { ...game.result, next, streak: streakIn(store) } };
}

const boardOf = (game: KeptGame) => decoded(game).board(game.moves);

/** `deal` gives the code of a date's daily, where there are dailies. */
export function localBackend(
  store: Store,
  checkSpoilers: Backend["checkSpoilers"],
  deal?: (kind: KindName, date: string) => Promise<string>,
): Backend {
  const shelf = shelfIn(store);
  const thread = puzzleThread();

  /** Starts the clock or runs it on, and then makes a change, unless the game is over. */
  function update(id: string, change = (game: KeptGame) => game): KeptGame {
    const game = shelf.find(id);
    if (!game) throw new Refusal(isOwnId(id) ? message("tools.gameGone") : NO_LINK);
    if (game.result) return amongDailies(store, game);
    const seenAt = Date.now();
    const isStopped = game.awaitsStart || game.clock === "paused";
    const passed = isStopped ? 0 : Math.max(0, Math.min(MAX_SILENCE, seenAt - game.seenAt)) / SECOND;
    const elapsedSeconds = game.elapsedSeconds + passed;
    const clock = game.clock ?? "running";
    return amongDailies(
      store,
      shelf.keep(change({ ...game, seenAt, elapsedSeconds, clock, awaitsStart: undefined })),
    );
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
    const puzzle = encoded(typed.kind, await parsed(typed));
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

  const keptDaily = (kind: KindName, number: number) =>
    shelf.all().find((game) => game.kind === kind && game.number === number);

  async function openDaily(kind: KindName, date: string): Promise<KeptGame> {
    if (!deal) throw new Refusal(NO_LINK);
    const number = dailyNumber(date);
    const code = keptDaily(kind, number)?.code ?? (await deal(kind, date));
    // Another tab may have opened it meanwhile.
    return (
      keptDaily(kind, number) ??
      shelf.add(newGame({ kind, code, level: levelOn(date), mode: "daily", number }))
    );
  }

  async function open(opening: Opening): Promise<KeptGame> {
    await loadKinds(opening.kind);
    if (opening.type === "code") return openCode(opening);
    if (opening.type === "daily") return openDaily(opening.kind, dayWithin(opening.date, today()));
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
      return finished(store, withHistory(game, [...history, ...last]), false);
    });
  }

  return {
    open: async (opening) => visit((await open(opening)).id),
    visit: async (id) => visit(id),
    start: async (id) => update(id),
    checkSpoilers,
    async home(date) {
      const games = shelf.all().filter(isUnderWay);
      const day =
        deal &&
        dayIn(store, date, (kind, number) =>
          games.some((game) => game.kind === kind && game.number === number),
        );
      const others = games.filter(({ number }) => !number || number !== day?.number);
      await loadKinds(...others.map(({ kind }) => kind));
      const unfinished = others.map((game) => ({
        ...game,
        playedAt: game.seenAt,
        position: { ...game, move: orThrow(decoded(game).board().moveTo(game.moves)) },
      }));
      return { ...day, unfinished };
    },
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
        const played = withHistory(
          { ...game, stored: receipts, notice: undefined, clock: "running" },
          history,
        );
        return boardOf(played).solved ? finished(store, played, true) : played;
      });
    },

    async act(id, name) {
      if (name === "hint") return giveHint(id);
      if (name === "give-up") return giveUp(id);
      if (name !== "pause" && name !== "resume") throw new Refusal(NO_LINK);
      return update(id, (game) => ({ ...game, clock: name === "pause" ? "paused" : "running" }));
    },
  };
}
