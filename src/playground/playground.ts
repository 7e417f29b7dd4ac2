import type { Clock } from "../game/clock.ts";
import { Calendar } from "./calendar.ts";
import { LocalDiscord } from "./discord/index.ts";
import { Stage } from "./stage.ts";
import { PageServer } from "./web/server.ts";

interface Bot {
  tick(): Promise<void>;
  stop(): Promise<void>;
}

interface PlaygroundOptions {
  readonly port: number;
  readonly dataFolder: string;
  /** Where the built page is. */
  readonly pageFolder: string;
  startBot(wiring: { token: string; apiUrl: string; clock: Clock }): Promise<Bot>;
}

export interface Playground {
  readonly url: string;
  stop(): Promise<void>;
}

/** A local Discord with the bot in it, and a chat page onto it. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { port, dataFolder, pageFolder, startBot } = options;
  const page = await PageServer.listen(port, pageFolder);
  const closers = [() => page.close()];
  const stop = async () => {
    for (const close of closers.splice(0).reverse()) await close();
  };
  try {
    const clock = new Calendar(dataFolder);
    const discord = await LocalDiscord.start({ clock });
    closers.push(() => discord.close());
    const stage = new Stage(discord);
    const bot = await startBot({ token: discord.token, apiUrl: discord.apiUrl, clock });
    closers.push(() => bot.stop());
    await stage.showTodaysPost(() => bot.tick());
    const nextDay = () => {
      clock.skipDay();
      return bot.tick();
    };
    page.open({ stage, clock, nextDay });
    return { url: page.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
