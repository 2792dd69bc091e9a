// Every name can be typed and read, and the page suits weak eyes and other ways of reading it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { QUICK } from "./support/battle.js";
import { find } from "./support/game.js";
import { PHONE, play } from "./support/suite.js";

const LESSON = `${QUICK}&name-it=1`;

test("a dead key and an input method compose their letters in a name", async (t) => {
  const game = await play(t, LESSON);
  await game.locate("Who is playing?");
  const devtools = await game.page.context().newCDPSession(game.page);
  async function compose(draft, text) {
    await devtools.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
    await devtools.send("Input.insertText", { text });
  }
  await game.type("Jos");
  await compose("´", "é");
  await game.type(" ");
  await compose("wang", "王");
  await game.sees("José 王");
  await game.press("Enter");
  await game.settled();
  await game.type("r");
  await game.click("Start");
  await game.clicks("Hand in");
  await game.sees(/\(José 王\)/);
});

test("an input event after compositionend, as in Firefox, keeps the composed letter", async (t) => {
  const game = await play(t, LESSON);
  await game.locate("Who is playing?");
  await game.type("Zo");
  await game.sees("Zo");
  await game.page.getByRole("textbox").evaluate((input) => {
    const init = { bubbles: true, data: "ë", inputType: "insertCompositionText" };
    input.dispatchEvent(new CompositionEvent("compositionstart", { bubbles: true }));
    input.value += init.data;
    input.dispatchEvent(new InputEvent("input", { ...init, isComposing: true }));
    input.dispatchEvent(new CompositionEvent("compositionend", init));
    input.dispatchEvent(new InputEvent("input", { ...init, isComposing: false }));
  });
  await game.type(" K");
  await game.sees("Zoë K");
});

test("names in other alphabets never look alike", async (t) => {
  const game = await play(t, LESSON, { deviceScaleFactor: 1 });
  const box = await game.locate("Your name or nickname");
  const pictures = [];
  for (const name of ["??", "王芳", "李明", "لي", "لى"]) {
    await game.page.getByRole("textbox").fill(name);
    await game.locate(name);
    const clip = { x: box.x - box.width / 2 - 4, y: box.y - 18, width: 120, height: 36 };
    pictures.push((await game.page.screenshot({ clip })).toString("base64"));
  }
  assert.equal(new Set(pictures).size, pictures.length);
});

test("an Arabic letter is drawn in a form of its own for each place in a word", async (t) => {
  const game = await play(t, "");
  const forms = await game.page.evaluate(() =>
    ["ي", "ي\u200d", "\u200dي\u200d", "\u200dي"].map((form) => Letters.draw(form, 128, 64, 40, 88).join("")),
  );
  assert.equal(new Set(forms).size, forms.length);
});

test("on a phone the controls can be explored by touch, and the name box takes the device's keyboard", async (t) => {
  const game = await play(t, LESSON, PHONE);
  const box = await game.locate("Your name or nickname");
  await game.tap(box);
  assert.equal(await game.page.evaluate(() => document.activeElement.tagName), "INPUT");
  // Letter by letter, faster than the game draws.
  for (const letter of "Оксана") await game.page.keyboard.insertText(letter);
  const { x, y } = await game.locate("Оксана").then(() => game.locate("OK"));
  assert.equal(await game.page.evaluate(([x, y]) => document.elementFromPoint(x, y).textContent, [x, y]), "OK");
  await game.tap({ x, y });
  await game.until((view) => !find(view, "Who is playing?"));
  assert.equal(await game.page.getAttribute("#reader", "translate"), "no");
});

test("the browser's zoom enlarges the game, and the page scrolls", async (t) => {
  const heights = [];
  // A window of 1366×768 at 100% and at 200%.
  for (const zoom of [1, 2]) {
    const viewport = { width: 1366 / zoom, height: 768 / zoom };
    const game = await play(t, "", { viewport, deviceScaleFactor: zoom / 2 });
    heights.push((await game.locate("Free play")).height * zoom);
    await game.page.mouse.move(200, 200);
    await game.page.mouse.wheel(0, 1000);
    await game.page.waitForFunction((zoom) => scrollY > 0 === zoom > 1, zoom);
    const { x, y } = await game.locate("Free play");
    await game.click({ x, y: y - (await game.page.evaluate(() => scrollY)) });
    await game.on("FreePlay");
  }
  assert.ok(heights[1] > 1.7 * heights[0], `${heights}`);
});
