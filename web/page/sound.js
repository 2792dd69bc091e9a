/** Plays the game's clips through Web Audio. */
const Sound = (() => {
  const restMs = 5000;
  /** A sound that is this late would be taken for another shot's. */
  const tooLateSeconds = 0.5;
  const playing = new Set();
  let context, resting;
  let isOn = false;

  /** Browsers start audio only inside a gesture, and the game answers one a frame later. */
  function wake() {
    if (!isOn) return;
    try {
      context ??= new AudioContext();
    } catch {
      return; // There is no Web Audio, or no device.
    }
    restLater();
    return context.resume().catch(() => {});
  }

  /** A running context keeps the device, and its battery, busy. */
  function restLater() {
    clearTimeout(resting);
    resting = setTimeout(() => (playing.size > 0 ? restLater() : context.suspend().catch(() => {})), restMs);
  }

  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => Device.hasGesture() && wake(), true);
  }

  return {
    allow(on) {
      isOn = on;
      if (on && Device.hasGesture()) wake();
      if (!on) playing.forEach((source) => source.stop());
    },

    async play(samples, sampleRate, delay) {
      if (!context) return;
      // The samples are a view of the game's memory, which holds only until this function waits.
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      const due = performance.now() / 1000 + delay;
      if (context.state === "running") restLater();
      else await wake();
      const wait = due - performance.now() / 1000;
      if (!isOn || context.state !== "running" || wait < -tooLateSeconds) return;
      const source = new AudioBufferSourceNode(context, { buffer });
      source.onended = () => playing.delete(source);
      source.connect(context.destination);
      source.start(context.currentTime + Math.max(wait, 0));
      playing.add(source);
    },
  };
})();
