// The static site as `dailygrid site` writes it, on a plain file server under a path prefix.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { afterAll, beforeAll, expect } from "vitest";
import { serveWeb } from "../../src/web/server/server.ts";
import { run } from "../cli/run.ts";
import { useChromium } from "./boards.ts";
import { Finger } from "./finger.ts";
import { DEVICE } from "./inspect.ts";

const PREFIX = "class-5/puzzles";

/** The ways in which a test works a page of the tools. */
export const handsOn = (page) => ({
  page,
  finger: new Finger(page),
  press: (name) =>
    page
      .getByRole("button", { name, exact: true })
      .or(page.getByRole("link", { name, exact: true }))
      .click(),
  /** A field of the page's address. */
  field: (name) => page.evaluate((key) => new URLSearchParams(location.hash.slice(1)).get(key), name),
  says: (text) => page.getByText(text).first().waitFor(),
});

export function useSite(flags = (_folder: string): string[] => []) {
  const folder = mkdtempSync(join(tmpdir(), "dailygrid-site-"));
  const visit = useChromium(flags(folder));
  let server;
  beforeAll(async () => {
    expect((await run(["site", "--out", join(folder, PREFIX)])).status).toBe(0);
    server = await serveWeb(new Hono().get("*", serveStatic({ root: folder })), {
      host: "127.0.0.1",
      port: 0,
    });
  });
  afterAll(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });

  /** `address` is a fragment, or a whole link. */
  const open = async (address = "", device: object = DEVICE) =>
    handsOn(await visit(new URL(address, `http://127.0.0.1:${server.port}/${PREFIX}/`).href, device));
  return { folder, out: join(folder, PREFIX), open };
}
