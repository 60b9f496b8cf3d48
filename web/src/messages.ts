/** The page's own text, which it needs before the game's language files have been downloaded. */

const ENGLISH = {
  loading: "Loading…",
  unsupported:
    "Mobyrinth needs WebGL 2. Turn on hardware acceleration, or use a current version of Chrome, Firefox or Safari.",
  downloadFailed: "A download failed. Trying again… If this continues, reload the page.",
  storageDenied:
    "This browser does not allow saving. Progress lasts only until the tab closes; export it from Settings to keep it.",
  storageFull:
    "The browser's storage is full, so nothing new is saved. Export your saves from Settings.",
  contextLost: "The graphics were interrupted. Waiting for the browser to restore them…",
  crashed: "Mobyrinth stopped because of an error. Reload the page to continue.",
  clipboardDenied: "The browser did not allow access to the clipboard.",
  fileUnreadable: "The file could not be read. Open a file of at most 64 MiB, not a folder.",
  dismiss: "Close",
};

export type MessageKey = keyof typeof ENGLISH;

const JAPANESE: Record<MessageKey, string> = {
  loading: "読み込み中…",
  unsupported:
    "Mobyrinth には WebGL 2 が必要です。ハードウェアアクセラレーションを有効にするか、最新の Chrome、Firefox、Safari をお使いください。",
  downloadFailed:
    "ダウンロードに失敗しました。再試行しています… 続く場合はページを再読み込みしてください。",
  storageDenied:
    "このブラウザでは保存できません。タブを閉じると記録は消えます。残すには設定から書き出してください。",
  storageFull:
    "ブラウザの保存領域がいっぱいで、新しく保存できません。設定からセーブデータを書き出してください。",
  contextLost: "描画が中断されました。ブラウザによる復旧を待っています…",
  crashed: "エラーのため Mobyrinth が停止しました。ページを再読み込みしてください。",
  clipboardDenied: "クリップボードへのアクセスが許可されませんでした。",
  fileUnreadable:
    "ファイルを読み込めませんでした。フォルダーではなく、64 MiB 以下のファイルを開いてください。",
  dismiss: "閉じる",
};

const TRANSLATIONS = new Map([
  ["en", ENGLISH],
  ["ja", JAPANESE],
]);

/** Selects the first of the language tags `preferences` that has a translation. */
export function selectLanguage(preferences: string[]): void {
  const codes = preferences.map((tag) => tag.toLowerCase().replace(/[-_].*/, ""));
  document.documentElement.lang = codes.find((code) => TRANSLATIONS.has(code)) ?? "en";
}

export function getMessage(key: MessageKey): string {
  return (TRANSLATIONS.get(document.documentElement.lang) ?? ENGLISH)[key];
}
