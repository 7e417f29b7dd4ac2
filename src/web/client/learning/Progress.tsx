// A player's page: what holds them up, and their times over the weeks.

import { KIND_NAMES } from "../../../kinds/index.ts";
import { TAUGHT_KINDS } from "../../../kinds/parts/taught.ts";
import { LEVELS } from "../../../puzzles/core/kind.ts";
import { type Series, WEEKS } from "../../../puzzles/learning/times.ts";
import { formatDuration } from "../../../shared/clock.ts";
import { sizeName } from "../../../shared/grid.ts";
import type { Progress } from "../../protocol.ts";
import { addressToLearn } from "../address.ts";
import { Icon } from "../views/parts.tsx";
import { t } from "../words.ts";

const MAX_STUMBLES = 5;
const [STEP, HEIGHT, MARGIN] = [12, 36, 4];

function Trend({ series: { level, size, weeks } }: { series: Series }) {
  const known = weeks.flatMap((seconds, week) => (seconds === null ? [] : { seconds, week }));
  const slowest = Math.max(1, ...known.map(({ seconds }) => seconds));
  const points = known.map(({ seconds, week }) => ({
    x: MARGIN + week * STEP,
    y: MARGIN + (HEIGHT - 2 * MARGIN) * (1 - seconds / slowest),
  }));
  const times = known.map(({ seconds }) => formatDuration(seconds));
  return (
    <li>
      <span>
        {t("level.name", { level })} <small class="quiet">{sizeName(size)}</small>
      </span>
      <svg
        viewBox={`0 0 ${2 * MARGIN + (WEEKS - 1) * STEP} ${HEIGHT}`}
        role="img"
        aria-label={times.join(", ")}
      >
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
        {points.map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r={2.5} />
        ))}
      </svg>
      <span>
        {times.length > 1 && <small class="quiet">{times[0]} → </small>}
        <b>{times.at(-1)}</b>
      </span>
    </li>
  );
}

export function ProgressPage({ progress: { times, stumbles } }: { progress: Progress }) {
  const taught = stumbles.filter(({ kind }) => TAUGHT_KINDS.includes(kind)).slice(0, MAX_STUMBLES);
  const [weakest] = taught;
  const ordered = times.toSorted(
    (a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || a.size.width - b.size.width,
  );
  return (
    <main>
      {weakest && (
        <>
          <h2>{t("progress.stumbles")}</h2>
          <a class="button primary" href={addressToLearn(weakest.kind, weakest.technique, "drill")}>
            {t("learn.drillOf", weakest)}
          </a>
          <ul class="rows">
            {taught.map((stumble) => (
              <li key={`${stumble.kind} ${stumble.technique}`}>
                <a href={addressToLearn(stumble.kind, stumble.technique)}>
                  <span>
                    <b>{t("technique.name", stumble)}</b> · {t("kind.title", stumble)}
                    <small class="quiet">
                      {t("progress.cost", { ...stumble, time: formatDuration(stumble.seconds) })}
                    </small>
                  </span>
                  <Icon name="forward" />
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
      <p class="quiet">{times.length > 0 ? t("progress.times", { weeks: WEEKS }) : t("progress.none")}</p>
      {KIND_NAMES.filter((name) => times.some(({ kind }) => kind === name)).map((name) => (
        <section key={name}>
          <h2>{t("kind.title", { kind: name })}</h2>
          <ul class="rows trends">
            {ordered
              .filter(({ kind }) => kind === name)
              .map((series) => (
                <Trend key={`${series.level} ${sizeName(series.size)}`} series={series} />
              ))}
          </ul>
        </section>
      ))}
    </main>
  );
}
