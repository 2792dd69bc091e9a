// Records in by picker and by drop, and pictures out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shotsOf, shotsOn } from "./support/battle.js";
import { downloaded, drop, pick } from "./support/files.js";
import { record } from "./support/native.js";
import { play } from "./support/suite.js";

test("an uploaded record races to its end, and saves as a slide and as a GIF", async (t) => {
  const { path, games } = record("quick", "markov,hunter", "11");
  const game = await play(t, "?screen=teach&still=0");
  await pick(game, () => game.click("Open a file"), path);
  await game.on("Replay");
  await game.until((view) => view.boards.length === 2);
  await game.press("End");
  const { boards } = await game.until((view) => view.status.match(/Finished/g)?.length === 2 && view);
  assert.deepEqual(boards.map(shotsOn), games.map(shotsOf));

  const { buffer: png } = await downloaded(game, () => game.clicks("Settings", "Picture", /^Save: /));
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1920, 1080]);
  assert.ok(png.length > 30_000, "it is not blank");

  const gif = await downloaded(game, () => game.clicks("Options", "Save as a GIF"));
  assert.match(gif.name, /\.gif$/);
  assert.equal(gif.buffer.toString("latin1", 0, 6), "GIF89a");
});

test("a dropped record opens, and bad files are refused with the cause", async (t) => {
  const text = readFileSync(record("quick", "markov", "11").path, "utf8");
  const game = await play(t);
  await drop(game, "huge.json", 64 * 2 ** 20 + 1);
  await game.sees(/^huge.json cannot be opened: .*64 MiB/);
  await drop(game, "<b>half.json", text.slice(0, text.length / 2));
  await game.sees(/^<b>half.json cannot be opened: .*cut off/);
  assert.equal((await game.view()).screen, "Menu");
  await drop(game, "whole.json", text);
  await game.until((view) => view.screen === "Replay" && view.status.startsWith("Markov"));
});
