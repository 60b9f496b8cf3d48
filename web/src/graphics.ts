/** The canvas's WebGL context and size. */

import { canvas } from "./elements.ts";
import type { FrameLoop } from "./frame_loop.ts";
import type { GameModule } from "./game_module.ts";
import { hideNotice, showFatalError, showNotice } from "./notices.ts";

/** The most by which layout rounding can move a size in device pixels. */
const MAX_ROUNDING_PIXELS = 2;

interface ProvokingVertexExtension {
  FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(mode: number): void;
}

/** Returns null if the browser has no WebGL 2. */
export function createContext(): WebGL2RenderingContext | null {
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
}

/** Enables the extensions, which a restored context has lost, and reports the float ones. */
export function enableFloatTargets(context: WebGL2RenderingContext): boolean {
  return ["EXT_color_buffer_float", "OES_texture_float_linear"].every((name) =>
    context.getExtension(name),
  );
}

/** Metal and Direct3D emulate the default convention slowly. Flat inputs are equal per triangle. */
function selectProvokingVertex(context: WebGL2RenderingContext): void {
  const extension: ProvokingVertexExtension | null = context.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

export function attachContext(game: GameModule, context: WebGL2RenderingContext): void {
  selectProvokingVertex(context);
  game.GL.makeContextCurrent(game.GL.registerContext(context, { majorVersion: 2 }));
}

/** `exactPixels` is absent in Safari, and ignores an emulated pixel ratio. */
function convertToDevicePixels(cssPixels: number, exactPixels = -Infinity): number {
  const estimate = Math.round(cssPixels * devicePixelRatio);
  return Math.max(
    Math.abs(exactPixels - estimate) <= MAX_ROUNDING_PIXELS ? exactPixels : estimate,
    1,
  );
}

/** Gives the canvas one pixel per device pixel. Returns true if its size changed. */
export function resizeCanvas(exactSize?: ResizeObserverSize): boolean {
  const rect = canvas.getBoundingClientRect();
  const width = convertToDevicePixels(rect.width, exactSize?.inlineSize);
  const height = convertToDevicePixels(rect.height, exactSize?.blockSize);
  if (width === canvas.width && height === canvas.height) {
    return false;
  }
  canvas.width = width;
  canvas.height = height;
  return true;
}

export function watchSize(game: GameModule, loop: FrameLoop): void {
  const observer = new ResizeObserver(([entry]) => {
    if (resizeCanvas(entry?.devicePixelContentBoxSize?.[0])) {
      game._game_update_size();
      loop.runFrameNow(); // resizing has cleared the canvas
    }
  });
  const hasExactSize = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  const observeCanvas = () => {
    observer.disconnect();
    observer.observe(canvas, { box: hasExactSize ? "device-pixel-content-box" : "content-box" });
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observeCanvas, {
      once: true,
    });
  };
  observeCanvas();
}

export function watchContext(
  game: GameModule,
  loop: FrameLoop,
  context: WebGL2RenderingContext,
): void {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // requests restoration
    loop.suspend();
    game._game_handle_context_loss();
    game._game_push_focus(false);
    showNotice("contextLost");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    selectProvokingVertex(context);
    if (game._game_restore_context()) {
      hideNotice("contextLost");
      game._game_push_focus(document.hasFocus());
      loop.resume();
    } else if (!context.isContextLost()) {
      showFatalError("crashed");
    }
  });
}
