// What someone who is new to a puzzle sees before their clock starts: its rules, and a grid with nothing in it.
import { useEffect } from "preact/hooks";
import type { Size } from "../../../shared/grid.ts";
import type { CoveredGame } from "../../protocol.ts";
import "../styles/start.css";
import { colouredAs } from "../colours.ts";
import { gameName, t } from "../words.ts";
import { Alert, IconButton, type Navigation, useRequest } from "./parts.tsx";
import { Rules } from "./Rules.tsx";

/** As many empty cells as the puzzle has. */
function Cover({ width, height }: Size) {
  const lines = (count: number, line: (at: number) => string) =>
    Array.from({ length: count - 1 }, (_, index) => line(index + 1)).join("");
  return (
    <div class="cover">
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <rect width={width} height={height} />
        <path d={lines(width, (x) => `M${x} 0v${height}`) + lines(height, (y) => `M0 ${y}h${width}`)} />
        <text x="50%" y="50%" font-size={Math.min(width, height) * 0.6}>
          ?
        </text>
      </svg>
    </div>
  );
}

interface StartCardProps {
  readonly game: CoveredGame;
  readonly navigation: Navigation;
  /** It is never tried again unasked, as the player may have walked away by then. */
  start(): Promise<void>;
}

export function StartCard({ game, navigation, start }: StartCardProps) {
  const { kind, level, size, points, isLocal } = game;
  const { run, busy, problem } = useRequest();
  useEffect(() => {
    document.title = gameName(game);
  }, [game, t.language]);
  return (
    <div class="start" style={colouredAs(kind)}>
      <header class="heading">
        <IconButton icon="back" label={t("page.home")} onClick={navigation.home} />
        <div class="title">
          <h1>{gameName(game)}</h1>
          <p>
            {level && <span class="level">{t("level.name", { level })}</span>}
            {!isLocal && <span>{points > 0 ? t("amount.points", game) : t("board.noPoints")}</span>}
          </p>
        </div>
      </header>
      <main>
        <h2>{t("start.howToPlay")}</h2>
        <Rules kind={kind} />
        <Cover {...size} />
      </main>
      <footer>
        <p>{t(game.mode === "together" ? "together.start" : "start.clock")}</p>
        <Alert reason={problem} />
        <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(start)}>
          {t("button.start")}
        </button>
      </footer>
    </div>
  );
}
