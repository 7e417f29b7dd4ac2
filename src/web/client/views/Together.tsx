// What a shared board adds to the playing screen: who is there, where they point, what they ask, and how it ended.
// Only such a board fetches it.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { authorsOf, cellCounts, lastTouches } from "../../../puzzles/authors.ts";
import { formatDuration, SECOND } from "../../../shared/clock.ts";
import type { Cell, Size } from "../../../shared/grid.ts";
import type { Together } from "../../protocol.ts";
import { openLayer } from "../address.ts";
import { invite } from "../instance.ts";
import type { Live } from "../live.ts";
import { initialAt, nameAt, seatStyle } from "../seats.ts";
import "../styles/together.css";
import type { SyncedGame } from "../sync.ts";
import type { Viewport } from "../viewport.ts";
import { t } from "../words.ts";
import { Alert, type Navigation, useRequest, useSettling } from "./parts.tsx";

export { nameAt, signaturesOn } from "../seats.ts";

/** Any more have no room for their names on a phone. */
const MAX_NAMED = 4;

interface TableProps {
  readonly game: SyncedGame;
  readonly together: Together;
}

/** Gives it until its time in the game has come. */
function useUntilLapsed<Timed extends { lapsesAt: number }>(game: SyncedGame, timed: Timed | undefined) {
  const [lapsedAt, setLapsedAt] = useState<number>();
  useEffect(() => {
    if (!timed) return undefined;
    const timer = setTimeout(
      () => setLapsedAt(timed.lapsesAt),
      (timed.lapsesAt - game.elapsedSeconds()) * SECOND,
    );
    return () => clearTimeout(timer);
  }, [timed?.lapsesAt]);
  return timed?.lapsesAt === lapsedAt ? undefined : timed;
}

const Dot = ({ together, seat }: { together: Together; seat: number }) => (
  <span class="dot" style={seatStyle(seat)} aria-hidden="true">
    {initialAt(together, seat)}
  </span>
);

export function Roster({ together }: { together: Together }) {
  const seated = together.players.filter(({ hasLeft }) => !hasLeft);
  const { run, problem } = useRequest();
  const openDialog = invite.value;
  return (
    <div class="roster">
      <ul aria-label={t("together.players")}>
        {seated.map(({ seat, isPresent }) => (
          <li key={seat} class={isPresent ? undefined : "away"} title={nameAt(together, seat)}>
            <Dot together={together} seat={seat} />
            <span class={seated.length <= MAX_NAMED ? "name" : "unseen"}>{nameAt(together, seat)}</span>
          </li>
        ))}
      </ul>
      {openDialog && (
        <button type="button" class="button small" onClick={() => run(openDialog)}>
          {t("together.invite")}
        </button>
      )}
      <div class="toast">
        {problem && (
          <p class="card brief" role="alert">
            {t(problem)}
          </p>
        )}
      </div>
    </div>
  );
}

interface MarkerProps {
  readonly look: "pointer" | "call";
  readonly seat: number;
  readonly cell: Cell;
  readonly size: Size;
  readonly children: ComponentChildren;
}

/** Its label hangs on the side that has room. */
const Marker = ({ look, seat, cell, size, children }: MarkerProps) => (
  <div
    class={`marker ${look}`}
    data-seat={seat}
    data-top={cell.y === 0 || undefined}
    data-right={cell.x >= size.width / 2 || undefined}
    style={{ ...seatStyle(seat), "--x": cell.x, "--y": cell.y }}
  >
    <span>{children}</span>
  </div>
);

/** Where each of the others last pointed or marked. The pad and a page with no socket can only mark. */
export function Pointers({
  game,
  together,
  live,
  viewport,
}: TableProps & { live: Live | undefined; viewport: Viewport }) {
  const { size } = game.puzzle;
  const call = useUntilLapsed(game, together.call);
  const touches = lastTouches(game.history.value);
  const { scale, x, y } = viewport.transform.value;
  const { board } = viewport.layout;
  const origin = {
    translate: `${x + board.x * scale}px ${y + board.y * scale}px`,
    "--cell": `${viewport.cellPixels}px`,
  };
  return (
    <div class="markers" style={origin} aria-hidden="true">
      {together.players.map(({ seat, hasLeft, isPresent }) => {
        const [touch, pointer] = [touches.get(seat), live?.pointers.value.get(seat)];
        const cell = pointer && pointer.time >= (touch?.time ?? 0) ? pointer.cell : isPresent && touch?.cell;
        if (!cell || hasLeft || seat === together.seat) return null;
        return (
          <Marker key={seat} look="pointer" seat={seat} cell={cell} size={size}>
            {/* The name fades, so that it hides no cell for long. It shows again at each step. */}
            <b key={`${cell.x} ${cell.y}`}>{nameAt(together, seat)}</b>
          </Marker>
        );
      })}
      {call && (
        <Marker key={`call ${call.lapsesAt}`} look="call" seat={call.seat} cell={call.cell} size={size}>
          👀
        </Marker>
      )}
    </div>
  );
}

function Proposal({
  game,
  together,
  proposal,
}: TableProps & { proposal: NonNullable<Together["proposal"]> }) {
  const { id, action, seat, refusedBy } = proposal;
  const { run } = useRequest();
  // It comes unasked, perhaps under a finger.
  const settling = useSettling(id);
  const isOwn = seat === together.seat;
  if (refusedBy === together.seat) return null;
  if (refusedBy !== undefined)
    return <p class="card">{t("together.refused", { player: nameAt(together, refusedBy) })}</p>;
  return (
    <div class="card proposal">
      <p>
        {isOwn
          ? t("together.waiting", { action })
          : t("together.proposes", { action, player: nameAt(together, seat) })}
      </p>
      <div class={`buttons ${settling}`}>
        <button
          type="button"
          class="button small"
          onClick={() => run(() => game.act("no", { answering: id }))}
        >
          {t(isOwn ? "together.withdraw" : "page.keepPlaying")}
        </button>
        {!isOwn && (
          <button
            type="button"
            class="button small danger"
            onClick={() =>
              run(() => game.act(action === "restart" ? "restart" : "give-up", { answering: id }))
            }
          >
            {t(action === "restart" ? "pad.restartYes" : "page.giveUpYes")}
          </button>
        )}
      </div>
    </div>
  );
}

export function TableTalk({ game, together, viewport }: TableProps & { viewport: Viewport }) {
  const proposal = useUntilLapsed(game, together.proposal);
  const call = useUntilLapsed(game, together.call);
  return (
    <>
      {proposal && <Proposal game={game} together={together} proposal={proposal} />}
      {call && (
        // A zoomed board moves only when its own player asks.
        <button type="button" class="card call" onClick={() => viewport.reveal(call.cell)}>
          <Dot together={together} seat={call.seat} />
          {call.seat === together.seat
            ? t("together.youCall", call)
            : t("together.calls", { cell: call.cell, player: nameAt(together, call.seat) })}
        </button>
      )}
    </>
  );
}

export function Ending({ game, together, navigation }: TableProps & { navigation: Navigation }) {
  const { id, kind, result, hints } = game.state.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const { run, problem } = useRequest();
  const settling = useSettling(id);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const stayed = together.players.flatMap(({ seat, hasLeft }) => (hasLeft ? [] : seat));
  const counts = cellCounts(authorsOf(game.puzzle, game.history.value, game.board.value), stayed);
  const most = Math.max(1, ...counts.values());
  return (
    <section class="result">
      <h2 ref={heading} tabIndex={-1}>
        {result?.solved
          ? t("together.solved", { time: formatDuration(result.seconds ?? 0) })
          : t("together.givenUp")}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: On a small screen it scrolls, and the keyboard must reach it. */}
      <div class="story" tabIndex={0}>
        {!result?.solved && <p class="quiet">{t("page.solutionShown")}</p>}
        <ul class="parts card" aria-label={t("together.players")}>
          {[...counts].map(([seat, count]) => (
            <li key={seat} class="part" style={{ ...seatStyle(seat), "--share": count / most }}>
              <Dot together={together} seat={seat} />
              <span class="name">{nameAt(together, seat)}</span>
              <span>{t("together.cells", { count })}</span>
            </li>
          ))}
        </ul>
        {hints > 0 && <p class="quiet">💡 {t("amount.hints", { count: hints })}</p>}
      </div>
      <div class={`buttons ${settling}`}>
        <button type="button" class="button" onClick={() => openLayer("replay")}>
          {t("review.replay")}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => run(() => navigation.open({ type: "again", kind, game: id }))}
        >
          {t(together.hasNext ? "together.joinNext" : "together.again")}
        </button>
      </div>
      <div class="links">
        <button type="button" class="link" onClick={() => openLayer("steps")}>
          {t("page.review")}
        </button>
      </div>
      <div class="toast">
        <Alert reason={problem} />
      </div>
    </section>
  );
}
