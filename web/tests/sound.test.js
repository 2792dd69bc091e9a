// Sound through Web Audio.

import assert from "node:assert/strict";
import { test } from "node:test";
import { QUICK, fire, start, targets } from "./support/battle.js";
import { play } from "./support/suite.js";

/** Notes each clip that is started, and keeps the loudest sample that has really reached the output. */
function listen() {
  Object.assign(window, { clips: [], loudest: 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.clips.push({ when, seconds: this.buffer.duration });
    start.call(this, when);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const [ear, samples] = [new AnalyserNode(this.context, { fftSize: 32768 }), new Float32Array(32768)];
      connect.call(this, ear);
      this.addEventListener("ended", () => {
        ear.getFloatTimeDomainData(samples);
        window.loudest = samples.reduce((loudest, sample) => Math.max(loudest, sample), window.loudest);
      });
      window.audio = this.context;
    }
    return connect.call(this, target);
  };
}

test("a shot is heard and then its hit, the device rests afterwards, and muting outlasts a reload", async (t) => {
  const game = await play(t, `${QUICK}&still=0&sound=1`, { prepare: listen });
  const { page } = game;
  await start(game);
  await fire(game, targets().slice(0, 1));
  await page.waitForFunction(() => window.loudest > 0.05 && window.audio.state === "suspended");
  const clips = await page.evaluate(() => window.clips.sort((a, b) => a.when - b.when));
  assert.equal(clips.length, 4, "a shot and its landing, for each side");
  assert.ok(clips[1].when > clips[0].when && clips[1].seconds !== clips[0].seconds);

  await game.clicks("Settings", "Sound", "Close");
  await page.reload();
  await game.started();
  await game.settled();
  await fire(game, targets().slice(1, 2));
  await game.settled();
  assert.deepEqual(await page.evaluate(() => window.clips), []);
});

test("a browser with no Web Audio plays on in silence", async (t) => {
  const game = await play(t, `${QUICK}&sound=1`, { prepare: () => delete window.AudioContext });
  await start(game);
  assert.match((await fire(game, targets().slice(0, 1))).status, /hit, Battleship/);
});
