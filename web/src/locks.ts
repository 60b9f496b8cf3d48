/**
 * Non-blocking locks between tabs. A lock is a storage item that names its tab. Each tab holds a Web
 * Lock of that name, which the browser releases however the tab ends.
 */

import { storage, storeItem } from "./storage.ts";

const LOCK_KEY_PREFIX = "mobyrinth:lock:";
const TAB_NAME = `mobyrinth:tab:${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

const heldKeys = new Map<number, string>();
let lastHandle = 0;

/** Returns the names of the running tabs, after registering this one. */
async function registerTab(): Promise<Set<string | undefined>> {
  await new Promise((resolve, reject) => {
    // The callback's promise never settles, so the lock is held until the tab ends.
    navigator.locks.request(TAB_NAME, () => new Promise(() => resolve(undefined))).catch(reject);
  });
  const { held = [] } = await navigator.locks.query();
  return new Set(held.map((lock) => lock.name));
}

/** Removes the locks of tabs that have ended. Call before the game starts. */
export async function removeStaleLocks(): Promise<void> {
  // Web Locks need HTTPS or loopback. Without them every lock counts as stale, which at worst
  // offers another tab's work for recovery.
  const runningTabs = await registerTab().catch(() => new Set());
  for (const [key, tabName] of Object.entries<string>(storage ?? {})) {
    if (key.startsWith(LOCK_KEY_PREFIX) && !runningTabs.has(tabName)) {
      storage?.removeItem(key);
    }
  }
}

/** Returns a positive handle, or 0 if the lock `path` is held. */
export function tryAcquireLock(path: string): number {
  const key = LOCK_KEY_PREFIX + path;
  if (storage?.getItem(key) || [...heldKeys.values()].includes(key)) {
    return 0;
  }
  storeItem(key, TAB_NAME);
  heldKeys.set(++lastHandle, key);
  return lastHandle;
}

export function releaseLock(handle: number): void {
  storage?.removeItem(heldKeys.get(handle) ?? LOCK_KEY_PREFIX);
  heldKeys.delete(handle);
}
