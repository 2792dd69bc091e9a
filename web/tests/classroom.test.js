// The tour, lesson codes, links and presenting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fire, shotsOn, sides, start, targets } from "./support/battle.js";
import { CLIPBOARD, play } from "./support/suite.js";

test("the tour runs from start to end on PageDown alone, and one more does not leave it", async (t) => {
  const game = await play(t, "?screen=tour");
  const steps = Number((await game.until((view) => view.status.match(/^Tour, step 1 of (\d+)/)))[1]);
  for (let step = 1; step <= steps; step++) {
    await game.until((view) => view.status.startsWith(`Tour, step ${step} of`) && view.status.includes("?"));
    await game.press("PageDown");
    await game.until(() => game.page.url().includes("beat=2"));
    await game.press("PageDown");
    await game.settled();
    // That press has finished the demonstration, unless it had ended by itself. The address follows a little later.
    await game.page.waitForTimeout(1500);
    if (!game.page.url().includes("beat=3")) await game.press("PageDown");
    await game.until(() => game.page.url().includes("beat=3"));
    await game.press("PageDown");
  }
  await game.sees(/^Scan to play/);
});

test("a race ends in a thousand more, which the workers play", async (t) => {
  const game = await play(t, "?screen=replay&shot=88");
  await game.click("Was that luck?");
  await game.sees(/^Was that luck\? No: Markov wins [\d,]+ of 1,000/);
  await game.click("Race again");
  await game.until((view) => view.boards.length === 2 && view.status.includes("same hidden ships"));
});

test("a lesson's link in one page and its code in another meet the same fleet", async (t) => {
  const teacher = await play(t, "?screen=lesson&rules=quick", CLIPBOARD);
  const [, code] = await teacher.until((view) => view.status.match(/^Lesson code (.*)/));
  await teacher.click("Copy lesson link");
  await teacher.sees(/^Link copied/);
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());

  const byLink = await play(t, link);
  const byCode = await play(t);
  await byCode.click("Enter a code");
  await byCode.locate("Join");
  await byCode.type(code.toLowerCase());
  // The second Enter must not answer whatever comes next.
  await Promise.all([byCode.press("Enter"), byCode.press("Enter")]);

  const cells = targets(new URL(link).searchParams.get("seed"));
  for (const pupil of [byLink, byCode]) {
    await start(pupil);
    const shots = shotsOn(sides(await fire(pupil, cells)).enemy);
    assert.equal(shots.filter(({ result }) => result === "sunk").length, 3);
  }
});

test("a replay's position goes into the address and the copied link, and a bad parameter is named", async (t) => {
  const game = await play(t, "?screen=replay&shot=5&opponent=nobody", CLIPBOARD);
  await game.sees(/“opponent” was ignored/);
  await game.click("OK");
  await game.press("ArrowRight");
  await game.page.waitForURL(/shot=6/);
  await game.clicks("Settings", "Copy link");
  await game.sees(/^Link copied/);
  const copied = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `${game.page.url()}&heat=1&numbers=0`);
});

test("a link that presents goes full screen at the first key", async (t) => {
  const game = await play(t, "?screen=replay&shot=0&present=1");
  await game.press("PageDown");
  await game.page.waitForFunction(() => document.fullscreenElement);
  await game.page.waitForURL(/shot=1.*present=1/);
});

test("with the system's reduced motion, a replay waits to be played", async (t) => {
  const game = await play(t, "?screen=replay", { reducedMotion: "reduce" });
  assert.deepEqual((await game.settled()).boards.map(shotsOn), [[], []]);
});
