/**
 * Keeps the user directory in localStorage, one item per file. localStorage is synchronous, so a
 * write is complete, or has failed, before the game continues.
 */

import { USER_DIRECTORY } from "./directories.ts";
import { removeFile, writeFile, type GameModule } from "./game_module.ts";
import { hideNotice, showNotice } from "./notices.ts";

/** A key is this prefix and the file's path. A value has one character per byte. */
const FILE_KEY_PREFIX = "mobyrinth:file:";

/** Returns undefined if the browser denies access. */
function openStorage(): Storage | undefined {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

export const storage = openStorage();

/** Returns false if the storage is full. Does nothing, successfully, if storage is denied. */
export function storeItem(key: string, value: string): boolean {
  try {
    storage?.setItem(key, value);
    return true;
  } catch {
    showNotice("storageFull");
    return false;
  }
}

/** Returns the value of `language` in the stored settings, or "". */
export function getStoredLanguage(): string {
  const settings = storage?.getItem(`${FILE_KEY_PREFIX}${USER_DIRECTORY}/settings.ini`);
  return settings?.match(/^language *= *([\w-]+)/m)?.[1] ?? "";
}

export class UserFiles {
  readonly #game: GameModule;
  /** The stored value that each file in memory corresponds to. */
  readonly #values = new Map<string, string>();
  #hasRequestedPersistence = false;

  constructor(game: GameModule) {
    this.#game = game;
    game.FS.mkdirTree(USER_DIRECTORY);
    if (!storage) {
      showNotice("storageDenied");
      return;
    }
    this.#loadChanges();
    // A frozen tab misses storage events, so it also checks when it becomes active.
    for (const type of ["storage", "focus", "visibilitychange"]) {
      addEventListener(type, () => this.#loadChanges());
    }
  }

  /** Returns false if the storage is full. */
  storeFile(path: string, bytes: Uint8Array): boolean {
    const value = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    if (!storeItem(FILE_KEY_PREFIX + path, value)) {
      return false;
    }
    if (value.length > (this.#values.get(path)?.length ?? 0)) {
      hideNotice("storageFull");
    }
    this.#values.set(path, value);
    this.#requestPersistence(path);
    return true;
  }

  forgetFile(path: string): void {
    storage?.removeItem(FILE_KEY_PREFIX + path);
    this.#values.delete(path);
  }

  /** Asks the browser not to evict the storage. It may prompt, so this waits for the first win. */
  #requestPersistence(path: string): void {
    if (!this.#hasRequestedPersistence && path.endsWith("/progress.ini")) {
      this.#hasRequestedPersistence = true;
      navigator.storage?.persist?.().catch(console.warn);
    }
  }

  /** Applies the changes of other tabs to the files in memory. */
  #loadChanges(): void {
    const removedPaths = new Set(this.#values.keys());
    for (const [key, value] of Object.entries<string>(storage ?? {})) {
      const path = key.slice(FILE_KEY_PREFIX.length);
      if (!key.startsWith(FILE_KEY_PREFIX)) {
        continue;
      }
      removedPaths.delete(path);
      if (this.#values.get(path) !== value) {
        this.#values.set(path, value);
        writeFile(
          this.#game,
          path,
          Uint8Array.from(value, (character) => character.charCodeAt(0)),
        );
      }
    }
    for (const path of removedPaths) {
      this.#values.delete(path);
      removeFile(this.#game, path);
    }
  }
}
