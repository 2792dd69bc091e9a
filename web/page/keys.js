/** Shares out the keyboard between the game and the browser. */
const Keys = (() => {
  const modifier = /^(Shift|Control|Alt|AltGraph|Meta)$/;
  const editing = /^([ayz]|Arrow(Left|Right)|Home|End|Backspace|Delete)$/i;
  // F2 starts presenting.
  const browserOnly = /^(F(?!2$)\d+|Browser.*|Zoom.*|Audio.*|Media.*|Insert|Copy|Cut|Paste)$/;
  const lectures = /[?&]screen=(tour|replay|odds|lab|lesson|class)\b/;
  let previous = "";

  function isForGame({ key, ctrlKey, metaKey, altKey }) {
    if (key === "Tab" && Device.isEmbedded && previous === "Escape") return false;
    // AltGr and Option type characters such as | and [.
    if (altKey) return key.length === 1 && (ctrlKey || !/[a-z]/i.test(key));
    if (ctrlKey || metaKey) return editing.test(key);
    // A clicker's play button sends F5, to start the slides. Ctrl+R still reloads.
    if (key === "F5") return FullScreen.wasWanted() || lectures.test(location.search);
    return !browserOnly.test(key);
  }

  return {
    /** Must be called before the game starts, so that this listener comes ahead of the game's. */
    share() {
      const { canvas } = Surface;
      if (Device.isEmbedded) {
        canvas.dataset.sayLabel = "page-game-in-a-frame";
        canvas.setAttribute("aria-label", say(canvas.dataset.sayLabel));
      }
      canvas.addEventListener("keydown", (event) => {
        if (modifier.test(event.key)) return;
        if (isForGame(event)) event.preventDefault();
        else event.stopImmediatePropagation();
        previous = event.key;
      });
    },
  };
})();
