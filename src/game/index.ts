// The game's one door. Front ends import from here and from nowhere else in this folder.
export type { NamedPlayer } from "../db/queries/members.ts";
export type { ShownSolve } from "../db/queries/news.ts";
export type { Seat, Table } from "../db/queries/shared-boards.ts";
export type { Standing } from "../db/queries/standings.ts";
export { isCovered, isNewTo, mayPause } from "./attempts/clock.ts";
export type { AttemptRequest } from "./attempts/decision.ts";
export { giveUp } from "./attempts/give-up.ts";
export { giveHint, hintIsPaidFor, revealHint } from "./attempts/hints.ts";
export {
  canUndo,
  elapsedSeconds,
  historyIn,
  movesAfterHints,
  nextUndo,
  receiptsIn,
} from "./attempts/history.ts";
export {
  type Change,
  changeAttempt,
  type PadScreen,
  playMoves,
  readAttempt,
  setPaused,
  uncover,
  visitAttempt,
} from "./attempts/moves.ts";
export { choosePuzzle, dailyFor, type PuzzleChoice } from "./attempts/new-puzzles.ts";
export {
  gamesInProgress,
  hasClosed,
  type Opened,
  openDaily,
  openPractice,
  reopen,
} from "./attempts/open.ts";
export { restart } from "./attempts/restart.ts";
export { reasoningOf } from "./attempts/review.ts";
export { share, unshare } from "./attempts/sharing.ts";
export { type AttemptState, paidHintsIn, puzzleOf } from "./attempts/state.ts";
export { type Submission, submit } from "./attempts/submit.ts";
export { type SubmitTarget, unfinishedAttempts } from "./attempts/submit-target.ts";
export { type Caller, type GuildCaller, localTimeOf } from "./caller.ts";
export { openChallenge, openShared } from "./challenges/playing.ts";
export {
  assertMayChallenge,
  hasOneSolution,
  MAX_CHALLENGES_A_DAY,
  MAX_TITLE_LENGTH,
  type Posting,
  postGenerated,
  postOwn,
  titleFrom,
} from "./challenges/posting.ts";
export {
  type ChallengeBoard,
  type ChallengeTime,
  challengeBoard,
  challengeTimesOf,
  type Finisher,
  openUntil,
} from "./challenges/times.ts";
export { type Feed, type Pointer, TOPICS } from "./feed.ts";
export { type Game, openGame, TAP_ALLOWANCE } from "./game.ts";
export { type Activity, activityIn } from "./guilds/activity.ts";
export {
  type ChampionJob,
  endHandover,
  giveRole,
  type MemberLookups,
  markRoleTaken,
  nextChampionJob,
  noteJoining,
  planHandover,
  takeRole,
} from "./guilds/champion-role.ts";
export { type DayThread, forgetThread, threadForShare } from "./guilds/day-thread.ts";
export { type ExportedResult, exportResults } from "./guilds/export.ts";
export { type PostSummary, type PuzzleScores, postSummaryFor } from "./guilds/post-summary.ts";
export {
  beginTry,
  boundsOfEarlierTry,
  closePost,
  countOverduePosts,
  isTodaysPost,
  lookAgainSoon,
  markPostSent,
  mustAwaitTry,
  nextPostToSend,
  notePostLost,
  noteTryEnded,
  type PostJob,
  type PostProblem,
  postProblem,
  problemsOf,
  queueDuePosts,
  requestIdOf,
  retryPostLater,
  type Sent,
} from "./guilds/posts.ts";
export { parseKinds, suggestKinds } from "./guilds/puzzle-choice.ts";
export {
  type ChosenRole,
  confirmRole,
  guildsWithUnconfirmedRoles,
  noteRoleWaiting,
  ROLE_USES,
  type RoleUse,
  roleFor,
} from "./guilds/roles.ts";
export {
  type DateMove,
  findSetup,
  type GuildStatus,
  guildLanguage,
  guildStatus,
  keepUnconfirmedSetup,
  markWelcomed,
  needsWelcome,
  reconcileGuilds,
  requestPost,
  setUpGuild,
  stopPosting,
} from "./guilds/setup.ts";
export { LEASE, MAX_LATENESS, packFinishedGames, pruneOldData } from "./jobs.ts";
export {
  type LogPage,
  type Moderated,
  type Moderation,
  moderate,
  moderationLog,
  type ResultKey,
  type Sanctions,
  type Strikable,
  sanctionsOn,
} from "./moderation/actions.ts";
export { type Frame, latestResults, type Review, resultDates, reviewResult } from "./moderation/review.ts";
export {
  type Bulletin,
  beginAnnouncing,
  bulletinOf,
  giveUpAnnouncing,
  markAnnounced,
  mayStillArrive,
  type NewsLine,
  nextUnansweredAnnouncement,
  withdrawAnnouncement,
} from "./news/announcements.ts";
export { type DueSolves, gatherNews, nextDueSolves } from "./news/waiting-solves.ts";
export { type MemberLookup, noteMembership } from "./players/departures.ts";
export { exportPlayer } from "./players/export.ts";
export { bestRunsOf, drillFor, newDrillSeed, progressOf, recordRun, stumblesOf } from "./players/learning.ts";
export { assertLinkStands, currentLinkSeries, LINK_LIFE } from "./players/links.ts";
export { nameOf } from "./players/names.ts";
export { cancelLinks, forgetPlayer } from "./players/privacy.ts";
export { markReminded, nextReminderToSend, type Reminder, switchOffReminder } from "./players/reminders.ts";
export { changeSettings, chosenLanguage, type PlayerSettings } from "./players/settings.ts";
export type { PuzzlePools } from "./pool/pool.ts";
export { isRacing, type Placed, winnerOf } from "./races/place.ts";
export {
  hostRace,
  joinRace,
  LOBBY_LIFE,
  type Lobby,
  leaveRace,
  openRaceBoard,
  racersIn,
  reviewDueRaces,
  reviewRace,
  startRace,
} from "./races/races.ts";
export type { Racer } from "./races/ranking.ts";
export { joinRematch, noteUnposted, raceOf, raceRunBy, rematchOf, seriesOf } from "./races/rematch.ts";
export { type Champions, type ChampionsQuery, champions } from "./scoring/champions.ts";
export { type DailyTable, type DayQuery, type DayTable, dayTable } from "./scoring/day-table.ts";
export {
  type Leaderboard,
  type LeaderboardQuery,
  leaderboard,
  MEASURES,
} from "./scoring/leaderboard.ts";
export { type Overview, overviewOf } from "./scoring/overview.ts";
export { type OwnRecord, type PersonalBest, personalBest } from "./scoring/own-record.ts";
export { type Place, reasonsForPoints } from "./scoring/place.ts";
export {
  DAILY_POINTS,
  FLOOR_PERCENT,
  HINT_PERCENT,
  hintSeconds,
  nextHintCost,
  PRACTICE_PER_DAY,
  PRACTICE_POINTS,
  pointsAtStake,
  RACE_HINT_SECONDS,
  secondsOpen,
  secondsTaken,
  WRONG_PERCENT,
} from "./scoring/points.ts";
export { type Rivalry, rivalryWith, type Tally } from "./scoring/rivalry.ts";
export type { Spread } from "./scoring/spread.ts";
export { type Stats, statsOf } from "./scoring/stats.ts";
export { DAYS_PER_FREEZE, MAX_FREEZES, voidDay } from "./scoring/streaks.ts";
export { type WeekLeader, type WeekRecap, weekRecap } from "./scoring/week-recap.ts";
export { correctionFields, movesOf } from "./solve/corrections.ts";
export type { Download, Picture } from "./solve/pictures.ts";
export {
  alternativeTo,
  correctionText,
  correctReading,
  type Drawn,
  type Hinted,
  hintOnReading,
  type Read,
  readAgain,
  readCode,
  readPuzzle,
  type Source,
  solveOnPicture,
} from "./solve/readings.ts";
export {
  giveUpSpoiled,
  ownPastedCode,
  playCode,
  playPastedCode,
  type Solved,
  solveAgain,
  solveCode,
  type Withheld,
} from "./solve/solve-code.ts";
export { mayShowCode, wouldSpoil } from "./solve/spoilers.ts";
export { GRACE, instantAt, liveUntil, todayIn } from "./time/calendar.ts";
export { parseDate, parseTime } from "./time/dates.ts";
export { PERIODS, type Period, parseSpan, type Span, startOf } from "./time/periods.ts";
export { type DateRange, datesOf, parseWhen } from "./time/ranges.ts";
export { COMMON_ZONES, parseZone, suggestZones } from "./time/zones.ts";
export { callOn, callTo } from "./together/calls.ts";
export { hasCompany, openProposalOn, proposalOn, sayNo } from "./together/proposals.ts";
export {
  chooseSharedPuzzle,
  type Guest,
  hostTogether,
  joinOffered,
  joinTogether,
  latestAfter,
  leaveTogether,
  noteInstance,
  offerTo,
  playAgain,
  type Seated,
  tableOf,
  type Venue,
} from "./together/seating.ts";
export { type Credits, creditsOf, isPresent, MAX_PLAYERS } from "./together/table.ts";
export { readForWatchers } from "./together/turns.ts";
