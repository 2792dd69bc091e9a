// The bots, the lab and the counter in Web Workers give what the native binary gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { layouts, shotsOf, shotsOn } from "./support/battle.js";
import { downloaded } from "./support/files.js";
import { spot } from "./support/game.js";
import { native, record, scratch } from "./support/native.js";
import { play } from "./support/suite.js";

test("one seed gives the same shots as the native binary, for every bot", async (t) => {
  // The seed is past what a JavaScript number can hold.
  const [bots, seed] = ["uniform,hunter,tracker,markov,montecarlo,exact", "18446744073709551557"];
  const game = await play(t, `?screen=replay&bots=${bots}&seed=${seed}&shot=999`);
  const boards = await game.until((view) => view.boards.length === 6 && view.boards);
  assert.deepEqual(boards.map(shotsOn), record("cartesian", bots, seed).games.map(shotsOf));
  assert.ok(game.page.workers().length > 0);
});

test("a lab run saves the CSV files that the native binary writes", async (t) => {
  const [bots, games, seed] = ["uniform,hunter,markov", "500", "3"];
  const game = await play(t, `?screen=lab&rules=study&bots=${bots}&games=${games}&seed=${seed}`);
  await game.until((view) => view.status.startsWith("500 games each."));
  assert.ok(game.page.workers().length > 1);

  await game.click("Save CSV");
  const links = game.page.getByRole("dialog").getByRole("link");
  await links.first().waitFor();
  assert.equal(await links.count(), 3);
  native("tournament", "--rules", "study", "--bots", bots, "--games", games, "--seed", seed, "--out", scratch("lab"));
  for (const link of await links.all()) {
    const file = await downloaded(game, () => link.click());
    assert.equal(file.buffer.toString(), readFileSync(scratch(`lab/${file.name}`), "utf8"));
  }
});

test("the exact odds are counted in a worker with SIMD, and follow a miss", async (t) => {
  const game = await play(t, "?screen=odds&rules=classic&bots=exact");
  await game.sees(layouts("30093975536"));
  assert.ok(await game.page.workers()[0].evaluate(() => !("Mailbox" in wasm_bindgen)), "it runs the small module");
  await game.click(spot((await game.settled()).boards[0], { row: 6, col: 1 }));
  await game.sees(layouts(JSON.parse(native("odds", "--rules", "classic", "--shot", "B7=miss", "--json")).layouts));
});

test("where workers are forbidden, the page does the work", async (t) => {
  const forbid = () => {
    const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src 'none'" };
    addEventListener("DOMContentLoaded", () => document.head.append(Object.assign(document.createElement("meta"), policy)));
  };
  const game = await play(t, "?screen=odds&rules=classic&bots=exact", { prepare: forbid, errorsExpected: true });
  await game.sees(layouts("30093975536"));
  assert.equal(game.page.workers().length, 0);
});
