// The English catalogue, by subject. It declares the id and arguments of every message that belongs to no puzzle.
import { challenges } from "./challenges.ts";
import { cli } from "./cli.ts";
import { commands } from "./commands.ts";
import { discord } from "./discord.ts";
import { game } from "./game.ts";
import { grids } from "./grids.ts";
import { learning } from "./learning.ts";
import { moderation } from "./moderation.ts";
import { news } from "./news.ts";
import { page } from "./page.ts";
import { pictures } from "./pictures.ts";
import { puzzles } from "./puzzles.ts";
import { races } from "./races.ts";
import { reading } from "./reading.ts";
import { reports } from "./reports.ts";
import { results } from "./results.ts";
import { scan } from "./scan.ts";
import { scoreboard } from "./scoreboard.ts";
import { standings } from "./standings.ts";
import { start } from "./start.ts";
import { today } from "./today.ts";
import { together } from "./together.ts";
import { tools } from "./tools.ts";
import { typed } from "./typed.ts";
import { verdicts } from "./verdicts.ts";
import { web } from "./web.ts";
import { week } from "./week.ts";
import { welcome } from "./welcome.ts";
import { zones } from "./zones.ts";

export const catalogue = {
  ...puzzles,
  ...verdicts,
  ...grids,
  ...pictures,
  ...scan,
  ...game,
  ...discord,
  ...results,
  ...reading,
  ...challenges,
  ...races,
  ...learning,
  ...together,
  ...start,
  ...commands,
  ...welcome,
  ...standings,
  ...scoreboard,
  ...week,
  ...moderation,
  ...news,
  ...reports,
  ...today,
  ...zones,
  ...web,
  ...page,
  ...tools,
  ...cli,
  ...typed,
};
