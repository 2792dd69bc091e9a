/** Draws a letter that the game's font lacks, in the device's own fonts. */
const Letters = (() => {
  /** No font has this character, so it is drawn as the device draws any that it lacks. */
  const MISSING_CHARACTER = "\u{10ffff}";
  /** @type {CanvasRenderingContext2D | null} */
  let context = null;

  /**
   * Draws the text, and returns its width and 1 or 0 for each pixel.
   * @param {string} text
   * @param {{ side: number, em: number, origin: number, baseline: number }} metrics
   */
  function rasterizeText(text, { side, em, origin, baseline }) {
    context ??= Dialog.element("canvas", { width: side, height: side }).getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("the canvas has no 2D context");
    context.clearRect(0, 0, side, side);
    context.font = `500 ${em}px sans-serif`;
    // In text that runs left to right, a joiner after an Arabic letter would not belong to it.
    context.direction = text.includes("\u200d") ? "rtl" : "ltr";
    context.textAlign = "left";
    context.fillText(text, origin, baseline);
    const { data } = context.getImageData(0, 0, side, side);
    const pixels = Uint8Array.from({ length: side * side }, (_, index) => Number(data[4 * index + 3] >= 128));
    return { width: context.measureText(text).width, pixels };
  }

  return {
    /**
     * The text's width, and then 1 or 0 for each pixel. Nothing if the device lacks the letter.
     * @param {string} text
     * @param {number} side The canvas's width and height, in pixels.
     * @param {number} em The font size, in pixels.
     * @param {number} origin The x coordinate at which the text starts.
     * @param {number} baseline The y coordinate of the text's baseline.
     * @returns {Uint8Array | undefined}
     */
    draw(text, side, em, origin, baseline) {
      const metrics = { side, em, origin, baseline };
      const missing = rasterizeText(MISSING_CHARACTER, metrics).pixels;
      const { width, pixels } = rasterizeText(text, metrics);
      if (pixels.includes(1) && pixels.every((pixel, index) => pixel === missing[index])) return undefined;
      return Uint8Array.of(Math.min(width, 255), ...pixels);
    },
  };
})();
