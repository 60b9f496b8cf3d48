/** Key events, by physical position, and the labels that the active layout gives the keys. */

import type { FrameLoop } from "./frame_loop.ts";
import type { GameModule } from "./game_module.ts";
import { getScancode } from "./scancodes.ts";
import { isTextEntryEnabled, setPastedText } from "./text_entry.ts";

/** Must match key_modifier in platform/keyboard.h. */
const MODIFIER_SHIFT = 1;
const MODIFIER_CTRL = 2;
const MODIFIER_ALT = 4;
/** The keyCode of a key that an input method handles. Safari does not always set isComposing. */
const INPUT_METHOD_KEY_CODE = 229;

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  }
}

function getModifiers(event: KeyboardEvent): number {
  return (
    (event.shiftKey ? MODIFIER_SHIFT : 0) |
    (event.ctrlKey || event.metaKey ? MODIFIER_CTRL : 0) |
    (event.altKey ? MODIFIER_ALT : 0)
  );
}

function isCharacter(key: string): boolean {
  return /^.$/u.test(key);
}

function setKeyLabel(game: GameModule, code: string, character: string): void {
  if (isCharacter(character) && !code.startsWith("Numpad")) {
    game._game_set_key_label(getScancode(code), character.toLowerCase().codePointAt(0) ?? 0);
  }
}

/** A key that is remapped to a function, as Caps Lock to Escape, counts as that function's key. */
function getEventScancode(event: KeyboardEvent): number {
  return (!event.code.startsWith("Numpad") && getScancode(event.key)) || getScancode(event.code);
}

/** Reloading, the address bar, zooming and the developer tools stay with the browser. */
function isBrowserShortcut(event: KeyboardEvent): boolean {
  const hasControl = getModifiers(event) & MODIFIER_CTRL && !event.altKey;
  return event.key === "F12" || Boolean(hasControl && /^[rRlIJ0+=-]$/.test(event.key));
}

/** The paste event that follows this key carries the text. */
function isPasteShortcut(event: KeyboardEvent): boolean {
  const isLatin = /^[a-z]$/i.test(event.key);
  const isV = isLatin ? event.key.toLowerCase() === "v" : event.code === "KeyV";
  return isV && getModifiers(event) === MODIFIER_CTRL;
}

export function pushKeyStroke(game: GameModule, code: string, modifiers = 0): void {
  game._game_push_key(getScancode(code), true, false, modifiers);
  game._game_push_key(getScancode(code), false, false, modifiers);
}

export function watchKeyboard(game: GameModule, loop: FrameLoop): void {
  let pasteKeyCode = "KeyV";
  addEventListener("keydown", (event) => {
    // oxlint-disable-next-line typescript/no-deprecated
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE || isBrowserShortcut(event)) {
      return;
    }
    if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) {
      setKeyLabel(game, event.code, event.key);
    }
    if (isPasteShortcut(event)) {
      pasteKeyCode = event.code;
      return;
    }
    const modifiers = getModifiers(event);
    const isShortcut = (modifiers & (MODIFIER_CTRL | MODIFIER_ALT)) === MODIFIER_CTRL;
    if (!isTextEntryEnabled() || isShortcut || !(isCharacter(event.key) || event.key === "Dead")) {
      event.preventDefault();
    }
    game._game_push_key(getEventScancode(event), true, event.repeat, modifiers);
    if (event.metaKey) {
      // macOS sends no keyup while Command is held.
      game._game_push_key(getEventScancode(event), false, false, modifiers);
    }
    loop.requestFrame();
  });
  addEventListener("keyup", (event) => {
    game._game_push_key(getEventScancode(event), false, false, getModifiers(event));
    loop.requestFrame();
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    setPastedText(event.clipboardData?.getData("text/plain") ?? "");
    pushKeyStroke(game, pasteKeyCode, MODIFIER_CTRL);
    loop.requestFrame();
  });
  // Only Chromium has this; elsewhere a key's label is known once the key has been pressed.
  navigator.keyboard
    ?.getLayoutMap()
    .then((layout) => layout.forEach((character, code) => setKeyLabel(game, code, character)))
    .catch(console.warn);
}
