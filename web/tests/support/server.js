// Serves web/dist on loopback as the plainest host would: from a subfolder, with no compression and no CORS.

import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const dist = new URL("../../dist/", import.meta.url);
export const read = (name) => readFileSync(new URL(name, dist));
export const GAME = readdirSync(dist).find((name) => name.endsWith(".bin"));
export const typeOf = (name) => ({ ".html": "text/html", ".js": "text/javascript" })[extname(name)] ?? "application/octet-stream";
const folder = "/class%207b/games/";

/** `overrides` maps a file's name to a function that answers for it. `root` is the folder to serve. */
export async function serve(overrides = {}, root = dist) {
  let sent = 0;
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const name = path.slice(folder.length) || "index.html";
    if (name in overrides) return overrides[name](response);
    const body = path.startsWith(folder) && (await readFile(new URL(name, root)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": typeOf(name) });
    response.end(body);
    sent += body.length;
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${folder}`,
    /** The bytes of all the files that it has sent. */
    sent: () => sent,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
