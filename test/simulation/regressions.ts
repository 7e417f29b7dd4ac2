// Faults that the product has had or is guarded against, each as the edit that would bring it about. The simulation must find them.
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageRoot } from "../../src/shared/package-root.ts";
import { liveWeeks, type Week } from "./run.ts";

export interface Regression {
  readonly name: string;
  readonly file: string;
  readonly fix: RegExp;
  readonly without: string;
  /** How a week that meets it fails. */
  readonly symptom: RegExp;
}

export const REGRESSIONS: readonly Regression[] = [
  {
    name: "a late answer to Refresh leaves a challenge stale",
    file: "src/db/queries/live-messages.ts",
    fix: /\.\.\.address,\s+dueAt: .*\s+doubtedUntil: .*/,
    without: "...address, id: key,",
    symptom: /^challengesAreTrue/,
  },
  {
    name: "an edit that was given up on leaves a message stale",
    file: "src/discord/delivery/live-messages.ts",
    fix: /leased\.doubtedUntil : after\(now, MAX_LATENESS\)/,
    without: "leased.doubtedUntil : after(now, 1)",
    symptom: /^(posts|challenges|lobbies)AreTrue/,
  },
  {
    name: "an offline page's older move overwrites a newer one",
    file: "src/puzzles/numbered-moves.ts",
    fix: /Math\.min\(claimed, now\)/,
    without: "now",
    symptom: /the hand played/,
  },
  {
    name: "a write to a shared board overwrites one that came since it was read",
    file: "src/db/queries/shared-boards.ts",
    fix: /eq\(sharedBoards\.version, version\)/,
    without: "gt(sql.raw('2000000000'), version)",
    symptom: /^(sharedMovesStand|screensAgree)/,
  },
];

export async function sourceWith({ file, fix, without }: Regression): Promise<string> {
  const source = await readFile(join(packageRoot, file), "utf8");
  if (!fix.test(source)) throw new Error(`${file} no longer has ${fix}.`);
  return source.replace(fix, without);
}

/** In a scratch copy of the project, so that the product needs no switch. */
export async function liveWeeksWith(regression: Regression, seeds: readonly string[]): Promise<Week[]> {
  const root = await mkdtemp(join(tmpdir(), "dailygrid-"));
  try {
    for (const part of ["bin", "commands", "src", "test", "package.json", "tsconfig.json"])
      await cp(join(packageRoot, part), join(root, part), { recursive: true });
    for (const part of ["node_modules", "drizzle"]) await symlink(join(packageRoot, part), join(root, part));
    await writeFile(join(root, regression.file), await sourceWith(regression));
    return await liveWeeks(seeds, root);
  } finally {
    await rm(root, { recursive: true });
  }
}
