/**
 * A file picker, the clipboard and full screen need a user activation, which a touch grants only
 * when it ends. The game may act when the touch begins.
 */

let pendingActions: (() => void)[] | undefined;

export function beginTouch(): void {
  pendingActions ??= [];
}

export function endTouch(): void {
  const actions = pendingActions ?? [];
  pendingActions = undefined;
  for (const action of actions) {
    action();
  }
}

/** Runs `action` now, or at the end of the current touch. */
export function runWithActivation(action: () => void): void {
  if (pendingActions) {
    pendingActions.push(action);
  } else {
    action();
  }
}
