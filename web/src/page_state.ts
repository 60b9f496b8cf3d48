/** Focus, visibility, full screen, the wake lock and the end of the page. */

import { runWithActivation } from "./activation.ts";
import type { FrameLoop } from "./frame_loop.ts";
import type { GameModule } from "./game_module.ts";

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

export function setWakeLock(isRequested: boolean): void {
  if (isRequested) {
    wakeLock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    wakeLock?.then((sentinel) => sentinel?.release()).catch(console.warn);
    wakeLock = undefined;
  }
}

function storeFullScreen(game: GameModule): void {
  game._game_store_full_screen(Boolean(document.fullscreenElement));
}

/** If the browser rejects the change, as an iPhone does, the setting reverts. */
export function setFullScreen(game: GameModule, isFullScreen: boolean): void {
  const applyChange = async () =>
    isFullScreen ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  runWithActivation(() => {
    applyChange().catch(() => storeFullScreen(game));
  });
}

export function watchPageState(game: GameModule, loop: FrameLoop): void {
  // A hidden page gets no animation frames, so the game pauses and saves within the handler.
  const pushFocus = () => {
    game._game_push_focus(!document.hidden && document.hasFocus());
    loop.runFrameNow();
  };
  for (const type of ["focus", "blur", "visibilitychange"]) {
    addEventListener(type, pushFocus);
  }
  storeFullScreen(game);
  addEventListener("fullscreenchange", () => {
    storeFullScreen(game);
    loop.requestFrame();
  });
  addEventListener("gamepadconnected", () => loop.requestFrame());
  addEventListener("pagehide", () => {
    loop.suspend();
    game._game_terminate();
  });
  // The back button can restore a page whose game has terminated.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
