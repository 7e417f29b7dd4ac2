// What the router is handed, and what it hands on.

import type {
  AnySelectMenuInteraction,
  AutocompleteInteraction,
  ButtonInteraction,
  ChatInputCommandInteraction,
  GuildMember,
  MessageContextMenuCommandInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  RESTPostAPIContextMenuApplicationCommandsJSONBody,
  RepliableInteraction,
  User,
} from "discord.js";
import { type Caller, type Download, type Game, type GuildCaller, uncover } from "../game/index.ts";
import { message, type Translate } from "../messages/message.ts";
import type { Log } from "../ops/log.ts";
import { Refusal } from "../shared/errors.ts";
import type { Allowances } from "./allowances.ts";
import type { IdFormat } from "./custom-ids.ts";
import type { JobRunner } from "./delivery/job-runner.ts";
import type { LiveMessages } from "./delivery/live-messages.ts";
import type { PostPictures } from "./delivery/post-pictures.ts";
import type { PrivateBoards } from "./delivery/private-boards.ts";
import type { Sender } from "./delivery/sender.ts";
import type { Servers } from "./gateway.ts";
import type { PlayerLanguages } from "./languages.ts";
import type { Choice, Responder } from "./responder.ts";
import type { CommandIds } from "./view.ts";
import type { LinkedAttempt, Viewer } from "./views/opening.ts";

/** One player in one place. */
export type LinkHolder = Pick<Caller, "playerId" | "guildId"> & { readonly channelId?: string | undefined };

/** Makes a private link to the touch board, if that has an address just now. */
export type BoardLink = (
  holder: LinkHolder,
  language: string,
  attempt?: LinkedAttempt,
) => Promise<string | undefined>;

export interface Services {
  readonly game: Game;
  readonly log: Log;
  readonly sender: Sender;
  readonly allowances: Allowances;
  readonly servers: Servers;
  readonly jobs: JobRunner;
  readonly postPictures: PostPictures;
  readonly liveMessages: LiveMessages;
  readonly privateBoards: PrivateBoards;
  readonly download: Download;
  readonly languages: PlayerLanguages;
  readonly commandIds: CommandIds;
  /** Absent where there is no touch board. */
  readonly boardLink?: BoardLink | undefined;
  /** Whether the touch board can open inside Discord just now. */
  readonly hasActivity: () => boolean;
}

export interface Context<Interaction> extends Services {
  readonly interaction: Interaction;
  readonly caller: Caller;
  readonly respond: Responder;
  /** Puts a message into the caller's language. A public answer takes `publicLanguage` instead. */
  readonly t: Translate;
}

export type CommandContext = Context<ChatInputCommandInteraction>;
export type ComponentContext = Context<ButtonInteraction | AnySelectMenuInteraction | ModalSubmitInteraction>;

export interface Command {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(context: CommandContext): Promise<void>;
  suggest?(
    context: Context<AutocompleteInteraction>,
    option: string,
    typed: string,
  ): Promise<Choice[]> | Choice[];
}

/** A command in a message's Apps menu. */
export interface MessageCommand {
  readonly definition: RESTPostAPIContextMenuApplicationCommandsJSONBody;
  runOnMessage(context: Context<MessageContextMenuCommandInteraction>): Promise<void>;
}

export type AnyCommand = Command | MessageCommand;

export interface Component {
  readonly name: string;
  /** Whether it acts on a board. Those take effect in the order that they came, and the game limits their rate. */
  readonly isOnBoard?: boolean;
  run(context: ComponentContext, args: readonly string[]): Promise<void>;
}

export const UNKNOWN_BUTTON = message("reply.unknownButton");

export function component<Args extends unknown[]>(
  format: IdFormat<Args>,
  handle: (context: ComponentContext, ...args: Args) => Promise<void>,
): Component {
  return {
    name: format.name,
    run(context, text) {
      const args = format.read(text);
      if (!args) throw new Refusal(UNKNOWN_BUTTON);
      return handle(context, ...args);
    },
  };
}

/** For a private message to one player, in one place. */
export function viewerFor(
  { game, boardLink }: Pick<Services, "game" | "boardLink">,
  t: Translate,
  reader: Caller,
  channelId: string | undefined,
): Viewer {
  const holder = { playerId: reader.playerId, guildId: reader.guildId, channelId };
  return {
    t,
    link: boardLink && ((attempt) => boardLink(holder, t.language, attempt)),
    uncover: (opened) => uncover(game, reader, opened),
  };
}

export const viewerOf = (context: Context<RepliableInteraction>): Viewer =>
  viewerFor(context, context.t, context.caller, context.interaction.channelId ?? undefined);

/** Where the bot has not joined the server, a member comes as Discord's bare data. */
export const displayNameOf = (user: User, member: GuildMember | { nick?: string | null } | null): string =>
  (member && ("nickname" in member ? member.nickname : member.nick)) ?? user.displayName;

/** The caller as a member, with the roles that they hold now. */
export function memberOf({ interaction }: Context<RepliableInteraction>): GuildMember {
  if (!interaction.inCachedGuild()) throw new Refusal(message("reply.onlyInGuild"));
  return interaction.member;
}

export function inGuild(caller: Caller): GuildCaller {
  if (!caller.guildId) throw new Refusal(message("reply.onlyInGuild"));
  return { ...caller, guildId: caller.guildId };
}
