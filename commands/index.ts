import type { AnyCommand } from "../src/discord/handlers.ts";
import { kinds } from "../src/kinds/parts/engines.ts";
import { championsCommand } from "./champions.ts";
import { dailygridCommand } from "./dailygrid.ts";
import { helpCommand } from "./help.ts";
import { leaderboardCommand } from "./leaderboard.ts";
import { learnCommand } from "./learn.ts";
import { moderateCommand } from "./moderate.ts";
import { privacyCommand } from "./privacy.ts";
import { puzzleCommand } from "./puzzle.ts";
import { readPuzzleCommand } from "./read-puzzle.ts";
import { resumeCommand } from "./resume.ts";
import { settingsCommand } from "./settings.ts";
import { statsCommand } from "./stats.ts";
import { todayCommand } from "./today.ts";

export const commands: readonly AnyCommand[] = [
  ...kinds.map(puzzleCommand),
  resumeCommand,
  todayCommand,
  leaderboardCommand,
  championsCommand,
  statsCommand,
  learnCommand,
  settingsCommand,
  privacyCommand,
  helpCommand,
  dailygridCommand,
  moderateCommand,
  readPuzzleCommand,
];
