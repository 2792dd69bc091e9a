// The native binary, as an independent answer to what the browser should show.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "battleship-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A path that lasts until the tests end. */
export const scratch = (name) => join(folder, name);

export function native(...parameters) {
  if (!process.env.BATTLESHIP_BIN) throw new Error("set BATTLESHIP_BIN to the path of a native battleship binary");
  return execFileSync(process.env.BATTLESHIP_BIN, parameters, { encoding: "utf8", stdio: "pipe" });
}

export const inspect = (path) => JSON.parse(native("inspect", path, "--json")).games;

/** Records each bot against the seed's fleet, and gives the file and its games. */
export function record(rules, bots, seed) {
  const path = scratch("partie enregistrée.json");
  native("record", "--rules", rules, "--bots", bots, "--seed", seed, "-o", path);
  return { path, games: inspect(path) };
}

/** The fleet that `?rules=…&seed=…` hides. */
export const hiddenFleet = (rules, seed) => record(rules, "uniform", seed).games[0].fleet;
