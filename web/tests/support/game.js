// A player's hands and eyes: the real mouse, keys and touch screen, aimed by the game's report of each frame.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

const matches = (label) => (item) => (label instanceof RegExp ? label.test(item.text) : item.text === label);

/** The frontmost text that is this string or matches this pattern. */
export const find = (view, label) => view.texts.findLast(matches(label));

/** The middle of a board's cell, in CSS pixels. */
export const spot = (board, { row, col }) => ({ x: board.x + col * board.pitch, y: board.y + row * board.pitch });

export class Game {
  /** `frame` is the page's own, or the iframe that holds the game. */
  constructor(page, frame = page.mainFrame()) {
    Object.assign(this, { page, frame });
  }

  /** The latest frame's screen, status, texts and boards. */
  view() {
    return this.frame.evaluate(() => window.battleshipProbe);
  }

  /** Waits for a frame of which `holds` gives something truthy, and returns that. */
  async until(holds) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      // The page may be between two loads.
      const view = (await this.view().catch(() => {})) ?? {};
      const found = view.frame && (await holds(view));
      if (found) return found;
      if (Date.now() > deadline) {
        const texts = view.texts?.map(({ text }) => text).join(" | ");
        assert.fail(`gave up waiting for ${holds.label ?? holds}\n${view.screen}: ${view.status}\n${texts}`);
      }
      await sleep(40);
    }
  }

  async started() {
    await this.frame.locator("#loading[hidden], #failure:not([hidden])").first().waitFor({ state: "attached" });
    assert.equal(await this.frame.locator("#failure-detail").textContent(), "");
    assert.ok(await this.frame.locator("#loading").isHidden());
    return this;
  }

  /** Waits until no more frames are drawn, and returns the last. */
  async settled() {
    let last;
    return this.until(async (view) => {
      await this.frame.evaluate(async () => {
        for (let ticks = 0; ticks < 4; ticks++) await new Promise(requestAnimationFrame);
      });
      last = await this.view();
      return last.frame === view.frame && last;
    });
  }

  sees(label) {
    return this.until(Object.assign((view) => find(view, label), { label }));
  }

  on(screen) {
    return this.until(Object.assign((view) => view.screen === screen && view, { label: screen }));
  }

  /** Where a text is, once the layout has stopped moving it. */
  async locate(label) {
    await this.sees(label);
    await this.settled();
    return this.sees(label);
  }

  async click(label) {
    const { x, y } = label.x === undefined ? await this.locate(label) : label;
    await this.page.mouse.click(x, y);
  }

  async clicks(...labels) {
    for (const label of labels) await this.click(label);
  }

  async tap(label) {
    const { x, y } = label.x === undefined ? await this.locate(label) : label;
    await this.page.touchscreen.tap(x, y);
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.settled();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.settled();
    await this.page.mouse.up();
  }

  async swipe(from, to) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", middle], ["touchMove", to], ["touchEnd"]]) {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.settled();
    }
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  /** Presses the key. Headless Chromium does not act on its own shortcuts, so this says whether it was kept from doing so. */
  async swallows(key) {
    await this.frame.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event), true));
    await this.press(key);
    return this.frame.evaluate(() => window.lastKey.defaultPrevented);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  /** The status, as a screen reader finds it. */
  spoken() {
    return this.frame.getByRole("status").textContent();
  }
}
