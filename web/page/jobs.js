/**
 * Long work, in Web Workers. They run a small module built with SIMD or, where that cannot be trusted,
 * the game's own, which has none. Jobs and answers stay JSON text all the way, since JavaScript's
 * numbers would round their 64- and 128-bit integers.
 */
const Jobs = (() => {
  const idle = [];
  let program, mailbox;
  let hasWorkers = true;

  /** The whole of a worker, after the bindings. It is sent as text, so it can use nothing else from the page. */
  function serve() {
    let panic;
    self.reportPanic = (message) => (panic = message);
    self.onmessageerror = () => postMessage({ unfit: true });
    self.onmessage = ({ data: module }) => {
      wasm_bindgen.initSync({ module });
      self.onmessage = ({ data: job }) => {
        try {
          postMessage({ answer: wasm_bindgen.runJob(job) });
        } catch (error) {
          postMessage({ failure: panic ?? String(error) });
        }
      };
    };
  }

  function hire() {
    const worker = new Worker(program.script);
    worker.postMessage(program.module);
    return worker;
  }

  /** Rejects only if workers cannot run here. */
  async function inWorker(job) {
    const worker = idle.pop() ?? hire();
    const reply = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve({ unfit: true });
      };
      worker.postMessage(job);
    });
    // After a panic its memory cannot be trusted.
    if (reply.answer) idle.push(worker);
    else worker.terminate();
    if (reply.unfit) throw new Error("the worker did not start");
    return reply;
  }

  /** Frames wait for this, but the game goes on. */
  async function inPage(job) {
    hasWorkers = false;
    await new Promise((resolve) => setTimeout(resolve));
    return { answer: wasm_bindgen.runJob(job) };
  }

  return {
    /**
     * From iPadOS 16.4 on, WebKit took SIMD and computed wrongly with it. That was mended after 17.0 had
     * come out. An iPad's user agent does not tell its version, but this function came with 17.4.
     */
    trustsSimd: () => !Device.isWebKit || "withResolvers" in Promise,

    /** A worker from a Blob starts from file:// too. */
    share({ module, bindings }) {
      const source = new Blob([bindings, `;(${serve})();`], { type: "text/javascript" });
      program = { module, script: URL.createObjectURL(source) };
    },

    connect(to) {
      mailbox = to;
    },

    async start(ticket, job) {
      const { answer, failure } = await (hasWorkers ? inWorker(job).catch(() => inPage(job)) : inPage(job));
      if (answer) mailbox.answer(ticket, answer);
      else mailbox.failure(ticket, failure);
    },
  };
})();
