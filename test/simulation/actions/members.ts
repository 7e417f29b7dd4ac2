// What a member does besides playing.
import { IDS } from "../../../src/discord/custom-ids.ts";
import type { Person } from "../person.ts";
import type { World } from "../world.ts";

export async function share({ ledger, random, hosts, trace }: World, player: Person): Promise<void> {
  const game = ledger.gamesOf(player).findLast(({ told }) => told?.ending === "solved");
  if (!game) return;
  const { restarts } = trace.counts;
  const wasFailing = hosts.some(({ isFailing }) => isFailing);
  for (let presses = 1 + random.below(3); presses > 0; presses--) {
    const browser = player.browsers.find(({ tabs }) => tabs.has(game.id));
    if (browser && random.chance(0.6)) {
      player.says(`shares ${game.id} from ${browser.name}`);
      browser.isOnline = true;
      await browser.tabs
        .get(game.id)
        .backend.share(game.id)
        .catch(() => {});
    } else await player.press(game.message, IDS.control.write(game.id, "share"));
  }
  game.mayHaveLostShare ||= wasFailing || trace.counts.restarts !== restarts;
}

export async function askForReminder({ random }: World, player: Person): Promise<void> {
  await player.command("settings", { reminder: `${random.below(24)}:00` });
}

/** What these say is checked once things have settled. */
export async function seeWhoLeads({ random, players }: World, player: Person): Promise<void> {
  await player.command("today");
  await player.command("stats", { player: random.pick(players).user });
}

/** It must change nothing that the ledger holds. */
export async function learn({ random }: World, player: Person): Promise<void> {
  const { message } = (await player.command("learn", { technique: random.pick(["gap", "overlap"]) })) ?? {};
  const [choice] = random.shuffle([...(message?.latest.buttons ?? [])]);
  if (choice) await player.press(message, choice.customId);
}

export async function cancelLinks(_: World, player: Person): Promise<void> {
  await player.command("privacy cancel-links");
}

/** Their tabs are still open afterwards, and send what they hold. */
export async function deleteData({ ledger }: World, player: Person): Promise<void> {
  const { message } = await player.insist(() => player.command("privacy delete"));
  ledger.forget(player);
  await player.insist(() => player.press(message, IDS.forget.write("yes")));
  for (const browser of player.browsers) {
    browser.isOnline = true;
    for (const { session } of browser.tabs.values())
      if (!session.game.state.value.result) await session.game.sync();
    browser.tabs.clear();
  }
}
