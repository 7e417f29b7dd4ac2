import { ChannelType } from "discord-api-types/v10";
import { Channel } from "./channel.ts";
import { bitsOf, type Permission, USUAL_PERMISSIONS } from "./permissions.ts";
import { nextEntityId } from "./snowflakes.ts";
import type { User } from "./user.ts";
import type { World } from "./world.ts";

const JOINED_AT = "2024-01-01T00:00:00.000Z";

interface RoleOptions {
  readonly id?: string;
  readonly permissions?: readonly Permission[];
  /** True unless told otherwise. */
  readonly mentionable?: boolean;
}

export class Role {
  readonly id: string;
  readonly name: string;
  readonly mentionable: boolean;
  permissions: bigint;

  constructor(name: string, { id = nextEntityId(), permissions = [], mentionable = true }: RoleOptions) {
    this.id = id;
    this.name = name;
    this.mentionable = mentionable;
    this.permissions = bitsOf(permissions);
  }

  toJSON() {
    const { id, name, mentionable, permissions } = this;
    const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
    return { id, name, mentionable, permissions: String(permissions), colors, position: 0, flags: 0 };
  }
}

export interface GuildOptions {
  readonly id?: string;
  readonly channel?: { readonly name?: string; readonly id?: string };
  /** False for a guild where only a user's own install reaches the bot. */
  readonly withBot?: boolean;
}

export class Guild {
  readonly id: string;
  readonly name: string;
  readonly everyone: Role;
  readonly roles = new Map<string, Role>();
  readonly channels = new Set<Channel>();
  /** The text channel that every guild starts with. */
  readonly channel: Channel;
  /** Commands that the guild has opened to all, whatever permissions they ask for by default. */
  readonly openCommands = new Set<string>();
  readonly #members = new Map<User, readonly Role[]>();
  readonly #world: World;
  #available = true;

  constructor(world: World, name: string, { id = nextEntityId(), channel, withBot = true }: GuildOptions) {
    this.#world = world;
    this.id = id;
    this.name = name;
    this.everyone = this.addRole("@everyone", { id, mentionable: false });
    this.everyone.permissions = USUAL_PERMISSIONS;
    this.channel = this.addChannel(channel?.name ?? "general", { id: channel?.id });
    world.guilds.set(id, this);
    if (withBot) this.addBot();
  }

  get hasBot(): boolean {
    return this.#members.has(this.#world.bot);
  }

  get available(): boolean {
    return this.#available;
  }

  addChannel(
    name: string,
    { id, type = ChannelType.GuildText }: { id?: string; type?: ChannelType } = {},
  ): Channel {
    const channel = new Channel(this.#world, { id, name, type, guild: this });
    this.tellBot("CHANNEL_CREATE", channel);
    return channel;
  }

  addRole(name: string, options: RoleOptions = {}): Role {
    const role = new Role(name, options);
    this.roles.set(role.id, role);
    this.tellBot("GUILD_ROLE_CREATE", { guild_id: this.id, role });
    return role;
  }

  /** Joining again replaces the member's roles. */
  join(
    user: User,
    { manageServer = false, roles = [] }: { manageServer?: boolean; roles?: Role[] } = {},
  ): void {
    const managers = manageServer ? [this.addRole("Admin", { permissions: ["ManageGuild"] })] : [];
    this.#members.set(user, [...roles, ...managers]);
  }

  leave(user: User): void {
    this.#members.delete(user);
  }

  /** Undefined for someone who is not a member. */
  rolesOf(user: User): readonly Role[] | undefined {
    return this.#members.get(user);
  }

  addBot(): void {
    this.join(this.#world.bot);
    this.tellBot("GUILD_CREATE", this);
  }

  /** Removes the bot from the guild. */
  remove(): void {
    this.tellBot("GUILD_DELETE", { id: this.id });
    this.leave(this.#world.bot);
  }

  startOutage(): void {
    this.#available = false;
    this.tellBot("GUILD_DELETE", { id: this.id, unavailable: true });
  }

  endOutage(): void {
    this.#available = true;
    this.tellBot("GUILD_CREATE", this);
  }

  tellBot(event: string, data: object): void {
    if (this.hasBot) this.#world.emit("dispatch", event, data, this);
  }

  memberJson(user: User) {
    const roles = (this.rolesOf(user) ?? []).map(({ id }) => id);
    return { user, roles, nick: null, joined_at: JOINED_AT, flags: 0, deaf: false, mute: false };
  }

  toJSON() {
    const channels = [...this.channels];
    return {
      id: this.id,
      name: this.name,
      icon: null,
      owner_id: this.id,
      unavailable: false,
      joined_at: JOINED_AT,
      preferred_locale: "en-GB",
      member_count: this.#members.size,
      members: [this.memberJson(this.#world.bot)],
      roles: [...this.roles.values()],
      channels: channels.filter(({ parent }) => !parent),
      threads: channels.filter(({ parent }) => parent),
      features: [],
      emojis: [],
      stickers: [],
    };
  }
}
