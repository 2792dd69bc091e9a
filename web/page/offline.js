/** The page's side of service-worker.js. Without HTTPS or storage all of this fails quietly, and the game is fetched. */
const Offline = (() => {
  const script = "service-worker.js";
  // The game changes the address, and the browser's cache knows the page by this one.
  const address = location.href.split("#")[0];

  return {
    /** The kept copy of a file, or nothing. */
    async find(name) {
      try {
        return await caches.match(name);
      } catch {
        return undefined;
      }
    },

    /** Safari deletes a site's saves after a week with no visit, unless it is on the Home Screen. */
    offerInstalling() {
      if (Device.isEmbedded) return;
      const link = (rel, name) => Dialog.element("link", { rel, href: new URL(name, address) });
      document.head.append(link("manifest", "manifest.webmanifest"), link("apple-touch-icon", "icon.png"));
    },

    /** Once the game has started. `game` is the archive if it has just been downloaded, so that it need not be downloaded again. */
    async keep(game) {
      try {
        const { serviceWorker } = navigator;
        // A folder has one service worker, and the host may have its own there.
        const present = await serviceWorker.getRegistration();
        const isOurs = present?.active?.scriptURL === new URL(script, address).href;
        if (present?.active && present.scope === new URL(".", address).href && !isOurs) return;
        const { installing, waiting, active } = await serviceWorker.register(script);
        (installing ?? waiting ?? active).postMessage({ address, game });
      } catch {
        // The next visit downloads the game again.
      }
    },
  };
})();
