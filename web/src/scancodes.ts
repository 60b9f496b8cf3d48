/** Converts KeyboardEvent.code to a USB usage id, which is also SDL's scancode. */

function addPrefix(prefix: string, suffixes: string): string[] {
  return suffixes.split(" ").map((suffix) => prefix + suffix);
}

/** Runs of consecutive usage ids, by the first id of each. */
const RUNS: [number, string[]][] = [
  [4, addPrefix("Key", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z")],
  [30, addPrefix("Digit", "1 2 3 4 5 6 7 8 9 0")],
  [
    40,
    "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash".split(" "),
  ],
  [51, "Semicolon Quote Backquote Comma Period Slash CapsLock".split(" ")],
  [58, addPrefix("F", "1 2 3 4 5 6 7 8 9 10 11 12")],
  [70, "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown".split(" ")],
  [79, [...addPrefix("Arrow", "Right Left Down Up"), "NumLock"]],
  [84, addPrefix("Numpad", "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal")],
  [100, ["IntlBackslash", "ContextMenu"]],
  [135, "IntlRo KanaMode IntlYen Convert NonConvert".split(" ")],
  [
    224,
    "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight".split(" "),
  ],
];

const SCANCODES = new Map(
  RUNS.flatMap(([first, codes]) => codes.map((code, index) => [code, first + index] as const)),
);

/** Returns 0 for an unknown `code`. */
export function getScancode(code: string): number {
  return SCANCODES.get(code) ?? 0;
}
