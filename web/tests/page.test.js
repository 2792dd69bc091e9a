// The game as a good citizen of the browser: from a disk, in a frame, with its keys and at rest.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { QUICK, answered, fire, point, start, targets } from "./support/battle.js";
import { Game, find } from "./support/game.js";
import { scratch } from "./support/native.js";
import { dist } from "./support/server.js";
import { CLIPBOARD, alteredSite, play, visit } from "./support/suite.js";

/** The game in a frame at the top left of another page, which has a button after it. */
async function embedded(t, attributes, options) {
  const html = `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe ${attributes} src="./${QUICK}" width="1060" height="560" style="border: 0"></iframe><button>Next</button>`;
  const course = (response) => response.writeHead(200, { "content-type": "text/html" }).end(html);
  const page = await visit(t, `${await alteredSite({ "course.html": course })}course.html`, options);
  await page.frameLocator("iframe").locator("#loading[hidden]").waitFor({ state: "attached" });
  return new Game(page, page.frames()[1]);
}

test("the one file plays from a disk with the network off", async (t) => {
  const path = scratch("bataille navale é.html");
  copyFileSync(new URL("battleship.html", dist), path);
  const game = await play(t, pathToFileURL(path) + QUICK, { offline: true });
  await game.press("Enter");
  await game.on("Battle");
  await game.settled();
  assert.match((await fire(game, targets().slice(0, 1))).status, /hit, Battleship/);
  assert.ok(game.page.workers().length > 0);
});

test("it plays in a sandboxed frame, which Escape and Tab leave", async (t) => {
  const game = await embedded(t, 'sandbox="allow-scripts"');
  await start(game);
  await game.click("OK");
  assert.match((await fire(game, targets().slice(0, 1))).status, /hit, Battleship/);

  const focused = () => game.page.evaluate(() => document.activeElement.tagName);
  await game.press("Tab");
  assert.equal(await focused(), "IFRAME");
  await game.press("Escape");
  await game.press("Tab");
  await game.page.waitForFunction(() => document.activeElement.tagName === "BUTTON");
});

test("a link is copied without the clipboard API, or else shown to be copied by hand", async (t) => {
  const game = await play(t, QUICK, { prepare: () => delete Navigator.prototype.clipboard });
  await game.clicks("Settings", "Copy link");
  await game.sees(/^Link copied/);
  await start(game);
  await game.press("Control+v");
  await game.sees(/^http:\/\/127\.0\.0\.1/);

  await game.page.evaluate(() => (document.execCommand = () => false));
  await game.clicks("Settings", "Copy link");
  assert.match(await game.page.getByRole("dialog").getByRole("textbox").inputValue(), /rules=quick&seed=7/);
});

test("the browser keeps its keys, and the game gets its own", async (t) => {
  const game = await play(t, QUICK, CLIPBOARD);
  const { page } = game;
  await start(game);
  const typed = point(targets()[0]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), typed);
  await game.press("Control+v");
  await game.sees(typed);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await game.press("Control+a");
  await game.settled();
  await game.press("Control+x");
  await game.until((view) => !find(view, typed));
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), typed);
  await game.press("Control+v");
  await game.press("Enter");
  await answered(game, 1);

  for (const key of ["F5", "F11", "Control+r", "Meta+r", "Control+=", "Control+-", "Control+0", "Alt+ArrowRight"]) {
    assert.equal(await game.swallows(key), false, key);
  }
  for (const key of ["Space", "ArrowDown", "PageUp", "PageDown", "/", "Tab"]) {
    assert.equal(await game.swallows(key), true, key);
  }
});

test("an idle page draws no frames, with the focus on a board or in the shot box", async (t) => {
  const game = await play(t, `${QUICK}&still=0`);
  const staysStill = async () => {
    const { frame } = await game.settled();
    await sleep(2000);
    assert.equal((await game.view()).frame, frame);
  };
  await game.press("n");
  await game.until((view) => view.status.includes("Cruiser"));
  await staysStill();
  await start(game);
  await fire(game, targets().slice(0, 1));
  await staysStill();
});

test("a replay in a hidden tab resumes where it was", async (t) => {
  // Headless Chromium never hides a tab, so this does what hiding does: it holds back animation frames.
  const prepare = () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((time) => (window.held ? window.held.push(draw) : draw(time)));
  };
  const game = await play(t, "?screen=replay&still=0&speed=5", { prepare });
  const shots = (view) => view.boards[1].shots.length;
  await game.until((view) => shots(view) > 0);
  await game.page.evaluate(() => (window.held = []));
  await sleep(4000);
  const [before, after] = await game.page.evaluate(async () => {
    const [before, held] = [window.battleshipProbe, window.held];
    window.held = null;
    held.forEach(requestAnimationFrame);
    while (window.battleshipProbe.frame < before.frame + 2) await new Promise(requestAnimationFrame);
    return [before, window.battleshipProbe];
  });
  assert.ok(shots(after) - shots(before) <= 5, `${shots(before)} shots, and then ${shots(after)}`);
  await game.until((view) => shots(view) > shots(after));
});

test("a canvas past the texture limit is drawn smaller, and clicks still land", async (t) => {
  const prepare = () => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter } = prototype;
    prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  };
  const game = await play(t, "", { prepare, viewport: { width: 1060, height: 600 }, deviceScaleFactor: 3 });
  const { pixels, stretch } = await game.page.locator("#game").evaluate((canvas) => ({
    pixels: canvas.width,
    stretch: canvas.getBoundingClientRect().width / canvas.clientWidth,
  }));
  assert.ok(pixels > 2000 && pixels <= 2048, `${pixels} pixels wide`);
  const { x, y } = await game.locate("Play");
  await game.click({ x: x * stretch, y: y * stretch });
  await game.on("Voyage");
});
