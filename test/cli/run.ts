import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { Command } from "commander";
import { onTestFinished } from "vitest";
import { addPuzzleCommands } from "../../src/cli/index.ts";
import { languageInArguments } from "../../src/cli/language.ts";

export function screen(traits = {}) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      stream.text += chunk;
      done();
    },
  });
  return Object.assign(stream, { text: "" }, traits);
}

/** Runs the real commands in this process, with streams in place of a terminal's. */
export async function run(args, { input = "", env = {}, tty } = {}) {
  const terminal = {
    stdin: Readable.from([input].flat().map((chunk) => Buffer.from(chunk))),
    stdout: screen(tty && { isTTY: true, ...tty }),
    stderr: screen(),
    env,
  };
  const program = new Command().exitOverride();
  await addPuzzleCommands(program, terminal, await languageInArguments(args), args[0]);
  await program.parseAsync(args, { from: "user" });
  const { text } = terminal.stdout;
  return {
    status: terminal.exitCode,
    out: text,
    err: terminal.stderr.text,
    json: args.includes("--json")
      ? text
          .trimEnd()
          .split("\n")
          .map((line) => JSON.parse(line))
      : undefined,
  };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dailygrid-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
