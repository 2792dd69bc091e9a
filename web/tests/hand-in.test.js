// From a pupil's device to the class report, with no name on the network.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { QUICK, sides, start } from "./support/battle.js";
import { downloaded, pick } from "./support/files.js";
import { spot } from "./support/game.js";
import { CLIPBOARD, ONE_FILE, play, requestsOf } from "./support/suite.js";

/** A pupil who swaps x and y once, and opens Hand in. */
async function handingIn(t, site, name) {
  const game = await play(t, `${site}${QUICK}&name-it=1`, CLIPBOARD);
  await game.locate("Who is playing?");
  await game.type(name);
  await game.press("Enter");
  await start(game);
  await game.click(spot(sides(await game.view()).enemy, { row: 1, col: 4 }));
  await game.until((view) => view.status.includes("Now type your point"));
  await game.type("2,1");
  await game.press("Enter");
  await game.click("Hand in");
  return game;
}

for (const [place, site] of [["the site", ""], ["the one file", ONE_FILE]]) {
  test(`hand-ins by link and by file make a class report, in ${place}`, async (t) => {
    const pupil = await handingIn(t, site, "Quillon");
    await pupil.click("Copy as a link");
    await pupil.sees(/^Copied/);
    const link = await pupil.page.evaluate(() => navigator.clipboard.readText());
    assert.match(link, site ? /^#hand-in=/ : /^http:[^?]*#hand-in=/, "a path on the pupil's disk is no link");
    await pupil.click("Change name");
    await pupil.locate("OK");
    await pupil.press("Control+a");
    await pupil.type("Xerxes");
    await pupil.press("Enter");
    const file = await downloaded(pupil, () => pupil.click("Save as a file"));

    // Only the fragment changes, so the link reaches a game that is open already.
    const teacher = await play(t, `${site}?screen=class`);
    const { page } = teacher;
    await page.goto(page.url() + link.slice(link.indexOf("#")));
    await page.waitForURL((url) => !url.hash);
    await teacher.sees("Quillon");
    await teacher.until((view) => /1 hand-in\b.*x and y swapped/.test(view.status) && !page.url().includes("#"));

    // Another teacher starts the game from the link, and then starts again with the file.
    const second = await play(t, site + link);
    await second.click(/^I am the teacher/);
    await second.sees("Quillon");
    await second.until(() => !second.page.url().includes("#"));
    await second.clicks("Classes", "Delete this class", "Delete");
    await pick(second, () => second.click("Add files"), { ...file, mimeType: "application/json" });
    await second.sees("Xerxes");

    // Whatever the name is coded as, it cannot be in requests that are only these.
    for (const game of [pupil, teacher, second]) {
      const requests = requestsOf(game.page);
      assert.equal(requests.length === 0, site === ONE_FILE, requests.join("\n"));
      const plain = /^GET http:[^?#]*\/(|\?rules=quick&seed=7&name-it=1|\?screen=class(&rules=cartesian)?|manifest\.webmanifest|icon\.png|battleship-[\da-f]{16}\.bin|service-worker\.js)$/;
      requests.forEach((request) => assert.match(request, plain));
    }
  });
}

const [LINK] = readFileSync(new URL("../../tests/fixtures/hand-ins-v2.txt", import.meta.url), "utf8").split("\n");

test("a dropped link is read from behind its text, and the report prints on white", async (t) => {
  const teacher = await play(t, "?screen=class");
  const { page } = teacher;
  await teacher.sees("Add files");
  await page.evaluate((link) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", "my homework");
    dataTransfer.setData("text/html", `<a href="${link}">my homework</a>`);
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, LINK);
  await teacher.sees("Bo");

  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.match(await page.locator("#paper tbody").innerText(), /Bo\s+3\/10…/);
  assert.equal(await page.locator("#game").isVisible(), false);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(255, 255, 255)");
});
