import { FixedOffsetZone, IANAZone } from "luxon";
import { message } from "../../messages/message.ts";
import { excerpt } from "../../puzzles/input/excerpt.ts";
import { fail, ok, type Result } from "../../shared/errors.ts";

/** Node still lists these cities under their former names. */
const RENAMED = [
  "Asia/Kolkata",
  "Asia/Kathmandu",
  "Asia/Ho_Chi_Minh",
  "Asia/Yangon",
  "Europe/Kyiv",
  "America/Nuuk",
];

/** As many as one of Discord's menus holds, from west to east. */
export const COMMON_ZONES = [
  "UTC",
  "Pacific/Honolulu",
  "America/Los_Angeles",
  "America/Denver",
  "America/Mexico_City",
  "America/Chicago",
  "America/Bogota",
  "America/New_York",
  "America/Buenos_Aires",
  "America/Sao_Paulo",
  "Europe/London",
  "Europe/Berlin",
  "Europe/Paris",
  "Africa/Lagos",
  "Europe/Athens",
  "Africa/Johannesburg",
  "Europe/Moscow",
  "Asia/Dubai",
  "Asia/Karachi",
  "Asia/Kolkata",
  "Asia/Jakarta",
  "Asia/Singapore",
  "Asia/Tokyo",
  "Australia/Sydney",
  "Pacific/Auckland",
];

const ZONES = [...new Set([...COMMON_ZONES, ...RENAMED, ...Intl.supportedValuesOf("timeZone")])];

const simplified = (name: string) =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9/]/g, "");

const SEARCHABLE = ZONES.map((zone) => ({
  zone,
  name: simplified(zone),
  city: simplified(zone.replace(/.*\//, "")),
}));

/** Zones whose city begins with the text come first. */
export function suggestZones(text: string): string[] {
  const typed = simplified(text);
  const byCity = SEARCHABLE.filter(({ city }) => city.startsWith(typed));
  const byName = SEARCHABLE.filter(({ name }) => name.includes(typed));
  return [...new Set([...byCity, ...byName].map(({ zone }) => zone))];
}

function readOffset(text: string): string | undefined {
  const zone = FixedOffsetZone.parseSpecifier(text.replace(/\s/g, "").replace(/^(utc|gmt)?/i, "utc"));
  const hours = zone ? zone.offset(0) / 60 : Number.NaN;
  return hours >= -12 && hours <= 14 ? zone.name : undefined;
}

/** Takes a zone's name, its city, or an offset. Abbreviations are refused: BST is also Bangladesh. */
export function parseZone(text: string): Result<string> {
  const typed = text.trim();
  const simple = simplified(typed);
  const listed = SEARCHABLE.find(({ name, city }) => name === simple || city === simple);
  const alias = typed.includes("/") && IANAZone.isValidZone(typed) ? typed : undefined;
  const zone = listed?.zone ?? alias ?? (typed ? readOffset(typed) : undefined);
  return zone ? ok(zone) : fail(message("zone.unknown", { text: excerpt(text) }));
}
