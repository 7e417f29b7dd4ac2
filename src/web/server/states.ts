// What a page is told. Each field is picked by name, so that nothing private goes out by accident.
import type { Attempt } from "../../db/db.ts";
import * as games from "../../game/index.ts";
import { message } from "../../messages/message.ts";
import { levelOn } from "../../puzzles/daily.ts";
import { asStored, type History } from "../../puzzles/history.ts";
import { dailyNumber, FIRST_DATE } from "../../shared/dates.ts";
import { orThrow } from "../../shared/errors.ts";
import type { Size } from "../../shared/grid.ts";
import { shortHash } from "../../shared/ids.ts";
import type {
  CoveredGame,
  DailyPlace,
  GameResult,
  GameState,
  Home,
  ListedGame,
  Solver,
  UnfinishedGame,
} from "../protocol.ts";
import { racersOf } from "./races.ts";
import { togetherOf } from "./together.ts";
import type { Bearer } from "./tokens.ts";

const nameOf = ({ id, kind, mode, level, date }: Attempt, size: Size): ListedGame => ({
  id,
  kind,
  mode,
  size,
  level,
  number: date ? dailyNumber(date) : undefined,
});

const solverOf = (solver: games.Standing, readerId: string): Solver => ({
  line: solver.line,
  rank: solver.rank,
  name: solver.name?.replace(/\p{Bidi_Control}/gu, ""),
  isYou: solver.playerId === readerId,
  seconds: solver.meanSeconds,
  points: solver.points - solver.practicePoints,
  reasons: games.reasonsForPoints(solver),
});

const standingOf = (
  { isOpen, headline, lines, spread, pace }: games.Place,
  readerId: string,
): DailyPlace => ({
  isOpen,
  headline,
  lines: lines.map((solver) => solverOf(solver, readerId)),
  spread,
  pace,
});

function resultOf(
  { attempt, kind, puzzle, moment, challengePlace }: games.AttemptState,
  { guildId, channelId }: Bearer,
): GameResult {
  const { mode, award, outcome } = attempt;
  const limits = { side: kind.sizes.shortestScoring, perDay: games.PRACTICE_PER_DAY };
  return {
    solved: outcome === "solved",
    seconds: games.secondsTaken(attempt),
    wrongAnswers: attempt.wrongAnswers.length,
    award,
    whyNoPoints:
      award || mode === "race"
        ? undefined
        : (challengePlace ?? message("result.noPoints", { mode, ...limits })),
    remarks: moment?.remarks,
    best: moment?.best,
    setDone: moment?.setDone,
    standing: moment?.place && standingOf(moment.place, attempt.playerId),
    next: moment?.next?.kind,
    hintedMoves: games.movesAfterHints({ attempt, puzzle }),
    canShare: outcome === "solved" && mode !== "together" && guildId !== undefined && channelId !== undefined,
  };
}

export const coveredGameOf = ({ attempt, puzzle, now }: games.Opened): CoveredGame => ({
  ...nameOf(attempt, puzzle.size),
  isCovered: true,
  points: games.pointsAtStake(attempt, now),
});

/** Being derived from the history, it can never fall out of step. */
const revisionOf = (history: History): string =>
  `${history.length}.${shortHash(JSON.stringify(asStored(history)))}`;

/** Leaves out the moves that the page has, unless a late one has come among them. */
function historySince(history: History, known = "") {
  const revision = revisionOf(history);
  if (revision === known) return { revision };
  const count = Number.parseInt(known, 10) || 0;
  const movesFrom = count > 0 && revisionOf(history.slice(0, count)) === known ? count : undefined;
  return { revision, movesFrom, ...asStored(history.slice(movesFrom)) };
}

/** `known` is the revision whose moves the page has already. */
export async function gameStateOf(
  game: games.Game,
  bearer: Bearer,
  state: games.AttemptState,
  known?: string,
): Promise<GameState> {
  const { attempt, now } = state;
  const { hint, nudgeOnly } = games.paidHintsIn(attempt);
  return {
    ...nameOf(attempt, state.puzzle.size),
    code: attempt.code,
    options: attempt.options,
    ...historySince(games.historyIn(attempt), known),
    stored: games.receiptsIn(attempt),
    elapsedSeconds: games.elapsedSeconds(state),
    points: games.pointsAtStake(attempt, now),
    clock:
      attempt.outcome || !games.mayPause(attempt, now) ? undefined : attempt.pausedAt ? "paused" : "running",
    hints: attempt.hints.length,
    hintCost: {
      points: games.nextHintCost(attempt, now),
      seconds: games.hintSeconds(attempt),
    },
    hint,
    nudgeOnly,
    notice: state.notice,
    racers: attempt.raceId ? await racersOf(game, attempt.raceId, bearer) : undefined,
    together: togetherOf(state),
    result: attempt.outcome ? resultOf(state, bearer) : undefined,
  };
}

const MAX_LEADERS = 3;

/** A picture of the grid goes only with a game whose clock has started. */
function unfinishedOf(attempt: Attempt): UnfinishedGame {
  const puzzle = games.puzzleOf(attempt);
  const { code, options, moves, touchedAt } = attempt;
  return {
    ...nameOf(attempt, puzzle.size),
    playedAt: touchedAt.getTime(),
    position: games.isCovered(attempt)
      ? undefined
      : { code, options, move: orThrow(puzzle.board().moveTo(moves)) },
  };
}

export async function homeOf(game: games.Game, bearer: Bearer, asked?: string): Promise<Home> {
  const { today, date, streak, solvedDates, dailies } = await games.overviewOf(game, bearer, asked);
  const unfinished = (await games.gamesInProgress(game, bearer)).filter((each) => each.date !== date);
  return {
    today,
    date,
    firstDate: FIRST_DATE,
    number: dailyNumber(date),
    level: levelOn(date),
    streak,
    solvedDays: solvedDates.map(dailyNumber),
    dailies: dailies.map(({ kind, attempt, table }) => ({
      kind,
      state: attempt?.outcome ?? (attempt?.firstOpenedAt ? "begun" : "new"),
      seconds: attempt && games.secondsTaken(attempt),
      solvers: table?.solvers,
      leaders: table?.lines.slice(0, MAX_LEADERS).map((line) => solverOf(line, bearer.playerId)),
    })),
    unfinished: unfinished.map(unfinishedOf),
  };
}
