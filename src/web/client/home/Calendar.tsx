// The way to other days: this week under the heading, and any month in a dialog.
import { addDays, dailyNumber, dayWithin, weekday } from "../../../shared/dates.ts";
import type { Home } from "../../protocol.ts";
import { addressWith, fragment, replace } from "../address.ts";
import { Dialog, Icon, IconButton } from "../views/parts.tsx";
import { t, writtenDate } from "../words.ts";

const written = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  writtenDate(new Date(date), { ...parts, timeZone: "UTC" });

export const dayName = (date: string, today: string): string =>
  written(date, {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric",
  });

const daysFrom = (first: string, length: number) => Array.from({ length }, (_, days) => addDays(first, days));

const firstOfMonth = (date: string) => `${date.slice(0, 7)}-01`;

function DayLink({ home, date, label }: { home: Home; date: string; label: string }) {
  if (date < home.firstDate || date > home.today) return <span aria-hidden="true">{label}</span>;
  const isSolved = home.solvedDays.includes(dailyNumber(date));
  const name = dayName(date, home.today);
  return (
    <a
      href={date === home.today ? "#" : `#day=${date}`}
      class={isSolved ? "solved" : undefined}
      aria-label={isSolved ? `${name}, ${t("home.state", { state: "solved" })}` : name}
      aria-current={date === home.date && "date"}
      data-in-place
    >
      {label}
    </a>
  );
}

/** The seven days that end today, or those of an earlier week. */
export function Week({ home }: { home: Home }) {
  const weeksAgo = Math.floor((dailyNumber(home.today) - home.number) / 7);
  return (
    <nav class="days week" aria-label={t("home.days")}>
      {daysFrom(addDays(home.today, -7 * weeksAgo - 6), 7).map((date) => (
        <DayLink key={date} home={home} date={date} label={written(date, { weekday: "narrow" })} />
      ))}
      <a href={addressWith({ show: "archive" })} aria-label={t("home.archive")} title={t("home.archive")}>
        <Icon name="calendar" />
      </a>
    </nav>
  );
}

export function Archive({ home }: { home: Home }) {
  const first = firstOfMonth(dayWithin(fragment.value.get("month") ?? home.date, home.today));
  const [previous, next] = [firstOfMonth(addDays(first, -1)), firstOfMonth(addDays(first, 31))];
  return (
    <Dialog title={t("home.archive")}>
      <div class="month">
        <IconButton
          icon="back"
          label={t("button.earlier")}
          disabled={first <= home.firstDate}
          onClick={() => replace(addressWith({ month: previous }))}
        />
        <h3 aria-live="polite">{written(first, { month: "long", year: "numeric" })}</h3>
        <IconButton
          icon="forward"
          label={t("button.later")}
          disabled={next > home.today}
          onClick={() => replace(addressWith({ month: next }))}
        />
      </div>
      {/* Always six weeks, so that the arrows stay under the finger. */}
      <div class="days">
        {daysFrom(addDays(first, -weekday(first)), 7).map((date) => (
          <span key={`${date} name`} aria-hidden="true">
            {written(date, { weekday: "narrow" })}
          </span>
        ))}
        {daysFrom(addDays(first, -weekday(first)), 6 * 7).map((date) =>
          firstOfMonth(date) === first ? (
            <DayLink key={date} home={home} date={date} label={`${Number(date.slice(8))}`} />
          ) : (
            <span key={date} />
          ),
        )}
      </div>
    </Dialog>
  );
}
