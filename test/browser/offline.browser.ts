// The touch board while the connection is gone.
import { expect, test } from "vitest";
import { useBoards } from "./boards.ts";
import { labelOf } from "./finger.ts";

const { stage, open } = useBoards();

const daily = (kind) => open(stage.member("Ada"), `${kind} daily`);

test("a solve made offline is sent from the list of puzzles, which then shows it", async () => {
  const { page, solve, press, stored } = await daily("tango");
  await page.context().setOffline(true);
  await solve();
  await press("All puzzles");
  await page.getByText("Your moves are kept").waitFor();
  stage.pass(60);
  await page.context().setOffline(false);
  await page.getByRole("button", { name: /Tango.*Solved/i }).waitFor();
  expect((await stored()).outcome).toBe("solved");
});

test("a reload while the server is away brings the game back, and play goes on", async () => {
  const { page, finger, blanks, stored } = await daily("tango");
  const [[sent], [waiting], [later]] = blanks;
  await finger.tap(sent);
  await expect.poll(async () => (await stored()).moves).toHaveLength(1);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const isKept = () =>
    page.evaluate(async () => {
      const files = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/assets/"));
      return (await Promise.all(files.map(({ name }) => caches.match(name)))).every(Boolean);
    });
  await expect.poll(isKept).toBe(true);
  await page.getByText("saving…").waitFor({ state: "detached" });

  await stage.restart(async () => {
    await finger.tap(waiting);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await finger.tap(later);
    for (const cell of [sent, waiting, later]) expect(await labelOf(page, cell)).toContain("sun");
    await page.getByText("2 moves not sent yet").waitFor();
  });
  await expect.poll(async () => (await stored()).moves).toHaveLength(3);
});
