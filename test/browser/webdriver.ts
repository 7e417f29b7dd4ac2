// Starts Debian's Firefox and WebKit, which Playwright cannot drive: it needs builds of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onTestFinished } from "vitest";
import { onPath, PATIENCE } from "./driver.ts";

/** Beyond what geckodriver turns off. With no names to look up, it can reach only the test's own server. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
};

/** It is closed when the test ends. */
export function startFirefox() {
  const binary = onPath(["firefox-esr", "firefox"], "apt-get install firefox-esr");
  const options = new firefox.Options().setBinary(binary).addArguments("--headless");
  for (const [name, value] of Object.entries(OFFLINE)) options.setPreference(name, value);
  const service = new firefox.ServiceBuilder(
    onPath(["geckodriver"], "get it from conda-forge, as .ci/run does"),
  ).setHostname("127.0.0.1");
  const driver = firefox.Driver.createSession(options, service.build());
  onTestFinished(() => driver.quit());
  return driver;
}

/** It has no headless mode, so it gets a screen of its own. What is started last is closed first. */
export async function startWebKit() {
  const screen = spawn(onPath(["Xvfb"], "apt-get install xvfb"), ["-displayfd", "1", "-nolisten", "tcp"]);
  onTestFinished(() => void screen.kill());
  const [display] = await once(screen.stdout, "data");

  const service = new DriverService.Builder(onPath(["WebKitWebDriver"], "apt-get install webkit2gtk-driver"))
    .setLoopback(true)
    .setEnvironment({
      ...process.env,
      DISPLAY: `:${Number(display)}`,
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      // With no graphics card its compositor runs on Mesa's software driver, which can crash.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    });
  const port = await findFreePort();
  const server = service.setPort(port).addArguments(`--port=${port}`, "--host=127.0.0.1").build();
  onTestFinished(() => server.kill());

  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await server.start(PATIENCE))
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  onTestFinished(() => driver.quit());
  return driver;
}
