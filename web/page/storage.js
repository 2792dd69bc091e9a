/** The game's part of local storage, which other pages of the host share. Failures are thrown in plain words. */
const LocalStore = (() => {
  const prefix = "battleship/";

  function attempt(action) {
    try {
      return action(localStorage);
    } catch (error) {
      const full = error.name === "QuotaExceededError";
      throw new Error(Words.say(full ? "page-storage-full" : "page-storage-denied"));
    }
  }

  /** Asks the browser not to clear the saves away. Firefox asks the user, so this waits until there is work to keep. */
  let hasAsked = false;
  function askToLast(key) {
    if (hasAsked || !/^(game-|class|practice|voyage)/.test(key)) return;
    hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  return {
    connect(mailbox) {
      addEventListener("storage", () => mailbox.storageChanged());
      // A page that Back restores whole has missed those events.
      addEventListener("pageshow", ({ persisted }) => persisted && mailbox.storageChanged());
    },

    keys: () =>
      attempt(Object.keys)
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    read: (key) => attempt((storage) => storage.getItem(prefix + key)),
    write(key, text) {
      attempt((storage) => storage.setItem(prefix + key, text));
      askToLast(key);
    },
    remove: (key) => attempt((storage) => storage.removeItem(prefix + key)),
  };
})();
