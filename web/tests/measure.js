// Prints what one visit to web/dist fetches, and its time to first frame. Build it without --quick first.
//   node measure.js [FOLDER]    FOLDER is another build of the site, which takes turns with this one

import { cpus } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "./support/chromium.js";
import { dist, read, serve } from "./support/server.js";

const RUNS = Number(process.env.RUNS ?? 5);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const seconds = (ms) => (ms / 1000).toFixed(1);

/** In a new browser, so that nothing is cached. */
async function inNewPage(work) {
  const browser = await launch();
  try {
    return await work(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
  } finally {
    await browser.close();
  }
}

/** Every release sets the mark when it uncovers the canvas. Reading a pixel then waits until that frame is really drawn. */
function timeFirstPicture() {
  new PerformanceObserver((marks) => {
    if (marks.getEntriesByName("first-frame").length === 0) return;
    const gl = document.getElementById("game").getContext("webgl2");
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    window.firstPicture = performance.now();
  }).observe({ type: "mark" });
}

async function firstFrame(page, url, megabits) {
  if (megabits) {
    const devtools = await page.context().newCDPSession(page);
    const conditions = { offline: false, latency: 40, downloadThroughput: megabits * 125_000, uploadThroughput: -1 };
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", conditions);
  }
  await page.addInitScript(timeFirstPicture);
  await page.goto(url, { timeout: 120_000 });
  return (await page.waitForFunction(() => window.firstPicture, null, { polling: 250, timeout: 120_000 })).jsonValue();
}

const roots = [dist, ...process.argv.slice(2).map((folder) => pathToFileURL(`${resolve(folder)}/`))];
const sites = await Promise.all(roots.map(async (root) => ({ root, ...(await serve({}, root)) })));
const row = (name, cells) => console.log(name.padEnd(20) + cells.map((cell) => cell.padEnd(24)).join(""));

const fetched = [];
for (const site of sites) {
  // The wait is for the service worker, which starts after the first frame.
  await inNewPage((page) => firstFrame(page, site.url).then(() => page.waitForTimeout(5000)));
  fetched.push(site.sent());
}
row("one visit", fetched.map(megabytes));
row("wasm, unpacked", [megabytes(read("index.html").toString().match(/data-sizes="(\d+)/)[1])]);
row("battleship.html", [megabytes(read("battleship.html").length)]);

const ways = {
  "at 20 Mbit/s": (page, { url }) => firstFrame(page, url, 20),
  "from localhost": (page, { url }) => firstFrame(page, url),
  "from the one file": (page, { root }) => firstFrame(page, new URL("battleship.html", root).href),
};
console.log(`first frame, median and range of ${RUNS}, ${cpus().length} cores of ${cpus()[0].model}, software rendering`);
for (const [name, way] of Object.entries(ways)) {
  const times = sites.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, site] of sites.entries()) times[index].push(await inNewPage((page) => way(page, site)));
  }
  const sorted = times.map((all) => all.sort((a, b) => a - b).map(seconds));
  row(name, sorted.map((all) => `${all[RUNS >> 1]} s (${all[0]} to ${all.at(-1)})`));
}
sites.forEach((site) => site.close());
