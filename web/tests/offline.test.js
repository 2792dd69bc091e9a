// A second visit fetches only what has changed, and needs no network. Each test has a real profile on disk.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { QUICK, fire, start, targets } from "./support/battle.js";
import { launchProfile } from "./support/chromium.js";
import { Game } from "./support/game.js";
import { openHost, release } from "./support/host.js";
import { scratch } from "./support/native.js";

const [one, two] = [release("one"), release("two")];
const FOLDER = "/class%207b/";
const [PAGE, WORKER] = [`${FOLDER}index.html`, `${FOLDER}service-worker.js`];
const refusing = (request) => request.socket.destroy();

/** A host with the first release on it, and a pupil's browser. */
async function school(t, { preferences = {}, ...hosting } = {}) {
  const host = await openHost(hosting);
  host.deploy(FOLDER, one);
  const profile = mkdtempSync(scratch("profile-"));
  mkdirSync(`${profile}/Default`);
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify(preferences));
  const errors = [];
  let browser;
  const pupil = {
    async restart() {
      await browser?.close();
      browser = await launchProfile(profile, { viewport: { width: 1060, height: 600 }, deviceScaleFactor: 0.5, reducedMotion: "reduce" });
      browser.setDefaultTimeout(60_000);
      browser.on("weberror", (thrown) => errors.push(thrown.error().message));
      await browser.addInitScript(() => (window.battleshipProbe = {}));
      pupil.page = browser.pages()[0];
    },

    /** Says which release the address gives, without waiting for its game. */
    async opens(address = FOLDER) {
      await pupil.page.goto(new URL(address, host.url).href);
      return pupil.page.getAttribute("body", "data-release");
    },

    async plays(address) {
      const label = await pupil.opens(address);
      pupil.game = await new Game(pupil.page).started();
      return label;
    },

    /** Waits until the caches hold the page and the game of these folders' releases, and nothing else. */
    async keeps(releases) {
      const wanted = Object.entries(releases).flatMap(([folder, { game }]) => [folder, folder + game]).sort();
      const list = async () => {
        const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return stores.flat().map(({ url }) => new URL(url).pathname);
      };
      let found;
      for (let tries = 0; tries < 300 && `${found}` !== `${wanted}`; tries++) {
        found = (await sleep(100).then(() => pupil.page.evaluate(list))).sort();
      }
      assert.deepEqual(found, wanted);
    },
  };
  t.after(async () => {
    await browser.close();
    host.close();
    assert.deepEqual(errors, []);
  });
  await pupil.restart();
  return { host, pupil };
}

/** The same, after a first visit. */
async function returning(t, options) {
  const { host, pupil } = await school(t, options);
  assert.equal(await pupil.plays(`${FOLDER}?seed=1`), "one");
  await pupil.keeps({ [FOLDER]: one });
  return { host, pupil, sent: host.takeSent() };
}

for (const validator of ["etag", "last-modified"]) {
  test(`with ${validator}, a first visit fetches each file once, a second none, and a changed page only itself`, async (t) => {
    const { host, pupil, sent } = await returning(t, { validator });
    assert.deepEqual(sent, [PAGE, FOLDER + one.game, WORKER]);
    await pupil.restart();
    assert.equal(await pupil.plays(FOLDER + QUICK), "one");
    assert.ok(host.log.length > 0, "the host is asked");
    assert.deepEqual(host.takeSent(), []);

    // An earlier date, as after a return to an earlier release.
    host.deploy(FOLDER, release("reworded", "one"), new Date("2026-01-01"));
    assert.equal(await pupil.plays(), "reworded");
    assert.deepEqual(host.takeSent(), [PAGE]);
    host.fault = refusing;
    assert.equal(await pupil.opens(), "reworded");
  });
}

test("a host that forbids caching and dates nothing sends the game only once", async (t) => {
  const { host, pupil, sent } = await returning(t, { validator: "none", headers: { "cache-control": "no-store" } });
  await pupil.plays();
  assert.deepEqual([...sent, ...host.takeSent()].filter((path) => path.endsWith(".bin")), [FOLDER + one.game]);
});

test("with the host gone, a link that was never opened plays after a restart of the browser", async (t) => {
  const { host, pupil } = await returning(t, { headers: { "cache-control": "no-store" } });
  host.close();
  await pupil.restart();
  await pupil.plays(PAGE + QUICK);
  await start(pupil.game);
  assert.match((await fire(pupil.game, targets().slice(0, 1))).status, /hit, Battleship/);
});

test("the game opens when the host hangs, stops halfway or is out of order", async (t) => {
  const { host, pupil } = await returning(t);
  const faults = [
    () => {},
    (_, response) => response.writeHead(200, { "content-type": "text/html" }).write("<!doctype html><html>"),
    (_, response) => response.writeHead(503).end("Try later"),
  ];
  for (const [seed, fault] of faults.entries()) {
    host.fault = fault;
    assert.equal(await pupil.plays(`${FOLDER}?seed=${seed}`), "one");
  }
});

test("the next visit gets a new release, whatever the host allows to be cached, and drops the old", async (t) => {
  const { host, pupil } = await returning(t, { headers: { "cache-control": "max-age=86400" } });
  host.deploy(FOLDER, two);
  assert.equal(await pupil.plays(`${FOLDER}?seed=1`), "two");
  await pupil.keeps({ [FOLDER]: two });
  assert.deepEqual(host.takeSent(), [PAGE, FOLDER + two.game]);
  host.fault = refusing;
  assert.equal(await pupil.plays(), "two");
});

test("a network that is always too slow brings the new release for the visit after", async (t) => {
  const { host, pupil } = await returning(t);
  host.deploy(FOLDER, two);
  host.fault = (_request, _response, answer) => setTimeout(answer, 3500);
  assert.equal(await pupil.plays(), "one");
  await pupil.game.until(() => pupil.page.evaluate(async () => /data-release="two"/.test(await (await caches.match(".")).text())));
  assert.equal(await pupil.plays(), "two");
  await pupil.keeps({ [FOLDER]: two });
});

test("a new page whose game does not arrive meets no other game, and replaces nothing", async (t) => {
  const { host, pupil } = await returning(t);
  host.deploy(FOLDER, { files: { ...one.files, "index.html": two.files["index.html"] } });
  assert.equal(await pupil.opens(), "two");
  await pupil.page.getByText("could not be downloaded").waitFor();

  // The same behind the pupil's back, with another release's game under the new name.
  host.deploy(FOLDER, { files: { ...two.files, [two.game]: one.files[one.game] } });
  host.takeSent();
  host.fault = (request, _, answer) => setTimeout(answer, request.method === "HEAD" ? 3500 : 0);
  assert.equal(await pupil.plays(), "one");
  await pupil.game.until(() => host.log.some(({ path }) => path === FOLDER + two.game));
  await sleep(3000);
  host.fault = refusing;
  assert.equal(await pupil.plays(), "one");
  await pupil.keeps({ [FOLDER]: one });
});

test("a sign-in, or a game that has been taken down, is not hidden by the kept copy", async (t) => {
  const { host, pupil } = await returning(t);
  host.deploy("/", { files: { "sign-in.html": Buffer.from('<body data-release="sign-in">') } });
  host.fault = ({ url }, response, answer) => (url === FOLDER ? response.writeHead(302, { location: "/sign-in.html" }).end() : answer());
  assert.equal(await pupil.opens(), "sign-in");
  host.fault = (_, response) => response.writeHead(404, { "content-type": "text/html" }).end('<body data-release="gone">');
  assert.equal(await pupil.opens(), "gone");
});

test("two copies on one host, one inside the other's folder, each keep their own release", async (t) => {
  const { host, pupil } = await returning(t);
  const inner = `${FOLDER}trial/`;
  for (const [label, next] of Object.entries({ one, two })) {
    host.deploy(inner, next);
    assert.equal(await pupil.plays(inner), label);
    await pupil.keeps({ [FOLDER]: one, [inner]: next });
  }
  host.fault = refusing;
  assert.deepEqual([await pupil.plays(FOLDER), await pupil.plays(inner)], ["one", "two"]);
});

test("the host's own service worker in the same folder is left in place", async (t) => {
  const { host, pupil } = await school(t);
  host.deploy(FOLDER, { files: { ...one.files, "own.js": Buffer.from("//"), "home.html": Buffer.from("<body>") } });
  await pupil.opens(`${FOLDER}home.html`);
  await pupil.page.evaluate(() => navigator.serviceWorker.register("own.js").then(() => navigator.serviceWorker.ready).then(() => {}));
  await pupil.plays();
  await pupil.page.evaluate(() => Offline.keep());
  assert.ok(!host.takeSent().includes(WORKER));
});

test("without HTTPS the game plays, and a new release is found", async (t) => {
  const { host, pupil } = await school(t, { headers: { "cache-control": "no-cache" } });
  const address = host.url.replace("127.0.0.1", "school.test") + FOLDER;
  assert.equal(await pupil.plays(address), "one");
  assert.equal(await pupil.page.evaluate(() => isSecureContext), false);
  host.deploy(FOLDER, two);
  assert.equal(await pupil.plays(address), "two");
});

test("a browser that is set to store nothing plays", async (t) => {
  const { pupil } = await school(t, { preferences: { profile: { default_content_setting_values: { cookies: 2 } } } });
  assert.equal(await pupil.plays(), "one");
  await assert.rejects(pupil.page.evaluate(() => caches.keys()), /SecurityError/);
  await pupil.page.evaluate(() => Offline.keep());
});
