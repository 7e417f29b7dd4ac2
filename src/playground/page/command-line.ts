import type { CommandView, OptionView, TypedOptions } from "./protocol.ts";

/** A slash command as typed so far. */
export interface CommandLine {
  readonly command: CommandView;
  readonly options: TypedOptions;
  readonly last: LastOption | undefined;
}

/** The option at the end of the line. */
interface LastOption {
  readonly option: OptionView;
  readonly isNamed: boolean;
  readonly typed: string;
  /** The line up to its value. */
  readonly before: string;
}

/** Reads `/game new 8x8 level:hard`. Words without a name go to the first option that is still empty. */
export function readCommandLine(line: string, commands: readonly CommandView[]): CommandLine | undefined {
  for (const command of commands) {
    const start = new RegExp(`^\\s*/${command.path.replaceAll(" ", "\\s+")}(?=\\s|$)`, "i").exec(line)?.[0];
    if (start) return readOptions(line, start.length, command);
  }
  return undefined;
}

function readOptions(line: string, from: number, command: CommandView): CommandLine {
  const marks: { option: OptionView | undefined; start: number; value: number }[] = [];
  const isFree = (option: OptionView) => !marks.some((mark) => mark.option === option);
  for (const { 0: label, 1: name, index } of line.matchAll(/(?<=\s)([^\s:]+): ?/g)) {
    const option = command.options.find((each) => each.name === name?.toLowerCase());
    if (option && isFree(option)) marks.push({ option, start: index, value: index + label.length });
  }
  const unnamed = line.slice(from, marks[0]?.start);
  if (unnamed.trim()) marks.unshift({ option: command.options.find(isFree), start: from, value: from + 1 });

  const options: Record<string, string> = {};
  let last: LastOption | undefined;
  for (const [at, { option, start, value }] of marks.entries()) {
    if (!option) continue;
    const typed = line.slice(value, marks[at + 1]?.start);
    options[option.name] = typed.trim();
    last = { option, isNamed: start > from, typed, before: line.slice(0, value) };
  }
  return { command, options, last };
}
