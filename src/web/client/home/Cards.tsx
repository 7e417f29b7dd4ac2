// A puzzle, and an unfinished game, as the home screen shows them.
import { useMemo } from "preact/hooks";
import { viewOf } from "../../../kinds/parts/views.ts";
import { solvedExample } from "../../../puzzles/core/example.ts";
import { formatDuration } from "../../../shared/clock.ts";
import { orThrow } from "../../../shared/errors.ts";
import type { ListedDaily, UnfinishedGame } from "../../protocol.ts";
import { colouredAs } from "../colours.ts";
import { Picture } from "../views/Board.tsx";
import { Icon } from "../views/parts.tsx";
import { gameName, t, writtenDate } from "../words.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** With no position it is the puzzle's own example, which gives nothing of today's away. */
function Thumbnail({ kind: name, position }: Pick<UnfinishedGame, "kind" | "position">) {
  const scene = useMemo(() => {
    const { kind } = viewOf(name);
    if (!position) return solvedExample(kind);
    const { code, options, move } = position;
    return orThrow(kind.decode(code, options))
      .board(move ? [move] : [])
      .scene();
  }, [name, position?.code, position?.move]);
  return <Picture scene={scene} bare />;
}

function Leaders({ daily: { leaders = [], solvers = 0 } }: { daily: ListedDaily }) {
  if (leaders.length === 0) return null;
  return (
    <span class="leaders">
      {leaders.map(({ line, rank, name, isYou, seconds }) => (
        <span key={line}>
          {MEDALS[rank - 1]}
          <bdi>{isYou ? t("page.you") : (name ?? t("result.unnamed"))}</bdi>
          {seconds !== null && <b>{formatDuration(seconds)}</b>}
        </span>
      ))}
      {solvers > leaders.length && <span>+{solvers - leaders.length}</span>}
    </span>
  );
}

export function PuzzleCard({ daily, onClick }: { daily: ListedDaily; onClick(): void }) {
  const { kind, state, seconds } = daily;
  return (
    <li style={colouredAs(kind)}>
      <button
        type="button"
        class={state === "solved" || state === "gave up" ? "daily done" : "daily"}
        onClick={onClick}
      >
        <span class="art">
          <Thumbnail kind={kind} />
        </span>
        <strong>{t("kind.title", { kind })}</strong>
        <span class="state">
          {state === "solved" && <Icon name="tick" />}
          <span class={seconds ? "unseen" : undefined}>{t("home.state", { state })}</span>
          {seconds ? formatDuration(seconds) : ""}
        </span>
        <span class="tagline">{t("kind.tagline", { kind })}</span>
        <Leaders daily={daily} />
      </button>
    </li>
  );
}

export const UnfinishedCard = ({ game, onClick }: { game: UnfinishedGame; onClick(): void }) => (
  <li>
    <button type="button" onClick={onClick}>
      <Thumbnail {...game} />
      <span>
        <b>{gameName(game)}</b>
        <small>
          {t("home.playedOn", {
            date: writtenDate(new Date(game.playedAt), { day: "numeric", month: "short" }),
          })}
        </small>
      </span>
      <Icon name="forward" />
    </button>
  </li>
);
