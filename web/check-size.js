// Fails if one visit to web/dist downloads more than the limit. Build the site without --quick first.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const LIMIT_BYTES = 4_000_000;
/** The files of the site that a visit does not fetch. */
const NOT_FETCHED = new Set(["battleship.html", "licences.txt"]);

const siteDirectory = join(import.meta.dirname, "dist");
const fetchedFiles = readdirSync(siteDirectory).filter((name) => !NOT_FETCHED.has(name));
const totalBytes = fetchedFiles.reduce((sum, name) => sum + statSync(join(siteDirectory, name)).size, 0);

console.log(`one visit downloads ${totalBytes} bytes; the limit is ${LIMIT_BYTES}`);
if (totalBytes > LIMIT_BYTES) process.exitCode = 1;
