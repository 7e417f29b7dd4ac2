// The `drill` command.
import { randomUUID } from "node:crypto";
import { courseOf, findLesson } from "../kinds/parts/courses.ts";
import type { Translate } from "../messages/message.ts";
import type { Kind } from "../puzzles/core/kind.ts";
import { makeDrill } from "../puzzles/learning/drills.ts";
import { orRefuse, orThrow } from "../shared/errors.ts";
import { drawPanels } from "./boards.ts";
import { parseCount } from "./input.ts";
import { withoutRepeats } from "./new.ts";
import { coloursOf, EXIT, type Exit, print, printJson, type Terminal } from "./terminal.ts";

export interface DrillFlags {
  readonly seed?: string;
  readonly count: string;
  readonly json?: boolean;
}

export async function listTechniques(
  terminal: Terminal,
  t: Translate,
  kind: Kind,
  json?: boolean,
): Promise<Exit> {
  for (const { technique, level, message } of courseOf(kind.name).lessons) {
    const text = t(message);
    if (json) await printJson(terminal, { technique, level, text });
    else
      await print(
        terminal,
        `${coloursOf(terminal).bold(technique)} (${t("level.name", { level })})\n  ${text}`,
      );
  }
  return EXIT.done;
}

export async function makeDrills(
  terminal: Terminal,
  t: Translate,
  kind: Kind,
  typed: string,
  flags: DrillFlags,
): Promise<Exit> {
  const lesson = orRefuse(findLesson(kind.name, typed, (each) => t("technique.name", each)));
  const count = parseCount(flags.count);
  const seed = flags.seed ?? randomUUID();
  let asked = 0;
  const next = withoutRepeats(() =>
    orRefuse(makeDrill(kind, courseOf(kind.name), lesson, `${seed} ${asked++}`)),
  );
  for (let made = 0; made < count; made++) {
    const { code, technique, position: moves } = next();
    const puzzle = orThrow(kind.decode(code));
    const board = puzzle.board(moves);
    const position = board.form();
    if (flags.json) await printJson(terminal, { code, position, technique });
    else {
      const picture = drawPanels(terminal, [{ caption: t("learn.drillOf", lesson), board }]);
      await print(terminal, `${made > 0 ? "\n" : ""}${picture}\n\n${t("cli.code", { code })}`);
    }
  }
  return EXIT.done;
}
