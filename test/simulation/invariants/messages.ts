// Each post, challenge and lobby says what the database does. They are read as a member would read them, by their
// medals, names and numbers, which are the same in every language.
import assert from "node:assert/strict";
import { DateTime } from "luxon";
import type { AttemptRow } from "../../../src/db/db.ts";
import { KIND_NAMES } from "../../../src/kinds/index.ts";
import { kindNamed } from "../../../src/kinds/parts/engines.ts";
import type { Message } from "../../../src/playground/discord/index.ts";
import { formatDuration, MINUTE } from "../../../src/shared/clock.ts";
import { dayAfter } from "../ledger.ts";
import type { Records } from "../records.ts";
import type { World } from "../world.ts";
import { countedResults, dailyTable, hasLeft, isBarred, ranked, weekRecalledOn } from "./tables.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
const TOKEN_LIFE = 14 * 60_000;

/** Those whose first button was of that sort, each with the rest of that button's id. */
export const sentWith = ({ sent }: World, sort: string) =>
  sent
    .map((message) => ({ message, id: message.buttons[0]?.customId?.split(":") ?? [] }))
    .filter(({ id }) => id[0] === sort)
    .map(({ message, id }) => ({ message: message.latest, args: id.slice(1) }));

export const dailyPosts = (world: World) =>
  sentWith(world, "play")
    .filter(({ message }) => message.text.startsWith("## "))
    .map(({ message, args: [, date] }) => ({ message, date }));

/** A mention and a name both stand for that player's id. */
const withMentions = ({ players }: World, { content }: Message): string =>
  players.reduce((text, { user }) => text.replaceAll(user.name, `<@${user.id}>`), content);

const linesOf = (world: World, message: Message): string[] =>
  withMentions(world, message)
    .split("\n")
    .filter((line) => !line.startsWith("-#"));

const playersIn = (line = "") => [...line.matchAll(/<@(\d+)>/g)].map(([, id]) => id);
const numberIn = (text = "") => Number(text.replace(/<@\d+>/g, "").replace(/\D/g, ""));

export function assertSays(message: Message, said: unknown, stored: unknown): void {
  const [shown, wanted] = [said, stored].map((value) => JSON.stringify(value));
  assert.ok(shown === wanted, `${message.id} says ${shown}, and the database ${wanted}:\n${message.content}`);
}

const emojiOf = (kind: string) => kindNamed(kind).emoji;

/** Under each puzzle's emoji, the players and times that follow it. Puzzles that have none are left out. */
function leadersIn(lines: string[]) {
  const parts = lines.join().split(new RegExp(`(${KIND_NAMES.map(emojiOf).join("|")})`, "u"));
  return KIND_NAMES.flatMap((kind) => {
    const text = parts.includes(emojiOf(kind)) ? parts[parts.indexOf(emojiOf(kind)) + 1] : "";
    const said = text.match(/(?<=<@)\d+|(?<=\*\*)\d+:[\d:]+/g);
    return said ? `${kind} ${said.join(" ")}` : [];
  });
}

/** A tie names two of its players, and then their time. */
const leadersOn = (records: Records, day: string, placesOf: (kind: string) => number) =>
  KIND_NAMES.flatMap((kind) => {
    const lines = dailyTable(records, day, kind).filter(({ rank }) => rank <= placesOf(kind));
    const said = [...new Set(lines.map(({ rank }) => rank))].flatMap((place) => {
      const tied = lines.filter(({ rank }) => rank === place);
      const time = Number.isNaN(tied[0].average) ? [] : [formatDuration(tied[0].average)];
      return [...tied.slice(0, 2).map(({ playerId }) => playerId), ...time];
    });
    return said.length > 0 ? `${kind} ${said.join(" ")}` : [];
  });

function playingWithin(records: Records, day: string, milliseconds: number): number {
  const games = records.attempts.filter(
    ({ id, playerId, date, outcome, firstOpenedAt, touchedAt }) =>
      date === day &&
      firstOpenedAt &&
      !outcome &&
      +touchedAt > Date.now() - milliseconds &&
      !isBarred(records, playerId) &&
      records.appearances.some(({ attemptId }) => attemptId === id),
  );
  return new Set(games.map(({ playerId }) => playerId)).size;
}

export function postsAreTrue(world: World, records: Records): void {
  const solversOn = (day: string) =>
    new Set(
      countedResults(records).flatMap(({ date, daily, playerId }) => (daily && date === day ? playerId : [])),
    ).size;
  const streakTo = (day: string) => (solversOn(day) > 0 ? 1 + streakTo(dayAfter(day, -1)) : 0);
  const today = DateTime.now().setZone(world.firstDay.zone).toISODate();

  for (const { message, date } of dailyPosts(world)) {
    // A try that had no answer is looked for less and less often. It is checked once it has been found.
    if (records.posts.some((post) => post.date === date && post.unanswered)) continue;
    const lines = withMentions(world, message).split("\n");
    const crown = lines.find((line) => line.startsWith("👑"));
    const tallyAt = lines.findIndex((line) => /^(✅|👋|🏁)/u.test(line));
    const numberAfter = (mark: string) => numberIn(message.content.split(mark)[1]?.split(/ · |\n/)[0]);
    const posted = message.buttons.flatMap(({ customId }) => /^play:(\w+)/.exec(customId)?.[1] ?? []);
    const yesterday = dayAfter(date, -1);
    const champions = weekRecalledOn(records, date).filter(({ rank }) => rank === 1);
    // Here only a tick sees that someone has wandered off, which may take a minute more.
    const [least, most] = [5, 6.2].map((minutes) =>
      date < today ? 0 : playingWithin(records, date, minutes * MINUTE),
    );
    assertSays(
      message,
      {
        champions: playersIn(crown),
        with: numberIn(crown),
        yesterday: leadersIn(lines.slice(0, tallyAt)),
        leaders: leadersIn(lines.slice(tallyAt)),
        solvers: numberIn(lines[tallyAt].split("🟢")[0]),
        playing: numberAfter("🟢"),
        streak: numberAfter("🔥"),
        isFinal: lines[tallyAt].startsWith("🏁"),
      },
      {
        champions: champions.map(({ playerId }) => playerId),
        with: champions[0]?.points ?? 0,
        yesterday: leadersOn(records, yesterday, () => 1),
        leaders: leadersOn(records, date, (kind) => (posted.includes(kind) && posted.length <= 2 ? 3 : 1)),
        solvers: solversOn(date),
        playing: Math.min(most, Math.max(least, numberAfter("🟢"))),
        streak: streakTo(date) || streakTo(yesterday),
        isFinal: date < today,
      },
    );
  }
}

/** Where the bot is not a member it can edit a message only for a while after a press has updated it. */
export const isInReach = (world: World, message: Message) =>
  message.channel !== world.elsewhere || Date.now() < world.tokensGivenAt.get(message.id) + TOKEN_LIFE;

const secondsOf = ({ firstOpenedAt, finishedAt, hints, tooQuick }: AttemptRow) =>
  tooQuick ? undefined : Math.floor((+finishedAt - +firstOpenedAt) / 1000) + 30 * hints.length;

/** Each finisher's line, as their rank, id and seconds. */
const timesIn = (lines: string[]) =>
  lines.flatMap((line) => {
    const [, mark, id, time] = /^(🥇|🥈|🥉|`#\d+`) <@(\d+)> \*\*(.*?)\*\*/u.exec(line) ?? [];
    const seconds = time?.split(":").reduce((total, part) => total * 60 + Number(part), 0);
    return mark ? [[MEDALS.indexOf(mark) + 1 || numberIn(mark), id, seconds]] : [];
  });

const solvesAmong = (attempts: AttemptRow[]) =>
  attempts.filter(({ outcome }) => outcome === "solved").sort((a, b) => +a.finishedAt - +b.finishedAt);

export function challengesAreTrue(world: World, records: Records): void {
  for (const {
    message,
    args: [id],
  } of sentWith(world, "challenge")) {
    if (!isInReach(world, message)) continue;
    const challenge = records.challenges.find((each) => each.id === id);
    const isOff = ({ id, playerId }: AttemptRow) =>
      isBarred(records, playerId) ||
      hasLeft(records, playerId) ||
      records.appearances.some(({ attemptId, struck }) => attemptId === id && struck);
    const times = solvesAmong(records.attempts.filter(({ challengeId }) => challengeId === id))
      .filter((attempt) => !attempt.tooQuick && !(challenge.guildId && isOff(attempt)))
      .map((attempt) => ({ playerId: attempt.playerId, order: [secondsOf(attempt)] }));
    const lines = linesOf(world, message);
    assertSays(
      message,
      { author: playersIn(lines[1])[0], times: timesIn(lines) },
      {
        author: challenge?.authorId,
        times: ranked(times).map(({ rank, playerId, order }) => [rank, playerId, ...order]),
      },
    );
  }
}

const STATES = { join: "lobby", open: "running" };

export function lobbiesAreTrue(world: World, { races, raceEntries, attempts }: Records): void {
  for (const {
    message,
    args: [id],
  } of sentWith(world, "race")) {
    if (!isInReach(world, message)) continue;
    // One that never began is soon dropped.
    const { state, startedAt } = races.find((race) => race.id === id) ?? { state: "over" };
    const entrants = state === "over" && !startedAt ? [] : raceEntries.filter(({ raceId }) => raceId === id);
    const games = attempts.filter(({ raceId }) => raceId === id);
    const finishers = solvesAmong(games).sort((a, b) => (secondsOf(a) ?? 1e9) - (secondsOf(b) ?? 1e9));
    const toCome = games
      .filter(({ outcome }) => !outcome)
      .map((game) => secondsOf({ ...game, finishedAt: new Date() }));
    const unsettled = finishers.filter((game) => Math.min(...toCome) < (secondsOf(game) ?? 1e9));
    const winner = finishers.slice(0, 1).filter((game) => !game.tooQuick && !unsettled.includes(game));
    const isCheer = (line: string) => line.includes("🏆");
    const lines = linesOf(world, message).filter((line) => !isCheer(line));
    assertSays(
      message,
      {
        winner: playersIn(linesOf(world, message).find(isCheer)),
        unsettled: playersIn(lines.filter((line) => /[^*]\*$/.test(line)).join()),
        state: STATES[message.buttons[0]?.customId.split(":")[2]] ?? "over",
        players: playersIn(lines.join()).sort(),
        times: timesIn(lines),
        gaveUp: playersIn(lines.filter((line) => line.startsWith("🏳")).join()).sort(),
      },
      {
        winner: winner.map(({ playerId }) => playerId),
        unsettled: unsettled.map(({ playerId }) => playerId),
        state,
        players: entrants.map(({ playerId }) => playerId).sort(),
        times: finishers.map((attempt, at) => [at + 1, attempt.playerId, secondsOf(attempt)]),
        gaveUp: games.flatMap(({ outcome, playerId }) => (outcome === "gave up" ? playerId : [])).sort(),
      },
    );
  }
}
