/** The canvas: its size, its graphics context and the pointer over it. */
const Surface = (() => {
  const canvas = document.getElementById("game");

  /** The longest side that WebGL2 can draw here, or 0 if there is no WebGL2. */
  function longestSide() {
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) return 0;
    const side = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return side;
  }

  const isLargerThanWindow = () => document.body.clientWidth > innerWidth || document.body.clientHeight > innerHeight;

  /** Past the limit, the canvas is laid out smaller and stretched back over the page. */
  function keepWithin(limit) {
    const fit = () => {
      const side = Math.max(document.body.clientWidth, document.body.clientHeight) * devicePixelRatio;
      // A few pixels are spared for rounding.
      canvas.style.setProperty("--fit", side > limit - 4 ? (limit - 4) / side : 1);
    };
    const followRatio = () => {
      fit();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
    };
    addEventListener("resize", fit);
    followRatio();
  }

  return {
    canvas,
    isLargerThanWindow,
    width: () => canvas.clientWidth,
    height: () => canvas.clientHeight,

    /** Says whether the game can be drawn at all. */
    prepare() {
      const limit = longestSide();
      if (!limit) return false;
      document.documentElement.classList.toggle("zoomable", !Device.isEmbedded);
      keepWithin(limit);
      // Under device emulation this size ignores the pixel ratio, and every click would miss.
      // Without it winit multiplies by the ratio itself, as it does in Safari.
      delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

      canvas.addEventListener("webglcontextlost", () => Loading.fail("context"));
      canvas.addEventListener("pointerdown", Surface.focus);
      canvas.addEventListener("contextmenu", (event) => event.preventDefault());
      const wheel = (event) => {
        if (event.ctrlKey) event.stopImmediatePropagation(); // The browser's zoom.
        else if (Reader.hasKeys() && !isLargerThanWindow()) event.preventDefault();
      };
      canvas.addEventListener("wheel", wheel, { passive: false });
      return true;
    },

    focus() {
      canvas.focus({ preventScroll: true });
    },
  };
})();
