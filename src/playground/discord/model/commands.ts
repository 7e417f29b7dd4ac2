import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import type { CommandBody, ValueOption } from "../rules/command-body.ts";
import { nextEntityId } from "./snowflakes.ts";

export type Command = CommandBody & {
  readonly id: string;
  readonly application_id: string;
  readonly version: string;
};

/** Something that can be run: a plain command or a subcommand. */
export interface Runnable {
  /** As typed, without the slash: "game new". */
  readonly path: string;
  readonly description: string;
  readonly options: readonly ValueOption[];
  readonly command: Command;
}

type Branch = Pick<CommandBody, "name" | "description" | "options">;

/** The application's global commands. */
export class Commands {
  all: readonly Command[] = [];
  runnable: readonly Runnable[] = [];

  replace(applicationId: string, bodies: readonly CommandBody[]): void {
    this.all = bodies.map((body) => ({
      ...body,
      id: this.all.find(({ name }) => name === body.name)?.id ?? nextEntityId(),
      application_id: applicationId,
      version: nextEntityId(),
    }));
    this.runnable = this.all.flatMap((command) => leavesOf(command, command, command.name));
  }

  /** As Discord gives them back: with its own fields added, and without empty lists or false options. */
  listing(withLocalizations: boolean): unknown {
    const isDropped = (key: string, value: unknown) =>
      ((key === "required" || key === "autocomplete") && value === false) ||
      (Array.isArray(value) && value.length === 0 && key !== "") ||
      (key.endsWith("_localizations") && !withLocalizations);
    const all = this.all.map((each) => ({
      name_localizations: null,
      description_localizations: null,
      ...each,
    }));
    return JSON.parse(JSON.stringify(all, (key, value) => (isDropped(key, value) ? undefined : value)));
  }
}

function leavesOf(command: Command, { description, options = [] }: Branch, path: string): Runnable[] {
  const values: ValueOption[] = [];
  const leaves: Runnable[] = [];
  for (const option of options) {
    if (option.type === OptionType.Subcommand || option.type === OptionType.SubcommandGroup) {
      leaves.push(...leavesOf(command, option, `${path} ${option.name}`));
    } else values.push(option);
  }
  return leaves.length > 0 ? leaves : [{ path, description, options: values, command }];
}
