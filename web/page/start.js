/** Fetches, unpacks and starts the game, which then calls back. */
const Start = (() => {
  const archive = () => document.getElementById("module")?.dataset;
  const isOneFile = () => archive().src.startsWith("data:");
  /** What has come from the host, to be kept for the next visit. */
  let downloaded = [];

  async function* receive({ src, bytes }) {
    const kept = !isOneFile() && (await Offline.find(src));
    const response = kept || (await fetch(src));
    if (!response.ok) throw new Error(say("page-server-answered", { status: response.status }));
    let received = 0;
    for (let reader = response.body.getReader(), next; !(next = await reader.read()).done; ) {
      if (!kept && !isOneFile()) downloaded.push(next.value);
      received += next.value.length;
      Loading.progress(received, bytes);
      yield next.value;
    }
  }

  /** The workers' faster module with its bindings, or nothing if this browser cannot use it. */
  async function compileSimd(wasm, bindings) {
    if (!Jobs.trustsSimd()) return;
    return { module: await WebAssembly.compile(await wasm.arrayBuffer()), bindings };
  }

  async function load() {
    if (!archive()) return Loading.fail("damaged");
    // A page from a disk or in a sandbox may not fetch its neighbours, but it may go to one.
    if (!isOneFile() && (location.protocol === "file:" || origin === "null")) {
      return location.replace(`battleship.html${Address.query()}`);
    }
    if (Address.leaveHandIn()) return;
    if (!window.WebAssembly || !window.DecompressionStream) return Loading.fail("browser");
    if (!window.WebGL2RenderingContext) return Loading.fail("webgl");
    Keys.share();

    let failure = isOneFile() ? "damaged" : "download";
    try {
      const sizes = archive().sizes.split(" ").map(Number);
      const [compiling, bindings, ...simdParts] = await Archive.open(receive(archive()), sizes);
      const simd = compileSimd(...simdParts).catch(() => {});
      // This waits for the browser's graphics to start, so it comes after the download, which they can start during.
      if (!Surface.prepare()) return Loading.fail("webgl");
      failure = "browser";
      const module = await compiling;
      failure = "crash";
      document.body.append(Dialog.element("script", { textContent: await bindings.text() }));
      Jobs.share((await simd) ?? { module, bindings });
      await wasm_bindgen({ module_or_path: module });
    } catch (error) {
      Loading.fail(failure, error.message);
    }
  }

  // Running out of memory stops the game without a panic.
  function catchTrap(error) {
    if (!window.WebAssembly || !(error instanceof WebAssembly.RuntimeError)) return;
    // WebKit now and then traps before the first frame, when there is nothing to lose by a second try.
    const isFirstTry = performance.getEntriesByType("navigation")[0]?.type === "navigate";
    if (isFirstTry && Loading.isShowing()) location.reload();
    else reportPanic(error.message);
  }

  window.reportPanic = (message) => Loading.fail("crash", message);
  addEventListener("error", (event) => catchTrap(event.error));
  addEventListener("unhandledrejection", (event) => catchTrap(event.reason));
  addEventListener("DOMContentLoaded", load);

  return {
    connect(mailbox) {
      for (const part of [Address, LocalStore, FullScreen, Files, CopyPaste, Jobs, Reader]) part.connect(mailbox);
    },

    finish() {
      Loading.finish();
      Surface.focus();
      if (!isOneFile()) {
        Offline.keep(downloaded.length > 0 && new Blob(downloaded));
        Offline.offerInstalling();
      }
      downloaded = [];
    },
  };
})();
