import { expect, onTestFinished } from "vitest";
import { LocalDiscord } from "../../src/playground/discord/index.ts";
import { INVITE, launch } from "../../test/support/processes.ts";

/** Runs a build tool to its end, with this machine's settings, and gives what it printed. */
export async function succeed(command: string[], cwd: string, env = {}) {
  const { status, stdout, stderr } = await launch(command, { cwd, env: { ...process.env, ...env } }).ended;
  expect(status, `${command.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Starts a bot, and has it draw a daily: that takes its migrations, its workers and its canvas. */
export async function expectToPlay(start) {
  const discord = await LocalDiscord.start();
  onTestFinished(() => discord.close());
  const guild = discord.addGuild("Puzzlers");
  const player = discord.addUser("Ann");
  guild.join(player);

  const bot = start({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
  await bot.prints(INVITE);
  const { message } = await player.in(guild.channel).command("tango daily");
  expect(message.files[0].bytes.toString("latin1", 1, 4)).toBe("PNG");
  return bot;
}
