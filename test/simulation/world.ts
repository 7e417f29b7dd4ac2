// The server, its members and the bot, as a seed deals them.
import { DateTime } from "luxon";
import {
  type Channel,
  type Guild,
  LocalDiscord,
  type Message,
  type Role,
} from "../../src/playground/discord/index.ts";
import { type Random, seededRandom } from "../../src/puzzles/core/random.ts";
import { clock, Host } from "./hosting.ts";
import { Ledger } from "./ledger.ts";
import { Network } from "./network.ts";
import { Person } from "./person.ts";
import { Relays } from "./relay.ts";
import { sleep } from "./sandbox/time.ts";
import { Trace } from "./trace.ts";

const PLAYERS = ["Ada", "Ben", "Cleo", "Dev"];
const ZONES = ["UTC", "Europe/London", "America/Los_Angeles", "Asia/Kathmandu", "Pacific/Auckland"];
/** Their answers may look like a post, and are rightly the same when asked for twice. */
const REPORTS = ["today", "leaderboard", "stats"];

export class World {
  readonly random: Random;
  readonly trace = new Trace();
  readonly network: Network;
  readonly relays = new Relays();
  readonly ledger: Ledger;
  readonly zone: string;
  /** A Thursday's midnight, so that one week is won and the next begun. The clocks change in some. */
  readonly firstDay: DateTime;
  readonly hosts: Host[];
  /** The bot's warnings and errors. */
  readonly logged = [];
  /** Each public message but the reports, as it was first sent. */
  readonly sent: Message[] = [];
  /** For each of those, when the bot was last given a token that can edit it. */
  readonly tokensGivenAt = new Map<string, number>();

  /** The servers that have invited the bot during the week. */
  readonly newcomers: Guild[] = [];

  discord: LocalDiscord;
  guild: Guild;
  channels: Channel[];
  championRoles: Role[];
  /** In a server without the bot, where only a press's token can edit a message. */
  elsewhere: Channel;
  players: Person[];
  admin: Person;

  constructor(seed: string) {
    const random = seededRandom(`week ${seed}`);
    this.random = random;
    this.network = new Network(random, this.trace);
    this.zone = random.pick(ZONES);
    this.firstDay = DateTime.fromISO("2026-01-01", { zone: this.zone }).plus({ weeks: random.below(53) });
    this.ledger = new Ledger(this.zone);
    const count = random.pick([1, 1, 2]);
    this.hosts = Array.from({ length: count }, (_, index) => new Host(this, index, count));
  }

  async open(): Promise<void> {
    const discord = await LocalDiscord.start({ clock });
    discord.onMessage((message) => this.#note(message));
    this.discord = discord;
    this.guild = discord.addGuild("Puzzlers");
    this.channels = [this.guild.channel, this.guild.addChannel("puzzles"), this.guild.addForum("forum")];
    this.championRoles = ["Champion", "Winner"].map((name) => this.guild.addRole(name));
    const otherGuild = discord.addGuild("Elsewhere", { withBot: false });
    this.elsewhere = otherGuild.channel;

    this.players = PLAYERS.map((name) => new Person(this, discord.addUser(name)));
    for (const { user } of this.players) {
      user.hasInstalledApp = true;
      for (const guild of [this.guild, otherGuild]) guild.join(user);
    }
    this.admin = new Person(this, discord.addUser("Admin"));
    const roles = [this.guild.addRole("Mods", { permissions: ["ModerateMembers"] })];
    this.guild.join(this.admin.user, { manageServer: true, roles });
    for (const host of this.hosts) await host.start();
  }

  async close(): Promise<void> {
    for (const host of this.hosts) await host.stop();
    await this.discord.close();
  }

  #note(message: Message): void {
    const { id, text, buttons, files, onlyFor, channel } = message;
    const isNew = !this.sent.some((each) => each.id === id);
    const isReport = REPORTS.includes(message.stored.envelope.cause?.command);
    if (isNew && !onlyFor && !message.loading && !isReport) this.sent.push(message);
    const where = onlyFor ? `to ${onlyFor.name}` : `in #${channel.name}`;
    const rest = [JSON.stringify(buttons), ...files.map(({ bytes }) => bytes)];
    this.trace.tell(`    ${id} ${where}: ${text.replaceAll("\n", " ⏎ ")}`, ...rest);
  }

  /** For between `least` and `most` seconds. */
  pause(least: number, most = least): Promise<unknown> {
    return sleep(least * 1000 + this.random.below((most - least) * 1000 + 1));
  }

  get today(): string {
    return this.ledger.dateAt(Date.now());
  }
}
