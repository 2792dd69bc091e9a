/**
 * Keeps one page and its game, and answers with them when the host has nothing newer or cannot be reached.
 * The game's name holds its checksum, so a page can meet no other. This script knows no version, so a
 * release never waits for it to be replaced. offline.js is the page's side.
 */
"use strict";

const PATIENCE_MS = 3000;
const folder = registration.scope;
/** All folders of a host share its caches. */
const store = `battleship ${folder}`;

const isPage = (url) => [folder, `${folder}index.html`].includes(url.split(/[?#]/)[0]);

/** What changes when the host's file does, or nothing if the host does not tell. */
function stampOf({ ok, headers }) {
  const [tag, date, length] = ["etag", "last-modified", "content-length"].map((name) => headers.get(name));
  // A host that compresses may mark the tag as weak, and not do so for HEAD.
  if (ok) return tag?.replace(/^W\//, "") ?? (date && `${date} ${length}`);
}

/** The host's answer, all of it, or `kept` if that is what the host still has. */
async function latest(url, kept) {
  // Not If-Modified-Since, to which a host says "no" after a return to an earlier release.
  const stamp = kept && stampOf(kept);
  if (stamp && stamp === stampOf(await fetch(url, { method: "HEAD", cache: "no-store", redirect: "manual" }))) return kept;
  const answer = await fetch(url, { cache: "reload", redirect: "manual" });
  await answer.clone().arrayBuffer();
  return answer;
}

async function checksumOf(blob) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const gameOf = (html) => html.match(/data-src="(battleship-(\w+)\.bin)"/)?.slice(1) ?? [];
const withCache = (work) => navigator.locks.request(store, () => caches.open(store).then(work));

/** Replaces the kept page, but only by one whose whole game is at hand. `obtain` gives a game that is not yet kept. */
async function keep(page, obtain) {
  const html = await page.text();
  const [name, checksum] = gameOf(html);
  if (!name) return;
  const game = await ((await caches.match(name))?.blob() ?? obtain(name));
  if (!game || !(await checksumOf(game)).startsWith(checksum)) return;
  await withCache(async (cache) => {
    await cache.put(name, new Response(game));
    await cache.put(folder, new Response(html, { headers: page.headers }));
  });
}

function dropOldGames() {
  return withCache(async (cache) => {
    const [name] = gameOf((await (await cache.match(folder))?.text()) ?? "");
    const old = (await cache.keys()).filter(({ url }) => url !== folder && url !== folder + name);
    await Promise.all(old.map((request) => cache.delete(request)));
  });
}

async function answer(event) {
  const kept = await caches.match(folder, { cacheName: store }).catch(() => {});
  if (!kept) return fetch(event.request);
  const fromHost = latest(event.request.url, kept).then((page) => (page.status < 500 ? page : kept), () => kept);
  const inTime = await Promise.race([fromHost, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (inTime && inTime !== kept) {
    // The page fetches a new game itself, with a loading bar, and then hands it over.
    event.waitUntil(keep(inTime.clone(), () => {}));
  } else if (!inTime) {
    // Or a network that is always slow would hold the old release for ever.
    const download = async (name) => (await fetch(name)).blob();
    event.waitUntil(fromHost.then((page) => page !== kept && keep(page, download)));
  }
  return inTime ?? kept;
}

addEventListener("install", (event) => {
  skipWaiting();
  // With no route given, Chrome fetches the page by itself as well, in case this script should want it.
  event.addRoutes?.({ condition: { requestMode: "navigate" }, source: "fetch-event" });
});

addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode === "navigate" && method === "GET" && isPage(url)) event.respondWith(answer(event));
});

/** A page has started, and so has no more need of its game in the cache. */
async function afterStart({ address, game }) {
  if (game) await keep(await fetch(address, { cache: "force-cache" }), () => game);
  await dropOldGames();
}

addEventListener("message", (event) => isPage(event.data.address) && event.waitUntil(afterStart(event.data)));
