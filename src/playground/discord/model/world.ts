import { EventEmitter } from "node:events";
import type { Clock } from "../../../game/clock.ts";
import type { Channel } from "./channel.ts";
import type { Guild } from "./guild.ts";
import type { Message } from "./message.ts";
import { snowflakes } from "./snowflakes.ts";
import { User } from "./user.ts";

const BOT_ID = "1200000000000000001";

interface WorldEvents {
  /** Something that the gateway should tell the bot. */
  dispatch: [event: string, data: object, guild: Guild | undefined];
  /** A message was sent, edited or deleted. */
  message: [message: Message];
}

/** Everything that exists on the local Discord. */
export class World extends EventEmitter<WorldEvents> {
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly clock: Clock;
  readonly nextMessageId: () => string;
  readonly bot: User;

  constructor(clock: Clock, botName: string) {
    super();
    this.clock = clock;
    this.nextMessageId = snowflakes(clock);
    this.bot = new User(this, botName, BOT_ID);
  }

  get botGuilds(): Guild[] {
    return [...this.guilds.values()].filter((guild) => guild.hasBot);
  }
}
