// One browser and one server for a file of tests, and a clean profile for each page that a test opens.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launch } from "./chromium.js";
import { Game } from "./game.js";
import { dist, serve } from "./server.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const ONE_FILE = new URL("battleship.html", dist).href;

const servers = [];
const requests = new WeakMap();
let browser, site;

before(async () => {
  [browser, site] = await Promise.all([launch(), alteredSite({})]);
});

after(async () => {
  await browser.close();
  servers.forEach((server) => server.close());
});

/**
 * Opens an address, relative to the site, until the test ends. The test fails if the page asks another
 * host for anything, or, unless `errorsExpected`, logs an error. `prepare` runs in the page before it loads.
 * The other options are Playwright's.
 */
export async function visit(t, address = "", { prepare, errorsExpected, ...options } = {}) {
  const url = new URL(address, site);
  // Every pixel is drawn in software, so the usual window is small and coarse, and nothing in it moves.
  const usual = { viewport: { width: 1060, height: 600 }, deviceScaleFactor: 0.5, reducedMotion: "reduce" };
  const context = await browser.newContext({ ...usual, ...options });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(() => (window.battleshipProbe = {}));
  if (prepare) await context.addInitScript(prepare);

  const [errors, foreign] = [[], []];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (thrown) => errors.push(thrown.error().message));
  requests.set(context, []);
  context.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (!protocol.startsWith("http")) return;
    requests.get(context).push(`${request.method()} ${request.url()}`);
    if (origin !== url.origin) foreign.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(foreign, []);
    if (!errorsExpected) assert.deepEqual(errors, []);
  });

  const page = await context.newPage();
  await page.goto(url.href);
  return page;
}

/** The method and the address of everything that the page has sent to a server. */
export const requestsOf = (page) => requests.get(page.context());

/** Like `visit`, and waits for the game to start. */
export async function play(t, address, options) {
  return new Game(await visit(t, address, options)).started();
}

/** The address of a copy of the site in which some files are replaced. */
export async function alteredSite(overrides) {
  const server = await serve(overrides);
  servers.push(server);
  return server.url;
}
