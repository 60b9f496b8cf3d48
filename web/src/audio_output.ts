/** Plays the game's samples by scheduling consecutive buffers slightly ahead of the output. */

import type { GameModule } from "./game_module.ts";

/** Must match web/platform/game.h and platform/audio_device.h. */
const BLOCK_FRAMES = 1024;
const CHANNEL_COUNT = 2;

const FILL_INTERVAL_MS = 20;
/** The lookahead is the latency. It grows at each underrun, and shrinks again slowly. */
const MIN_LOOKAHEAD_SECONDS = 0.06;
const MAX_LOOKAHEAD_SECONDS = 0.3;
const LOOKAHEAD_GROWTH = 1.5;
const LOOKAHEAD_DECAY_PER_BLOCK = 0.999;

export class AudioOutput {
  readonly #game: GameModule;
  readonly #context: AudioContext;
  readonly #fillTimer: number;
  readonly #listeners = new AbortController();
  #nextFrame = 0;
  #lookaheadSeconds = MIN_LOOKAHEAD_SECONDS;

  constructor(game: GameModule, sampleRate: number) {
    this.#game = game;
    this.#context = new AudioContext({ sampleRate });
    this.#fillTimer = setInterval(() => this.#fillQueue(), FILL_INTERVAL_MS);
    // Safari resumes a context only in the handler of a gesture.
    for (const type of ["visibilitychange", "pointerup", "keydown"]) {
      addEventListener(type, () => this.#updateSuspension(), { signal: this.#listeners.signal });
    }
  }

  close(): void {
    clearInterval(this.#fillTimer);
    this.#listeners.abort();
    this.#context.close().catch(console.warn);
  }

  #updateSuspension(): void {
    (document.hidden ? this.#context.suspend() : this.#context.resume()).catch(console.warn);
  }

  #fillQueue(): void {
    const { currentTime, sampleRate, state } = this.#context;
    if (state !== "running") {
      return;
    }
    if (this.#nextFrame < currentTime * sampleRate) {
      this.#nextFrame = Math.ceil(currentTime * sampleRate) + BLOCK_FRAMES;
      this.#lookaheadSeconds = Math.min(
        this.#lookaheadSeconds * LOOKAHEAD_GROWTH,
        MAX_LOOKAHEAD_SECONDS,
      );
    }
    while (this.#nextFrame < (currentTime + this.#lookaheadSeconds) * sampleRate) {
      this.#scheduleBlock(this.#nextFrame / sampleRate);
      this.#nextFrame += BLOCK_FRAMES;
      this.#lookaheadSeconds = Math.max(
        this.#lookaheadSeconds * LOOKAHEAD_DECAY_PER_BLOCK,
        MIN_LOOKAHEAD_SECONDS,
      );
    }
  }

  #scheduleBlock(startSeconds: number): void {
    const address = this.#game._game_render_audio();
    const samples = new Float32Array(
      this.#game.HEAPU8.buffer,
      address,
      BLOCK_FRAMES * CHANNEL_COUNT,
    );
    if (samples.every((sample) => sample === 0)) {
      return;
    }
    const buffer = this.#context.createBuffer(
      CHANNEL_COUNT,
      BLOCK_FRAMES,
      this.#context.sampleRate,
    );
    for (let channel = 0; channel < CHANNEL_COUNT; channel++) {
      const output = buffer.getChannelData(channel);
      for (let frame = 0; frame < BLOCK_FRAMES; frame++) {
        output[frame] = samples[frame * CHANNEL_COUNT + channel] ?? 0;
      }
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(startSeconds);
  }
}
