import { z } from "zod";
import type { Clock } from "../../game/clock.ts";
import {
  type Message,
  type Modal,
  NotPossible,
  type Outcome,
  type Player,
  type Seat,
} from "../discord/index.ts";
import type { Action, Result, View } from "../page/protocol.ts";
import type { Stage } from "../stage.ts";
import type { Files } from "./files.ts";
import { formView, messageView } from "./message-view.ts";
import { commandViews, readOptions } from "./typed-options.ts";

const SHOWN_MESSAGES = 60;

const id = z.string();
const options = z.record(z.string(), z.string());
export const actionSchema: z.ZodType<Action> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("look"), player: id, channel: id }),
  z.object({ type: z.literal("command"), path: z.string(), options }),
  z.object({ type: z.literal("autocomplete"), path: z.string(), options, focused: z.string() }),
  z.object({ type: z.literal("press"), message: id, id }),
  z.object({ type: z.literal("select"), message: id, id, values: z.array(z.string()) }),
  z.object({ type: z.literal("submit"), entries: z.record(z.string(), z.array(z.string())) }),
  z.object({ type: z.literal("dismiss"), message: id }),
  z.object({ type: z.literal("nextDay") }),
]);

export interface Venue {
  readonly stage: Stage;
  readonly clock: Clock;
  nextDay(): Promise<void>;
}

/** One open page: who it is playing as, where, and the form that it has open. */
export class Visit {
  readonly #venue: Venue;
  readonly #files: Files;
  #player: Player;
  #seat: Seat;
  #modal: Modal | undefined;

  constructor(venue: Venue, files: Files) {
    this.#venue = venue;
    this.#files = files;
    this.#player = venue.stage.admin;
    this.#seat = this.#player.in(venue.stage.guild.channel);
  }

  view(): View {
    const { stage, clock } = this.#venue;
    const player = this.#player;
    const named = ({ id, name }: { id: string; name: string }) => ({ id, name });
    return {
      now: clock.now().getTime(),
      server: stage.guild.name,
      bot: named(stage.discord.bot),
      player: player.id,
      channel: this.#seat.channel.id,
      players: stage.players.map((each) => ({ ...named(each), admin: each === stage.admin })),
      roles: [...stage.guild.roles.values()].map(named),
      channels: stage.channelsFor(player).map((channel) => ({
        id: channel.id,
        name: channel.guild ? channel.name : stage.discord.bot.name,
        kind: channel.parent ? "thread" : channel.guild ? "text" : "dm",
        newestMessage: channel.messages.at(-1)?.id,
      })),
      commands: commandViews(this.#seat, stage),
      messages: this.#seat.messages
        .slice(-SHOWN_MESSAGES)
        .map((each) => messageView(each, player, this.#files)),
    };
  }

  /** Reaches the bot before it first waits, so actions arrive there in the order they were made. */
  async perform(action: Action): Promise<Result> {
    const seat = this.#seat;
    const { stage } = this.#venue;
    switch (action.type) {
      case "look":
        this.#look(action.player, action.channel);
        return {};
      case "command":
        return this.#resultOf(
          await seat.command(action.path, readOptions(seat, stage, action.path, action.options)),
        );
      case "autocomplete": {
        const { path, options, focused } = action;
        const others = readOptions(seat, stage, path, options);
        const choices = await seat.autocomplete(path, focused, options[focused] ?? "", others);
        return { choices: choices.map(({ name, value }) => ({ name, value: String(value) })) };
      }
      case "press":
        // The player saw the button, even if the answer to an earlier tap has changed it since.
        return this.#resultOf(await seat.pressRaw(this.#message(action.message), action.id));
      case "select":
        return this.#resultOf(await seat.select(this.#message(action.message), action.values, action.id));
      case "submit":
        if (!this.#modal) throw new NotPossible("That form is no longer open.");
        return this.#resultOf(await seat.submit(this.#modal, action.entries));
      case "dismiss": {
        const message = this.#message(action.message);
        if (message.ephemeral) message.delete();
        return {};
      }
      case "nextDay":
        await this.#venue.nextDay();
        return {};
    }
  }

  #look(playerId: string, channelId: string): void {
    const { stage } = this.#venue;
    this.#player = stage.players.find((each) => each.id === playerId) ?? stage.admin;
    const asked = stage.channelsFor(this.#player).find((each) => each.id === channelId);
    const wasDm = stage.players.some(({ dm }) => dm.id === channelId);
    this.#seat = this.#player.in(asked ?? (wasDm ? this.#player.dm : stage.guild.channel));
    this.#modal = undefined;
  }

  #message(messageId: string): Message {
    const message = this.#seat.messages.find((each) => each.id === messageId);
    if (!message) throw new NotPossible("That message is gone.");
    return message;
  }

  #resultOf(outcome: Outcome): Result {
    if (outcome.type !== "modal") return {};
    this.#modal = outcome.modal;
    return { form: formView(this.#modal) };
  }
}
