// A static host on loopback that can be deployed to and made to fail, and that notes all it sends.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { GAME, read, typeOf } from "./server.js";

const checksum = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** The site's files as another release. Its page bears `label`, and its game ends in bytes that the decoder skips. */
export function release(label, gameLabel = label) {
  const bytes = Buffer.concat([read(GAME), Buffer.from(gameLabel)]);
  const game = `battleship-${checksum(bytes)}.bin`;
  const html = read("index.html").toString().replace(GAME, game).replace("<body>", `<body data-release="${label}">`);
  return { game, files: { "index.html": Buffer.from(html), [game]: bytes, "service-worker.js": read("service-worker.js") } };
}

/** `validator` is "etag", "last-modified" or "none". `headers` go with every file. */
export async function openHost({ validator = "etag", headers = {} } = {}) {
  const files = new Map();

  function send(request, response) {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const { body, date } = files.get(path) ?? {};
    const etag = body && `"${checksum(body)}"`;
    const isSame = request.headers["if-none-match"] === etag || new Date(request.headers["if-modified-since"]) >= date;
    const status = !body ? 404 : isSame ? 304 : 200;
    const sent = status === 200 && request.method === "GET" ? body : "";
    host.log.push({ path, bytes: sent.length });
    const validators = body && { etag: { etag }, "last-modified": { "last-modified": date.toUTCString() } }[validator];
    response.writeHead(status, { "content-type": typeOf(path), ...validators, ...headers }).end(sent);
  }

  const server = createServer((request, response) => (host.fault ?? send)(request, response, () => send(request, response)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}`,
    log: [],
    /** If set, it answers in the host's place. Its third argument gives the usual answer. */
    fault: undefined,

    /** Replaces a folder's files. */
    deploy(folder, release, date = new Date("2026-09-01")) {
      for (const path of files.keys()) if (path.replace(/[^/]*$/, "") === folder) files.delete(path);
      for (const [name, body] of Object.entries(release.files)) files.set(folder + name, { body, date });
    },

    /** The files whose contents have been sent since the last call, in order. */
    takeSent: () => host.log.splice(0).filter(({ bytes }) => bytes > 0).map(({ path }) => path),

    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return host;
}
