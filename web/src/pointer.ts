/** The mouse, a pen and the first finger. */

import { beginTouch, endTouch } from "./activation.ts";
import { canvas } from "./elements.ts";
import type { FrameLoop } from "./frame_loop.ts";
import type { GameModule } from "./game_module.ts";
import { reopenKeyboard } from "./text_entry.ts";

const WHEEL_STEP_PIXELS = 100;

/** The DOM and SDL have the bits of the right and the middle button in opposite order. */
function convertButtons(buttons: number): number {
  return (buttons & 1) | ((buttons & 2) << 1) | ((buttons & 4) >> 1);
}

function watchWheel(game: GameModule, loop: FrameLoop): void {
  let accumulatedSteps = 0;
  const handleWheel = (event: WheelEvent) => {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    accumulatedSteps -= isInPixels ? event.deltaY / WHEEL_STEP_PIXELS : Math.sign(event.deltaY);
    const steps = Math.trunc(accumulatedSteps);
    if (steps !== 0) {
      accumulatedSteps -= steps;
      game._game_push_wheel(steps);
      loop.requestFrame();
    }
  };
  canvas.addEventListener("wheel", handleWheel, { passive: false });
}

export function watchPointer(game: GameModule, loop: FrameLoop): void {
  const pushState = (event: PointerEvent) => {
    if (event.isPrimary) {
      const isTouch = event.pointerType === "touch";
      game._game_push_pointer(event.clientX, event.clientY, convertButtons(event.buttons), isTouch);
      loop.requestFrame();
    }
  };
  const handleRelease = (event: PointerEvent) => {
    pushState(event);
    if (event.isPrimary && event.pointerType !== "mouse") {
      loop.runFrameNow(); // within the user activation
      endTouch();
      reopenKeyboard();
    }
  };
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    focus();
    if (event.isPrimary && event.pointerType !== "mouse") {
      beginTouch();
    }
    pushState(event);
  });
  canvas.addEventListener("pointermove", pushState);
  canvas.addEventListener("pointerup", handleRelease);
  canvas.addEventListener("pointercancel", handleRelease);
  canvas.addEventListener("pointerenter", () => game._game_set_pointer_inside(true));
  canvas.addEventListener("pointerleave", () => game._game_set_pointer_inside(false));
  // The defaults would move the focus from the text input, open a menu, or zoom in Safari.
  for (const type of ["mousedown", "contextmenu", "touchend", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  watchWheel(game, loop);
}
