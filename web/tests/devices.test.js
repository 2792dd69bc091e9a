// What the page does for devices that are not here. Chromium stands in for them, so these show that
// the page takes its way round each trap, and not that the device is content with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { QUICK, answered, layouts, point, sides, start } from "./support/battle.js";
import { downloaded, pick } from "./support/files.js";
import { record } from "./support/native.js";
import { play } from "./support/suite.js";

/** Safari 16, which also notes whether any module that it compiles was one that has SIMD. */
function safari16() {
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  delete Promise.withResolvers;
  window.modules = 0;
  for (const name of ["compile", "compileStreaming"]) {
    const compile = WebAssembly[name];
    WebAssembly[name] = (source) => (window.modules++, compile(source));
  }
}

test("an iPad on iPadOS 16 counts the odds in the module that has no SIMD", async (t) => {
  const game = await play(t, "?screen=odds&rules=classic&bots=exact", { prepare: safari16 });
  await game.sees(layouts("30093975536"));
  assert.ok(await game.page.workers()[0].evaluate(() => "Mailbox" in wasm_bindgen), "it is the game's own");
  assert.equal(await game.page.evaluate(() => window.modules), 1);
});

test("Safari saves several files by a link each, opens one by a real button, and is told to restart", async (t) => {
  const game = await play(t, "?screen=lesson", { prepare: safari16, errorsExpected: true });
  const dialog = game.page.getByRole("dialog");
  await game.click("Sheet and key");
  for (const name of [/^battleship-sheet-.*\.html$/, /^battleship-key-.*\.html$/]) {
    const file = await downloaded(game, () => dialog.getByRole("link", { name }).click());
    assert.match(file.name, name);
    assert.match(file.buffer.toString(), /^<!doctype html>/i);
  }
  await dialog.getByRole("button", { name: "Close" }).click();

  await game.clicks("‹ Menu", "Teach", "Open a file");
  await pick(game, () => dialog.getByRole("button", { name: "Choose files" }).click(), record("quick", "markov", "11").path);
  await game.on("Replay");

  await game.page.locator("#game").evaluate((canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await game.page.getByText(/close the browser altogether/).waitFor();
});

test("a clicker's F5 presents and does not reload, and Present follows the full screen", async (t) => {
  const game = await play(t, "?screen=replay&shot=0");
  const { page } = game;
  const presents = (on) => game.until(() => page.url().includes("present=1") === on);
  for (const key of ["F5", "Shift+F5"]) {
    assert.ok(await game.swallows(key));
    await presents(true);
    await page.waitForFunction(() => document.fullscreenElement);
    // The clicker's next press is Esc, which the browser takes for itself.
    await page.evaluate(() => document.exitFullscreen());
    await presents(false);
  }
  await page.evaluate(() => document.documentElement.requestFullscreen());
  await presents(true);
  await game.press("p");
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("AltGr types its character, as a browser on Windows reports it", async (t) => {
  const game = await play(t, QUICK);
  await start(game);
  await game.type("(3");
  await game.page.locator("#game").evaluate((canvas) => {
    const chord = [["Control", "ControlLeft"], ["AltGraph", "AltRight"], ["|", "IntlBackslash"]];
    for (const type of ["keydown", "keyup"]) {
      for (const [key, code] of chord) canvas.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
    }
  });
  await game.type("-2)");
  await game.sees("(3|-2)");
  await game.press("Enter");
  assert.equal(point(sides(await answered(game, 1)).enemy.shots[0].cell), "(3,−2)");
});
