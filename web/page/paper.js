/** What is printed in place of the canvas, while a screen has a page of its own for paper. */
const Paper = (() => {
  const sheet = /** @type {HTMLElement} */ (document.getElementById("paper"));
  let page = "";

  // The page is in the document only while it is printed, so its style and its names stay off the screen.
  addEventListener("beforeprint", () => {
    if (!page) return;
    const parsed = new DOMParser().parseFromString(page, "text/html");
    const styles = parsed.querySelectorAll("style");
    for (const style of styles) style.media = "print";
    sheet.replaceChildren(...styles, ...parsed.body.children);
  });
  addEventListener("afterprint", () => sheet.replaceChildren());

  return {
    /** @param {string} html A whole document, or "" to print the canvas. */
    set(html) {
      page = html;
    },

    /** Says whether it can print. A frame in another site may forbid that without a word. */
    print() {
      if (Device.isInAnotherSite()) return false;
      // The dialog blocks, so it waits until the game's frame is over.
      setTimeout(() => window.print());
      return true;
    },
  };
})();
