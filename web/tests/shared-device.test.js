// Several tabs and several pupils on one device: nothing is lost, and nobody sees what is not theirs.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { launchProfile } from "./support/chromium.js";
import { Game } from "./support/game.js";
import { scratch } from "./support/native.js";
import { alteredSite, play } from "./support/suite.js";

/** The released hand-in link, as a fragment, and the released code under another name. */
const handIns = readFileSync(new URL("../../tests/fixtures/hand-ins-v1.txt", import.meta.url), "utf8");
const LINK = handIns.match(/#hand-in=\S+/)[0];
const code = (name) => `XF15-M000-029E-T540-5T (${name})`;

async function anotherTab({ page }, address) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  return new Game(tab).started();
}

function paste({ page }, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

test("two tabs add to one class report, and each shows the other's hand-ins and settings", async (t) => {
  const first = await play(t, "?screen=class");
  const second = await anotherTab(first, `?screen=class${LINK}`);
  await second.until((view) => /1 hand-in\b/.test(view.status));
  await second.clicks("Settings", "High contrast", "Close");

  await first.page.bringToFront();
  await first.until((view) => /1 hand-in\b/.test(view.status));
  await paste(first, code("Quillon"));
  await first.clicks("Settings", "On-screen keypad", "Close");
  await second.page.bringToFront();
  await second.sees("Quillon");
  await second.until((view) => /2 hand-ins/.test(view.status));
  const { data } = JSON.parse(await first.page.evaluate(() => localStorage["battleship/settings"]));
  assert.deepEqual([data.theme, data.switches.keypad], ["contrast", true]);
});

test("a hand-in's address is not listed in the browser's history", async (t) => {
  const browser = await launchProfile(mkdtempSync(scratch("profile-")), { viewport: { width: 1060, height: 600 }, deviceScaleFactor: 0.5 });
  t.after(() => browser.close());
  await browser.addInitScript(() => (window.battleshipProbe = {}));
  const [page] = browser.pages();
  const site = await alteredSite({});
  await page.goto(site + LINK);
  await page.waitForURL((url) => !url.hash);
  await (await new Game(page).started()).sees(/^I am the teacher/);

  await page.goto("chrome://history");
  await page.locator(`a[href^="${site}"]`).first().waitFor();
  assert.equal(await page.locator('a[href*="hand-in"]').count(), 0);
});

test("the game asks for lasting storage once there is work to keep, and can be installed", async (t) => {
  // The blank page that a tab starts on has no storage.
  const prepare = () => navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true));
  const game = await play(t, "?rules=quick&seed=7", { prepare });
  assert.equal(await game.page.evaluate(() => window.wasAsked), undefined);
  await game.click("Start");
  await game.page.waitForFunction(() => window.wasAsked);

  const devtools = await game.page.context().newCDPSession(game.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const icon = await game.page.request.get(new URL(JSON.parse(data).icons[0].src, game.page.url()).href);
  assert.equal((await icon.body()).readUInt32BE(16), 512);
});

test("a held Enter stops at the cover, and Back never leads to the first player's fleet", async (t) => {
  const game = await play(t, "?screen=free-play");
  await game.click("Two players");
  await game.on("Placement");
  await game.clicks("‹ Menu", "Free play", "Two players");
  const [{ ships }] = (await game.on("Placement").then(() => game.settled())).boards;
  for (let repeats = 0; repeats < 20; repeats++) await game.page.keyboard.down("Enter");
  await game.page.keyboard.up("Enter");
  assert.match((await game.settled()).status, /^Pass the device to Player 2/);

  for (const screen of ["FreePlay", "Menu", "Placement"]) {
    await game.page.goBack();
    await game.on(screen);
  }
  assert.notDeepEqual((await game.settled()).boards[0].ships, ships);
});

test("a double click on the right point answers only its own task", async (t) => {
  const game = await play(t, "?screen=practice&homework=W403-F253");
  await game.click("OK");
  const tasks = await game.until(() => game.page.evaluate(() => JSON.parse(localStorage["battleship/practice"] ?? "null")?.data[0].practice.tasks));
  for (const [done, { exercise, point }] of tasks.entries()) {
    const [board] = (await game.settled()).boards;
    const [x, y] = [board.x + (point.x + (board.cols - 1) / 2) * board.pitch, board.y + ((board.rows - 1) / 2 - point.y) * board.pitch];
    if (exercise === "name") await game.type(`${point.x},${point.y}\n`);
    else await game.page.mouse.click(x, y);
    await game.sees(`${done + 1} of ${tasks.length}`);
    // Slowly, as a child does it, or as a slow machine sees it.
    if (exercise === "plot") await game.page.waitForTimeout(700).then(() => game.page.mouse.click(x, y));
  }
  await game.sees(/10 of 10 right first time/);
});
