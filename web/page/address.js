/** The address bar, and the browser's Back and Forward. */
const Address = (() => {
  // Safari refuses more than 100 changes in 30 seconds, and a replay makes one for each shot.
  const burst = 20;
  const refillMs = 400;
  let allowance = burst;
  /** The latest query of each page that has yet to be written, oldest first. */
  let waiting = [];

  const page = () => location.href.split(/[?#]/)[0];

  function write() {
    while (waiting.length > 0 && allowance > 0) {
      const { query, isNewPage } = waiting.shift();
      try {
        history[isNewPage ? "pushState" : "replaceState"](null, "", page() + (query && `?${query}`));
      } catch {
        // A frame with no address of its own has nothing to return to.
      }
      if (allowance-- === burst) setTimeout(refill, refillMs);
    }
  }

  function refill() {
    if (++allowance < burst) setTimeout(refill, refillMs);
    write();
  }

  /** Where a hand-in waits while the page loads again without it. */
  const HAND_IN = "battleship/hand-in";

  function takeHandIn() {
    try {
      const fragment = sessionStorage.getItem(HAND_IN) ?? "";
      sessionStorage.removeItem(HAND_IN);
      return fragment;
    } catch {
      return "";
    }
  }

  /**
   * The browser's history lists an address that `replaceState` has replaced, but not one that has redirected.
   * So a pupil's hand-in, with their name in it, is put aside and the page redirects. Says whether it has.
   */
  function leaveHandIn() {
    if (!/hand-in/i.test(location.hash)) return false;
    try {
      sessionStorage.setItem(HAND_IN, location.hash);
    } catch {
      return false;
    }
    location.replace(page() + location.search);
    return true;
  }

  /** A frame from another site has storage of its own, which hand-in links never reach and Safari does not keep. */
  function offerOwnTab() {
    const href = `${page()}?screen=class`;
    const onclick = () => Dialog.close();
    Dialog.show(say("page-class-in-a-frame"), Dialog.element("a", { href, target: "_blank", textContent: say("page-own-tab"), onclick }));
  }
  let wasOnClass = false;

  return {
    leaveHandIn,
    /** Nobody else can open a file on this disk, so that is no site. */
    site: () => (/^https?:$/.test(location.protocol) ? page() : undefined),
    isReload: () => performance.getEntriesByType("navigation")[0]?.type === "reload",
    query: () => location.search + (location.hash || takeHandIn()),

    connect(mailbox) {
      // This is also how a link arrives that differs from the address only in its fragment.
      addEventListener("popstate", () => {
        waiting = [];
        if (!leaveHandIn()) mailbox.address(Address.query());
      });
    },

    set(query, isNewPage) {
      const isOnClass = /\bscreen=class\b/.test(query);
      if (isOnClass && !wasOnClass && Device.isInAnotherSite() && Address.site()) offerOwnTab();
      wasOnClass = isOnClass;
      if (isNewPage || waiting.length === 0) waiting.push({ query, isNewPage });
      else waiting.at(-1).query = query;
      write();
    },
  };
})();
