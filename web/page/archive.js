/** Unpacks what web/build.sh has packed. LZMA is a third smaller than the gzip that browsers can unpack themselves. */
const Archive = (() => {
  /** The exports of web/pack/src/lib.rs. */
  async function newDecoder() {
    const gzipped = Uint8Array.from(atob(document.getElementById("decoder").dataset.base64), (byte) => byte.charCodeAt(0));
    const wasm = new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")));
    return (await WebAssembly.instantiate(await wasm.arrayBuffer())).instance.exports;
  }

  async function* unpack(chunks) {
    const decoder = await newDecoder();
    const view = (start, length) => new Uint8Array(decoder.memory.buffer, start, length);
    for await (const chunk of chunks) {
      view(decoder.input(chunk.length), chunk.length).set(chunk);
      let length;
      while ((length = decoder.unpack()) > 0) yield view(decoder.output(), length).slice();
      if (length < 0) break;
    }
    if (!decoder.is_finished()) throw new Error(say("page-not-the-game"));
  }

  return {
    /**
     * Gives the archive's parts, whose lengths are `sizes`, once all have passed the checksum. The first is
     * compiled while the rest of it is still arriving, and is given as the promise of a module. The others are blobs.
     */
    async open(chunks, [wasmSize, ...sizes]) {
      let wasm;
      const stream = new ReadableStream({ start: (controller) => (wasm = controller) });
      const module = WebAssembly.compileStreaming(new Response(stream, { headers: { "content-type": "application/wasm" } }));
      let isCompiling = true;
      module.catch(() => (isCompiling = false));

      const rest = [];
      let left = wasmSize;
      for await (const bytes of unpack(chunks)) {
        const head = bytes.subarray(0, left);
        left -= head.length;
        if (head.length < bytes.length) rest.push(bytes.subarray(head.length));
        if (head.length === 0 || !isCompiling) continue;
        wasm.enqueue(head);
        if (left === 0) wasm.close();
      }
      const blob = new Blob(rest);
      let end = 0;
      return [module, ...sizes.map((size) => blob.slice(end, (end += size)))];
    },
  };
})();
