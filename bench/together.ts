// Shared boards in play over two processes, and what idle sockets cost.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { WebSocket } from "ws";
import { puzzleOf } from "../src/game/index.ts";
import type { Message } from "../src/playground/discord/index.ts";
import { changesIn } from "../src/puzzles/core/moves.ts";
import { type GameState, gameState, LIVE_PATH } from "../src/web/protocol.ts";
import { freePort } from "../test/support/postgres.ts";
import { type Measurement, milliseconds, percentile } from "./measurement.ts";
import { type Environment, inEnvironment } from "./support/environment.ts";

const BOARDS = 100;
const AT_EACH = 4;
/** They play alone among the rest, and their round trips are the baseline. */
const LONERS = 20;
/** Each player marks a cell this often, on average. */
const PACE = 3000;
/** The first few warm the processes up. */
const MARKS = { warming: 4, all: 28 };
const IDLE_SOCKETS = 2000;
const SOCKETS_FOR_EACH = 5;

const agent = new Agent({ keepAlive: true });

/** As little of a page as will do, since this process shares the cores with the bots. */
function pageAt(port: number, message: Message) {
  const link = new URL(message.latest.buttons.find(({ url }) => url)?.url ?? "");
  const { game, token } = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
  let [revision, number] = ["", 0];
  async function post(path: string, body: object): Promise<unknown> {
    const options = { agent, method: "POST", headers: { authorization: `Bearer ${token}` } };
    const asking = request(`http://127.0.0.1:${port}/api/games/${game}/${path}`, options);
    const [response] = await once(asking.end(JSON.stringify(body)), "response");
    if (response.statusCode !== 200) throw new Error(`${path} was answered ${response.statusCode}.`);
    return json(response);
  }
  return {
    start: async (): Promise<GameState> => gameState.parse(await post("start", {})),
    /** Gives its round trip. */
    async play(move: string, step: number): Promise<number> {
      const began = performance.now();
      const answer = await post(`moves?revision=${revision}`, {
        moves: [{ page: "bench", number: ++number, move, step }],
      });
      const took = performance.now() - began;
      ({ revision } = gameState.parse(answer));
      return took;
    },
    async connect(hear: (steps: readonly number[]) => void = () => {}): Promise<WebSocket> {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/${LIVE_PATH}`);
      await once(socket, "open");
      socket.send(JSON.stringify({ game, token }));
      await once(socket, "message");
      return socket.on("message", (data) => hear(JSON.parse(String(data)).state?.moveSteps ?? []));
    },
  };
}

function answerTo(state: GameState): string[] {
  const verdict = puzzleOf(state).solve();
  return "solution" in verdict ? changesIn(verdict.solution.move) : [];
}

async function measure(environment: Environment): Promise<Measurement[]> {
  const guild = environment.discord.addGuild("Players");
  const ports = [await freePort(), await freePort()];
  const [bot] = await Promise.all(
    ports.map((port, shard) =>
      environment.launch(undefined, {
        ...{ PUBLIC_URL: `http://127.0.0.1:${port}`, WEB_PORT: String(port) },
        ...{ SHARD_IDS: String(shard), SHARD_COUNT: "2" },
      }),
    ),
  );
  const portOf = (seat: number) => ports[seat % ports.length] ?? 0;

  const tables = await pLimit(4).map(Array.from({ length: BOARDS }), async () => {
    const { message: invitation } = await environment.member(guild).command("takuzu together");
    const messages = [];
    for (let seat = 0; seat < AT_EACH; seat++)
      messages.push((await environment.member(guild).press(invitation, "Join")).message);
    return messages;
  });

  const sentAt = new Map<number, number>();
  const times = { reach: [] as number[], shared: [] as number[], alone: [] as number[] };
  let steps = 0;
  async function playOn(
    page: ReturnType<typeof pageAt>,
    moves: readonly string[],
    own: Set<number>,
    trips: number[],
  ) {
    for (const [count, move] of moves.slice(0, MARKS.all).entries()) {
      await sleep(2 * PACE * Math.random());
      const step = ++steps;
      own.add(step);
      if (count >= MARKS.warming) sentAt.set(step, performance.now());
      const took = await page.play(move, step);
      if (count >= MARKS.warming) trips.push(took);
    }
  }

  const sockets: WebSocket[] = [];
  const players: (() => Promise<void>)[] = [];
  for (const messages of tables)
    for (const [seat, message] of messages.entries()) {
      const page = pageAt(portOf(seat), message);
      const moves = answerTo(await page.start()).filter((_, index) => index % AT_EACH === seat);
      const known = new Set<number>();
      const hear = (heard: readonly number[]) => {
        for (const step of heard.filter((each) => !known.has(each))) {
          known.add(step);
          const began = sentAt.get(step);
          if (began) times.reach.push(performance.now() - began);
        }
      };
      sockets.push(await page.connect(hear));
      players.push(() => playOn(page, moves, known, times.shared));
    }
  for (let loner = 0; loner < LONERS; loner++) {
    const page = pageAt(
      portOf(loner),
      (await environment.member(guild).command("takuzu new", { size: "14x14" })).message,
    );
    const moves = answerTo(await page.start());
    players.push(() => playOn(page, moves, new Set(), times.alone));
  }
  await Promise.all(players.map((play) => play()));
  await sleep(1000);
  const lost = times.shared.length * (AT_EACH - 1) - times.reach.length;
  for (const socket of sockets.splice(0)) socket.terminate();

  await sleep(15_000);
  const before = bot?.megabytes() ?? Number.NaN;
  for (const message of tables.flat().slice(0, IDLE_SOCKETS / SOCKETS_FOR_EACH))
    for (let count = 0; count < SOCKETS_FOR_EACH; count++)
      sockets.push(await pageAt(portOf(0), message).connect());
  // Past a heartbeat.
  await sleep(35_000);
  const open = sockets.filter(({ readyState }) => readyState === WebSocket.OPEN).length;
  const added = (bot?.megabytes() ?? Number.NaN) - before;
  for (const socket of sockets) socket.terminate();
  agent.destroy();

  const reaching = (
    [
      ["median", 0.5],
      ["95th percentile", 0.95],
    ] as const
  ).map(([name, share]) => {
    const [reach, shared, alone] = [times.reach, times.shared, times.alone].map((each) =>
      percentile(each, share),
    );
    const ratio = Number(reach) / Number(alone);
    return {
      work: `A mark reaches the others, ${name} of ${times.reach.length} (${lost} lost), with ${BOARDS} boards of ${AT_EACH}`,
      ours: milliseconds(Number(reach)),
      against: `${milliseconds(Number(alone))} to store a move alone, and ${milliseconds(Number(shared))} on a shared board`,
      ratio,
      target: "at most 3x",
      met: ratio <= 3 && lost === 0,
    };
  });
  return [
    ...reaching,
    {
      work: `Resident memory that ${IDLE_SOCKETS} idle sockets add to one process`,
      ours: `${added.toFixed(0)} MB, with ${open} still open`,
      against: `${before.toFixed(0)} MB without`,
      target: "all stay open",
      met: open === IDLE_SOCKETS,
    },
  ];
}

export default (): Promise<Measurement[]> => inEnvironment(measure, { maxConcurrency: 16 });
