// A slip of the hand never fires a shot, and a reload or Back loses nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { QUICK, answered, fire, keypad, point, shotsOn, sides, start, targets } from "./support/battle.js";
import { find } from "./support/game.js";
import { PHONE, play } from "./support/suite.js";

const lastShot = (view) => sides(view).enemy.shots.at(-1).cell;

test("the keypad starts afresh after a refusal, under a finger on a small phone", async (t) => {
  const game = await play(t, QUICK, PHONE);
  await game.tap("Start");
  await game.on("Battle");
  const keys = keypad(await game.settled());
  for (const [turn, [refused, typed]] of [["−", "−3,2"], ["3", "3,2"]].entries()) {
    const { status } = await game.view();
    for (const key of [refused, "Fire"]) await game.tap(find(keys, key));
    await game.until((view) => view.status !== status);
    for (const key of [...typed, "Fire"]) await game.tap(find(keys, key));
    assert.equal(point(lastShot(await answered(game, turn + 1))), `(${typed})`);
  }
});

test("a typed shot reaches the box after Tab has left it", async (t) => {
  const game = await play(t, "?rules=classic&seed=1");
  await start(game);
  // B would blank the screen, and Enter on a board would fire at its cursor.
  for (const [turn, letter] of [..."BCD"].entries()) {
    for (let tabs = 0; tabs <= turn; tabs++) await game.press("Tab");
    await game.type(`${letter}7`);
    await game.press("Enter");
    assert.deepEqual(lastShot(await answered(game, turn + 1)), { row: 6, col: turn + 1 });
  }
});

test("a second Enter, or a Space, after firing plots nothing", async (t) => {
  const game = await play(t, `${QUICK}&plot-it=1`);
  await game.click("OK");
  await start(game);
  await game.type("1,1");
  await game.press("Enter");
  await game.until((view) => /calls|arrow keys/.test(view.status));
  for (const key of ["Enter", "Space", "Enter"]) await game.press(key);
  await game.click("Report so far");
  await game.sees(/No answers yet/);
});

test("Back and Forward move within the game, and a reload keeps the fleet being placed", async (t) => {
  const game = await play(t, `${QUICK}&screen=menu`);
  const { page } = game;
  await game.on("FreePlay");
  await game.click("Play");
  const ships = (view) => view.boards[0]?.ships;
  await game.on("Placement");
  const [first, address] = [ships(await game.settled()), page.url()];
  await game.click("Randomize");
  await game.until((view) => !isDeepStrictEqual(ships(view), first) && page.url() !== address);
  const arranged = ships(await game.settled());
  await page.reload();
  await game.started();
  assert.deepEqual(ships(await game.settled()), arranged);

  await start(game);
  const before = await fire(game, targets().slice(0, 2));
  await game.click("‹ Menu");
  await game.on("Menu");
  await game.click("Teach");
  await page.waitForURL(/screen=teach/);
  await page.evaluate(() => (window.isSameDocument = true));
  await page.goBack();
  await game.on("Menu");
  await page.goBack();
  await game.on("Battle");
  assert.deepEqual((await game.settled()).boards.map(shotsOn), before.boards.map(shotsOn));
  await page.goForward();
  await game.on("Menu");
  assert.ok(await page.evaluate(() => window.isSameDocument));
});

test("a burst of addresses is thinned, but each page keeps its entry and its last state", async (t) => {
  const { page } = await play(t, "?screen=teach");
  const writes = await page.evaluate(() => {
    let writes = 0;
    const { replaceState } = history;
    history.replaceState = (...parameters) => (writes++, replaceState.apply(history, parameters));
    for (let shot = 0; shot <= 200; shot++) Address.set(`screen=replay&shot=${shot}`, false);
    Address.set("screen=help", true);
    return writes;
  });
  assert.ok(writes <= 20, `${writes} writes`);
  await page.waitForURL(/screen=help/);
  const left = await page.evaluate(() => {
    history.back();
    return new Promise((resolve) => addEventListener("popstate", () => resolve(location.search)));
  });
  assert.equal(left, "?screen=replay&shot=200");
});
