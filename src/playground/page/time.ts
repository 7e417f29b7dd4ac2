const LOCALE = "en-GB";

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** Each unit, its length in seconds, and how many of it are said before the next takes over. */
const UNITS = [
  ["second", 1, 60],
  ["minute", 60, 45],
  ["hour", 3600, 22],
  ["day", 86_400, 26],
  ["month", 2_629_800, 11],
] as const;

/** A time in one of the styles of Discord's `<t:…:style>`. */
export function formatTime(time: number, style: string, now: number): string {
  if (style !== "R") return new Date(time).toLocaleString(LOCALE, FORMATS[style] ?? FORMATS.f);
  const seconds = (time - now) / 1000;
  const [unit, length] = UNITS.find(([, each, most]) => Math.abs(seconds) < each * most) ?? [
    "year",
    31_557_600,
  ];
  return new Intl.RelativeTimeFormat(LOCALE).format(Math.round(seconds / length), unit);
}

export function formatStamp(time: number, now: number): string {
  const [day, today] = [time, now].map((each) => formatTime(each, "d", now));
  return `${day === today ? "Today at" : day} ${formatTime(time, "t", now)}`;
}

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString(LOCALE, { weekday: "short", day: "numeric", month: "short" });
}
