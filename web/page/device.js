/** What the device is and prefers. */
const Device = {
  /** Safari, and every browser on an iPad or an iPhone. */
  isWebKit: navigator.vendor.startsWith("Apple"),
  isEmbedded: window.top !== window,

  isInAnotherSite() {
    try {
      return window.top.origin !== origin;
    } catch {
      return true;
    }
  },

  prefersStillness: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  prefersTouch: () => matchMedia("(pointer: coarse)").matches,
  cores: () => navigator.hardwareConcurrency ?? 2,
  entropy: () => crypto.getRandomValues(new BigUint64Array(1))[0],

  /** Whether a key or a click was so recent that the browser lets the page open things. */
  hasGesture: () => navigator.userActivation?.isActive ?? true,
};

/** A test that sets `window.battleshipProbe = {}` before the page loads finds each frame's report in it. */
const Probe = {
  isWanted: () => "battleshipProbe" in window,

  report(json) {
    window.battleshipProbe = JSON.parse(json);
  },
};
