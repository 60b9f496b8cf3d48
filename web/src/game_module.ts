/** The types of the compiled game, and access to its memory and its file system. */

/** An address in the game's memory. */
export type Pointer = number;
/** WebAssembly returns a C bool as 0 or 1. */
export type Flag = number;

/** The functions of web/platform/game.h, and the parts of Emscripten's runtime that are exported. */
export interface GameModule {
  _game_run_frame(): number;
  _game_terminate(): void;
  _game_handle_context_loss(): void;
  _game_restore_context(): Flag;
  _game_store_full_screen(isFullScreen: boolean): void;
  _game_update_size(): void;
  _game_set_pointer_inside(isInside: boolean): void;
  _game_push_key(scancode: number, isDown: boolean, isRepeat: boolean, modifiers: number): void;
  _game_set_key_label(scancode: number, codePoint: number): void;
  _game_push_text(text: Pointer): void;
  _game_push_composition(text: Pointer): void;
  _game_push_pointer(x: number, y: number, buttons: number, isTouch: boolean): void;
  _game_push_wheel(steps: number): void;
  _game_push_focus(hasFocus: boolean): void;
  _game_push_drop(content: Pointer, isFile: boolean): void;
  _game_push_expose(): void;
  _game_render_audio(): Pointer;
  _free(address: Pointer): void;

  callMain(argumentList: string[]): number;
  UTF8ToString(text: Pointer): string;
  stringToUTF8(text: string, destination: Pointer, capacity: number): void;
  stringToNewUTF8(text: string): Pointer;
  HEAPU8: Uint8Array<ArrayBuffer>;
  ENV: Record<string, string>;
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: { majorVersion: 2 }): number;
    makeContextCurrent(handle: number): void;
  };
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    analyzePath(path: string): { exists: boolean };
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array | string, options: { canOwn: boolean }): void;
    unlink(path: string): void;
  };
}

export interface GameModuleOptions {
  wasmBinary: Uint8Array;
  /** The functions of web/platform/page.h and os/web/page_files.h. */
  page: object;
  preRun: ((game: GameModule) => void)[];
}

/** Calls `action` with a temporary C copy of `text`. */
export function callWithString(
  game: GameModule,
  text: string,
  action: (copy: Pointer) => void,
): void {
  const copy = game.stringToNewUTF8(text);
  action(copy);
  game._free(copy);
}

export function removeFile(game: GameModule, path: string): void {
  if (game.FS.analyzePath(path).exists) {
    game.FS.unlink(path);
  }
}

/** Creates `path` and its ancestors. A reader that has the old file open keeps its content. */
export function writeFile(game: GameModule, path: string, content: Uint8Array | string): void {
  removeFile(game, path);
  game.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  game.FS.writeFile(path, content, { canOwn: true });
}
