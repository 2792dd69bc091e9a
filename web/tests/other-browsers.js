// Plays web/dist in Firefox or WebKitGTK, or counts how many starts there fail. See docs/web.md.
//   node other-browsers.js firefox|webkit [STARTS]

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { QUICK, fire, layouts, shotsOf, shotsOn, start, targets } from "./support/battle.js";
import { Game } from "./support/game.js";
import { record } from "./support/native.js";
import { dist, serve } from "./support/server.js";
import { BROWSERS, open } from "./support/webdriver.js";

const [name, starts] = process.argv.slice(2);
if (!(name in BROWSERS)) throw new Error("usage: node other-browsers.js firefox|webkit [STARTS]");

/** WebDriver cannot run a script ahead of the page's, so this goes into the page. */
function prepare() {
  window.battleshipProbe = {};
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n${error?.stack}\n`);
  addEventListener("error", (event) => note(event.error));
  addEventListener("unhandledrejection", (event) => note(event.reason));
}

/** Waits until the game has started or failed, and gives the errors on the way, also those that a reload got over. */
async function errorsAtStart(page) {
  const outcome = () => {
    const part = (id) => document.getElementById(id);
    const failure = part("failure").hidden ? "" : part("failure").innerText;
    return part("loading").hidden || failure ? (sessionStorage.errors ?? "") + failure : null;
  };
  for (const deadline = Date.now() + 300_000; Date.now() < deadline; await sleep(250)) {
    const errors = await page.evaluate(outcome).catch(() => null);
    if (errors !== null) return errors;
  }
  return "it did not start in five minutes";
}

async function playThrough(page, site) {
  const game = new Game(page);
  async function load(query) {
    await (query ? page.goto(site + query) : page.reload());
    assert.equal(await errorsAtStart(page), "");
  }
  await load(QUICK);
  await start(game);
  const before = await fire(game, targets().slice(0, 4));
  await game.settled();
  await load();
  assert.deepEqual((await game.settled()).boards.map(shotsOn), before.boards.map(shotsOn));
  assert.match((await fire(game, targets().slice(4))).status, /You win in 9 shots/);
  console.log("a battle is won, through a reload");

  const bots = "markov,montecarlo,exact";
  await load(`?screen=replay&bots=${bots}&seed=3&shot=999`);
  const boards = await game.until((view) => view.boards.length === 3 && view.boards);
  assert.deepEqual(boards.map(shotsOn), record("cartesian", bots, "3").games.map(shotsOf));
  console.log("three bots fire the shots that they fire natively");

  await load("?screen=odds&rules=classic&bots=exact");
  await game.sees(layouts("30093975536"));
  console.log("the exact count is right");
}

const html = readFileSync(new URL("index.html", dist), "utf8").replace("<head>", `<head><script>(${prepare})()</script>`);
const server = await serve({ "index.html": (response) => response.writeHead(200, { "content-type": "text/html" }).end(html) });

async function inNewBrowser(work) {
  const page = await open(name);
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}

try {
  let failures = 0;
  for (let run = 1; run <= Number(starts); run++) {
    const errors = await inNewBrowser((page) => page.goto(server.url).then(() => errorsAtStart(page)));
    failures += Number(errors !== "");
    console.log(`${failures} of ${run} starts failed ${errors}`);
  }
  process.exitCode = Number(failures > 0);
  if (!starts) await inNewBrowser((page) => playThrough(page, server.url).then(() => console.log(`${name} ${page.version} passed`)));
} finally {
  server.close();
}
