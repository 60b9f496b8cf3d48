/** Text, input methods and on-screen keyboards, through an invisible input element. */

import { runWithActivation } from "./activation.ts";
import { textInput } from "./elements.ts";
import { showNotice } from "./notices.ts";

/** An on-screen keyboard reports Backspace only if there is a character to delete. */
const PLACEHOLDER = " ";

export interface TextListener {
  onText(text: string): void;
  onComposition(text: string): void;
  onBackspace(): void;
}

let pastedText = "";

export function isTextEntryEnabled(): boolean {
  return !textInput.disabled;
}

function resetInput(): void {
  textInput.value = PLACEHOLDER;
}

export function setTextEntry(isEnabled: boolean): void {
  textInput.blur(); // ends a composition
  textInput.disabled = !isEnabled;
  resetInput();
  textInput.focus();
}

/** An on-screen keyboard opens only if the element gets the focus during a user activation. */
export function reopenKeyboard(): void {
  if (isTextEntryEnabled()) {
    textInput.blur();
    textInput.focus();
  }
}

/** The browser shows candidates next to the element, and keeps it above an on-screen keyboard. */
export function setCaret(x: number, y: number, height: number): void {
  Object.assign(textInput.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
}

export function watchTextInput(listener: TextListener): void {
  textInput.addEventListener("compositionupdate", (event) => listener.onComposition(event.data));
  textInput.addEventListener("compositionend", (event) => {
    listener.onComposition("");
    listener.onText(event.data);
    resetInput();
  });
  textInput.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent) || event.isComposing) {
      return;
    }
    if (event.inputType === "insertText") {
      listener.onText(event.data ?? "");
    } else if (event.inputType === "deleteContentBackward") {
      listener.onBackspace();
    }
    resetInput();
  });
}

export function setPastedText(text: string): void {
  pastedText = text;
}

export function getPastedText(): string {
  return pastedText;
}

/** navigator.clipboard is undefined without HTTPS, which counts as a denial. */
function accessClipboard(action: (clipboard: Clipboard) => Promise<void>): void {
  runWithActivation(() => {
    (async () => action(navigator.clipboard))().catch(() => showNotice("clipboardDenied"));
  });
}

export function copyText(text: string): void {
  accessClipboard((clipboard) => clipboard.writeText(text));
}

export function requestPaste(onText: (text: string) => void): void {
  accessClipboard(async (clipboard) => onText(await clipboard.readText()));
}
