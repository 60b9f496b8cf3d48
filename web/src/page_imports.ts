/** The functions of web/platform/page.h and os/web/page_files.h. */

import { AudioOutput } from "./audio_output.ts";
import { TEMPORARY_DIRECTORY, USER_DIRECTORY } from "./directories.ts";
import type { DataFiles } from "./downloads.ts";
import { canvas } from "./elements.ts";
import { downloadFile, openFilePicker, pushDrop } from "./file_transfer.ts";
import type { FrameLoop } from "./frame_loop.ts";
import type { Flag, GameModule, Pointer } from "./game_module.ts";
import { enableFloatTargets } from "./graphics.ts";
import { releaseLock, tryAcquireLock } from "./locks.ts";
import { setFullScreen, setWakeLock } from "./page_state.ts";
import type { UserFiles } from "./storage.ts";
import { copyText, getPastedText, requestPaste, setCaret, setTextEntry } from "./text_entry.ts";

export interface PageServices {
  game: GameModule;
  context: WebGL2RenderingContext;
  loop: FrameLoop;
  dataFiles: DataFiles;
  userFiles: UserFiles;
}

function createFileImports({ game, dataFiles, userFiles }: PageServices) {
  const isInside = (path: Pointer, directory: string) =>
    game.UTF8ToString(path).startsWith(`${directory}/`);
  return {
    page_is_file_pending: (path: Pointer) => dataFiles.isPending(game.UTF8ToString(path)),
    page_request_file: (path: Pointer) => dataFiles.requestFile(game.UTF8ToString(path)),
    page_is_writable: (path: Pointer) =>
      isInside(path, USER_DIRECTORY) || isInside(path, TEMPORARY_DIRECTORY),
    page_store_file: (path: Pointer, bytes: Pointer, length: number) =>
      !isInside(path, USER_DIRECTORY) ||
      userFiles.storeFile(game.UTF8ToString(path), game.HEAPU8.subarray(bytes, bytes + length)),
    page_forget_file: (path: Pointer) => userFiles.forgetFile(game.UTF8ToString(path)),
    page_try_acquire_lock: (path: Pointer) => tryAcquireLock(game.UTF8ToString(path)),
    page_release_lock: releaseLock,
    page_open_file_picker: openFilePicker,
    page_download_file: (name: Pointer, bytes: Pointer, length: number) =>
      downloadFile(game.UTF8ToString(name), game.HEAPU8.slice(bytes, bytes + length)),
  };
}

function createTextImports({ game, loop }: PageServices) {
  return {
    page_set_text_entry: (isEnabled: Flag) => setTextEntry(isEnabled !== 0),
    page_set_caret: setCaret,
    page_set_clipboard: (text: Pointer) => copyText(game.UTF8ToString(text)),
    page_get_clipboard: (text: Pointer, capacity: number) =>
      game.stringToUTF8(getPastedText(), text, capacity),
    page_request_paste: () => requestPaste((text) => pushDrop(game, loop, text, false)),
    page_get_link_base: (text: Pointer, capacity: number) =>
      game.stringToUTF8(location.origin + location.pathname, text, capacity),
  };
}

function createDeviceImports({ game, context }: PageServices) {
  const coarsePointerQuery = matchMedia("(pointer: coarse)");
  let audioOutput: AudioOutput | undefined;
  return {
    page_has_float_targets: () => enableFloatTargets(context),
    page_get_width: () => canvas.width,
    page_get_height: () => canvas.height,
    page_get_pixel_ratio: () => devicePixelRatio,
    page_is_visible: () => !document.hidden,
    page_is_touch_primary: () => coarsePointerQuery.matches,
    page_set_full_screen: (isFullScreen: Flag) => setFullScreen(game, isFullScreen !== 0),
    page_set_wake_lock: (isRequested: Flag) => setWakeLock(isRequested !== 0),
    page_has_user_gesture: () => navigator.userActivation.hasBeenActive,
    page_open_audio: (sampleRate: number) => {
      audioOutput = "AudioContext" in globalThis ? new AudioOutput(game, sampleRate) : undefined;
      return audioOutput !== undefined;
    },
    page_close_audio: () => audioOutput?.close(),
  };
}

export function createPageImports(services: PageServices): object {
  return {
    ...createFileImports(services),
    ...createTextImports(services),
    ...createDeviceImports(services),
  };
}
