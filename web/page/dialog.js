/** The page's own dialog, for what the browser allows only to a real control under a real click. */
const Dialog = (() => {
  const dialog = document.getElementById("dialog");
  document.getElementById("dialog-close").onclick = () => dialog.close();
  dialog.addEventListener("close", () => Surface.focus());

  return {
    element: (tag, properties) => Object.assign(document.createElement(tag), properties),
    close: () => dialog.close(),

    show(message, ...controls) {
      document.getElementById("dialog-message").textContent = message;
      document.getElementById("dialog-controls").replaceChildren(...controls);
      if (!dialog.open) dialog.showModal();
    },
  };
})();
