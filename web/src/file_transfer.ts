/** Links and files that come in, by picker or drop, and files that go out as downloads. */

import { runWithActivation } from "./activation.ts";
import { INCOMING_DIRECTORY, USER_DIRECTORY } from "./directories.ts";
import { filePicker } from "./elements.ts";
import type { FrameLoop } from "./frame_loop.ts";
import { callWithString, writeFile, type GameModule } from "./game_module.ts";
import { showNotice } from "./notices.ts";
import type { UserFiles } from "./storage.ts";

const MAX_FILE_BYTES = 64 << 20;
const MAX_STORED_LEVEL_BYTES = 64 << 10;
const OBJECT_URL_LIFETIME_MS = 60_000;

export function downloadFile(fileName: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = fileName;
  runWithActivation(() => link.click());
  setTimeout(() => URL.revokeObjectURL(link.href), OBJECT_URL_LIFETIME_MS);
}

export function openFilePicker(): void {
  runWithActivation(() => filePicker.click());
}

/** Writes the URL's #CODE to a file and returns its path, or undefined if the URL has no code. */
export function writeLinkFile(game: GameModule): string | undefined {
  if (!location.hash) {
    return undefined;
  }
  const path = `${INCOMING_DIRECTORY}/link`;
  writeFile(game, path, location.href);
  return path;
}

/** Pushes a drop event for a path, or for text. */
export function pushDrop(
  game: GameModule,
  loop: FrameLoop,
  content: string,
  isFile: boolean,
): void {
  if (content) {
    callWithString(game, content, (copy) => game._game_push_drop(copy, isFile));
    loop.requestFrame();
  }
}

/** Returns the first of NAME.ini, NAME-2.ini and so on that is unused or already holds `bytes`. */
function findLevelPath(game: GameModule, fileName: string, bytes: Uint8Array): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? fileName : fileName.replace(/(?=\.ini$)/i, `-${number}`);
    const path = `${USER_DIRECTORY}/levels/${name}`;
    if (!game.FS.analyzePath(path).exists || game.FS.readFile(path).join() === bytes.join()) {
      return path;
    }
  }
}

/** A level is stored with the player's own, so that the editor can save it. Returns the path. */
async function importFile(game: GameModule, userFiles: UserFiles, file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) {
    throw new RangeError(`${file.name} is larger than ${MAX_FILE_BYTES} bytes`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isLevel = /\.ini$/i.test(file.name) && file.size <= MAX_STORED_LEVEL_BYTES;
  let path = isLevel ? findLevelPath(game, file.name, bytes) : "";
  if (!isLevel || !userFiles.storeFile(path, bytes)) {
    path = `${INCOMING_DIRECTORY}/${file.name}`;
  }
  writeFile(game, path, bytes);
  return path;
}

export function watchIncomingFiles(game: GameModule, loop: FrameLoop, userFiles: UserFiles): void {
  const openFile = (file: File) => {
    importFile(game, userFiles, file)
      .then((path) => pushDrop(game, loop, path, true))
      .catch(() => showNotice("fileUnreadable"));
  };
  filePicker.addEventListener("change", () => {
    Array.from(filePicker.files ?? []).forEach(openFile);
    filePicker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = Array.from(event.dataTransfer?.files ?? []);
    files.forEach(openFile);
    if (files.length === 0) {
      pushDrop(game, loop, event.dataTransfer?.getData("text/plain") ?? "", false);
    }
  });
  addEventListener("hashchange", () => pushDrop(game, loop, writeLinkFile(game) ?? "", true));
}
