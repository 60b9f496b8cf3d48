/** Calls the game's frame function: at the display's rate while it is active, and rarely if idle. */

import { loadingScreen } from "./elements.ts";
import type { GameModule } from "./game_module.ts";
import { showFatalError } from "./notices.ts";

/** Must match web/platform/game.h. */
const FRAME_DRAWN = 1;
const FRAME_BUSY = 2;
const FRAME_QUIT = 4;

/** Exceeds the delay before a held key repeats. */
const ACTIVE_AFTER_INPUT_MS = 1000;
const IDLE_INTERVAL_MS = 250;
/** A gamepad sends no events, so it is polled. */
const GAMEPAD_INTERVAL_MS = 30;

export class FrameLoop {
  readonly #game: GameModule;
  #isSuspended = true;
  #isInFrame = false;
  #hasDrawn = false;
  #activeUntilMs = 0;
  #isFrameRequested = false;
  #idleTimeout = 0;

  constructor(game: GameModule) {
    this.#game = game;
  }

  suspend(): void {
    this.#isSuspended = true;
  }

  resume(): void {
    this.#isSuspended = false;
    this.runFrameNow();
  }

  /** Call after pushing an event. */
  requestFrame(): void {
    this.#activeUntilMs = performance.now() + ACTIVE_AFTER_INPUT_MS;
    this.#requestAnimationFrame();
  }

  runFrameNow(): void {
    if (this.#isSuspended || this.#isInFrame) {
      return;
    }
    // An exception leaves the flag set, so no frame follows a crash.
    this.#isInFrame = true;
    const flags = this.#callFrameFunction();
    this.#isInFrame = false;
    if (flags & FRAME_DRAWN && !this.#hasDrawn) {
      this.#hasDrawn = true;
      loadingScreen.hidden = true;
      performance.mark("first-frame");
      dispatchEvent(new Event("first-frame"));
    }
    if (flags & FRAME_QUIT) {
      this.suspend();
      location.reload();
    }
    this.#scheduleFrame((flags & (FRAME_DRAWN | FRAME_BUSY)) !== 0);
  }

  #callFrameFunction(): number {
    try {
      return this.#game._game_run_frame();
    } catch (error) {
      showFatalError("crashed");
      throw error;
    }
  }

  #requestAnimationFrame(): void {
    if (this.#isFrameRequested) {
      return;
    }
    this.#isFrameRequested = true;
    requestAnimationFrame(() => {
      this.#isFrameRequested = false;
      this.runFrameNow();
    });
  }

  #scheduleFrame(isBusy: boolean): void {
    clearTimeout(this.#idleTimeout);
    if (!document.hidden && (isBusy || performance.now() < this.#activeUntilMs)) {
      this.#requestAnimationFrame();
      return;
    }
    const hasGamepad = !document.hidden && navigator.getGamepads?.().some(Boolean);
    const intervalMs = hasGamepad ? GAMEPAD_INTERVAL_MS : IDLE_INTERVAL_MS;
    this.#idleTimeout = setTimeout(() => this.runFrameNow(), intervalMs);
  }
}
