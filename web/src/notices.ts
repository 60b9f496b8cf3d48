/** Messages that the page shows over the game. */

import { loadingScreen, loadingText, noticeList, progressBar } from "./elements.ts";
import { getMessage, type MessageKey } from "./messages.ts";

const notices = new Map<MessageKey, HTMLElement>();

export function hideNotice(key: MessageKey): void {
  notices.get(key)?.remove();
  notices.delete(key);
}

/** Shows the message `key` until hideNotice is called or the player closes it. */
export function showNotice(key: MessageKey): void {
  if (notices.has(key)) {
    return;
  }
  const button = document.createElement("button");
  button.textContent = "×";
  button.ariaLabel = getMessage("dismiss");
  button.addEventListener("click", () => hideNotice(key));
  const notice = document.createElement("p");
  notice.append(getMessage(key), button);
  noticeList.append(notice);
  notices.set(key, notice);
}

/** Covers the game with the message `key`. */
export function showFatalError(key: MessageKey): void {
  loadingText.textContent = getMessage(key);
  progressBar.hidden = true;
  loadingScreen.hidden = false;
}
