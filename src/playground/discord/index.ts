export type { OptionValue, OptionValues } from "./driver/command-data.ts";
export { NoAnswer, NotPossible } from "./driver/errors.ts";
export type { Modal } from "./driver/modal.ts";
export type { Outcome } from "./driver/outcome.ts";
export type { Player, Seat } from "./driver/seat.ts";
export { LocalDiscord, type LocalDiscordOptions } from "./local-discord.ts";
export type { Channel } from "./model/channel.ts";
export type { Guild, Role } from "./model/guild.ts";
export type { Button, Message, MessageFile } from "./model/message.ts";
