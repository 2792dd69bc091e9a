import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Headless Chromium from PATH, or the one that CHROMIUM names, drawing in software. */
function setup() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its path");
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-sync"];
  // Loopback counts as secure by its own names, but not by this one.
  return { executablePath, args: [...args, "--host-resolver-rules=MAP school.test 127.0.0.1"] };
}

export const launch = () => chromium.launch(setup());

/** A browser that keeps its caches and storage in a folder. The options are Playwright's. */
export const launchProfile = (folder, options) => chromium.launchPersistentContext(folder, { ...setup(), ...options });
