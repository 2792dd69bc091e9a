// Whatever goes wrong, the page says so in words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "./support/game.js";
import { GAME, read } from "./support/server.js";
import { alteredSite, play, visit } from "./support/suite.js";

async function message(page) {
  await page.getByRole("button", { name: "Reload" }).waitFor();
  return page.getByRole("alert").innerText();
}

test("the loading bar shows and fills while the game is on its way", async (t) => {
  const game = read(GAME);
  const url = await alteredSite({ [GAME]: (response) => response.write(game.subarray(0, game.length / 2)) });
  const page = await visit(t, url);
  await page.waitForFunction(() => Math.abs(document.querySelector("progress").value - 0.5) < 0.01);
  assert.ok(await page.getByRole("progressbar").isVisible());
});

test("a browser with no WebGL2 is told so", async (t) => {
  const page = await visit(t, "", { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  assert.match(await message(page), /no WebGL2/);
});

test("a browser with no WebAssembly is told so", async (t) => {
  const page = await visit(t, "", { prepare: () => delete window.WebAssembly });
  assert.match(await message(page), /cannot run the game/);
});

const downloads = {
  missing: [(response) => response.writeHead(404).end(), /404/],
  "cut off": [(response) => response.end(read(GAME).subarray(0, 100_000)), /cut off/],
  "wrong in one bit": [(response) => response.end(read(GAME).map((byte, at) => byte ^ (at === 500_000))), /not the game/],
  "wrong in its checksum": [(response) => response.end(read(GAME).map((byte, at, all) => byte ^ (at === all.length - 20))), /not the game/],
  "replaced by a filter's page": [(response) => response.end("<h1>Blocked</h1>"), /not the game/],
};
for (const [name, [answer, cause]] of Object.entries(downloads)) {
  test(`a download that is ${name} is reported`, async (t) => {
    const text = await message(await visit(t, await alteredSite({ [GAME]: answer }), { errorsExpected: true }));
    assert.match(text, /could not be downloaded/);
    assert.match(text, cause);
  });
}

test("half of the one file says that it is incomplete", async (t) => {
  const half = (response) => {
    response.writeHead(200, { "content-type": "text/html" }).end(read("battleship.html").subarray(0, 1_000_000));
  };
  assert.match(await message(await visit(t, await alteredSite({ "index.html": half }))), /incomplete/);
});

test("a panic is shown with its cause", async (t) => {
  // WebGL2 passes the page's check and then fails the renderer, which panics.
  const prepare = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...parameters) {
      return this.isConnected ? null : getContext.apply(this, parameters);
    };
  };
  assert.match(await message(await visit(t, "", { prepare, errorsExpected: true })), /has stopped[^]*panicked at/);
});

test("a trap before the first frame is tried once more, and then reported", async (t) => {
  const prepare = () => {
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    addEventListener("load", () => setTimeout(() => reportError(new WebAssembly.RuntimeError("out of bounds"))));
  };
  const page = await visit(t, "", { prepare, errorsExpected: true });
  assert.match(await message(page), /has stopped[^]*out of bounds/);
  assert.equal(await page.evaluate(() => sessionStorage.loads), "2");
});

test("a lost graphics context is reported, and Reload brings the game back", async (t) => {
  const { page } = await play(t, "", { errorsExpected: true });
  await page.locator("#game").evaluate((canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  assert.match(await message(page), /took the graphics away/);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await new Game(page).started();
});
