/** What covers the canvas: the loading bar at first, and a message if the game cannot go on. */
const Loading = (() => {
  const part = (id) => document.getElementById(id);
  // On iOS 16.7 and 17.0, graphics that were lost once stay lost until the browser is restarted.
  const restart = Device.isWebKit ? ["page-restart-advice"] : [];
  /** Each failure's title, and then its advice. */
  const messages = {
    browser: ["page-old-browser", "page-old-browser-advice"],
    webgl: ["page-no-webgl", "page-no-webgl-advice", ...restart],
    download: ["page-no-download", "page-no-download-advice"],
    damaged: ["page-incomplete", "page-incomplete-advice"],
    context: ["page-graphics-lost", "page-resume-advice", ...restart],
    crash: ["page-crash", "page-resume-advice"],
  };
  let failed = false;

  part("reload").onclick = () => location.reload();

  return {
    progress(bytes, totalBytes) {
      const [received, total] = [bytes, totalBytes].map((count) => Words.decimal(count / 1e6));
      part("progress").value = bytes / totalBytes;
      part("received").textContent = say("page-received", { received, total });
    },

    isShowing: () => !failed && !part("loading").hidden,

    finish() {
      if (failed) return;
      part("loading").hidden = true;
      performance.mark("first-frame");
    },

    /** Only the first failure is shown, since the later ones follow from it. */
    fail(kind, detail = "") {
      if (failed) return;
      failed = true;
      part("game").inert = part("progress").hidden = part("received").hidden = true;
      part("loading").hidden = part("failure").hidden = false;
      const [title, ...advice] = messages[kind].map((id) => say(id));
      part("failure-title").textContent = title;
      part("failure-advice").textContent = advice.join(" ");
      part("failure-detail").textContent = detail;
      part("reload").focus({ preventScroll: true });
    },
  };
})();
