// Counts a flawless player's taps through the real pad. The nearest deduction is the fewest window jumps away.
import pLimit from "p-limit";
import { kindNamed } from "../src/kinds/parts/engines.ts";
import { inEnglish } from "../src/kinds/parts/english.ts";
import type { PlayerInChannel } from "../src/playground/discord/index.ts";
import type { Generated, Kind } from "../src/puzzles/core/kind.ts";
import { DAILY_LEVELS } from "../src/puzzles/core/kind.ts";
import { seededRandom } from "../src/puzzles/core/random.ts";
import { orThrow } from "../src/shared/errors.ts";
import { square } from "../src/shared/grid.ts";
import { isSolved, jumpsTo, Thumb } from "../test/support/thumbs.ts";
import { type Measurement, percentile } from "./measurement.ts";
import { deducible as deducibleSymbols } from "./support/binary-player.ts";
import { inEnvironment } from "./support/environment.ts";
import { deducible as deducibleTrack } from "./support/tracks-player.ts";

const PUZZLES = 100;
const BUDGETS = [
  { kind: kindNamed("tango"), side: 6, max: 55 },
  { kind: kindNamed("takuzu"), side: 8, max: 85 },
  { kind: kindNamed("traintracks"), side: 8, max: 18 },
  { kind: kindNamed("maze"), side: 15, max: 30 },
];

async function play(seat: PlayerInChannel, kind: Kind, puzzle: Generated): Promise<number> {
  const { code } = puzzle;
  const { answer, written } = puzzle.solution;
  const open = async () => (await seat.command(`${kind.name} play`, { code })).message;

  const typed = await open();
  await seat.submit((await seat.press(typed, "Type")).modal, { board: answer });
  if (!isSolved(typed)) throw new Error(`One trip through Type did not solve ${code}`);

  const board = await open();
  const thumb = new Thumb(seat, board);
  if (kind.name === "maze") await thumb.walk({ kind: kind.name, code }, answer);
  for (const moves: string[] = []; !isSolved(board); ) {
    const choices = [
      ...(kind.name === "traintracks"
        ? deducibleTrack(code, moves)
        : deducibleSymbols(code, kind.name, moves)),
    ];
    const [[, move] = ["", ""]] = choices.sort(
      ([a], [b]) => jumpsTo(board, a).length - jumpsTo(board, b).length,
    );
    moves.push(move);
    await thumb.mark(move);
  }
  return (
    thumb.taps -
    (kind.name === "traintracks" && "solution" in written
      ? written.solution.join("").replaceAll(".", "").length
      : 0)
  );
}

export default function pad(): Promise<Measurement[]> {
  return inEnvironment(async (environment) => {
    const guild = environment.discord.addGuild("Players");
    await environment.launch();
    const measurements = [];
    for (const { kind, side, max } of BUDGETS) {
      const medians = [];
      for (const level of DAILY_LEVELS) {
        const taps = await pLimit(8).map(Array(PUZZLES).keys(), (index) =>
          play(
            environment.member(guild),
            kind,
            orThrow(kind.generate(square(side), level, seededRandom(`pad ${index}`))),
          ),
        );
        medians.push(percentile(taps, 0.5));
      }
      measurements.push({
        work: `Median taps${kind.name === "traintracks" ? " beyond its track cells" : ""}, ${inEnglish("kind.title", { kind: kind.name })} ${side}x${side}, easy / medium / hard`,
        ours: `${medians.join(" / ")}; 1 trip through Type`,
        target: `at most ${max}`,
        met: Math.max(...medians) <= max,
      });
    }
    return measurements;
  });
}
