// Playing, by mouse and keys and by touch alone, and losing nothing on the way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { QUICK, SEED, answered, cellsOf, fire, keypad, point, shotsOf, shotsOn, sides, start, targets } from "./support/battle.js";
import { find, spot } from "./support/game.js";
import { hiddenFleet, inspect, scratch } from "./support/native.js";
import { PHONE, play } from "./support/suite.js";

/** Moves the longest ship two rows, turns it, and resets the fleet, with these ways to drag and to click. */
async function arrange(game, drag, click) {
  const [board] = (await game.settled()).boards;
  const [ship] = board.ships;
  const shows = (holds) => game.until((view) => holds(view.boards[0].ships[0]));
  const rows = ship.row < 3 ? 2 : -2;
  const from = cellsOf(ship)[1];
  const to = { ...from, row: from.row + rows };
  await drag(spot(board, from), spot(board, to));
  await shows((moved) => isDeepStrictEqual(moved, { ...ship, row: ship.row + rows }));
  await click(spot(board, to));
  await shows((turned) => turned.vertical !== ship.vertical);
  await click("Reset");
  await shows((reset) => isDeepStrictEqual(reset, ship));
}

test("a whole game by mouse and keyboard, saved as a download", async (t) => {
  const game = await play(t, `${QUICK}&screen=menu`);
  await game.clicks("‹ Menu", "Free play", "Play");
  await game.on("Placement");
  await arrange(game, game.drag.bind(game), game.click.bind(game));
  await start(game);

  const [first, second, ...rest] = targets();
  await game.type("(9,9)");
  await game.press("Enter");
  await game.sees(/off the grid/);
  await game.press("Control+a");
  await fire(game, [first]);
  assert.ok((await game.spoken()).startsWith(`You fired at ${point(first)}: hit, Battleship.`));
  await game.type(point(second).replaceAll("−", "-"));
  await game.click("Fire");
  await answered(game, 2);
  const { own, enemy } = sides(await fire(game, rest));
  assert.match(await game.spoken(), /You win in 9 shots/);

  await game.click("More");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("Save the record")]);
  const path = scratch(download.suggestedFilename());
  await download.saveAs(path);
  const games = inspect(path);
  assert.deepEqual(games.map(shotsOf), [shotsOn(enemy), shotsOn(own)]);
  assert.deepEqual(games[0].fleet, hiddenFleet("quick", SEED));
});

test("placement and shots by touch and the keypad alone, on a phone", async (t) => {
  const game = await play(t, QUICK, { ...PHONE, viewport: { width: 390, height: 844 } });
  await arrange(game, game.swipe.bind(game), game.tap.bind(game));
  await game.tap("Start");
  await game.on("Battle");

  const keys = keypad(await game.settled());
  assert.ok(find(keys, "2").x - find(keys, "1").x >= 44);
  await game.tap("(x,y)");
  for (const [index, cell] of targets().slice(0, 2).entries()) {
    for (const key of `9⌫${point(cell)}`) await game.tap(find(keys, key));
    await game.tap(find(keys, "Fire"));
    assert.deepEqual(shotsOn(sides(await answered(game, index + 1)).enemy)[index], { ...cell, result: "hit" });
  }
  // With no text field in focus, no system keyboard comes up.
  assert.equal(await game.page.evaluate(() => document.activeElement.tagName), "CANVAS");
});

test("a battle goes on through a resize and a reload", async (t) => {
  const game = await play(t, QUICK);
  const cells = targets();
  await start(game);
  await fire(game, cells.slice(0, 2));

  await game.page.setViewportSize({ width: 500, height: 800 });
  await game.until((view) => sides(view).enemy.y > sides(view).own.y + 100);
  const before = await fire(game, [cells[2]]);
  await game.settled();

  await game.page.reload();
  await game.started();
  assert.deepEqual((await game.on("Battle")).boards.map(shotsOn), before.boards.map(shotsOn));
  await fire(game, [cells[3]]);
  assert.match(await game.spoken(), /sunk, Battleship/);
});

const refusals = {
  denied: [
    /does not let this page store/,
    () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  ],
  full: [
    /storage is full/,
    () => {
      for (let size = 1 << 22; size > 0; size >>= 1) {
        try {
          localStorage.setItem(size, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    },
  ],
};
for (const [name, [message, prepare]] of Object.entries(refusals)) {
  test(`storage that is ${name} is reported once, and the battle outlasts a visit to the menu`, async (t) => {
    const game = await play(t, QUICK, { prepare });
    await start(game);
    await game.sees(message);
    await game.click("OK");
    await game.until((view) => !find(view, message));
    const before = await fire(game, targets().slice(0, 2));
    assert.ok(!find(before, message));
    await game.clicks("‹ Menu", "Resume");
    await game.on("Battle");
    assert.deepEqual((await game.settled()).boards.map(shotsOn), before.boards.map(shotsOn));
  });
}
