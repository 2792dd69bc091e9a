/** The full screen, which follows Present and which Present follows. */
const FullScreen = (() => {
  const gestures = ["keyup", "pointerup"];
  /** The browser's own full screen, from F11 or its menu, shows only in this. */
  const mode = matchMedia("(display-mode: fullscreen)");
  const isOn = () => Boolean(document.fullscreenElement) || (!Device.isEmbedded && mode.matches);
  let wasWanted = false;

  /** Browsers give the full screen only just after a key or a click, so a link's request waits for one. */
  function enter() {
    awaitGesture(!Device.hasGesture());
    // If it is refused all the same, the game presents inside the page.
    if (Device.hasGesture()) document.documentElement.requestFullscreen().catch(() => {});
  }

  function awaitGesture(waiting) {
    for (const type of gestures) {
      if (waiting) addEventListener(type, enter);
      else removeEventListener(type, enter);
    }
  }

  return {
    /** Whether the game has presented at any time since the page was loaded. */
    wasWanted: () => wasWanted,

    connect(mailbox) {
      document.addEventListener("fullscreenchange", () => mailbox.fullScreen(Boolean(document.fullscreenElement)));
      // In a frame, the mode is that of the page around it.
      if (!Device.isEmbedded) mode.addEventListener("change", () => mailbox.fullScreen(mode.matches));
    },

    set(on) {
      wasWanted ||= on;
      awaitGesture(false);
      if (on && document.fullscreenEnabled && !isOn()) enter();
      if (!on && document.fullscreenElement) document.exitFullscreen().catch(() => {});
    },
  };
})();
