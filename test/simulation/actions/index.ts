// All that can happen in a week. A new feature adds a line here, and one in invariants/index.ts.
import type { Person } from "../person.ts";
import type { World } from "../world.ts";
import {
  barOrUnbar,
  changeChampionRole,
  changeSetting,
  postAgain,
  seeReports,
  stopForAWhile,
  strikeOrRestore,
  toggleAnnouncements,
} from "./admin.ts";
import { playDaily, practise, resume } from "./games.ts";
import { askForReminder, cancelLinks, deleteData, learn, seeWhoLeads, share } from "./members.ts";
import { dropGateway, joinServer, repeatInteractions, restart } from "./outages.ts";
import { comeBackOnline } from "./pages.ts";
import { challenge, race, tryOldChallenge } from "./rivals.ts";
import { solveTogether } from "./together.ts";

export interface Action {
  run(world: World, ...people: Person[]): Promise<void>;
  /** How often it is picked. */
  readonly weight: number;
  /** The admin, or so many players. It waits until they are free. */
  readonly takes: "admin" | number;
}

export const ACTIONS: readonly Action[] = [
  { run: playDaily, weight: 30, takes: 1 },
  { run: practise, weight: 3, takes: 1 },
  { run: resume, weight: 6, takes: 1 },
  { run: comeBackOnline, weight: 6, takes: 1 },
  { run: race, weight: 3, takes: 3 },
  { run: solveTogether, weight: 5, takes: 3 },
  { run: challenge, weight: 6, takes: 3 },
  { run: tryOldChallenge, weight: 2, takes: 1 },
  { run: share, weight: 5, takes: 1 },
  { run: seeWhoLeads, weight: 2, takes: 1 },
  { run: learn, weight: 1, takes: 1 },
  { run: askForReminder, weight: 1, takes: 1 },
  { run: cancelLinks, weight: 1, takes: 1 },
  { run: deleteData, weight: 2, takes: 1 },

  { run: changeSetting, weight: 4, takes: "admin" },
  { run: changeChampionRole, weight: 2, takes: "admin" },
  { run: toggleAnnouncements, weight: 1, takes: "admin" },
  { run: postAgain, weight: 2, takes: "admin" },
  { run: stopForAWhile, weight: 1, takes: "admin" },
  { run: seeReports, weight: 1, takes: "admin" },
  { run: strikeOrRestore, weight: 6, takes: "admin" },
  { run: barOrUnbar, weight: 4, takes: "admin" },

  { run: restart, weight: 6, takes: 0 },
  { run: joinServer, weight: 1, takes: 0 },
  { run: dropGateway, weight: 1, takes: 0 },
  { run: repeatInteractions, weight: 1, takes: 0 },
];
