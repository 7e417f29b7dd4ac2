import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import { Channel } from "../model/channel.ts";
import type { Runnable } from "../model/commands.ts";
import { Role } from "../model/guild.ts";
import { User } from "../model/user.ts";
import { suitsOption, type ValueOption } from "../rules/command-body.ts";
import { appPermissions } from "./context.ts";
import { notPossible } from "./errors.ts";

export type OptionValue = string | number | boolean | User | Channel | Role;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

interface Invocation {
  readonly bot: User;
  readonly user: User;
  readonly channel: Channel;
  readonly runnable: Runnable;
  readonly values: OptionValues;
  /** The option being typed, when this asks for autocomplete. */
  readonly focused?: { readonly name: string; readonly typed: string };
}

/** The `data` of a command's interaction, after the checks that Discord's own app makes. */
export function commandData(invocation: Invocation) {
  const { runnable, values, focused } = invocation;
  const { path, command } = runnable;
  const optionNamed = (name: string) =>
    runnable.options.find((option) => option.name === name) ??
    notPossible(`/${path} has no option "${name}".`);

  const given = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || name === focused?.name) return [];
    const option = optionNamed(name);
    return { name, type: option.type, value: wireValue(option, value) };
  });
  let options: object[] = given;
  if (focused) {
    const { name, type, autocomplete } = optionNamed(focused.name);
    if (!autocomplete) notPossible(`The option "${name}" of /${path} has no autocomplete.`);
    options = [...given, { name, type, value: focused.typed, focused: true }];
  } else {
    const missing = runnable.options.find(({ name, required }) => required && values[name] === undefined);
    if (missing) notPossible(`/${path} needs its option "${missing.name}".`);
  }

  const [subcommand, group] = path.split(" ").slice(1).reverse();
  if (subcommand) options = [{ name: subcommand, type: OptionType.Subcommand, options }];
  if (group) options = [{ name: group, type: OptionType.SubcommandGroup, options }];
  return { id: command.id, name: command.name, type: command.type, options, resolved: resolved(invocation) };
}

function wireValue(option: ValueOption, value: OptionValue): string | number | boolean {
  const { name, type, choices, channel_types } = option;
  const refuse = (what: string) => notPossible(`The option "${name}" takes ${what}.`);
  if (choices?.length) {
    const choice =
      choices.find((each) => each.value === value) ?? choices.find((each) => each.name === value);
    return choice?.value ?? refuse(`one of: ${choices.map((each) => each.name).join(", ")}`);
  }
  switch (type) {
    case OptionType.Boolean:
      return typeof value === "boolean" ? value : refuse("true or false");
    case OptionType.User:
      return value instanceof User ? value.id : refuse("a user");
    case OptionType.Role:
      return value instanceof Role ? value.id : refuse("a role");
    case OptionType.Channel:
      if (!(value instanceof Channel)) return refuse("a channel");
      return (channel_types?.includes(value.type) ?? true) ? value.id : refuse("another kind of channel");
    case OptionType.String: {
      const { min_length: min = 1, max_length: max = 6000 } = option;
      // An option is one line: Discord's app turns pasted line breaks into spaces.
      const line = typeof value === "string" ? value.replaceAll(/\r?\n/g, " ").trim() : refuse("text");
      return line.length >= min && line.length <= max ? line : refuse(`${min} to ${max} characters`);
    }
    default: {
      const { min_value: min = -Infinity, max_value: max = Infinity } = option;
      if (typeof value !== "number" || !suitsOption(type, value)) {
        return refuse(type === OptionType.Integer ? "a whole number" : "a number");
      }
      if (value < min) return refuse(`a number of at least ${min}`);
      return value > max ? refuse(`a number of at most ${max}`) : value;
    }
  }
}

function resolved({ bot, user, channel: here, values }: Invocation) {
  const all = Object.values(values);
  const byId = <Item extends { id: string }>(items: Item[], json: (item: Item) => unknown) =>
    items.length > 0 ? Object.fromEntries(items.map((item) => [item.id, json(item)])) : undefined;
  const users = all.filter((value) => value instanceof User);
  const members = users.filter((each) => here.guild?.rolesOf(each));
  const roles = all.filter((value) => value instanceof Role);
  const channels = all.filter((value) => value instanceof Channel);
  return {
    users: byId(users, (each) => each),
    roles: byId(roles, (role) => role),
    members: byId(members, (member) => ({
      ...here.guild?.memberJson(member),
      user: undefined,
      permissions: String(here.permissionsOf(member)),
    })),
    channels: byId(channels, (channel) => ({
      ...channel.toJSON(),
      permission_overwrites: undefined,
      permissions: String(channel.permissionsOf(user)),
      app_permissions: appPermissions(bot, channel),
    })),
  };
}
