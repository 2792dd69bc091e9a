/** The clipboard, both ways. */
const CopyPaste = (() => {
  /** For plain http and for frames, which lack the clipboard API. If this fails too, the text stays on show. */
  function copyBySelection(text) {
    const box = Dialog.element("textarea", { value: text, rows: 3, readOnly: true, ariaLabel: say("page-copy-box") });
    Dialog.show(say("page-copy-by-hand"), box);
    box.select();
    if (document.execCommand("copy")) Dialog.close();
  }

  return {
    connect(mailbox) {
      const listen = (type, handle) =>
        document.addEventListener(type, (event) => {
          if (!Reader.hasKeys()) return;
          event.preventDefault();
          handle(event.clipboardData);
        });
      listen("paste", (data) => mailbox.paste(data.getData("text/plain"), data.getData("text/html")));
      listen("copy", () => mailbox.copy());
      listen("cut", () => mailbox.cut());
    },

    async write(text) {
      // Chrome logs an error if a frame so much as tries without permission.
      const forbidden = document.featurePolicy?.allowsFeature("clipboard-write") === false;
      const copied = !forbidden && (await navigator.clipboard?.writeText(text).then(() => true, () => false));
      if (!copied) copyBySelection(text);
    },
  };
})();
