// What must hold whenever things have settled. Each throws if it does not.
import type { Records } from "../records.ts";
import type { World } from "../world.ts";
import { exportIsTrue, rivalryIsTrue, todayIsTrue } from "./answers.ts";
import { botLoggedNoFault, discordRefusedNothing } from "./conduct.ts";
import { leaderboardsAreTrue } from "./leaderboards.ts";
import { challengesAreTrue, lobbiesAreTrue, postsAreTrue } from "./messages.ts";
import { movesStand } from "./moves.ts";
import { newsIsFewAndQuiet, newsSaysWhatStands, newsWasTrueWhenTold } from "./news.ts";
import { eachNewcomerHasOneWelcome, eachPostWentOnce, nothingElseWentTwice, sharesArrived } from "./once.ts";
import { pointsEqualLedger } from "./points.ts";
import { resultsAreTrue } from "./results.ts";
import { championHasRole } from "./roles.ts";
import { invitationsAreTrue, screensAgree, sharedMovesStand } from "./together.ts";
import { weekPicturesAreTrue } from "./week.ts";

export const INVARIANTS: readonly ((world: World, records: Records) => void | Promise<void>)[] = [
  movesStand,
  sharedMovesStand,
  pointsEqualLedger,
  eachPostWentOnce,
  eachNewcomerHasOneWelcome,
  nothingElseWentTwice,
  sharesArrived,
  postsAreTrue,
  weekPicturesAreTrue,
  newsIsFewAndQuiet,
  newsSaysWhatStands,
  newsWasTrueWhenTold,
  challengesAreTrue,
  lobbiesAreTrue,
  invitationsAreTrue,
  championHasRole,
  // These take time, so they follow all that compare Discord with the records.
  leaderboardsAreTrue,
  todayIsTrue,
  rivalryIsTrue,
  exportIsTrue,
  resultsAreTrue,
  screensAgree,
  botLoggedNoFault,
  discordRefusedNothing,
];
