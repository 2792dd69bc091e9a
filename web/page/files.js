/** Files in by picker and drop, folders and links by drop, and files out as downloads. */
const Files = (() => {
  const picker = Dialog.element("input", { type: "file", multiple: true, hidden: true });
  const types = { json: "application/json", csv: "text/csv", png: "image/png", gif: "image/gif", html: "text/html" };

  /**
   * Takes a list of `{ name, file }`. All are read before any is handed over, so that files which belong together
   * arrive in one frame.
   */
  async function open(files, mailbox) {
    const admitted = files.filter(({ name, file }) => mailbox.admits(name, file.size));
    const outcomes = await Promise.allSettled(admitted.map(({ file }) => file.arrayBuffer()));
    outcomes.forEach(({ value, reason }, index) => {
      if (value) mailbox.file(admitted[index].name, new Uint8Array(value));
      else mailbox.unreadable(admitted[index].name, reason.message);
    });
  }

  const named = (file) => ({ name: file.name, file });
  const isClutter = ({ name }) => name.startsWith(".") || ["__MACOSX", "Thumbs.db", "desktop.ini"].includes(name);

  /** The entries of all files in a folder, and in those inside it. */
  async function entriesIn(folder) {
    const reader = folder.createReader();
    const files = [];
    // A folder is listed a part at a time.
    for (let part; (part = await new Promise(reader.readEntries.bind(reader))).length > 0; ) {
      for (const entry of part.filter((entry) => !isClutter(entry))) {
        files.push(entry.isDirectory ? await entriesIn(entry) : entry);
      }
    }
    return files.flat();
  }

  async function filesIn(folder, mailbox) {
    try {
      const entries = await entriesIn(folder);
      if (!mailbox.admitsFolder(folder.name, entries.length)) return [];
      entries.sort((a, b) => a.fullPath.localeCompare(b.fullPath, "en", { numeric: true }));
      const read = async (entry) => ({ name: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) });
      return await Promise.all(entries.map(read));
    } catch {
      // Chromium lists no folder for a page that was itself opened from a file.
      mailbox.unlistedFolder(folder.name);
      return [];
    }
  }

  /** What is dropped can be asked for only during the event, so that comes before any waiting. */
  async function takeDrop(data, mailbox) {
    const items = [...data.items].filter((item) => item.kind === "file");
    const address = data.getData("text/uri-list");
    // A link that is dragged may come with a file for its shortcut.
    if (items.length === 0 || /^https?:.*hand-in/.test(address)) {
      const text = data.getData("text/plain");
      return mailbox.paste(text.includes(address) ? text : address, data.getData("text/html"));
    }
    const files = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry, mailbox) : named(item.getAsFile());
    });
    open((await Promise.all(files)).flat(), mailbox);
  }

  function linkTo(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: types[name.split(".").pop()] }));
    // The browser may ask the user first.
    setTimeout(() => URL.revokeObjectURL(href), 60 * 60 * 1000);
    return Dialog.element("a", { href, download: name, textContent: name });
  }

  return {
    connect(mailbox) {
      document.body.append(picker);
      picker.addEventListener("change", () => {
        open([...picker.files].map(named), mailbox);
        picker.value = ""; // Or the same file could not be picked twice.
      });
      addEventListener("dragover", (event) => event.preventDefault());
      addEventListener("drop", (event) => {
        event.preventDefault();
        takeDrop(event.dataTransfer, mailbox);
        Surface.focus();
      });
    },

    /** The game asks a frame after the click, which is too late for Safari, and it refuses without a word. */
    pick() {
      if (!Device.isWebKit && Device.hasGesture()) return picker.click();
      const onclick = () => {
        Dialog.close();
        picker.click();
      };
      Dialog.show(say("page-open-files"), Dialog.element("button", { textContent: say("page-choose-files"), onclick }));
    },

    /**
     * Says whether a download has started. Browsers hold back all but one of several, so each of those gets a link.
     * A frame in another site may forbid downloads without a word, so there the user is told what to do if none comes.
     */
    download(names, contents) {
      const links = names.map((name, index) => linkTo(name, contents[index]));
      const atOnce = links.length === 1 && !Device.isInAnotherSite();
      if (atOnce) links[0].click();
      else Dialog.show(say(Device.isInAnotherSite() ? "page-save-in-a-frame" : "page-save-each"), ...links);
      return atOnce;
    },
  };
})();
