// Firefox and WebKitGTK over WebDriver, behind the part of Playwright's page that `Game` uses.
// Playwright itself drives only its own builds of those two.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } } },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};
const KEYS = { Enter: "\uE007", PageDown: "\uE00F" };
const headers = { "content-type": "application/json" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a browser with a new profile. It needs a display. */
export async function open(name) {
  const [{ driver, capabilities }, port] = [BROWSERS[name], await freePort()];
  const process = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  await once(process, "spawn");
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = "POST") {
    const { value } = await (await fetch(base + path, { method, headers, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    for (let tries = 0; tries < 100 && !(await fetch(`${base}/status`).catch(() => false)); tries++) await sleep(100);
    const session = await send("/session", { capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: 120_000 } } } });
    base += `/session/${session.sessionId}`;
    await send("/window/rect", { width: 1100, height: 760 });
    const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
    const type = (text) => act("key", [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]));
    const evaluate = (work) => send("/execute/sync", { script: `return (${work})()`, args: [] });
    const click = (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]);
    return {
      version: session.capabilities.browserVersion,
      evaluate,
      mainFrame: () => ({ evaluate }),
      goto: (url) => send("/url", { url }),
      reload: () => send("/refresh", {}),
      mouse: { click },
      keyboard: { type, press: (key) => type(KEYS[key] ?? key) },
      close: () => send("", undefined, "DELETE").finally(() => process.kill()),
    };
  } catch (error) {
    process.kill();
    throw error;
  }
}
