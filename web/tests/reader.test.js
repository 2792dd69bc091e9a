// Play without sight. These find everything by its role and its name, and never look at the canvas.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { QUICK, point, targets } from "./support/battle.js";
import { downloaded } from "./support/files.js";
import { Game } from "./support/game.js";
import { native, scratch } from "./support/native.js";
import { play, visit } from "./support/suite.js";

/** Keeps whatever is added to the log, which is what a screen reader speaks. */
function listen() {
  window.heard = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => (change.target.role === "log" ? [...change.addedNodes] : []));
    window.heard.push(...added.map((remark) => remark.textContent));
  }).observe(document, { childList: true, subtree: true });
}

const heard = (page) => page.evaluate(() => window.heard.join("\n"));
const hears = (page, part) => page.waitForFunction((part) => window.heard.join("\n").includes(part), part);
const times = (text, part) => text.split(part).length - 1;

/** A screen reader clicks an element itself, with no pointer. */
const activate = (element) => element.dispatchEvent("click");
const press = (within, name) => activate(within.getByRole("button", { name }));

/** Waits until that is the element with the focus. */
const hasFocus = (page, element) => element.and(page.locator(":focus")).waitFor({ state: "attached" });

/** "1 left, 2 up" */
function steps({ row, col }) {
  const way = (count, plus, minus) => (count ? [`${Math.abs(count)} ${count > 0 ? plus : minus}`] : []);
  return [...way(col - 3, "right", "left"), ...way(3 - row, "up", "down")].join(", ") || "the origin";
}

test("a pupil joins a lesson, places a fleet, wins and hands in through the accessibility tree alone", async (t) => {
  const teacher = await visit(t, `${QUICK}&screen=lesson&opponent=uniform&name-it=1`);
  const code = (await teacher.getByRole("status").filter({ hasText: "Lesson code" }).textContent()).replace("Lesson code ", "");
  await teacher.close();

  const page = await visit(t, "", { prepare: listen });
  await press(page, "Enter a code");
  await page.getByRole("dialog").getByRole("textbox", { name: "Code" }).fill(code);
  await press(page, "Join");
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoë");
  await press(page, "OK");

  const own = page.getByRole("group", { name: "Your fleet" });
  await activate(own.getByRole("gridcell", { name: /^\(−3,3\)$/ }));
  await hears(page, "lies from (−3,3)");
  await press(page, "Start");

  const enemy = page.getByRole("group", { name: "Enemy fleet" });
  for (const cell of targets()) {
    await activate(enemy.getByRole("gridcell", { name: steps(cell), exact: true }));
    await hears(page, `The mark is here: ${steps(cell)}.`);
    await page.getByRole("textbox", { name: "Your shot" }).fill(point(cell));
    await press(page, "Fire");
    await hears(page, `You fired at ${point(cell)}`);
  }
  await hears(page, "You win");
  assert.equal(times(await heard(page), "You fired at"), targets().length);

  await press(page, "Hand in");
  const file = await downloaded(new Game(page), () => press(page, "Save as a file"));
  writeFileSync(scratch(file.name), file.buffer);
  assert.match(native("class", scratch(file.name)), /Zoë/);
});

test("after Tab the page's focus follows the game's, over the controls and over a board", async (t) => {
  const game = await play(t, "?screen=play&rules=quick&opponent=uniform", { prepare: listen });
  const { page } = game;
  await game.press("Enter");
  await page.getByRole("textbox", { name: "Your shot" }).waitFor();
  await game.press("Tab");
  await hasFocus(page, page.getByRole("button", { name: "Fire" }));
  await game.press("Tab");
  await game.press("ArrowRight");
  await game.press("ArrowDown");
  await hasFocus(page, page.getByRole("grid", { name: "Enemy fleet" }).getByRole("gridcell", { name: "(1,−1)" }));

  // Typing goes to the box from there, once for each key.
  await game.type("2,-1");
  const box = page.getByRole("textbox", { name: "Your shot" });
  await hasFocus(page, box);
  await game.settled();
  assert.equal(await box.inputValue(), "2,-1");
  await game.press("Enter");
  await hears(page, "Uniform fired at");
  await game.press("#");
  await hears(page, "Enemy fleet. No ship is in view.");
  await hears(page, "Your fleet. The Battleship lies");
});

test("a dialog hides what is behind it, a switch has a state, and a chart has a table", async (t) => {
  const page = await visit(t, "?screen=lab&rules=quick&bots=uniform,markov&games=20&seed=4");
  await page.getByRole("table").first().getByRole("rowheader", { name: "Markov" }).waitFor();
  await press(page, "Settings");
  await activate(page.getByRole("dialog", { name: "Settings" }).getByRole("switch", { name: "On-screen keypad", checked: false }));
  await page.getByRole("switch", { name: "On-screen keypad", checked: true }).waitFor();
  assert.equal(await page.getByRole("table").count(), 0);
  await page.keyboard.press("Escape");
  await page.getByRole("table").first().waitFor();
});
