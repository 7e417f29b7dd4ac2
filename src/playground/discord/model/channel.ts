import { ChannelType } from "discord-api-types/v10";
import type { Guild, Role } from "./guild.ts";
import type { Message, Slot } from "./message.ts";
import {
  ALL_PERMISSIONS,
  bitsOf,
  includes,
  type Overwrite,
  overwritten,
  type Permission,
  USUAL_PERMISSIONS,
  union,
} from "./permissions.ts";
import { nextEntityId } from "./snowflakes.ts";
import type { User } from "./user.ts";
import type { World } from "./world.ts";

/** How far back a channel remembers, so that a long run cannot fill the memory. */
const KEPT = { public: 200, private: 300 };

interface ChannelOptions {
  readonly id?: string;
  readonly name: string;
  readonly type: ChannelType;
  readonly guild?: Guild;
  readonly parent?: Channel;
  readonly recipients?: readonly User[];
}

/** A guild's channel, a thread or a DM. */
export class Channel {
  readonly id: string;
  readonly name: string;
  readonly type: ChannelType;
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  readonly recipients: readonly User[];
  readonly #world: World;
  readonly #overwrites = new Map<string, Overwrite>();
  readonly #history = { public: new Map<string, Slot>(), private: new Map<string, Slot>() };

  constructor(
    world: World,
    { id = nextEntityId(), name, type, guild, parent, recipients = [] }: ChannelOptions,
  ) {
    this.#world = world;
    this.id = id;
    this.name = name;
    this.type = type;
    this.guild = guild;
    this.parent = parent;
    this.recipients = recipients;
    world.channels.set(id, this);
    guild?.channels.add(this);
  }

  /** What everyone here can see, oldest first. */
  get messages(): Message[] {
    return [...this.#history.public.values()].map((slot) => slot.message);
  }

  get threads(): Channel[] {
    return [...(this.guild?.channels ?? [])].filter(({ parent }) => parent === this);
  }

  messagesFor(user: User): Message[] {
    const all = [...this.#history.private.values()].map((slot) => slot.message);
    const own = all.filter(({ onlyFor }) => onlyFor === user);
    return [...this.messages, ...own].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  publicMessage(id: string): Message | undefined {
    return this.#history.public.get(id)?.message;
  }

  /** Takes permissions from the bot here, in place of any earlier `deny` or `allow`. */
  deny(...permissions: Permission[]): void {
    this.overwrite(this.#world.bot, { deny: permissions });
  }

  /** Gives the bot permissions here, in place of any earlier `deny` or `allow`. */
  allow(...permissions: Permission[]): void {
    this.overwrite(this.#world.bot, { allow: permissions });
  }

  overwrite(
    target: User | Role,
    { allow = [], deny = [] }: { allow?: Permission[]; deny?: Permission[] },
  ): void {
    this.#overwrites.set(target.id, { allow: bitsOf(allow), deny: bitsOf(deny) });
    this.guild?.tellBot("CHANNEL_UPDATE", this);
  }

  delete(): void {
    for (const thread of this.threads) thread.delete();
    this.#world.channels.delete(this.id);
    this.guild?.channels.delete(this);
    this.guild?.tellBot(this.parent ? "THREAD_DELETE" : "CHANNEL_DELETE", this);
  }

  permissionsOf(user: User): bigint {
    if (this.parent) return this.parent.permissionsOf(user);
    if (!this.guild) return USUAL_PERMISSIONS;
    const { everyone } = this.guild;
    const roles = this.guild.rolesOf(user);
    if (!roles) return 0n;
    const base = union([everyone, ...roles].map(({ permissions }) => permissions));
    if (includes(base, "Administrator")) return ALL_PERMISSIONS;
    return [[everyone], roles, [user]]
      .map((rank) => rank.flatMap(({ id }) => this.#overwrites.get(id) ?? []))
      .reduce(overwritten, base);
  }

  lets(user: User, permission: Permission): boolean {
    return includes(this.permissionsOf(user), permission);
  }

  /** Records a message that was sent, edited or deleted. */
  record(slot: Slot): void {
    const { message } = slot;
    const kind = message.onlyFor ? "private" : "public";
    const history = this.#history[kind];
    if (slot.deleted) history.delete(message.id);
    else history.set(message.id, slot);
    for (const oldest of history.keys()) {
      if (history.size <= KEPT[kind]) break;
      history.delete(oldest);
    }
    this.#world.emit("message", message);
  }

  toJSON() {
    const { id, type, name, guild, parent, recipients } = this;
    if (!guild) return { id, type, recipients, ...(type === ChannelType.GroupDM && { name }) };
    const common = { id, type, name, guild_id: guild.id, parent_id: parent?.id ?? null, flags: 0 };
    if (parent) return { ...common, thread_metadata: { archived: false, locked: false } };
    const permission_overwrites = [...this.#overwrites].map(([target, { allow, deny }]) => ({
      id: target,
      type: guild.roles.has(target) ? 0 : 1,
      allow: String(allow),
      deny: String(deny),
    }));
    return { ...common, position: 0, permission_overwrites };
  }
}
