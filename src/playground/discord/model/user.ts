import { ChannelType } from "discord-api-types/v10";
import { Channel } from "./channel.ts";
import { companionId, nextEntityId } from "./snowflakes.ts";
import type { World } from "./world.ts";

export class User {
  readonly id: string;
  readonly name: string;
  /** Set to false to close their DMs. */
  acceptsDms = true;
  /** Set to true to install the app on their account, so that its commands follow them everywhere. */
  hasInstalledApp = false;
  readonly #world: World;
  #dm: Channel | undefined;

  constructor(world: World, name: string, id = nextEntityId()) {
    this.#world = world;
    this.id = id;
    this.name = name;
    world.users.set(id, this);
  }

  /** Their conversation with the bot. */
  get dm(): Channel {
    this.#dm ??= new Channel(this.#world, {
      id: companionId(this.id),
      name: this.name,
      type: ChannelType.DM,
      recipients: [this],
    });
    return this.#dm;
  }

  toJSON() {
    return {
      id: this.id,
      username: this.name.toLowerCase(),
      global_name: this.name,
      discriminator: "0",
      avatar: null,
      bot: this === this.#world.bot,
    };
  }
}
