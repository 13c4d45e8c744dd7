/** Seconds of head start for a fresh run of sound: a display frame, by which the next may be late. */
const HEAD_START = 0.02;
/** With more than this many seconds scheduled, the arcade is left to drop what it must. */
const MOST_AHEAD = 0.045;

/** Plays each frame's samples straight after the last's. That needs no worklet, and so no special headers. */
export class Speaker {
  #sampleRate;
  #onChange;
  /** @type {AudioContext | undefined} */
  #context;
  #endsAt = 0;
  #startedAt = -Infinity;

  /**
   * @param {number} sampleRate
   * @param {() => void} onChange Called when sound becomes allowed or blocked.
   */
  constructor(sampleRate, onChange) {
    this.#sampleRate = sampleRate;
    this.#onChange = onChange;
  }

  /** Call this during a key press, a click or a tap. */
  start() {
    if (!this.isBlocked() || !globalThis.AudioContext) return;
    this.#startedAt = performance.now();
    this.#context ??= new AudioContext({ sampleRate: this.#sampleRate, latencyHint: "interactive" });
    this.#context.onstatechange = this.#onChange;
    this.#context.resume().catch(() => {});
  }

  isBlocked() {
    return this.#context?.state !== "running";
  }

  hasJustStarted() {
    return performance.now() - this.#startedAt < 400;
  }

  hasRoom() {
    return !this.isBlocked() && this.#endsAt - (this.#context?.currentTime ?? 0) < MOST_AHEAD;
  }

  /** @param {Float32Array} samples */
  play(samples) {
    const context = this.#context;
    if (!context || samples.length === 0) return;
    const buffer = context.createBuffer(1, samples.length, this.#sampleRate);
    buffer.getChannelData(0).set(samples);
    if (this.#endsAt < context.currentTime) this.#endsAt = context.currentTime + HEAD_START;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#endsAt);
    this.#endsAt += buffer.duration;
  }
}
